/** An experiment's figures, from its stored totals. The time that a mean takes does not grow with the experiment. */
import { formatCount } from "../../base/numbers.ts";
import type { Interval } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import type { ScoreTotals } from "../../db/entities/experiments.ts";
import { sumValue } from "../../stats/exact-sum.ts";
import { addMoments, addValue, emptyMoments, meanInterval, meanOf, type Moments } from "../../stats/moments.ts";
import type { Estimate } from "./aggregate.ts";
import { aggregationOf } from "./measures.ts";
import { describeLack, exampleScore, failedCallScore, lacksScores } from "./rules.ts";
import type { Coverage, Metric, ScoredRun } from "./rules.ts";
import { wasStoppedEarly, type ScoredExperiment } from "./sample.ts";
import { scanFailedSlots, spansOf } from "./scans.ts";
import { countSkips, readSkips, type Skips } from "./skips.ts";

export function emptyScoreTotals(): ScoreTotals {
  const withFailures = { scoreCount: 0, asGiven: emptyMoments(), asZero: emptyMoments(), asOne: emptyMoments() };
  return { count: 0, errorCount: 0, scoreCount: 0, labelledExampleCount: 0, moments: emptyMoments(), withFailures };
}

/** Adds one example's runs to a metric's totals, or with a `sign` of -1 takes them out. */
export function countScores(totals: ScoreTotals, runs: readonly ScoredRun[], sign: 1 | -1): void {
  const scored = runs.filter((run) => !Number.isNaN(run.score));
  if (scored.length === 0) return;
  const given = exampleScore(scored, null);
  totals.scoreCount += sign * scored.length;
  addValue(totals.moments, given, sign);
  if (!runs.some((run) => run.hasFailed)) return;

  const { withFailures } = totals;
  withFailures.scoreCount += sign * scored.filter((run) => run.hasFailed).length;
  addValue(withFailures.asGiven, given, sign);
  addValue(withFailures.asZero, exampleScore(runs, 0), sign);
  addValue(withFailures.asOne, exampleScore(runs, 1), sign);
}

/** Of each example's score, with failed calls counted as `worst`. */
function countedMoments({ totals, failedExampleCount }: Metric, worst: number | null): Moments {
  if (worst === null) return totals.moments;
  const { asGiven, asZero, asOne } = totals.withFailures;
  const moments = structuredClone(totals.moments);
  addMoments(moments, asGiven, -1);
  addMoments(moments, worst === 0 ? asZero : asOne, 1);
  addValue(moments, worst, failedExampleCount - asGiven.count);
  return moments;
}

/** The server records each score that it fails to give, so one that it has yet to give is not missing. */
function coverageOf(metric: Metric, worst: number | null): Coverage {
  const { totals, runCount, failedRunCount } = metric;
  const dueCount = metric.evaluationProviderId === null ? runCount : totals.count + failedRunCount;
  const valueCount = totals.scoreCount + (worst === null ? 0 : failedRunCount - totals.withFailures.scoreCount);
  return { dueCount, missingCount: dueCount - valueCount };
}

export interface Score {
  /** Null with none, or with too many missing. */
  score: number | null;
  scoreInterval: Interval | null;
}

/** As much of an estimate as may be shown. */
export function scoreOf(experiment: ScoredExperiment, estimate: Estimate, coverage: Coverage): Score {
  if (lacksScores(coverage)) return { score: null, scoreInterval: null };
  return { score: estimate.score(), scoreInterval: wasStoppedEarly(experiment) ? null : estimate.interval() };
}

export interface MetricSummary extends Metric, Score {
  /** This and its interval are of the scores that exist, and leave failed calls out. */
  meanScore: number | null;
  meanInterval: Interval | null;
  coverage: Coverage;
  skippedExampleCount: number;
  /** Why `score` is null, or is not of the whole experiment. */
  caveat: string | null;
}

function caveatOf({ name, totals }: Metric, coverage: Coverage, totalCount: number): string | null {
  const hasOnlyLabels = totals.count > 0 && totals.scoreCount + totals.errorCount === 0;
  if (hasOnlyLabels) return null;
  if (totalCount === 0) return "No score: its when skips every example.";
  if (lacksScores(coverage)) return `No score: it ${describeLack(name, coverage)}.`;
  if (coverage.dueCount === totalCount) return null;
  return `Partial: ${formatCount(coverage.dueCount)} of ${formatCount(totalCount, "run")}.`;
}

/** The metric, counting only the failed calls on examples that it does not skip. */
async function withoutSkipped(db: Db, experiment: ScoredExperiment, metric: Metric, skips: Skips): Promise<Metric> {
  if (!skips || metric.failedRunCount === 0) return metric;
  const failedPositions = new Set<number>();
  let failedRunCount = 0;
  for (const span of spansOf(experiment)) {
    for (const slot of await scanFailedSlots(db, experiment, span)) {
      const position = span.from + Math.floor(slot / experiment.repetitions);
      if (skips[position]) continue;
      failedRunCount++;
      failedPositions.add(position);
    }
  }
  return { ...metric, failedRunCount, failedExampleCount: failedPositions.size };
}

async function summariseMetric(db: Db, experiment: ScoredExperiment, stored: Metric): Promise<MetricSummary> {
  const skips = await readSkips(db, experiment, stored.when);
  const skippedExampleCount = countSkips(skips);
  const metric = await withoutSkipped(db, experiment, stored, skips);
  const worst = failedCallScore(stored);
  const coverage = coverageOf(metric, worst);
  const { moments } = metric.totals;
  const estimate = await aggregationOf(metric).ofExperiment(db, experiment, countedMoments(metric, worst));
  return {
    ...stored,
    skippedExampleCount,
    ...scoreOf(experiment, estimate, coverage),
    meanScore: meanOf(moments),
    meanInterval: wasStoppedEarly(experiment) ? null : meanInterval(moments),
    coverage,
    caveat: caveatOf(metric, coverage, experiment.totalCount - skippedExampleCount * experiment.repetitions),
  };
}

export async function summarise(db: Db, experiment: ScoredExperiment, metrics: readonly Metric[]) {
  const summaries: MetricSummary[] = [];
  for (const metric of metrics) summaries.push(await summariseMetric(db, experiment, metric));
  return summaries;
}

const meanOfSum = (sum: number[], count: number) => (count === 0 ? null : sumValue(sum) / count);

export const errorRateOf = ({ totals }: ScoredExperiment) => meanOfSum(totals.errorRateSum, totals.exampleCount);

/** Of all calls, failed ones too. */
export const callLatencyOf = ({ totals }: ScoredExperiment) => meanOfSum(totals.latencyMsSum, totals.exampleCount);

export function answerLatencyOf({ totals }: ScoredExperiment): number | null {
  return meanOfSum(totals.answerLatencyMsSum, totals.answeredExampleCount);
}
