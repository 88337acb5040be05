/** A summary for a pull request. Names and outputs can neither add markup to it nor mention anybody. */
import { isJsonObject, toText, type Json } from "../../base/json.ts";
import { clipText } from "../../formats/clip.ts";
import type { Connection } from "../client/connect.ts";
import { oneLine } from "../output/text.ts";
import type { GateResult } from "./gate.ts";
import { readWorstRegressions, type Regression } from "./regressions.ts";
import { MEASUREMENTS } from "./rules.ts";
import { headline, METRIC_HEADER, metricRow, notesOf } from "./wording.ts";

/** Keeps a summary of several candidates under GitHub's 65,536 characters for a comment. */
const CELL_CHARACTERS = 200;

/** Markdown leaves the inside of a code span alone, if its fence is longer than any run of backticks within. */
function code(text: string): string {
  const inner = oneLine(clipText(text, CELL_CHARACTERS)).trim();
  const longest = Math.max(0, ...(inner.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return inner && (longest > 0 ? `${fence} ${inner} ${fence}` : fence + inner + fence);
}

/** For our own sentences, which may quote a name. The joiner after @ and # is invisible, and stops a mention. */
function prose(text: string): string {
  return oneLine(text)
    .replaceAll(/[\\`*[\]<>&~$]|\b_|_\b/g, "\\$&")
    .replaceAll(/[@#]|:(?=\/\/)/g, "$&\u2060");
}

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows];
  // A table is split at its pipes before code spans are read, and a backslash would undo the escape.
  const escape = (cell: string) => cell.replaceAll(/\\(?=\|)/g, "\\\u2060").replaceAll("|", "\\|");
  return lines.map((cells) => `| ${cells.map(escape).join(" | ")} |`).join("\n");
}

/** An object's values, each cut to its share, so that a long context does not hide the question after it. */
function excerpt(value: unknown): string {
  const parts = isJsonObject(value) ? Object.values(value) : [value as Json];
  const share = Math.max(40, Math.floor(CELL_CHARACTERS / parts.length) - 3);
  return code(parts.map((part) => clipText(toText(part), share)).join(" · "));
}

function regressionRow({ input, reference, baseline, comparison }: Regression): string[] {
  const outputs = [baseline, comparison].map((run) =>
    run?.error ? `Failed: ${code(run.error)}` : excerpt(run?.output ?? ""),
  );
  return [excerpt(input), excerpt(reference), ...outputs];
}

async function regressionsOf(connection: Connection, { baseline, experiment, findings, metrics }: GateResult) {
  const ranked = metrics.filter(({ direction }) => direction !== "UNKNOWN");
  const metric =
    ranked.find(({ name }) => findings.some((finding) => finding.metric === name)) ??
    ranked.find(({ name, change }) => change === "REGRESSED" && !MEASUREMENTS.has(name));
  if (!baseline || !metric) return [];
  const worst = await readWorstRegressions(connection, baseline.id, experiment.id, metric.name);
  if (worst.length === 0) return [];
  return [
    `Worst regressions on ${code(metric.name)}:`,
    table(["Input", "Reference", "Baseline", "New"], worst.map(regressionRow)),
  ];
}

async function section(connection: Connection, result: GateResult): Promise<string[]> {
  const { metrics, baseline, experiment, datasetId } = result;
  const rows = metrics.map(metricRow).map(([name = "", ...values]) => [code(name), ...values]);
  const page = `${connection.url}/datasets/${datasetId}/compare?experimentId=${baseline?.id}&experimentId=${experiment.id}`;
  return [
    `### ${headline(result, code)}`,
    notesOf(result)
      .map((note) => `- ${prose(note)}`)
      .join("\n"),
    rows.length > 0 ? table(METRIC_HEADER, rows) : "",
    ...(await regressionsOf(connection, result)),
    rows.length > 0 && !connection.isTemporary ? `[Every example, side by side](${page})` : "",
  ];
}

export async function formatMarkdown(connection: Connection, results: GateResult[]): Promise<string> {
  const sections = await Promise.all(results.map((result) => section(connection, result)));
  return sections.flat().filter(Boolean).join("\n\n");
}
