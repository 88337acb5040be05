import { parseJson, toStorable, type Json } from "../../base/json.ts";
import { compareValues } from "../../base/numbers.ts";
import { pauseIfDue } from "../../base/pause.ts";
import type { Interval } from "../../base/shapes.ts";
import { parsePath } from "../../filter/parse.ts";
import { meanInterval, meanOf, momentsOf } from "../../stats/moments.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { GroupedExample } from "../scores/aggregation.ts";
import { aggregationOf } from "../scores/measures.ts";
import { MOST_LABELS, readMetrics } from "../scores/read-metrics.ts";
import { countedScore, exampleScore, failedCallScore, type Metric } from "../scores/rules.ts";
import { wasStoppedEarly } from "../scores/sample.ts";
import { scoreOf, type Score } from "../scores/summary.ts";
import { classFiguresOf, type ClassFigures } from "./class-figures.ts";
import { groupExamples } from "./group-examples.ts";

export interface BreakdownGroup extends Score {
  value: Json;
  exampleCount: number;
  scoredExampleCount: number;
  meanScore: number | null;
  confidenceInterval: Interval | null;
  labelFractions: { label: string; fraction: number }[];
  asClass: ClassFigures | null;
}

/** Among equals, by name. */
function largestFirst<Value>(named: Map<string, Value>, sizeOf: (value: Value) => number) {
  return [...named].sort(([a, first], [b, second]) => compareValues(sizeOf(second), sizeOf(first)) || (a < b ? -1 : 1));
}

/** The commonest. An example's labels share its weight. */
function labelFractionsOf(examples: readonly GroupedExample[]): BreakdownGroup["labelFractions"] {
  const weights = new Map<string, number>();
  let labelledCount = 0;
  for (const { runs } of examples) {
    const count = runs.reduce((total, { label }) => total + Number(label !== null), 0);
    if (count > 0) labelledCount++;
    for (const { label } of runs) if (label !== null) weights.set(label, (weights.get(label) ?? 0) + 1 / count);
  }
  const commonest = largestFirst(weights, (weight) => weight).slice(0, MOST_LABELS);
  return commonest.map(([label, weight]) => ({ label, fraction: weight / labelledCount }));
}

async function scoresOf(ctx: Context, experiment: Experiment, metric: Metric | undefined, examples: GroupedExample[]) {
  const worst = metric ? failedCallScore(metric) : null;
  const given = momentsOf(examples.map(({ runs }) => exampleScore(runs, null)));
  const counted = momentsOf(examples.map(({ runs }) => exampleScore(runs, worst)));
  const coverage = { dueCount: 0, missingCount: 0 };
  for (const { runs } of examples) {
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
  const grouped = await groupExamples(ctx.db, experiment, path, metric);
  const figures =
    path.field.name === "reference_output"
      ? classFiguresOf(
          grouped.map((group) => ({ value: parseJson(group.value), examples: group.examples() })),
          aggregationOf(metric).readsLabels,
        )
      : [];
  const groups = new Map<string, BreakdownGroup>();
  for (const [at, group] of grouped.entries()) {
    const examples = group.examples();
    groups.set(group.value, {
      value: parseJson(group.value),
      exampleCount: examples.length,
      labelFractions: labelFractionsOf(examples),
      asClass: figures[at] ?? null,
      ...(await scoresOf(ctx, experiment, metric, examples)),
    });
    await pauseIfDue();
  }
  return largestFirst(groups, (group) => group.exampleCount).map(([, group]) => group);
}
