/** When two metrics measure the same thing. */
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { MetricDefinition } from "../../base/shapes.ts";
import type { MetricDirection } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { MACRO_F1 } from "../../scorers/builtin/macro-f1.ts";
import { scorerVersion } from "../../scorers/catalogue.ts";

export type ServerMetric = Omit<Row<"metric">, "id" | "experimentId" | "isAddedLater" | "totals">;

const sorted = (options: object) => Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1));

/** Stored metrics keep their signatures, so the same metric must always hash alike. */
function identify(evaluator: Row<"evaluationProvider">, { scorer, options, when }: MetricDefinition) {
  const { type, provider, model, baseUrl } = evaluator;
  const judge = { BUILTIN: null, LLM_JUDGE: `${provider}/${model}`, HTTP: baseUrl }[type];
  const evaluatorVersion = scorerVersion(type, scorer);
  const signature = hash(
    "sha256",
    JSON.stringify([type, evaluatorVersion, scorer, sorted(options), judge, ...(when ? [when] : [])]),
  );
  const { reference } = options;
  const macroF1 =
    type === "BUILTIN" && scorer === MACRO_F1 ? { ...(typeof reference === "string" && { reference }) } : null;
  return {
    evaluationProviderId: evaluator.id,
    evaluatorType: type,
    evaluatorVersion,
    signature,
    macroF1,
    when: when ?? null,
  };
}

/** The metric rows that these evaluation providers give an experiment. */
export function serverMetrics(evaluators: readonly Row<"evaluationProvider">[]): ServerMetric[] {
  return evaluators.flatMap((evaluator) =>
    evaluator.metrics.map((metric) => {
      const { name, direction, weight } = metric;
      return { name, direction, weight, ...identify(evaluator, metric) };
    }),
  );
}

export type SharedMetric = Pick<MetricDefinition, "name" | "direction" | "weight" | "when">;

export function sharedMetrics(candidates: readonly { evaluators: readonly Row<"evaluationProvider">[] }[]) {
  return sharedAmong(candidates.map(({ evaluators }) => serverMetrics(evaluators)));
}

/** The metrics that make the overall score: every list has them, defined alike, and their direction is known. */
export function sharedAmong(lists: readonly (readonly ServerMetric[])[]) {
  const [first = [], ...others] = lists.map((metrics) =>
    metrics.map(({ name, direction, weight, signature, when }) => ({ name, direction, weight, signature, when })),
  );
  return first
    .filter((metric) => metric.direction !== "UNKNOWN" && metric.weight > 0)
    .filter((metric) => others.every((metrics) => metrics.some((other) => isDeepStrictEqual(metric, other))))
    .map(({ name, direction, weight, when }): SharedMetric => ({ name, direction, weight, ...(when && { when }) }));
}

/** For the metrics of one name in the experiments that are compared. `mismatch` says why they are not one metric. */
export function reconcile(
  name: string,
  metrics: readonly Pick<Row<"metric">, "direction" | "signature">[],
): { direction: MetricDirection; mismatch: string | null } {
  const [direction = "UNKNOWN", opposite] = new Set(
    metrics.map((metric) => metric.direction).filter((given) => given !== "UNKNOWN"),
  );
  if (opposite) {
    return { direction: "UNKNOWN", mismatch: `The two sides disagree on whether a higher or lower ${name} is better.` };
  }
  if (new Set(metrics.map((metric) => metric.signature)).size <= 1) return { direction, mismatch: null };
  const cause = "they were scored by different evaluators, options, scorer versions or files of your own code";
  const fix = "Run one again with the other's metric, reusing its outputs unless it is a pipeline.";
  return { direction, mismatch: `${name} is not the same metric on both sides: ${cause}. ${fix}` };
}
