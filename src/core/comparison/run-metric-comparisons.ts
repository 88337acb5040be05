import { compareValues } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import type { ExampleValues } from "../../stats/paired.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { Compared } from "./compared.ts";
import { averageRuns, realign, scanAlignment, scanFailedSlots, scanSeries, spansOf } from "../scores/scans.ts";
import type { RunSeries } from "../scores/series.ts";

export type RunMeasure = Exclude<RunSeries, "hasFailed">;

/** Counts of examples. Improved means that the base is lower than all the others. */
export interface RunMetricTally {
  numRunsImproved: number;
  numRunsRegressed: number;
  numRunsEqual: number;
  numRunsWithoutComparison: number;
}

/** Each example's mean over its successful runs, at the base's positions. */
async function meansOf(db: Db, base: Experiment, experiment: Experiment, measure: RunMeasure) {
  const means = new Float64Array(experiment.exampleCount);
  for (const span of spansOf(experiment)) {
    const [values, failedSlots] = await Promise.all([
      scanSeries(db, experiment, measure, span),
      scanFailedSlots(db, experiment, span),
    ]);
    const answered =
      experiment.repetitions === 1 ? means.subarray(span.from, span.to) : new Float64Array(values.length);
    answered.set(values);
    for (const slot of failedSlots) answered[slot] = NaN;
    averageRuns(means, span, answered);
  }
  const alignment = await scanAlignment(db, base, experiment);
  return alignment ? realign(means, alignment.positions) : means;
}

function keepLowest(lowest: ExampleValues, values: ExampleValues): void {
  for (let at = 0; at < lowest.length; at++) {
    const value = values[at] ?? NaN;
    if (!Number.isNaN(value)) lowest[at] = Math.min(value, lowest[at] ?? NaN);
  }
}

/** Infinity in `lowest` stands for no value. */
function tally(base: ExampleValues, lowest: ExampleValues, ranCount: number): RunMetricTally {
  const counts = { numRunsImproved: 0, numRunsRegressed: 0, numRunsEqual: 0 };
  for (let at = 0; at < base.length; at++) {
    const best = lowest[at] ?? Infinity;
    const order = best === Infinity ? NaN : compareValues(base[at] ?? NaN, best);
    counts.numRunsImproved += Number(order < 0);
    counts.numRunsRegressed += Number(order > 0);
    counts.numRunsEqual += Number(order === 0);
  }
  const comparedCount = counts.numRunsImproved + counts.numRunsRegressed + counts.numRunsEqual;
  // Runs may have arrived since the base's totals were read.
  return { ...counts, numRunsWithoutComparison: Math.max(0, ranCount - comparedCount) };
}

export async function tallyRuns({ db }: Context, [base, ...others]: Compared, measure: RunMeasure) {
  const lowest = new Float64Array(base.exampleCount).fill(Infinity);
  for (const other of others) keepLowest(lowest, await meansOf(db, base, other, measure));
  return tally(await meansOf(db, base, base, measure), lowest, base.totals.exampleCount);
}
