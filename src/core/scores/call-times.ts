/**
 * A server's speed drifts, and takes all the calls of that time with it. A test over examples cannot tell this from a
 * difference between two experiments, unless their calls were made side by side.
 */
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { unseen } from "../../db/planner.ts";

export type CallTime = Pick<Row<"run">, "startTime" | "endTime">;

const SAMPLE_SIZE = 200;

/** A reused run has the times of the call that it reuses. */
export function readFirstCallTimes(db: Db, experimentId: number): Promise<CallTime[]> {
  return db.kysely
    .selectFrom("run")
    .select(["startTime", "endTime"])
    .where("experimentId", "=", unseen(experimentId))
    .where("number", ">", (eb) => eb.lit(0))
    .orderBy("number")
    .limit(SAMPLE_SIZE)
    .execute();
}

/** Whether calls mostly began during one of the other side's, or next after one. */
export function wereSideBySide(...sides: [readonly CallTime[], readonly CallTime[]]): boolean {
  const calls = sides
    .flatMap((times, side) => times.map(({ startTime, endTime }) => ({ side, start: +startTime, end: +endTime })))
    .toSorted((a, b) => a.start - b.start);
  const busyUntil = [-Infinity, -Infinity];
  let meetingCount = 0;
  for (const [at, { side, start, end }] of calls.entries()) {
    if (calls[at - 1]?.side === 1 - side || start <= (busyUntil[1 - side] ?? -Infinity)) meetingCount++;
    busyUntil[side] = Math.max(busyUntil[side] ?? end, end);
  }
  return meetingCount > Math.min(...sides.map(({ length }) => length)) / 2;
}
