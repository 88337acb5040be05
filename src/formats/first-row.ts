/** Whether a table's first row is its header or an example. */
import { isUsualName } from "./column-names.ts";

const NUMBER = /^[-+]?\d[\d.,:/-]*%?$/;
const SENTENCE = /^(\S+\s+){7}\S|^(\S+\s+){2,6}\S+[.?!]$|^[^]{80}|[。？！]$/;
/** One word such as `gold_answer`, by its first letter: small, capital, or of a script that has no case. */
const IDENTIFIERS = [/^[\p{Ll}_]/u, /^\p{Lu}/u, /^\p{Lo}/u];
const ONE_WORD = /^[\p{L}\p{M}\p{N}_.-]{1,80}$/u;
/** A column's values may hold this share of words like its name. */
const ALIKE_SHARE = 1 / 10;
/** A label recurs in at least this share of its column. A name that is also a value by chance is rarer. */
const LABEL_SHARE = 1 / 200;
/** Enough for a rare label to recur twice. */
const SAMPLE_ROWS = 2 / LABEL_SHARE;

/** `unclear` is a row that could be either: `Peru,Lima`. */
export type FirstRow = { is: "header" | "unclear" } | { is: "data"; cell: string };

interface Column {
  first: string;
  /** The cells below it that are not blank. */
  values: string[];
}

function columnsOf(cells: readonly string[], below: readonly string[][]): Column[] {
  // Files that were joined repeat their whole header.
  const rows = below
    .slice(0, SAMPLE_ROWS)
    .filter((row) => cells.some((cell, column) => cell.trim() !== row[column]?.trim()));
  return cells
    .map((cell, column) => ({
      first: cell.trim(),
      values: rows.map((row) => row[column]?.trim() ?? "").filter(Boolean),
    }))
    .filter(({ first }) => first !== "");
}

const shareOf = ({ values }: Column, has: (value: string) => boolean) =>
  values.filter(has).length / (values.length || 1);
const isLabel = (column: Column) => shareOf(column, (value) => value === column.first) >= LABEL_SHARE;
const isSentence = ({ first }: Column) => SENTENCE.test(first.slice(0, 80));

function isIdentifierUnlikeValues(column: Column): boolean {
  const kindOf = (cell: string) => (ONE_WORD.test(cell) ? IDENTIFIERS.find((start) => start.test(cell)) : undefined);
  const kind = kindOf(column.first);
  return kind !== undefined && shareOf(column, (value) => kindOf(value) === kind) <= ALIKE_SHARE;
}

/** `knownNames` are those that the user gave, or that the dataset's columns already have. */
export function judgeFirstRow(
  cells: readonly string[],
  below: readonly string[][] = [],
  knownNames: readonly string[] = [],
): FirstRow {
  const columns = columnsOf(cells, below);
  const unknown = columns.filter(({ first }) => !knownNames.includes(first));
  const usualCount = columns.filter((column) => isUsualName(column.first) && !isLabel(column)).length;
  const sentence = unknown.find(isSentence);
  // One usual name may be an answer by chance, such as Target.
  if (unknown.length < columns.length || usualCount > 1) return { is: sentence ? "unclear" : "header" };
  if (usualCount === 1 && !sentence) return { is: "header" };

  const data = columns.find((column) => NUMBER.test(column.first) || isLabel(column) || isSentence(column));
  if (data) return { is: "data", cell: data.first };
  return { is: columns.every(isIdentifierUnlikeValues) ? "header" : "unclear" };
}
