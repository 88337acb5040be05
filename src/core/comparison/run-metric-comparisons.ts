import { compareValues } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import type { ExampleValues } from "../../stats/paired.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { requireCompared, type ComparedIds } from "./compared.ts";
import {
  addColumns,
  averageRuns,
  countValues,
  realign,
  scanAlignment,
  scanRuns,
  spansOf,
  type RunColumns,
} from "./run-values.ts";

const MEASURES = {
  latency: (runs) => runs.latencyMs,
  totalTokenCount: (runs) => addColumns(runs.promptTokens, runs.completionTokens),
  promptTokenCount: (runs) => runs.promptTokens,
  completionTokenCount: (runs) => runs.completionTokens,
  totalCost: (runs) => addColumns(runs.promptCost, runs.completionCost),
  promptCost: (runs) => runs.promptCost,
  completionCost: (runs) => runs.completionCost,
} satisfies Record<string, (runs: RunColumns) => Float64Array>;

export type RunMeasure = keyof typeof MEASURES;
const MEASURE_NAMES = Object.keys(MEASURES) as RunMeasure[];

function forEachMeasure<Value>(valueOf: (measure: RunMeasure) => Value) {
  return Object.fromEntries(MEASURE_NAMES.map((measure) => [measure, valueOf(measure)])) as Record<RunMeasure, Value>;
}

/** Counts of examples. Improved means that the base is lower than all the others. */
export interface RunMetricTally {
  numRunsImproved: number;
  numRunsRegressed: number;
  numRunsEqual: number;
  numRunsWithoutComparison: number;
}

/** Each example's means, at the base's positions. */
async function meansOf(db: Db, base: Experiment, experiment: Experiment): Promise<Record<RunMeasure, ExampleValues>> {
  const means = forEachMeasure(() => new Float64Array(experiment.exampleCount));
  for (const span of spansOf(experiment)) {
    const runs = await scanRuns(db, experiment, span);
    for (const measure of MEASURE_NAMES) averageRuns(means[measure], span, MEASURES[measure](runs));
  }
  if (experiment.datasetVersionId === base.datasetVersionId) return means;
  const { positions } = await scanAlignment(db, base, experiment);
  return forEachMeasure((measure) => realign(means[measure], positions));
}

function keepLowest(lowest: ExampleValues, values: ExampleValues): void {
  for (let at = 0; at < lowest.length; at++) {
    const value = values[at] ?? NaN;
    if (value < (lowest[at] ?? NaN)) lowest[at] = value;
  }
}

function tally(base: ExampleValues, lowest: ExampleValues, ranCount: number): RunMetricTally {
  let [numRunsImproved, numRunsRegressed, numRunsEqual] = [0, 0, 0];
  for (let at = 0; at < base.length; at++) {
    const best = lowest[at] ?? Infinity;
    const order = best === Infinity ? NaN : compareValues(base[at] ?? NaN, best);
    if (order < 0) numRunsImproved++;
    else if (order > 0) numRunsRegressed++;
    else if (order === 0) numRunsEqual++;
  }
  const numRunsWithoutComparison = ranCount - numRunsImproved - numRunsRegressed - numRunsEqual;
  return { numRunsImproved, numRunsRegressed, numRunsEqual, numRunsWithoutComparison };
}

/** More would not be faster, and each holds an experiment's means in memory. */
const OTHERS_AT_ONCE = 2;

async function lowestMeans(db: Db, base: Experiment, others: readonly Experiment[]) {
  const lowest = forEachMeasure(() => new Float64Array(base.exampleCount).fill(Infinity));
  for (let next = 0; next < others.length; next += OTHERS_AT_ONCE) {
    const batch = await Promise.all(others.slice(next, next + OTHERS_AT_ONCE).map((other) => meansOf(db, base, other)));
    for (const means of batch) for (const measure of MEASURE_NAMES) keepLowest(lowest[measure], means[measure]);
  }
  return lowest;
}

export async function compareRunMetrics(ctx: Context, ids: ComparedIds): Promise<Record<RunMeasure, RunMetricTally>> {
  const [base, ...others] = await requireCompared(ctx, ids);
  const [means, lowest] = await Promise.all([meansOf(ctx.db, base, base), lowestMeans(ctx.db, base, others)]);
  // Every run has a latency.
  const ranCount = countValues(means.latency);
  return forEachMeasure((measure) => tally(means[measure], lowest[measure], ranCount));
}
