import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { toStorable, type Json } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { formatCount } from "../../base/numbers.ts";
import type { Interval } from "../../base/shapes.ts";
import { parsePath } from "../../filter/parse.ts";
import { typeOf, type FieldPath } from "../../filter/syntax.ts";
import { addKnown, emptyMoments, meanInterval, meanOf } from "../../stats/moments.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { GroupedExample } from "../scores/aggregation.ts";
import { aggregationOf } from "../scores/measures.ts";
import { MOST_LABELS, readMetrics } from "../scores/read-metrics.ts";
import { pathTable } from "../filters/path-table.ts";
import { wasStoppedEarly } from "../scores/sample.ts";
import { readSkips } from "../scores/skips.ts";
import { countedScore, exampleScore, failedCallScore, type Metric } from "../scores/rules.ts";
import { scoreOf, type Score } from "../scores/summary.ts";
import { classFiguresOf, type ClassFigures } from "./class-figures.ts";

export interface BreakdownGroup extends Score {
  value: Json;
  exampleCount: number;
  scoredExampleCount: number;
  meanScore: number | null;
  confidenceInterval: Interval | null;
  labelFractions: { label: string; fraction: number }[];
  asClass: ClassFigures | null;
}

/** PENDING: there is no run, or the server has yet to score it. */
type RunState = "FAILED" | "DUE" | "PENDING";

interface GroupRow extends Pick<BreakdownGroup, "value"> {
  /** For each example, its runs' scores and states, and where they are needed its position and their labels. */
  examples: [scores: (number | null)[], states: RunState[], position?: number, labels?: (string | null)[]][];
  labelFractions: BreakdownGroup["labelFractions"] | null;
}

/** A row for each run, or for each example that has none: `value` as JSON text, `position`, `score`, `label` and `state`. */
function runsSql(experiment: Experiment, by: FieldPath, annotation: string, isServers: boolean): RawBuilder<unknown> {
  const pathOf = (field: FieldPath["field"]): FieldPath => ({ ...by, field });
  const score = pathOf({ name: "score", annotation });
  const label = pathOf({ name: "label", annotation });
  const scoringError = pathOf({ name: "scoring_error", annotation });
  const error = pathOf({ name: "error" });
  const latency = pathOf({ name: "latency_ms" });
  const span = { from: 0, to: experiment.exampleCount };
  const { relation, columnOf } = pathTable([experiment], [by, score, label, scoringError, error, latency], 0, span);
  const value = typeOf(by) === "json" ? columnOf(by) : sql`to_json(${columnOf(by)})`;
  const marks = (isServers ? [score, label, scoringError] : [latency]).map(columnOf);
  return sql`
    select coalesce(${value}::text, 'null') collate "C" as value, position,
      ${columnOf(score)} as score, ${columnOf(label)} collate "C" as label,
      case when ${columnOf(error)} is not null then 'FAILED' when num_nonnulls(${sql.join(marks)}) > 0 then 'DUE' else 'PENDING' end as state
    from ${relation} as joined`;
}

function toExample([scores, states, position = NaN, labels]: GroupRow["examples"][number]): GroupedExample {
  const runs = scores
    .map((score, at) => ({ score: score ?? NaN, hasFailed: states[at] === "FAILED", label: labels?.[at] ?? null }))
    .filter((_, at) => states[at] !== "PENDING");
  return { position, runs };
}

async function scoresOf(ctx: Context, experiment: Experiment, metric: Metric | undefined, examples: GroupedExample[]) {
  const worst = metric ? failedCallScore(metric) : null;
  const [given, counted] = [emptyMoments(), emptyMoments()];
  const coverage = { dueCount: 0, missingCount: 0 };
  for (const { runs } of examples) {
    addKnown(given, exampleScore(runs, null));
    addKnown(counted, exampleScore(runs, worst));
    coverage.dueCount += runs.length;
    for (const { score, hasFailed } of runs)
      if (Number.isNaN(countedScore(score, hasFailed, worst))) coverage.missingCount++;
  }
  return {
    ...scoreOf(experiment, await aggregationOf(metric).ofGroup(ctx.db, experiment, counted, examples), coverage),
    scoredExampleCount: given.count,
    meanScore: meanOf(given),
    confidenceInterval: wasStoppedEarly(experiment) ? null : meanInterval(given),
  };
}

/** Largest group first. Like an experiment's own summary, it averages within an example and then across examples. */
export async function breakDown(
  ctx: Context,
  experiment: Experiment,
  { by, annotationName }: { by: string; annotationName: string },
): Promise<BreakdownGroup[]> {
  const path = parsePath(by, { experimentCount: 1, field: "by" });
  const name = toStorable(annotationName);
  const metric = (await readMetrics(ctx, [experiment.id])).flat().find((each) => each.name === name);
  const { readsLabels } = aggregationOf(metric);
  const isByClass = path.field.name === "reference_output";
  const skips = await readSkips(ctx.db, experiment, metric?.when);
  const labels = sql.raw(skips || readsLabels || isByClass ? ", position, array_agg(label)" : "");
  const { rows } = await sql<GroupRow>`
    with runs as materialized (${runsSql(experiment, path, name, Boolean(metric?.evaluationProviderId))}),
    scores as (
      select value, count(*) as example_count, json_agg(example) as examples from (
        select value, json_build_array(array_agg(score), array_agg(state)${labels}) as example
        from runs group by position, value
      ) as grouped
      group by value
    ),
    label_shares as (
      select value, label, 1 / (count(*) over (partition by position, value))::float8 as share
      from runs where label is not null
    ),
    label_weights as (
      select value, label, sum(share) / sum(sum(share)) over (partition by value) as fraction,
        row_number() over (partition by value order by round(sum(share)::numeric, 6) desc, label) as place
      from label_shares group by value, label
    ),
    labels as (
      select value, json_agg(json_build_object('label', label, 'fraction', fraction) order by place) as label_fractions
      from label_weights where place <= ${MOST_LABELS} group by value
    )
    select value::json, examples, label_fractions from scores full join labels using (value)
    order by example_count desc, scores.value limit ${LIMITS.breakdownGroups + 1}`.execute(ctx.db.kysely);

  if (rows.length > LIMITS.breakdownGroups) {
    const most = formatCount(LIMITS.breakdownGroups);
    const message = `The limit is ${most} groups in a breakdown. Pick a column with fewer values, such as a class.`;
    throw new AssayError("LIMIT_EXCEEDED", message, "by");
  }
  const due = (example: GroupedExample) => (skips?.[example.position] ? { ...example, runs: [] } : example);
  const grouped = rows.map((row) => ({ ...row, examples: row.examples.map(toExample).map(due) }));
  const figures = isByClass ? classFiguresOf(grouped, readsLabels) : [];
  const groups: BreakdownGroup[] = [];
  for (const [at, { value, examples, labelFractions }] of grouped.entries()) {
    groups.push({
      value,
      exampleCount: examples.length,
      labelFractions: labelFractions ?? [],
      asClass: figures[at] ?? null,
      ...(await scoresOf(ctx, experiment, metric, examples)),
    });
  }
  return groups;
}
