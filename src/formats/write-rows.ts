/** Both writers give one piece of text for each batch of rows. */
import { toText, type Json } from "../base/json.ts";

export const EXPORT_FORMATS = ["jsonl", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/**
 * Text that a spreadsheet would run, or that would read as such once its apostrophe is taken off again.
 * A plain signed number is safe, and is common as a reference answer.
 */
const FORMULA = /^(?![+-]\d+(\.\d+)?$)'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

export type Column<Row> = [name: string, valueOf: (row: Row) => Json | undefined];

/** Takes off the apostrophe that `writeCsv` put on. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

const NEEDS_QUOTES = /[",\r\n\uFEFF]/;
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

function toCell(value: Json | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return String(value);
  const text = toText(value);
  if (FORMULA.test(text)) return quoted(`'${text}`);
  return NEEDS_QUOTES.test(text) || text.startsWith(" ") || text.endsWith(" ") ? quoted(text) : text;
}

const toCsvLine = (values: (Json | undefined)[]) => `${values.map(toCell).join(",")}\r\n`;

/** For spreadsheets: text that could run as a formula gets an apostrophe, and null is an empty cell. */
export async function* writeCsv<Row>(batches: AsyncIterable<Row[]>, columns: Column<Row>[]): AsyncGenerator<string> {
  // Without the byte-order mark, Excel reads UTF-8 in the machine's own code page.
  yield `\uFEFF${toCsvLine(columns.map(([name]) => name))}`;
  for await (const rows of batches)
    yield rows.map((row) => toCsvLine(columns.map((column) => column[1](row)))).join("");
}

/** Gives the function that makes an object of a row. */
export function toRecord<Row>(columns: Column<Row>[]): (row: Row) => object {
  const template = Object.fromEntries<Json | undefined>(columns.map(([name]) => [name, null]));
  return (row) => {
    const record = { ...template };
    for (const [name, valueOf] of columns) record[name] = valueOf(row);
    return record;
  };
}

export async function* writeJsonLines<Row>(
  batches: AsyncIterable<Row[]>,
  recordOf: (row: Row) => object,
): AsyncGenerator<string> {
  for await (const rows of batches) yield rows.map((row) => `${JSON.stringify(recordOf(row))}\n`).join("");
}
