/** What experiments are compared on, and each example's value on it. */
import type { MetricDirection } from "../../base/vocabulary.ts";
import type { Db } from "../../db/connection.ts";
import { bestScore } from "../../stats/direction.ts";
import type { Scale } from "../../stats/intervals.ts";
import type { Span } from "../filters/alignment.ts";
import { meanAggregate, type Aggregate } from "./aggregate.ts";
import { MEAN, type Aggregation } from "./aggregation.ts";
import { reconcile } from "./identity.ts";
import { macroF1Aggregation } from "./macro-f1.ts";
import { readMetrics } from "./read-metrics.ts";
import { countedScore, failedCallScore, type Coverage, type Metric } from "./rules.ts";
import { isPartial, type ScoredExperiment, type Side } from "./sample.ts";
import { averageRuns, scanFailedSlots, scanFailures, scanSeries, spansOf, type RunValues } from "./scans.ts";
import { scoreSeries, type RunSeries } from "./series.ts";
import { readSkips, type Skips } from "./skips.ts";

/** The one place that asks how a metric is aggregated. */
export function aggregationOf(metric: Metric | undefined): Aggregation {
  return metric?.macroF1 ? macroF1Aggregation(metric, metric.macroF1.reference) : MEAN;
}

export interface Measure {
  name: string;
  direction: MetricDirection;
  /** An amount is of successful runs only, so that a call that fails at once looks neither fast nor cheap. */
  scale: Scale;
  /** Why the two sides' values are not of one metric. */
  mismatch: string | null;
  valuesOf(db: Db, experiment: ScoredExperiment, span: Span): Promise<RunValues>;
  aggregateOf: Aggregation["ofSide"];
  /** A smaller difference is the machine's noise, however steady. */
  noticeable?: number;
  skipsOf?(db: Db, experiment: ScoredExperiment): Promise<Skips>;
}

function runMeasure(name: string, scale: Scale, series: RunSeries): Measure {
  const valuesOf: Measure["valuesOf"] = (db, experiment, span) => scanSeries(db, experiment, series, span);
  const aggregateOf: Measure["aggregateOf"] = async (_db, _side, means) => meanAggregate(means, scale);
  return { name, direction: "LOWER_IS_BETTER", scale, mismatch: null, valuesOf, aggregateOf };
}

export const LATENCY: Measure = { ...runMeasure("latency_ms", "amount", "latency"), noticeable: 5 };
export const COST = runMeasure("cost_usd", "amount", "totalCost");
export const ERROR_RATE = runMeasure("error_rate", "score", "hasFailed");

/** `metrics` are those of one name, one from each side that has it. */
export function scoreMeasure(name: string, metrics: readonly Metric[]): Measure {
  const { direction, mismatch } = reconcile(name, metrics);
  const metricOf = ({ id }: ScoredExperiment) => metrics.find(({ experimentId }) => experimentId === id);
  const skipsOf = (db: Db, experiment: ScoredExperiment) => readSkips(db, experiment, metricOf(experiment)?.when);
  async function valuesOf(db: Db, experiment: ScoredExperiment, span: Span) {
    const metric = metricOf(experiment);
    if (!metric) return new Float64Array((span.to - span.from) * experiment.repetitions).fill(NaN);
    const scores = await scanSeries(db, experiment, scoreSeries(metric.id), span);
    const failedSlots = await scanFailedSlots(db, experiment, span);
    if (failedSlots.length === 0) return scores;
    const worst = failedCallScore(metric, direction);
    const skips = await skipsOf(db, experiment);
    const counted = scores.slice();
    for (const slot of failedSlots) {
      const isSkipped = skips?.[span.from + Math.floor(slot / experiment.repetitions)] === 1;
      counted[slot] = countedScore(scores[slot] ?? NaN, !isSkipped, worst);
    }
    return counted;
  }
  const aggregateOf: Measure["aggregateOf"] = (db, side, means) =>
    aggregationOf(metricOf(side.experiment)).ofSide(db, side, means);
  return { name, direction, scale: "score", mismatch, valuesOf, aggregateOf, skipsOf };
}

/** Every annotation name that either side has, by name, then latency, cost and error rate. */
export async function readMeasures(db: Db, base: ScoredExperiment, other: ScoredExperiment): Promise<Measure[]> {
  const byName = Map.groupBy(
    (await readMetrics({ db }, [...new Set([base.id, other.id])])).flat(),
    (metric) => metric.name,
  );
  const scores = [...byName].map(([name, named]) => scoreMeasure(name, named));
  return [...scores.sort((a, b) => (a.name < b.name ? -1 : 1)), LATENCY, COST, ERROR_RATE];
}

export interface SideValues {
  /** At the experiment's own positions. */
  aggregate: Aggregate;
  /** Of the runs that are stored. */
  coverage: Coverage;
  /** How many runs it has yet to make. */
  unmadeCount: number;
}

interface Counting extends Omit<SideValues, "aggregate"> {
  repetitions: number;
  isLeftOut: (position: number) => boolean;
  excusesFailures: boolean;
  /** What a missing value counts as. */
  standIn: number;
}

/** Writes what each run of the span counts as into `counted`, and adds to the counts. Without `failures`, none failed. */
function countRuns(counting: Counting, span: Span, values: RunValues, failures: RunValues | null, counted: RunValues) {
  const { repetitions, isLeftOut, excusesFailures, standIn } = counting;
  let [dueCount, missingCount, unmadeCount] = [0, 0, 0];
  for (let position = span.from; position < span.to; position++) {
    if (isLeftOut(position)) continue;
    for (let run = 0, slot = (position - span.from) * repetitions; run < repetitions; run++, slot++) {
      const hasFailed = failures ? (failures[slot] ?? NaN) : 0;
      const isExcused = excusesFailures && hasFailed === 1;
      const value = isExcused ? NaN : (values[slot] ?? NaN);
      counted[slot] = Number.isNaN(value) ? standIn : value;
      if (Number.isNaN(hasFailed)) unmadeCount++;
      else if (!isExcused) {
        dueCount++;
        if (Number.isNaN(value)) missingCount++;
      }
    }
  }
  counting.coverage.dueCount += dueCount;
  counting.coverage.missingCount += missingCount;
  counting.unmadeCount += unmadeCount;
}

export async function measureSide(db: Db, measure: Measure, side: Side): Promise<SideValues> {
  const { experiment, chosen } = side;
  const { exampleCount, repetitions, errorCount } = experiment;
  const skips = await measure.skipsOf?.(db, experiment);
  const counting: Counting = {
    repetitions,
    isLeftOut: (position) => chosen?.[position] === 0 || skips?.[position] === 1,
    excusesFailures: errorCount > 0 && (side.excusesFailures || measure.scale === "amount"),
    standIn: side.assumesBest ? bestScore(measure.direction) : NaN,
    coverage: { dueCount: 0, missingCount: 0 },
    unmadeCount: 0,
  };
  const means = new Float64Array(exampleCount);
  for (const span of spansOf(experiment)) {
    const [values, failures] = await Promise.all([
      measure.valuesOf(db, experiment, span),
      counting.excusesFailures || isPartial(experiment) ? scanFailures(db, experiment, span) : null,
    ]);
    const counted = repetitions === 1 ? means.subarray(span.from, span.to) : new Float64Array(values.length);
    countRuns(counting, span, values, failures, counted.fill(NaN));
    averageRuns(means, span, counted);
  }
  const { coverage, unmadeCount } = counting;
  return { coverage, unmadeCount, aggregate: await measure.aggregateOf(db, side, means) };
}
