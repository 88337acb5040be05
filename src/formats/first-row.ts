/** Whether a table's first row is its header or an example. */
import { isUsualName } from "./column-names.ts";

const NUMBER = /^[-+]?\d[\d.,:/-]*%?$/;
const SENTENCE = /^(\S+\s+){7}\S|^(\S+\s+){2,6}\S+[.?!]$|^[^]{80}|[。？！]$/;
const IDENTIFIER = /^[a-z_][a-z\d_]*$/;
/** An identifier that is no word, such as `gold_answer` or `q`. */
const NO_WORD = /_|^.$/;
/** A label recurs in at least this share of its column. A name that is also a value by chance is rarer. */
const LABEL_SHARE = 1 / 200;
/** Enough for a rare label to recur twice. */
const SAMPLE_ROWS = 2 / LABEL_SHARE;

/** A cell looks like the rest of its column where this share of them have its shape. */
const ALIKE_SHARE = 1 / 5;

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

const isLabel = ({ first, values }: Column) =>
  values.filter((value) => value === first).length / values.length >= LABEL_SHARE;
const readsAsSentence = (cell: string) => SENTENCE.test(cell.slice(0, 80));
const isSentence = ({ first }: Column) => readsAsSentence(first);
const isIdentifier = ({ first }: Column) => IDENTIFIER.test(first);
const shapeOf = (cell: string) =>
  [...[IDENTIFIER, NO_WORD, NUMBER].map((form) => form.test(cell)), cell.split(/\s+/, 9).length].join();
const standsOut = ({ first, values }: Column) =>
  values.filter((value) => shapeOf(value) === shapeOf(first)).length < ALIKE_SHARE * Math.max(values.length, 1);
const headsNumbers = ({ values }: Column) => values.length > 0 && values.every((value) => NUMBER.test(value));
const readsAsName = (column: Column) =>
  isIdentifier(column) && standsOut(column) && (NO_WORD.test(column.first) || headsNumbers(column));

/** `knownNames` are those that the user gave, or that the dataset's columns already have. */
export function judgeFirstRow(
  cells: readonly string[],
  below: readonly string[][] = [],
  knownNames: readonly string[] = [],
): FirstRow {
  const columns = columnsOf(cells, below);
  const unknown = columns.filter(({ first }) => !knownNames.includes(first));
  const usual = columns.filter((column) => isUsualName(column.first) && !isLabel(column));
  const sentence = unknown.find(isSentence);
  if (unknown.length < columns.length || usual.length > 1) return { is: sentence ? "unclear" : "header" };

  const names = columns.filter((column) => usual.includes(column) || readsAsName(column));
  const hasNames = names.length >= Math.min(columns.length, 2) && names.some(standsOut);
  const isNamed = hasNames && (columns.length === 1 || columns.every(isIdentifier));
  if (usual.length === 1 && !sentence?.values.some(readsAsSentence)) {
    // One usual name may be a value by chance: Target, ID, or "question" among other labels.
    const isCertain = isNamed || usual.filter(isIdentifier).some(standsOut);
    return { is: isCertain && !sentence ? "header" : "unclear" };
  }

  const data = columns.find((column) => NUMBER.test(column.first) || isLabel(column) || isSentence(column));
  return data ? { is: "data", cell: data.first } : { is: isNamed ? "header" : "unclear" };
}
