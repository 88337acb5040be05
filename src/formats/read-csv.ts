import Papa from "papaparse";
import { orderedObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { CSV_DELIMITERS, findLayout, isBlank, type CsvLayout } from "./csv-layout.ts";
import { tooManyColumns } from "./example.ts";
import { countLineBreaks, faultAt, requireRowEnds, type FileRow } from "./rows.ts";

const QUOTING = 'Put a cell in quotes if it holds the delimiter or a line break, and write a quote inside it as "".';
const SAMPLE_CHARACTERS = 1024 * 1024;

interface Cells {
  line: number;
  cells: string[];
}

/** The file's own line ending, whichever comes first, becomes \n, so that a Windows copy gives the same examples. */
async function* withUnixLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let lineEnd: string | undefined;
  let held = "";
  for await (const chunk of chunks) {
    const whole = held + chunk;
    // A last \r may be half of \r\n.
    held = whole.endsWith("\r") ? "\r" : "";
    const text = whole.slice(0, whole.length - held.length);
    lineEnd ??= /\r\n?|\n/.exec(text)?.[0];
    yield text.replaceAll(lineEnd ?? "\n", "\n");
  }
  yield "\n";
}

/** The whole rows at the start of `text` that are not blank, and where the rest of it begins. */
function splitRows(text: string, firstLine: number, delimiter: string) {
  const rows: Cells[] = [];
  let line = firstLine;
  let start = 0;
  function step({ data, errors, meta }: Papa.ParseStepResult<string[][]>) {
    if (errors.length > 0) throw faultAt(line, `has a quote that is not closed where its cell ends. ${QUOTING}`);
    const source = text.slice(start, meta.cursor);
    const [cells = []] = data;
    // A row that was appended on Windows to a file from elsewhere.
    if (source.endsWith("\r\n")) cells.push((cells.pop() ?? "").replace(/\r$/, ""));
    if (!cells.every(isBlank)) rows.push({ line, cells });
    line += countLineBreaks(source);
    start = meta.cursor;
  }
  // Papa's own streaming knows no line numbers, and keeps reading past any limit when a quote is never closed.
  new Papa.Parser({ delimiter, newline: "\n", step }).parse(text, 0, true);
  return { rows, line, rest: text.slice(start) };
}

/** A column with no name is "": it is left out, and must be empty. */
function readHeader({ line, cells }: Cells): string[] {
  const names = cells.map((cell) => cell.trim());
  const width = names.findLastIndex((name) => name !== "") + 1;
  if (width > LIMITS.columns) throw tooManyColumns(`Line ${line}`);
  const header = names.slice(0, width);
  const repeated = header.find((name, index) => name !== "" && header.indexOf(name) < index);
  if (repeated) throw faultAt(line, `names two columns "${repeated}". Give each column its own name.`);
  return header;
}

function toRow(header: readonly string[], { line, cells }: Cells): FileRow {
  const stray = cells.findIndex((cell, index) => !header[index] && !isBlank(cell));
  if (cells.length < header.length || stray >= header.length) {
    const counted = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
    throw faultAt(line, `has ${counted}, but the header has ${header.length}. ${QUOTING}`);
  }
  if (stray !== -1) {
    throw faultAt(
      line,
      `has a value in column ${stray + 1}, which has no name in the header. Name the column, or delete it.`,
    );
  }
  const entries = header.map((name, index) => [name, cells[index] ?? ""] as const);
  return { line, fields: orderedObject(entries.filter(([name]) => name !== "")) };
}

/** Every cell stays the text that it is. */
export async function* readCsvRows(
  chunks: AsyncIterable<string>,
  usualDelimiter: string,
  warn: (warning: string) => void,
): AsyncGenerator<FileRow[]> {
  let layout: CsvLayout | undefined;
  let header: string[] | undefined;
  let skippedCount = 0;
  let text = "";
  let line = 1;

  function takeRows(): FileRow[] {
    layout ??= findLayout(text, usualDelimiter === "\t" ? ["\t"] : CSV_DELIMITERS, usualDelimiter);
    const split = splitRows(text, line, layout.delimiter);
    ({ line, rest: text } = split);
    const rows: FileRow[] = [];
    for (const row of split.rows) {
      if (header) rows.push(toRow(header, row));
      else if (skippedCount < layout.titleCount) skippedCount += 1;
      else {
        header = readHeader(row);
        if (skippedCount > 0) warn(`Line ${row.line} was read as the header, and what is above it was left out.`);
      }
    }
    return rows;
  }

  for await (const chunk of withUnixLineEnds(chunks)) {
    text += chunk;
    if (layout || text.length >= SAMPLE_CHARACTERS) yield takeRows();
    requireRowEnds(line, text, "Look there for a quote that is not closed.");
  }
  yield takeRows();
  if (text !== "") throw faultAt(line, `has a quote that is not closed where its cell ends. ${QUOTING}`);
}
