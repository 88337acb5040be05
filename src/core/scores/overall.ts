/** The overall score, by which a study ranks and drops its candidates: the weighted mean of the shared metrics. */
import type { Db } from "../../db/connection.ts";
import { bestScore, gainOf, merit, worstScore } from "../../stats/direction.ts";
import type { Bounds } from "../../stats/early-stopping.ts";
import { meanOf, momentsOf } from "../../stats/moments.ts";
import type { ExampleValues } from "../../stats/paired.ts";
import { weightedAggregate, type Aggregate } from "./aggregate.ts";
import type { SharedMetric } from "./identity.ts";
import { measureSide, scoreMeasure } from "./measures.ts";
import { exampleScore, orNull, type Metric } from "./rules.ts";
import type { ScoredExperiment, Side } from "./sample.ts";
import { scanAnnotated, scanFailures, spansOf } from "./scans.ts";
import { readSkips, type Skips } from "./skips.ts";

/** In [0, 1], where 1 is best. NaN where one of the metrics has no score. */
export function overallScore<Shared extends Omit<SharedMetric, "when">>(
  metrics: readonly Shared[],
  scoreOf: (metric: Shared) => number | null | undefined,
): number {
  let total = 0;
  let weights = 0;
  for (const metric of metrics) {
    total += metric.weight * merit(metric.direction, scoreOf(metric) ?? NaN);
    weights += metric.weight;
  }
  return total / weights;
}

/** One example's overall score on the metrics that do not skip it, were its missing scores the worst, and the best. */
export function overallBounds(
  metrics: readonly SharedMetric[],
  runs: readonly { hasFailed: boolean; scores: Record<string, number | null> | null }[],
): Bounds {
  const assuming = (missing: typeof worstScore) =>
    overallScore(metrics, ({ name, direction }) => {
      const scored = runs.map(({ hasFailed, scores }) => ({ hasFailed, score: scores?.[name] ?? missing(direction) }));
      return exampleScore(scored, worstScore(direction));
    });
  return { low: assuming(worstScore), high: assuming(bestScore) };
}

/** For each example. */
interface Sums {
  scores: ExampleValues;
  weights: ExampleValues;
  isScored: Uint8Array;
}

function addShares({ scores, weights, isScored }: Sums, metric: Metric, means: ExampleValues, skips: Skips): void {
  const { weight, direction } = metric;
  const standIn = means.includes(NaN) ? (meanOf(momentsOf(means)) ?? NaN) : NaN;
  for (let at = 0; at < means.length; at++) {
    if (skips?.[at]) continue;
    const mean = means[at] ?? NaN;
    weights[at] = (weights[at] ?? 0) + weight;
    if (!Number.isNaN(mean)) isScored[at] = 1;
    scores[at] = (scores[at] ?? 0) + weight * merit(direction, Number.isNaN(mean) ? standIn : mean);
  }
}

/**
 * The overall score by example. Where one lacks only some of the metrics, their means stand in, so that the examples
 * come to the weighted mean of the scores that the summaries show.
 *
 * A metric that skips an example has no weight in it. A stand-in would make a mean of few examples look as sure as one
 * of them all.
 */
export async function readOverallScores(db: Db, side: Side, metrics: readonly Metric[]) {
  const { experiment } = side;
  const perExample = () => new Float64Array(experiment.exampleCount);
  const sums = { scores: perExample(), weights: perExample(), isScored: new Uint8Array(experiment.exampleCount) };
  const totalWeight = metrics.reduce((total, { weight }) => total + weight, 0);
  const parts = [];
  for (const metric of metrics) {
    const { aggregate } = await measureSide(db, scoreMeasure(metric.name, [metric]), side);
    const skips = await readSkips(db, experiment, metric.when);
    parts.push({ aggregate, weight: gainOf(metric.direction, metric.weight / totalWeight) });
    addShares(sums, metric, aggregate.values, skips);
  }
  const values = sums.scores;
  for (let at = 0; at < values.length; at++) {
    values[at] = sums.isScored[at] ? (values[at] ?? NaN) / (sums.weights[at] ?? NaN) : NaN;
  }
  return weightedAggregate(values, parts);
}

/** An experiment's overall score, from its summaries and its `readOverallScores`. Null where a metric has no score. */
export function overallOf(summaries: readonly (Metric & { score: number | null })[], scores: Aggregate) {
  const score = orNull(overallScore(summaries, (metric) => metric.score));
  return score !== null && summaries.some(({ when }) => when) ? scores.score() : score;
}

/** 1 for each example that the server is done with: every call has failed, or has had each score given or fail. */
export async function readSettled(db: Db, experiment: ScoredExperiment, metrics: readonly Metric[]) {
  const settled = new Uint8Array(experiment.exampleCount).fill(1);
  for (const span of spansOf(experiment)) {
    const failures = await scanFailures(db, experiment, span);
    for (const metric of metrics) {
      const isAnnotated = await scanAnnotated(db, experiment, metric.id, span);
      failures.forEach((hasFailed, slot) => {
        if (hasFailed !== 1 && !isAnnotated(slot)) settled[span.from + Math.floor(slot / experiment.repetitions)] = 0;
      });
    }
  }
  return settled;
}
