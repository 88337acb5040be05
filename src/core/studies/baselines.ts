/** The candidates that `preference` compares the others with. */
import { hash } from "node:crypto";
import { AssayError } from "../../base/errors.ts";
import type { MetricDefinition } from "../../base/shapes.ts";
import type { Row } from "../../db/entities/all.ts";
import { baselineNameOf } from "../../scorers/judge/metrics.ts";
import { serverMetrics, type ServerMetric } from "../scores/identity.ts";
import type { CandidateSetup } from "./setups.ts";

type EvaluationProvider = Row<"evaluationProvider">;

function preferencesOf(evaluators: readonly EvaluationProvider[], setups: readonly CandidateSetup[]) {
  return evaluators.flatMap((evaluator) =>
    evaluator.metrics.flatMap((metric) => {
      const name = baselineNameOf(evaluator, metric);
      return name === null ? [] : [{ metric, name, setup: setups.find(({ candidate }) => candidate.name === name) }];
    }),
  );
}

/** `setups` are the study's candidates, and none for an outside pipeline's experiment. */
export function baselineProblems(
  evaluators: readonly EvaluationProvider[],
  setups: readonly CandidateSetup[],
): string[] {
  const names = setups.map(({ candidate }) => `"${candidate.name}"`).join(", ");
  return preferencesOf(evaluators, setups).flatMap(({ metric, name, setup }) => {
    const about = `Metric "${metric.name}":`;
    if (setups.length === 0) return `${about} It compares the candidates of a study, and this experiment is in none.`;
    if (!setup) return `${about} No candidate is named "${name}". Set options.baseline to one of: ${names}.`;
    if (metric.direction === "LOWER_IS_BETTER") return `${about} A higher preference is better. Remove its direction.`;
    return [];
  });
}

/** A pipeline's code changes behind the same URL, so it is the same baseline only within one study. */
function identityOf({ candidate, model, endpoint }: CandidateSetup) {
  if (endpoint.provider === "HTTP") return [candidate.studyId];
  return [candidate.promptVersionId, model.provider, model.providerModelId, candidate.parameters];
}

/** `serverMetrics` for an experiment among `setups`. A preference over another baseline is another metric. */
export function metricsAmong(
  evaluators: readonly EvaluationProvider[],
  setups: readonly CandidateSetup[],
): ServerMetric[] {
  const problems = baselineProblems(evaluators, setups);
  if (problems.length > 0) throw new AssayError("BAD_INPUT", problems.join(" "), "evaluationProviderIds");
  const preferences = preferencesOf(evaluators, setups);
  return serverMetrics(evaluators).map((stored) => {
    const baseline = preferences.find(({ metric }) => metric.name === stored.name)?.setup;
    if (!baseline) return stored;
    return { ...stored, signature: hash("sha256", JSON.stringify([stored.signature, identityOf(baseline)])) };
  });
}

/** The most calls that one score of this candidate takes. */
export function callsPerScore(
  evaluator: EvaluationProvider,
  metric: MetricDefinition,
  { candidate }: CandidateSetup,
): number {
  if (evaluator.type === "BUILTIN") return 0;
  const baseline = baselineNameOf(evaluator, metric);
  if (baseline === null) return 1;
  return baseline === candidate.name ? 0 : 2;
}

export function callsPerRepetition(setup: CandidateSetup, dueCountOf: (metric: MetricDefinition) => number): number {
  const counts = setup.evaluators.flatMap((each) =>
    each.metrics.map((metric) => callsPerScore(each, metric, setup) * dueCountOf(metric)),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}
