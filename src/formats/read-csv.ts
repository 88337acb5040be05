import Papa from "papaparse";
import { findLayout, type CsvLayout } from "./csv-layout.ts";
import { countLineBreaks, faultAt, requireRowEnds, type FileRow, type Warn } from "./rows.ts";
import { isBlank, QUOTING, cellReader, type Cells, type TableOptions } from "./table.ts";

const SAMPLE_CHARACTERS = 1024 * 1024;

export interface CsvOptions extends TableOptions {
  /** A program wrote the file, so nothing is guessed: it has commas and a header, and its blank cells are data. */
  isLiteral?: boolean;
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
function rowSplitter({ delimiter, isSpaced }: CsvLayout, keepsBlankCells: boolean) {
  let text = "";
  let start = 0;
  let line = 1;
  let rows: Cells[] = [];
  const unclosed = () => faultAt(`Line ${line}`, `has a quote that is not closed where its cell ends. ${QUOTING}`);

  function step({ data: [given = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
    if (errors.length > 0) throw unclosed();
    const source = text.slice(start, meta.cursor);
    const cells = isSpaced ? given.map((cell, index) => (index > 0 ? cell.replace(/^ /, "") : cell)) : given;
    // A row that was appended on Windows to a file from elsewhere.
    if (source.endsWith("\r\n")) cells.push((cells.pop() ?? "").replace(/\r$/, ""));
    if (keepsBlankCells ? !/^\r?\n$/.test(source) : !cells.every(isBlank)) rows.push({ place: `Line ${line}`, cells });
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
      requireRowEnds(`Line ${line}`, text.length - start, "Look there for a quote that is not closed.");
      return rows;
    },
    end() {
      if (start < text.length) throw unclosed();
    },
  };
}

export async function* readCsvRows(
  chunks: AsyncIterable<string>,
  usualDelimiter: string,
  { isLiteral = false, ...given }: CsvOptions,
  warn: Warn,
): AsyncGenerator<FileRow[]> {
  const options = isLiteral ? { header: true } : given;
  let table: { splitter: ReturnType<typeof rowSplitter>; read: ReturnType<typeof cellReader> } | undefined;
  for await (const piece of withUnixLineEnds(chunks)) {
    if (!table) {
      const layout = isLiteral ? { delimiter: ",", titleCount: 0 } : findLayout(piece, usualDelimiter, options);
      table = { splitter: rowSplitter(layout, isLiteral), read: cellReader(layout.titleCount, options, warn) };
    }
    yield table.read(table.splitter.split(piece));
  }
  table?.splitter.end();
}
