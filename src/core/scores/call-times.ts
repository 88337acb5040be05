/**
 * A server's speed drifts, and takes all the calls of that time with it. A test over examples cannot tell this from a
 * difference between two experiments, unless their calls were made side by side.
 */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import type { ScoredExperiment } from "./sample.ts";

export type CallTime = Pick<Row<"run">, "position" | "startTime" | "endTime">;

const SAMPLE_SIZE = 500;
/** This many of one side's calls in a row are seldom chance. */
const LONG_STRETCH = 8;
const MOST_SHARE_APART = 0.2;

/** Of examples at even steps. A reused run has the times of the call that it reuses. */
export async function sampleCallTimes(db: Db, { id, exampleCount }: ScoredExperiment): Promise<CallTime[]> {
  const step = Math.ceil(exampleCount / SAMPLE_SIZE) || 1;
  const { rows } = await sql<CallTime>`
    select run.* from generate_series(0, ${exampleCount - 1}::int, ${step}::int) as place, lateral (
      select position, start_time, end_time from run
      where (experiment_id, position, repetition) = (${id}, place, 1) offset 0
    ) as run`.execute(db.kysely);
  return rows;
}

/** The lengths of the series of one side's calls that no call of the other came between or ran beside. */
function stretchesOf(sides: readonly (readonly CallTime[])[]): number[] {
  const calls = sides
    .flatMap((times, side) => times.map(({ startTime, endTime }) => ({ side, start: +startTime, end: +endTime })))
    .toSorted((a, b) => a.start - b.start);
  const stretches: { side: number; ends: number[] }[] = [];
  const busyUntil = [-Infinity, -Infinity];
  for (const { side, start, end } of calls) {
    const last = stretches.at(-1);
    if (last?.side === side) last.ends.push(end);
    else {
      // The other side's calls that are still open have this one beside them.
      if (last) last.ends = last.ends.filter((ended) => ended <= start);
      stretches.push({ side, ends: [end] });
    }
    if (start < (busyUntil[1 - side] ?? 0)) stretches.at(-1)?.ends.pop();
    busyUntil[side] = Math.max(busyUntil[side] ?? end, end);
  }
  return stretches.map(({ ends }) => ends.length);
}

const within = (times: readonly CallTime[], others: readonly CallTime[]) => {
  const positions = new Set(others.map(({ position }) => position));
  return times.filter(({ position }) => positions.has(position));
};

/** On the examples that both ran. */
export function wereSideBySide(a: readonly CallTime[], b: readonly CallTime[]): boolean {
  const sides = [within(a, b), within(b, a)] as const;
  const { length } = sides[0];
  const long = stretchesOf(sides).filter((stretch) => stretch >= Math.min(LONG_STRETCH, length));
  return long.reduce((sum, stretch) => sum + stretch, 0) < MOST_SHARE_APART * 2 * length;
}
