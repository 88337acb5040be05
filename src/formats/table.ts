/** Turns the cells of a CSV file or a sheet into rows with named columns. Every cell stays the text that it is. */
import { AssayError } from "../base/errors.ts";
import { orderedObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { isUsualName } from "./column-names.ts";
import { tooManyColumns } from "./example.ts";
import { judgeFirstRow, type KnownNames } from "./first-row.ts";
import { excerpt, faultAt, requireOwnNames, type FileRow, type Warn } from "./rows.ts";

export const QUOTING =
  'Put a cell in quotes if it holds the delimiter or a line break, and write a quote inside it as "".';
export const SAMPLE_ROWS = 100;
const MOST_TITLE_ROWS = 10;
const ROW_NUMBERS_LEFT_OUT = "Column 1 has no name, and was left out as row numbers. Name it to keep it.";
const CONTROL_CHARACTER = /[\p{Cc}--\s]/v;

export interface SheetRow {
  cells: string[];
  /** One of its cells is merged with the row above, and has that row's text. */
  isMergedUpwards?: boolean;
}

export interface Cells extends SheetRow {
  place: string;
}

export interface TableOptions {
  /** The columns' names, for a file that has no header. */
  columns?: readonly string[];
  /** The first row is the header, whatever it looks like. */
  header?: boolean;
  knownNames?: KnownNames;
}

export const isBlank = (cell: string) => cell.trim() === "";
const widthOf = (cells: readonly string[]) => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

/** The share of the rows that have a cell for each of the header's, and nothing beyond it. */
export function agreementWith(header: readonly string[], rows: readonly string[][]): number {
  const agreeing = rows.filter((cells) => cells.length >= header.length && widthOf(cells) <= header.length);
  return agreeing.length / Math.max(rows.length, 1);
}

const hasUsualNames = (cells: readonly string[]) => new Set(cells.filter(isUsualName)).size > 1;

/**
 * The index of the header of several columns, or -1. It is the first row with more than a first cell, unless that is a
 * title too: one above a row of usual names, or above names that the rows fit when they do not fit the title.
 */
export function findHeader(rows: readonly string[][]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const first = top.findIndex((cells) => widthOf(cells) > 1);
  const title = top[first];
  if (!title || title.some(isUsualName)) return first;
  const isTooNarrow = agreementWith(title.slice(0, widthOf(title)), rows.slice(first + 1)) < 0.5;

  function isHeader(cells: string[], index: number): boolean {
    if (hasUsualNames(cells)) return true;
    const areNames = judgeFirstRow(cells).is !== "data" && !cells.some((cell) => cell.startsWith(" "));
    return isTooNarrow && areNames && agreementWith(cells.slice(0, widthOf(cells)), rows.slice(index + 1)) === 1;
  }
  const lower = top.findIndex((cells, index) => index > first && isHeader(cells, index));
  return lower === -1 ? first : lower;
}

function requireHeader({ place, cells }: Cells, below: Cells[], options: TableOptions, warn: Warn): void {
  const { header, knownNames } = options;
  if (cells.some((cell) => CONTROL_CHARACTER.test(cell))) {
    throw faultAt(place, "is not text. Check that the file's name ends as its format does, such as .xlsx.");
  }
  if (below[0]?.isMergedUpwards) {
    throw faultAt(below[0].place, "has a cell that is merged with the header. Make the header one row.");
  }
  if (below[0] && hasUsualNames(below[0].cells.filter((cell, at) => cell !== cells[at]))) {
    warn(`${below[0].place} was read as an example. If it is part of the header, make the header one row.`);
  }
  if (header) return;
  const rows = below.map((row) => row.cells);
  const first = judgeFirstRow(cells, rows, knownNames);
  const fix = "Name the columns with the option columns, or set the option header if it is one.";
  if (first.is === "unclear")
    warn(`${place} was read as the header: ${excerpt(cells.filter(Boolean).join(", "))}. It may be an example. ${fix}`);
  if (first.is !== "data") return;
  const message = `${place} reads like data, not a header: it has ${excerpt(first.cell)}. ${fix}`;
  throw new AssayError("BAD_INPUT", message, "columns");
}

/** A column with no name is "": it is left out, and must be empty or hold row numbers. */
function namesOf({ place, cells }: Cells): string[] {
  const names = cells.slice(0, widthOf(cells)).map((cell) => cell.trim().replaceAll("\r\n", "\n"));
  if (names.length > LIMITS.columns) throw tooManyColumns(place);
  requireOwnNames(place, names);
  return names;
}

/** By default, pandas and R number the rows in a first column that has no name. */
function isNumbered(names: readonly string[], [first = ""]: string[]): boolean {
  return names[0] === "" && /^\d+$/.test(first);
}

function toRow(names: readonly string[], { place, cells }: Cells, namer: string): FileRow {
  const firstColumn = isNumbered(names, cells) ? 1 : 0;
  const stray = cells.findIndex((cell, index) => index >= firstColumn && !names[index] && !isBlank(cell));
  if (cells.length < names.length || stray >= names.length) {
    const counted = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
    throw faultAt(
      place,
      `has ${counted}, but ${namer} has ${names.length}. It starts ${excerpt(cells[0] ?? "")}. ${QUOTING}`,
    );
  }
  if (stray !== -1) {
    throw faultAt(
      place,
      `has a value in column ${stray + 1}, which has no name in ${namer}. Name the column, or delete it.`,
    );
  }
  const entries = names.map((name, index) => [name, cells[index] ?? ""] as const);
  return { place, fields: orderedObject(entries.filter(([name]) => name !== "")) };
}

/** Reads a table's rows, a batch at a time. `titleCount` of them come before the header. */
export function cellReader(titleCount: number, options: TableOptions, warn: Warn) {
  const { columns } = options;
  const namer = columns ? "the option columns" : "the header";
  let names = columns && namesOf({ place: "The option columns", cells: [...columns] });
  let skippedCount = 0;
  let hasRowNumbers = false;

  function readHeader(row: Cells, below: Cells[]): string[] {
    requireHeader(row, below, options, warn);
    if (skippedCount > 0) warn(`${row.place} was read as the header, and what is above it was left out.`);
    return namesOf(row);
  }

  return (batch: Cells[]): FileRow[] => {
    const rows: FileRow[] = [];
    for (const [index, row] of batch.entries()) {
      if (skippedCount < titleCount) skippedCount += 1;
      else if (!names) names = readHeader(row, batch.slice(index + 1));
      else {
        if (!hasRowNumbers && isNumbered(names, row.cells)) {
          hasRowNumbers = true;
          warn(ROW_NUMBERS_LEFT_OUT);
        }
        rows.push(toRow(names, row, namer));
      }
    }
    return rows;
  };
}

/** `batches` has a `SheetRow` for each of the sheet's rows. */
export async function* readSheetRows(
  batches: AsyncIterable<FileRow[]>,
  options: TableOptions,
  warn: Warn,
): AsyncGenerator<FileRow[]> {
  let read: ReturnType<typeof cellReader> | undefined;
  for await (const batch of batches) {
    const rows = batch
      .map(({ place, fields }) => ({
        place,
        cells: fields["cells"] as string[],
        isMergedUpwards: fields["isMergedUpwards"] === true,
      }))
      .filter(({ cells }) => !cells.every(isBlank));
    if (rows.length === 0) continue;
    if (!read) {
      const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
      read = cellReader(options.columns || options.header ? 0 : Math.max(findHeader(sample), 0), options, warn);
    }
    yield read(rows);
  }
}
