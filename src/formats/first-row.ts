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
  const areIdentifiers = columns.every(isIdentifier);
  if (usual.length === 1 && !sentence?.values.some(readsAsSentence)) {
    // One usual name may be a value by chance: Target, ID, or "answer" in a list of words.
    const isName = (areIdentifiers ? columns : usual.filter(isIdentifier)).some(standsOut);
    return { is: !sentence && (columns.length === 1 || isName) ? "header" : "unclear" };
  }

  const data = columns.find((column) => NUMBER.test(column.first) || isLabel(column) || isSentence(column));
  if (data) return { is: "data", cell: data.first };
  // One such name above other identifiers may be a label, as `small_talk` is above `shipping`.
  const named = columns.filter((column) => NO_WORD.test(column.first) && standsOut(column));
  const hasNames = named.length > 1 || named.some(({ values }) => !values.some((value) => IDENTIFIER.test(value)));
  return { is: areIdentifiers && hasNames ? "header" : "unclear" };
}
