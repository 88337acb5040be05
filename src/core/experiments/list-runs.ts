/** Pages of an experiment's runs. Each order has an index, so a page costs the same at any depth. */
import { sql, type RawBuilder } from "kysely";
import { toStorable } from "../../base/json.ts";
import { PREPARED, unseen } from "../../db/planner.ts";
import { checkRunFilter, runMatches } from "../filters/run-filter.ts";
import type { Context } from "../context.ts";
import {
  countRows,
  cursorKey,
  pageSize,
  selectEach,
  toCursor,
  toPage,
  type CountedPage,
  type PageRequest,
} from "../paging.ts";
import type { Experiment } from "./read-experiments.ts";
import { LISTED_RUN, type ListedRun } from "./read-runs.ts";

export interface RunQuery extends PageRequest {
  /** Without an annotation's name, the sort is by latency. */
  sort?: { col: { annotationName?: string | null }; dir: "asc" | "desc" } | null;
  filterCondition?: string | null;
}

type SortedRun = ListedRun & { sortValue: number | null };

interface Listing {
  /** Read in turn until the page is full. Each gives runs in order, with their `sortValue`. */
  stages: RawBuilder<SortedRun>[];
  cursorOf: (run: SortedRun) => string;
}

/** The longest filter has some 6,000 parameters. */
const FILTERS_PER_STATEMENT = 8;

export const recordedOrder = (experimentId: number) => `runs ${experimentId}`;
export const recordedCursor = (run: ListedRun) => toCursor(recordedOrder(run.experimentId), run.number);

function inRecordedOrder(experimentId: number, query: RunQuery): Listing {
  const [after = 0] = cursorKey(query, recordedOrder(experimentId)) ?? [];
  const runs = sql<SortedRun>`
    select ${LISTED_RUN}, null::float8 as sort_value from run
    where experiment_id = ${unseen(experimentId)} and number > 0 and number > ${unseen(after)}
      and ${runMatches(experimentId, query.filterCondition)}
    order by number`;
  return { stages: [runs], cursorOf: recordedCursor };
}

/** A sorted cursor holds 1 or 0 for whether the run has a value, the value, the position and the repetition. */
function sortedBy(order: string, query: RunQuery, dir: "asc" | "desc") {
  const key = cursorKey(query, order, [true, false, true, true]);
  const [hasValue = 1, value, position, repetition] = key ?? [];
  const beyond = sql.raw(dir === "asc" ? ">" : "<");
  return {
    isPastValues: hasValue === 0,
    /** The condition and the order for the runs that have a value. */
    byValue: (table: string, column: string) => {
      const columns = [column, "position", "repetition"].map((name) => sql.ref(`${table}.${name}`));
      return sql`
        ${key ? sql`(${sql.join(columns)}) ${beyond} (${value}, ${position}, ${repetition})` : true}
        order by ${sql.join(columns.map((ref) => sql`${ref} ${sql.raw(dir)}`))}`;
    },
    byPlace: sql`
      ${hasValue === 0 ? sql`(position, repetition) > (${position}, ${repetition})` : true}
      order by position, repetition`,
    cursorOf: (run: SortedRun) =>
      toCursor(order, Number(run.sortValue !== null), run.sortValue ?? 0, run.position, run.repetition),
  };
}

function byLatency(experimentId: number, query: RunQuery, dir: "asc" | "desc"): Listing {
  const { byValue, cursorOf } = sortedBy(`latency ${dir} ${experimentId}`, query, dir);
  const runs = sql<SortedRun>`
    select ${LISTED_RUN}, latency_ms as sort_value from run
    where experiment_id = ${unseen(experimentId)} and latency_ms >= 0
      and ${runMatches(experimentId, query.filterCondition)} and ${byValue("run", "latencyMs")}`;
  return { stages: [runs], cursorOf };
}

function byScore(experimentId: number, query: RunQuery, dir: "asc" | "desc", name: string): Listing {
  const { isPastValues, byValue, byPlace, cursorOf } = sortedBy(`score ${dir} ${experimentId} ${name}`, query, dir);
  const matches = runMatches(experimentId, query.filterCondition);
  const metric = sql`from metric where experiment_id = ${unseen(experimentId)} and name = ${toStorable(name)}`;
  const scored = sql<SortedRun>`
    select ${LISTED_RUN}, score as sort_value from annotation, lateral (
      select * from run
      where (experiment_id, position, repetition) = (${unseen(experimentId)}, annotation.position, annotation.repetition)
        and ${matches}
      offset 0
    ) as run
    where metric_id = (select id ${metric}) and score > '-Infinity' and ${byValue("annotation", "score")}`;
  // No index holds the unscored runs. The totals at least say when there are none to look for.
  const unscored = sql<SortedRun>`
    select ${LISTED_RUN}, null::float8 as sort_value from run
    where (select executed_count from experiment_progress where experiment_id = ${experimentId})
        > coalesce((select (totals ->> 'scoreCount')::int ${metric}), 0)
      and experiment_id = ${unseen(experimentId)} and not exists (
        select from annotation
        where (metric_id, position, repetition) = ((select id ${metric}), run.position, run.repetition)
          and score is not null
        offset 0
      ) and ${matches} and ${byPlace}`;
  return { stages: isPastValues ? [unscored] : [scored, unscored], cursorOf };
}

function listingOf(experimentId: number, query: RunQuery): Listing {
  if (!query.sort) return inRecordedOrder(experimentId, query);
  const { col, dir } = query.sort;
  return typeof col.annotationName === "string"
    ? byScore(experimentId, query, dir, col.annotationName)
    : byLatency(experimentId, query, dir);
}

async function countRuns(ctx: Context, { id, executedCount }: Experiment, { filterCondition }: RunQuery) {
  if (!filterCondition) return executedCount;
  return countRows(
    ctx.db,
    sql`(select from run where experiment_id = ${unseen(id)} and ${runMatches(id, filterCondition)})`,
  );
}

/** The same page of each experiment's runs. Runs with no value come last in both directions. */
export async function listRuns(
  ctx: Context,
  experiments: readonly Experiment[],
  query: RunQuery,
): Promise<CountedPage<ListedRun>[]> {
  const wanted = pageSize(query) + 1;
  await checkRunFilter(
    ctx.db,
    experiments.map(({ datasetId }) => datasetId),
    query.filterCondition,
  );
  const lists = experiments.map((experiment) => ({
    ...listingOf(experiment.id, query),
    experiment,
    rows: [] as SortedRun[],
  }));
  for (const stage of [0, 1]) {
    const mark = stage === 0 && lists.length === 1 && !query.filterCondition ? PREPARED : sql``;
    const short = lists.filter((list) => list.stages[stage] && list.rows.length < wanted);
    const queries = short.map(
      (list) => sql<SortedRun>`(${mark} ${list.stages[stage]} limit ${unseen(wanted - list.rows.length)})`,
    );
    const found = await selectEach(ctx.db, queries, query.filterCondition ? FILTERS_PER_STATEMENT : undefined);
    for (const [index, list] of short.entries()) list.rows.push(...(found[index] ?? []));
  }
  return lists.map(({ experiment, rows, cursorOf }) => ({
    ...toPage(query, rows, cursorOf),
    count: () => countRuns(ctx, experiment, query),
  }));
}
