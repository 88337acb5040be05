import { sql } from "kysely";
import { notFound, parseId, toId } from "../../base/ids.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { isVisible } from "../access/permissions.ts";
import { briefColumns, isLong, type Brief } from "../brief-rows.ts";
import type { Context } from "../context.ts";
import { inOrderOf } from "../reading.ts";

/** Holding one is the permission to read its annotations. */
export type Run = Row<"run">;
export type RunKey = Pick<Run, "experimentId" | "position" | "repetition">;

const UNLISTED = ["startTime", "endTime", "epoch", "reuseKey"] as const;

/**
 * A run as lists give it. `readOutputs` reads a long output, and `readErrors` an error that is `LONG_ERROR`. Its times
 * are numbers, since dates are slow to parse and a page seldom shows them.
 */
export type ListedRun = Brief<Omit<Run, (typeof UNLISTED)[number]>, "output"> & { startMs: number; endMs: number };

/** What an interface shows of a run, be it as stored or a listed one made whole. */
export type WholeRun = Omit<Run, "epoch" | "reuseKey">;

export const timesOf = (run: Run | ListedRun): Pick<Run, "startTime" | "endTime"> =>
  "startMs" in run ? { startTime: new Date(run.startMs), endTime: new Date(run.endMs) } : run;

/** Not null, since whether a run failed is always needed. */
export const LONG_ERROR = "";

const msOf = (column: string) => sql`(date_part('epoch', ${sql.ref(column)}) * 1000)::bigint`;

export const LISTED_RUN = sql`${briefColumns("run", ["output"], ["error", ...UNLISTED])},
  ${msOf("run.startTime")} as start_ms, ${msOf("run.endTime")} as end_ms,
  case when ${sql.raw(isLong("run.error"))} then ${sql.lit(LONG_ERROR)} else run.error end as error`;

export const runName = (key: RunKey) => `${key.experimentId}:${key.position}:${key.repetition}`;

export const toRunId = (key: RunKey) => toId("ExperimentRun", key.experimentId, key.position, key.repetition);

export function runKeyOf(id: string, field?: string): RunKey {
  const parsed = parseId(id);
  if (parsed?.type !== "ExperimentRun") throw notFound("ExperimentRun", field);
  const [experimentId, position = 0, repetition = 0] = parsed.key;
  return { experimentId, position, repetition };
}

/** Run keys as a relation named `wanted`, to probe from with LATERAL: a join would trust stale statistics. */
export function wantedRuns(keys: readonly RunKey[]) {
  return sql`unnest(
    ${keys.map((key) => key.experimentId)}::int[],
    ${keys.map((key) => key.position)}::int[],
    ${keys.map((key) => key.repetition)}::int[]
  ) with ordinality as wanted(experiment_id, position, repetition, place)`;
}

export async function readRuns(ctx: Context, keys: readonly RunKey[]): Promise<(ListedRun | null)[]> {
  const { rows } = await sql<ListedRun>`
    select ${LISTED_RUN} from ${wantedRuns(keys)}, lateral (
      select * from run
      where (experiment_id, position, repetition) = (wanted.experiment_id, wanted.position, wanted.repetition) offset 0
    ) as run
    where wanted.experiment_id in (select id from experiment where ${isVisible(ctx)})`.execute(ctx.db.kysely);
  return inOrderOf(keys.map(runName), rows, runName);
}

/** The runs numbered above `after` and up to `through`, in the order recorded. */
export async function readRecordedRuns(db: Db, experimentId: number, after: number, through: number) {
  const { rows } = await sql<ListedRun>`
    select ${LISTED_RUN} from run
    where experiment_id = ${experimentId} and number > 0 and number > ${after} and number <= ${through}
    order by number`.execute(db.kysely);
  return rows;
}
