/** A study's results, for a person at a terminal. */
import { styleText } from "node:util";
import { formatCount } from "../../base/numbers.ts";
import { clipText } from "../../formats/clip.ts";
import { formatTable } from "../output/table.ts";
import { formatCost, formatDuration, formatInterval, formatValue, oneLine } from "../output/text.ts";
import type { Results } from "./results.ts";

function formatScores({ candidates }: Results): string {
  const rows = candidates.flatMap((candidate) =>
    candidate.metrics.map((metric, index) => [
      index === 0 ? candidate.name : "",
      metric.direction === "LOWER_IS_BETTER" ? `${metric.name} (lower is better)` : metric.name,
      formatValue(metric.meanScore),
      formatInterval(metric.confidenceInterval),
      `${formatCount(metric.scoreCount)} of ${formatCount(candidate.expectedRunCount)}`,
    ]),
  );
  if (rows.length === 0) return "";
  return `${styleText("bold", "Scores")}\n${formatTable(["Candidate", "Metric", "Mean", "95% interval", "Scored"], rows)}`;
}

function formatLeaderboard({ leaderboard }: Results): string[] {
  if (leaderboard.length === 0) return [];
  const rows = leaderboard.map((entry) => [
    String(entry.rank),
    entry.candidate,
    formatValue(entry.overallScore),
    formatInterval(entry.confidenceInterval),
    formatDuration(entry.averageLatencyMs),
    formatCost(entry.totalCost),
  ]);
  const table = formatTable(["Rank", "Candidate", "Score", "95% interval", "Latency", "Cost"], rows);
  const reasons = leaderboard.map(({ rank, candidate, reason }) => oneLine(`${rank}. ${candidate}: ${reason}`));
  return [`${styleText("bold", "Leaderboard")}\n${table}`, reasons.join("\n")];
}

function troublesOf(candidate: Results["candidates"][number]): string[] {
  const { status, reason, errorCount, firstError, metrics } = candidate;
  const troubles = metrics
    .filter((metric) => metric.errorCount > 0)
    .map((metric) => `${metric.name} could not score ${formatCount(metric.errorCount, "run")}.`);
  if (firstError)
    troubles.unshift(`${formatCount(errorCount, "call")} failed. The first: ${clipText(firstError, 300)}`);
  if (status === "ERROR") troubles.unshift(`Halted. ${reason}`);
  return troubles.map((trouble) => styleText("yellow", oneLine(`${candidate.name}: ${trouble}`)));
}

export function formatResults(results: Results): string[] {
  const { status, outcome } = results.study;
  const ending = status === "COMPLETED" ? "" : styleText("red", oneLine(`The study is ${status}. ${outcome ?? ""}`));
  const troubles = results.candidates.flatMap(troublesOf).join("\n");
  return [formatScores(results), ...formatLeaderboard(results), troubles, ending];
}
