/** What the terminal and the Markdown summary both say about a gate. */
import { formatChange, formatInterval, formatValue } from "../output/text.ts";
import type { GateResult } from "./gate.ts";
import type { Metric, Verdict } from "./rules.ts";

const VERDICT_WORDS: Record<Verdict, string> = { PASS: "Passed", FAIL: "Failed", CANNOT_TELL: "Cannot tell" };

export const METRIC_HEADER = ["Metric", "Baseline", "New", "Change", "95% interval", "Reading"];

function readingOf({ change, delta, paired }: Metric): string {
  if (change === "UNAVAILABLE") return "unavailable";
  if (!paired) return "not paired";
  if (!paired.isSignificant) return delta ? "within noise" : "same";
  return { IMPROVED: "better", REGRESSED: "worse", NEUTRAL: "differs" }[change];
}

export function metricRow(metric: Metric): string[] {
  const { name, baselineValue, comparisonValue, delta, paired } = metric;
  const values = [formatValue(baselineValue), formatValue(comparisonValue), formatChange(delta)];
  return [name, ...values, formatInterval(paired?.confidenceInterval), readingOf(metric)];
}

/** `quote` sets a name apart from our own words. */
export function headline({ verdict, experiment, baseline }: GateResult, quote: (name: string) => string): string {
  const against = baseline ? ` against ${quote(baseline.name)} (${baseline.id})` : "";
  return `${VERDICT_WORDS[verdict]}: ${quote(experiment.name)}${against}`;
}

export function notesOf({ findings, metrics }: GateResult): string[] {
  return [...findings.map(({ message }) => message), ...new Set(metrics.flatMap(({ warnings }) => warnings))];
}
