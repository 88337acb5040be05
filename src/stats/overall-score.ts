import { isDeepStrictEqual } from "node:util";
import type { MetricDefinition } from "../base/shapes.ts";
import type { EvaluatorType, ModelProvider } from "../base/vocabulary.ts";

/** The parts of an evaluation provider that decide a score. */
export interface Evaluator {
  type: EvaluatorType;
  provider: ModelProvider | null;
  model: string | null;
  baseUrl: string | null;
  metrics: readonly MetricDefinition[];
}

/** Each metric with who scores it. Two candidates measure the same thing where these are deeply equal. */
export function judgedMetrics(evaluators: readonly Evaluator[]) {
  return evaluators.flatMap(({ type, provider, model, baseUrl, metrics }) => {
    const judge = type === "HTTP" ? baseUrl : type === "LLM_JUDGE" ? `${provider}/${model}` : null;
    return metrics.map((metric) => ({ ...metric, judge }));
  });
}

/** The metrics that make the overall score: every candidate has them, defined alike, and their direction is known. */
export function sharedMetrics(evaluatorsByCandidate: readonly (readonly Evaluator[])[]): MetricDefinition[] {
  const [first = [], ...others] = evaluatorsByCandidate.map(judgedMetrics);
  return first
    .filter((metric) => metric.direction !== "UNKNOWN" && metric.weight > 0)
    .filter((metric) => others.every((metrics) => metrics.some((other) => isDeepStrictEqual(metric, other))));
}

type WeightedMetric = Pick<MetricDefinition, "direction" | "weight">;

/** A score in [0, 1], turned so that 1 is best. */
export function merit(metric: Pick<MetricDefinition, "direction">, score: number): number {
  return metric.direction === "LOWER_IS_BETTER" ? 1 - score : score;
}

/** One run's score in [0, 1]: 0 if its call failed, and null if it lacks one of the metrics. */
export function overallScore<Metric extends WeightedMetric>(
  metrics: readonly Metric[],
  hasFailed: boolean,
  scoreOf: (metric: Metric) => number | null | undefined,
): number | null {
  if (hasFailed) return 0;
  let total = 0;
  let weights = 0;
  for (const metric of metrics) {
    const score = scoreOf(metric) ?? NaN;
    total += metric.weight * merit(metric, score);
    weights += metric.weight;
  }
  return Number.isNaN(total / weights) ? null : total / weights;
}
