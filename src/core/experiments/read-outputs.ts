/** A run's output or error may be megabytes, so lists of runs leave the long ones to be read when they are asked for. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject, orderedObject, toText, type Json } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { clipText } from "../../formats/clip.ts";
import { splitReasoning } from "../../scorers/reasoning.ts";
import type { Context } from "../context.ts";
import { inOrderOf } from "../reading.ts";
import {
  LONG_ERROR,
  runName,
  timesOf,
  wantedRuns,
  type ListedRun,
  type Run,
  type RunKey,
  type WholeRun,
} from "./read-runs.ts";

export interface OutputRequest {
  /** A longer output, or each longer field of an object, is cut to text of this length. */
  maxCharacters?: number | null;
  withoutReasoning?: boolean | null;
}

/** How much more is read of an output whose start is wanted after its reasoning. */
const REASONING_CHARACTERS = 200_000;

export function clipOutput(whole: Json, { maxCharacters: limit, withoutReasoning }: OutputRequest): Json {
  const output = withoutReasoning ? splitReasoning(whole).reply : whole;
  if (typeof limit !== "number") return output;
  if (limit < 1) throw new AssayError("BAD_INPUT", "maxCharacters: Give 1 or more.", "maxCharacters");
  const clip = (value: Json) =>
    value !== null && toText(value).length > limit ? clipText(toText(value), limit) : value;
  if (!isJsonObject(output)) return clip(output);
  return orderedObject(Object.entries(output).map(([name, field]) => [name, clip(field)]));
}

/** Enough of `run.output` for `clipOutput` to give what it would give of the whole. */
function startOfOutput({ maxCharacters, withoutReasoning }: OutputRequest): RawBuilder<Json> {
  if (typeof maxCharacters !== "number" || maxCharacters >= LIMITS.valueBytes) return sql`output`;
  const limit = maxCharacters + (withoutReasoning ? REASONING_CHARACTERS : 0);
  const cut = (value: RawBuilder<unknown>) => sql`(
    select case when length(start) > ${limit} then to_json(start) else ${value} end
    from (select substr(${value} #>> '{}', 1, ${Math.max(limit + 1, 0)}) as start offset 0) as cut
  )`;
  return sql`case when json_typeof(output) = 'object' then (
    select coalesce(json_object_agg(key, ${cut(sql`value`)} order by ordinality), '{}')
    from json_each(output) with ordinality
  ) else ${cut(sql`output`)} end`;
}

/** Null where the run has since been deleted. The caller has read the runs. */
async function readColumn<Value>(ctx: Pick<Context, "db">, runs: readonly RunKey[], column: RawBuilder<Value>) {
  const distinct = [...new Map(runs.map((run) => [runName(run), run])).values()];
  const { rows } = await sql<RunKey & { value: Value }>`
    select wanted.*, run.value from ${wantedRuns(distinct)}, lateral (
      select ${column} as value from run
      where (experiment_id, position, repetition) = (wanted.experiment_id, wanted.position, wanted.repetition) offset 0
    ) as run`.execute(ctx.db.kysely);
  return inOrderOf(runs.map(runName), rows, runName).map((row) => row?.value ?? null);
}

export async function readOutputs(
  ctx: Pick<Context, "db">,
  runs: readonly RunKey[],
  request: OutputRequest,
): Promise<Json[]> {
  return (await readColumn(ctx, runs, startOfOutput(request))).map((output) => clipOutput(output, request));
}

export function readErrors(ctx: Pick<Context, "db">, runs: readonly RunKey[]): Promise<Run["error"][]> {
  return readColumn(ctx, runs, sql<Run["error"]>`error`);
}

/** For an interface that always sends all of a run: reads what is long, and gives the function that makes a run whole. */
export async function readWholeRuns(ctx: Context, runs: readonly ListedRun[]): Promise<(run: ListedRun) => WholeRun> {
  const long = runs.filter((run) => run.hasLongValue || run.error === LONG_ERROR);
  const [outputs, errors] = long.length > 0 ? [await readOutputs(ctx, long, {}), await readErrors(ctx, long)] : [];
  const partsOf = new Map(long.map((run, at) => [run, { output: outputs?.[at] ?? null, error: errors?.[at] ?? null }]));
  return (run) => ({ ...run, ...timesOf(run), output: run.outputIfShort, ...partsOf.get(run) });
}
