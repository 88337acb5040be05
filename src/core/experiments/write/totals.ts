/** Totals are sums over examples. A write takes the examples that it touches out, changes them, and puts them back. */
import { getOrCreate } from "../../../base/maps.ts";
import { addExactly } from "../../../stats/exact-sum.ts";
import { answerLatencyMs, isSkip, meanOfRuns } from "../../scores/rules.ts";
import { countScores } from "../../scores/summary.ts";
import { addUsage } from "../costs.ts";
import type { AnnotationFacts, ExampleEntry, LabelChange, Ledger, LedgerMetric, RunFacts } from "./ledger.ts";

type Sign = 1 | -1;

function countRuns({ progress }: Ledger, example: ExampleEntry, runs: RunFacts[], due: LedgerMetric[], sign: Sign) {
  if (runs.length === 0) return;
  const successes = runs.filter((run) => run.error === null);
  const evaluated = successes.filter((run) =>
    due.every((metric) => example.annotations.get(metric)?.has(run.repetition)),
  );
  const errorCount = runs.length - successes.length;
  progress.executedCount += sign * runs.length;
  progress.errorCount += sign * errorCount;
  progress.evaluatedCount += sign * evaluated.length;

  const { totals } = progress;
  totals.exampleCount += sign;
  addExactly(totals.errorRateSum, sign * (errorCount / runs.length));
  addExactly(totals.latencyMsSum, sign * meanOfRuns(runs.map((run) => run.latencyMs)));
  if (errorCount > 0) totals.failedExampleCount += sign;
  if (successes.length > 0) {
    totals.answeredExampleCount += sign;
    addExactly(totals.answerLatencyMsSum, sign * answerLatencyMs(runs));
  }
  for (const run of runs) addUsage(totals.usage, run, sign);
}

function countLabels(ledger: Ledger, metric: LedgerMetric, labels: readonly string[], sign: Sign): void {
  const changes = getOrCreate(ledger.labels, metric, () => new Map<string, LabelChange>());
  metric.totals.labelledExampleCount += sign;
  for (const label of labels) {
    const { count = 0, weight = 0 } = changes.get(label) ?? {};
    changes.set(label, { count: count + sign, weight: weight + sign / labels.length });
  }
}

function countAnnotations(ledger: Ledger, metric: LedgerMetric, annotations: Iterable<AnnotationFacts>, sign: Sign) {
  const { totals } = metric;
  const labels: string[] = [];
  for (const annotation of annotations) {
    if (isSkip(metric, annotation)) {
      totals.skipCount = (totals.skipCount ?? 0) + sign;
      continue;
    }
    totals.count += sign;
    if (annotation.error !== null) totals.errorCount += sign;
    if (annotation.label !== null) labels.push(annotation.label);
    const mayCost = annotation.annotatorKind === "LLM" || metric.evaluatorType === "HTTP";
    if (mayCost) addUsage(ledger.progress.totals.evaluationUsage, annotation, sign);
  }
  if (labels.length > 0) countLabels(ledger, metric, labels, sign);
}

/** Adds the ledger's examples to its totals, or with a `sign` of -1 takes them out. */
export function addToTotals(ledger: Ledger, sign: Sign): void {
  const due = [...ledger.metrics.values()].filter(
    (metric) => metric.evaluationProviderId !== null && !metric.isAddedLater,
  );
  for (const example of ledger.examples.values()) {
    const runs = [...example.runs.values()].sort((a, b) => a.repetition - b.repetition);
    countRuns(ledger, example, runs, due, sign);
    for (const [metric, annotations] of example.annotations) {
      const scored = runs.map(({ repetition, error }) => ({
        score: annotations.get(repetition)?.score ?? NaN,
        hasFailed: error !== null,
      }));
      countScores(metric.totals, scored, sign);
      countAnnotations(ledger, metric, annotations.values(), sign);
    }
  }
}
