/** A study's results, for people. */
import { formatCount, formatValue } from "../../base/numbers.ts";
import type { Format } from "../output/format.ts";
import { describeMoney, formatCost, formatDuration, formatInterval } from "../output/text.ts";
import type { StoredResults } from "../../sdk/run/results.ts";
import { formatReview } from "./reviews.ts";

function formatScores({ candidates }: StoredResults, format: Format): string[] {
  const rows = candidates.flatMap((candidate) =>
    candidate.metrics.map((metric, index) => [
      index === 0 ? format.cell(candidate.name) : "",
      format.cell(metric.name) + (metric.direction === "LOWER_IS_BETTER" ? " (lower is better)" : ""),
      formatValue(metric.score),
      formatInterval(metric.scoreInterval),
      `${formatCount(metric.scoreCount)} of ${formatCount(candidate.expectedRunCount)}`,
    ]),
  );
  if (rows.length === 0) return [];
  return [format.heading("Scores"), format.table(["Candidate", "Metric", "Score", "95% interval", "Scored"], rows)];
}

function formatLeaderboard({ leaderboard }: StoredResults, format: Format): string[] {
  if (leaderboard.length === 0) return [];
  const hasShared = leaderboard.some(({ sharedScore }) => sharedScore !== null);
  const rows = leaderboard.map((entry) => [
    entry.overallScore === null || entry.averageLatencyMs === null ? "-" : String(entry.rank),
    format.cell(entry.candidate) + (entry.isUnfinished ? " (unfinished)" : ""),
    ...(hasShared ? [formatValue(entry.sharedScore)] : []),
    formatValue(entry.overallScore),
    formatInterval(entry.confidenceInterval),
    formatDuration(entry.averageLatencyMs),
    formatCost(entry.totalCost),
  ]);
  const header = [
    "Rank",
    "Candidate",
    ...(hasShared ? ["On shared examples"] : []),
    "Score",
    "95% interval",
    "Latency",
    "Cost",
  ];
  const reasons = leaderboard.map(({ candidate, reason }) => `${candidate}: ${reason}`);
  return [format.heading("Leaderboard"), format.table(header, rows), format.list(reasons)];
}

function troublesOf({ name, status, reason, troubles }: StoredResults["candidates"][number]): string[] {
  const halt = status === "ERROR" ? [`Halted. ${reason}`] : [];
  return [...halt, ...troubles.map(({ message }) => message)].map((trouble) => `${name}: ${trouble}`);
}

export function formatOutcome({ study: { status, verdict, outcome } }: StoredResults, format: Format): string {
  const text = status === "COMPLETED" ? (outcome ?? "") : `The study is ${status}. ${outcome ?? ""}`;
  return format.sentence(text, verdict === "CANNOT_TELL" ? "red" : undefined);
}

export function formatResults(results: StoredResults, format: Format): string[] {
  const money = describeMoney(results.study);
  const { selection } = results.study;
  const share =
    selection && `${formatCount(selection.exampleCount)} of ${formatCount(selection.wholeCount, "example")}`;
  return [
    selection ? format.sentence(`On ${share}: ${selection.summary}.`) : "",
    ...formatScores(results, format),
    ...formatLeaderboard(results, format),
    format.list(results.candidates.flatMap(troublesOf), "yellow"),
    ...(money.length > 0 ? [format.sentence(`${money.join(", ")}.`)] : []),
    formatOutcome(results, format),
    ...results.reviews.flatMap((review) => formatReview(review, format)),
  ];
}
