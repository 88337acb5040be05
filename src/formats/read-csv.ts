import Papa from "papaparse";
import { orderedObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { findLayout, isBlank, type CsvLayout } from "./csv-layout.ts";
import { tooManyColumns } from "./example.ts";
import { countLineBreaks, excerpt, faultAt, requireRowEnds, type FileRow } from "./rows.ts";

const QUOTING = 'Put a cell in quotes if it holds the delimiter or a line break, and write a quote inside it as "".';
const ROW_NUMBERS_LEFT_OUT = "Column 1 has no name, and was left out as row numbers. Name it to keep it.";
const SAMPLE_CHARACTERS = 1024 * 1024;

interface Cells {
  line: number;
  cells: string[];
}

/**
 * The file's own line ending, whichever comes first, becomes \n, so that a Windows copy gives the same examples.
 * The first piece is long enough to find the layout in, and the last one ends its line.
 */
async function* withUnixLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let lineEnd: string | undefined;
  let held = "";
  const convert = (text: string) => text.replaceAll((lineEnd ??= /\r\n?|\n/.exec(text)?.[0] ?? "\n"), "\n");
  for await (const chunk of chunks) {
    held += chunk;
    if (lineEnd === undefined && held.length < SAMPLE_CHARACTERS) continue;
    // A last \r may be half of \r\n.
    const end = held.endsWith("\r") ? held.length - 1 : held.length;
    yield convert(held.slice(0, end));
    held = held.slice(end);
  }
  yield `${convert(held)}\n`;
}

/**
 * Cuts text into rows, a piece at a time, and passes over blank ones. Papa's own streaming knows no line numbers, and
 * reads on past any limit when a quote is never closed.
 */
function rowSplitter({ delimiter, isSpaced }: CsvLayout) {
  let text = "";
  let start = 0;
  let line = 1;
  let rows: Cells[] = [];
  const unclosed = () => faultAt(line, `has a quote that is not closed where its cell ends. ${QUOTING}`);

  function step({ data: [given = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
    if (errors.length > 0) throw unclosed();
    const source = text.slice(start, meta.cursor);
    const cells = isSpaced ? given.map((cell, index) => (index > 0 ? cell.replace(/^ /, "") : cell)) : given;
    // A row that was appended on Windows to a file from elsewhere.
    if (source.endsWith("\r\n")) cells.push((cells.pop() ?? "").replace(/\r$/, ""));
    if (!cells.every(isBlank)) rows.push({ line, cells });
    line += countLineBreaks(source);
    start = meta.cursor;
  }
  // One for the whole file: V8 puts a parser in its old generation, where one for each piece held on to 200 MB of rows.
  const parser = new Papa.Parser({ delimiter, newline: "\n", step });

  return {
    split(piece: string): Cells[] {
      text = text.slice(start) + piece;
      start = 0;
      rows = [];
      parser.parse(text, 0, true);
      requireRowEnds(line, text.length - start, "Look there for a quote that is not closed.");
      return rows;
    },
    end() {
      if (start < text.length) throw unclosed();
    },
  };
}

/** A column with no name is "": it is left out, and must be empty or hold row numbers. */
function readHeader({ line, cells }: Cells): string[] {
  const names = cells.map((cell) => cell.trim());
  const width = names.findLastIndex((name) => name !== "") + 1;
  if (width > LIMITS.columns) throw tooManyColumns(`Line ${line}`);
  const header = names.slice(0, width);
  const repeated = header.find((name, index) => name !== "" && header.indexOf(name) < index);
  if (repeated) throw faultAt(line, `names two columns "${repeated}". Give each column its own name.`);
  return header;
}

/** By default, pandas and R number the rows in a first column that has no name. */
function isNumbered(header: readonly string[], [first = ""]: string[]): boolean {
  return header[0] === "" && /^\d+$/.test(first);
}

function toRow(header: readonly string[], { line, cells }: Cells): FileRow {
  const firstColumn = isNumbered(header, cells) ? 1 : 0;
  const stray = cells.findIndex((cell, index) => index >= firstColumn && !header[index] && !isBlank(cell));
  if (cells.length < header.length || stray >= header.length) {
    const counted = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
    throw faultAt(
      line,
      `has ${counted}, but the header has ${header.length}. It starts ${excerpt(cells[0] ?? "")}. ${QUOTING}`,
    );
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
  let table: { splitter: ReturnType<typeof rowSplitter>; titleCount: number } | undefined;
  let header: string[] | undefined;
  let skippedCount = 0;
  let hasRowNumbers = false;

  for await (const piece of withUnixLineEnds(chunks)) {
    if (!table) {
      const layout = findLayout(piece, usualDelimiter);
      table = { splitter: rowSplitter(layout), titleCount: layout.titleCount };
    }
    const rows: FileRow[] = [];
    for (const row of table.splitter.split(piece)) {
      if (header) {
        if (!hasRowNumbers && isNumbered(header, row.cells)) {
          hasRowNumbers = true;
          warn(ROW_NUMBERS_LEFT_OUT);
        }
        rows.push(toRow(header, row));
      } else if (skippedCount < table.titleCount) skippedCount += 1;
      else {
        header = readHeader(row);
        if (skippedCount > 0) warn(`Line ${row.line} was read as the header, and what is above it was left out.`);
      }
    }
    yield rows;
  }
  table?.splitter.end();
}
