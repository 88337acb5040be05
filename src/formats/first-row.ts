/** Whether a table's first row is its header or an example. */
import { isUsualName } from "./column-names.ts";

const NUMBER = /^[-+]?\d[\d.,:/-]*%?$/;
const SENTENCE = /^(\S+\s+){7}\S|^(\S+\s+){2,6}(?!No\.)\S+[.?!]$|^[^]{80}|[。？！]$/;
const FOUR_WORDS = /^(\S+\s+){3}\S/;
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
const headsProse = ({ values }: Column) =>
  values.length > 0 &&
  values.filter((value) => readsAsSentence(value) || FOUR_WORDS.test(value.slice(0, 80))).length >= values.length / 2;
const readsAsData = (column: Column) => NUMBER.test(column.first) || isLabel(column) || isSentence(column);
const readsAsName = (column: Column) =>
  isIdentifier(column) && standsOut(column) && (NO_WORD.test(column.first) || headsNumbers(column));

/** One usual name may be a value by chance, as Target or the label "question" is, but not above prose or numbers. */
function areNames(usual: readonly Column[], others: readonly Column[]): boolean {
  if (usual.length > 1 || usual.some((column) => headsProse(column) || headsNumbers(column))) return true;
  const names = others.filter(readsAsName);
  if (names.some((column) => column.first.includes("_") && headsProse(column))) return true;
  const hasTwo = usual.length + names.length > 1 && [...usual, ...others].every(isIdentifier);
  return hasTwo && (usual.length > 0 || names.some(headsProse));
}

export interface KnownNames {
  /** Those that the user gave. */
  given: readonly string[];
  /** Those that the dataset's columns already have. */
  earlier: readonly string[];
}

export function judgeFirstRow(
  cells: readonly string[],
  below: readonly string[][] = [],
  { given, earlier }: KnownNames = { given: [], earlier: [] },
): FirstRow {
  const columns = columnsOf(cells, below);
  const unknown = columns.filter(({ first }) => !given.includes(first) && !earlier.includes(first));
  if (unknown.length === 0 || columns.some(({ first }) => given.includes(first))) {
    return { is: unknown.some(isSentence) ? "unclear" : "header" };
  }

  const isUsual = (column: Column) => (isUsualName(column.first) || !unknown.includes(column)) && !isLabel(column);
  const [usual, others] = [columns.filter(isUsual), columns.filter((column) => !isUsual(column))];
  const isNamed = areNames(usual, others);
  const data = others.find(readsAsData);
  if (!data) return { is: isNamed ? "header" : "unclear" };
  const headsItsLike = (column: Column) => isSentence(column) && column.values.some(readsAsSentence);
  const mayBeHeader = usual.length > 0 && (isNamed || !others.some(headsItsLike));
  return mayBeHeader ? { is: "unclear" } : { is: "data", cell: data.first };
}
