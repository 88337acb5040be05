/** What a study's reviews found. */
import { formatValue } from "../../base/numbers.ts";
import type { StoredResults } from "../../sdk/run/results.ts";
import type { Format } from "../output/format.ts";
import { formatChange, formatInterval } from "../output/text.ts";

export function formatReview(
  { name, isModelRated, findings }: StoredResults["reviews"][number],
  format: Format,
): string[] {
  const header = [
    "Candidate",
    format.cell(findings.metricName ?? "Metric"),
    isModelRated ? "Rating model" : "People",
    "95% interval",
    "From its leader",
    "95% interval",
    "Rated",
  ];
  const rows = findings.estimates.map((estimate) => [
    format.cell(estimate.experiment.name),
    formatValue(estimate.metricScore),
    formatValue(estimate.score),
    formatInterval(estimate.confidenceInterval),
    formatChange(estimate.difference),
    formatInterval(estimate.differenceInterval),
    String(estimate.ratedCount),
  ]);
  return [
    format.heading(`Review ${format.quote(name)}${isModelRated ? " (model-rated)" : ""}`),
    format.table(header, rows),
    format.sentence(findings.summary, findings.verdict === "DIFFERENT_WINNER" ? "red" : undefined),
  ];
}
