import { sql } from "kysely";
import pLimit from "p-limit";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import { PREPARED, unseen } from "../../db/planner.ts";
import { parseCondition } from "../../filter/parse.ts";
import { pathsOf, type Condition, type FieldPath } from "../../filter/syntax.ts";
import type { Context } from "../context.ts";
import type { Span } from "../filters/alignment.ts";
import { requireComparable, type Compared } from "./compared.ts";
import { conditionSql } from "../filters/condition-sql.ts";
import { isPerRun, sourceOf } from "../filters/field-sql.ts";
import { refuseMisspeltMetrics } from "../filters/misspelt-metrics.ts";
import { pathTable } from "../filters/path-table.ts";

export interface ExampleFilter {
  compared: Compared;
  condition: Condition;
  /** As it was written, and the argument that gave it. */
  text: string;
  field: string;
  /** The experiments that bare names are tried on, by index. The filter holds if it holds for any. */
  readings: number[];
  /** The most choices of runs that one example has. */
  combinations: number;
}

/** Leaves out the readings that could only repeat another. */
function readingsOf(compared: Compared, paths: readonly FieldPath[]): number[] {
  const bare = paths.filter((path) => path.experiment === null);
  if (bare.length === 0) return [0];
  if (bare.some((path) => sourceOf(path.field) !== "example")) return [...compared.keys()];
  return [...new Map(compared.map((experiment, index) => [experiment.datasetVersionId, index])).values()];
}

function combinationsOf(compared: Compared, paths: readonly FieldPath[], bare: number): number {
  const chosenFrom = new Set(paths.filter((path) => isPerRun(path.field)).map((path) => path.experiment ?? bare));
  return compared.reduce((product, { repetitions }, index) => product * (chosenFrom.has(index) ? repetitions : 1), 1);
}

/** Null for a blank text. Whatever this accepts, `matchingPositions` can run. */
export function parseExampleFilter(compared: Compared, text: string | null | undefined, field = "filterCondition") {
  const condition = parseCondition(text ?? "", { experimentCount: compared.length, field });
  if (!text || !condition) return null;
  const paths = pathsOf(condition);
  const readings = readingsOf(compared, paths);
  const combinations = Math.max(...readings.map((bare) => combinationsOf(compared, paths, bare)));
  const what = "combinations of runs for one example (name fewer experiments, or use .mean)";
  requireWithin(combinations, LIMITS.filterCombinations, what, field);
  return { compared, condition, text, field, readings, combinations } satisfies ExampleFilter;
}

/** Every filter must pass this before its matches are shown. It gives the filter back. */
export async function checkExampleFilter(db: Db, filter: ExampleFilter | null): Promise<ExampleFilter | null> {
  if (filter) await refuseMisspeltMetrics(db, filter.compared[0].datasetId, filter);
  return filter;
}

export async function validateFilterCondition(
  ctx: Context,
  { condition, experimentIds: [baseId, ...otherIds] }: { condition: string; experimentIds: readonly string[] },
): Promise<{ errorMessage: string | null }> {
  if (baseId === undefined) throw new AssayError("BAD_INPUT", "Give at least the base experiment.", "experimentIds");
  const compared = await requireComparable(ctx, [baseId, ...otherIds], ["experimentIds", "experimentIds"]);
  try {
    await checkExampleFilter(ctx.db, parseExampleFilter(compared, condition, "condition"));
    return { errorMessage: null };
  } catch (error) {
    if (error instanceof AssayError) return { errorMessage: error.message };
    throw error;
  }
}

/** Each takes a connection. */
const READINGS_AT_ONCE = 3;
/** So few examples take less time to read than to plan for. Over more, a plan that knows the values is quicker. */
const NARROW_SPAN = 1000;

async function matchesIn(db: Db, { compared, condition, readings }: ExampleFilter, span: Span, limit: number) {
  const mark = span.to - span.from <= NARROW_SPAN ? PREPARED : sql``;
  const found = await pLimit(READINGS_AT_ONCE).map(readings, async (bare) => {
    const { relation, columnOf } = pathTable(compared, pathsOf(condition), bare, span);
    const { rows } = await sql<{ positions: number[] }>`
      select ${mark} array(
        select distinct position from (select * from ${relation} as joined offset 0) as choices
        where ${conditionSql(condition, columnOf)} order by position limit ${unseen(limit)}
      ) as positions`.execute(db.kysely);
    return rows[0]?.positions ?? [];
  });
  return [...new Set(found.flat())].sort((a, b) => a - b).slice(0, limit);
}

const MAX_ROWS_AT_ONCE = 50_000;

/** The first `limit` matching examples from position `from` on. Spans start small, and widen while matches are rare. */
export async function matchingPositions(db: Db, filter: ExampleFilter, from = 0, limit = Infinity): Promise<number[]> {
  const { exampleCount } = filter.compared[0];
  const widest = Math.ceil(MAX_ROWS_AT_ONCE / filter.combinations);
  let positions: number[] = [];
  let width = Math.min(limit * 8, widest);
  while (from < exampleCount && positions.length < limit) {
    const span = { from, to: Math.min(from + width, exampleCount) };
    positions = positions.concat(await matchesIn(db, filter, span, Math.min(limit - positions.length, width)));
    from = span.to;
    width = Math.min(width * 4, widest);
  }
  return positions;
}
