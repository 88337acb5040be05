/** What one run counts as, what one example counts as, and how many scores may be missing. NaN stands for no value. */
import { compareValues } from "../../base/numbers.ts";
import type { Row } from "../../db/entities/all.ts";
import { worstScore } from "../../stats/direction.ts";

export type Metric = Row<"metric"> & {
  /** Of its experiment, read in the same statement as its totals. */
  runCount: number;
  failedRunCount: number;
  failedExampleCount: number;
};

/**
 * What a failed call counts as: the worst score, or else a candidate could win by failing on the hard examples.
 * Null where nothing is known to be worst: the metric has no direction, or its scores are not bound to [0, 1].
 */
export function failedCallScore(metric: Metric, direction = metric.direction): number | null {
  const { totals, runCount, failedRunCount } = metric;
  // With answers but no score at all, an experiment is unscored, not as bad as its few failed calls.
  const hasNoAnswer = failedRunCount + (totals.skipCount ?? 0) === runCount;
  const isScored = totals.scoreCount > 0 || (hasNoAnswer && metric.evaluationProviderId !== null);
  return isScored && direction !== "UNKNOWN" && totals.moments.outsideUnitCount === 0 ? worstScore(direction) : null;
}

/** The server marks each answer that a metric's `when` skips, so that no work is left on it. */
export function isSkip(
  { when }: Pick<Metric, "when">,
  { score, label, error }: Pick<Row<"annotation">, "score" | "label" | "error">,
) {
  return when !== null && score === null && label === null && error === null;
}

/** How many answers have a score, a label or a scoring error, or were skipped. */
export const handledCount = ({ totals }: Pick<Metric, "totals">) => totals.count + (totals.skipCount ?? 0);

/** `worst` is the metric's `failedCallScore`. Without one, a score that a pipeline gave its failed run stands. */
export function countedScore(score: number, hasFailed: boolean, worst: number | null): number {
  return hasFailed && worst !== null ? worst : score;
}

/**
 * An example's value: the mean of those of its repetitions that have one. Give them in the order of the repetitions,
 * so that the stored totals can take out, to the last bit, what they put in.
 */
export function meanOfRuns(values: ArrayLike<number>, from = 0, to = values.length): number {
  let sum = 0;
  let count = 0;
  for (let at = from; at < to; at++) {
    const value = values[at] ?? NaN;
    if (Number.isNaN(value)) continue;
    sum += value;
    count++;
  }
  return sum / count;
}

/** Starts the error of a run that a resume may well answer. Any other was refused for what it asked. */
export const GAVE_UP = "Every attempt failed. ";

export interface ScoredRun {
  score: number;
  hasFailed: boolean;
}

export function exampleScore(runs: readonly ScoredRun[], worst: number | null): number {
  return meanOfRuns(runs.map(({ score, hasFailed }) => countedScore(score, hasFailed, worst)));
}

/** A call that fails at once must not make its candidate look fast. */
export function answerLatencyMs(runs: readonly Pick<Row<"run">, "latencyMs" | "error">[]): number {
  return meanOfRuns(runs.map((run) => (run.error === null ? run.latencyMs : NaN)));
}

export const orNull = (value: number) => (Number.isNaN(value) ? null : value);

/** Of the runs that should have a value, how many lack it. */
export interface Coverage {
  dueCount: number;
  missingCount: number;
}

export const MOST_MISSING = 0.05;

export const missingFraction = ({ dueCount, missingCount }: Coverage) => (dueCount === 0 ? 0 : missingCount / dueCount);

/** Scoring fails more often on wrong answers, so the scores that remain are no fair sample of the rest. */
export function lacksScores(coverage: Coverage): boolean {
  return compareValues(missingFraction(coverage), MOST_MISSING) > 0;
}

/** Follows the name of whoever `lacksScores`. */
export function describeLack(name: string, coverage: Coverage): string {
  const percent = (missingFraction(coverage) * 100).toFixed(1);
  return `lacks ${percent}% of its ${name} scores; the most allowed is ${MOST_MISSING * 100}%`;
}
