import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { styleText } from "node:util";
import type { Connection } from "../client/connect.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { print, printJson } from "../output/print.ts";
import { formatTable } from "../output/table.ts";
import { oneLine } from "../output/text.ts";
import type { GateOptions, GateResult } from "./gate.ts";
import { formatMarkdown } from "./markdown.ts";
import { verdictOf } from "./rules.ts";
import { headline, METRIC_HEADER, metricRow, notesOf } from "./wording.ts";

const COLOURS = { PASS: "green", FAIL: "red", CANNOT_TELL: "yellow" } as const;

function formatResult(result: GateResult): string {
  const title = styleText(["bold", COLOURS[result.verdict]], oneLine(headline(result, (name) => `"${name}"`)));
  const table = result.metrics.length > 0 ? [formatTable(METRIC_HEADER, result.metrics.map(metricRow))] : [];
  return [title, ...notesOf(result).map((note) => `- ${oneLine(note)}`), ...table].join("\n");
}

/** Prints the gate's results in the form asked for, after those of the study where there is one. Returns the exit code. */
export async function reportGate(
  connection: Connection,
  results: GateResult[],
  { json, markdown }: GateOptions,
  study: { data: object; paragraphs: string[] } = { data: {}, paragraphs: [] },
): Promise<number> {
  const verdict = verdictOf(results.flatMap(({ findings }) => findings));
  if (json) printJson({ ...study.data, verdict, gates: results });
  else if (markdown === true) print(await formatMarkdown(connection, results));
  else print(...study.paragraphs, ...results.map(formatResult));
  if (typeof markdown === "string") {
    await mkdir(dirname(markdown), { recursive: true });
    await writeFile(markdown, `${await formatMarkdown(connection, results)}\n`);
  }
  return { PASS: EXIT_CODES.success, FAIL: EXIT_CODES.gateFailed, CANNOT_TELL: EXIT_CODES.error }[verdict];
}
