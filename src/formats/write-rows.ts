import Papa from "papaparse";
import { toText, type Json } from "../base/json.ts";

export const EXPORT_FORMATS = ["jsonl", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Text that a spreadsheet would run. A plain signed number is safe, and is common as a reference answer. */
const FORMULA = /^(?![+-]\d+(\.\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** How one kind of row is written: exactly as JSONL, and flattened as CSV. */
export interface RowLayout<Row> {
  toRecord(row: Row): object;
  header: string[];
  toCells(row: Row): (Json | undefined)[];
}

function toCell(value: Json | undefined): string | number {
  return typeof value === "number" ? value : toText(value ?? "");
}

function toCsvLines(rows: (Json | undefined)[][]): string {
  const cells = rows.map((row) => row.map(toCell));
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}

/** One piece of text for each batch. */
export async function* writeRows<Row>(
  format: ExportFormat,
  layout: RowLayout<Row>,
  batches: AsyncIterable<Row[]>,
): AsyncGenerator<string> {
  // Without the byte-order mark, Excel reads UTF-8 in the machine's own code page.
  if (format === "csv") yield `\uFEFF${toCsvLines([layout.header])}`;
  for await (const rows of batches) {
    yield format === "csv"
      ? toCsvLines(rows.map((row) => layout.toCells(row)))
      : rows.map((row) => `${JSON.stringify(layout.toRecord(row))}\n`).join("");
  }
}
