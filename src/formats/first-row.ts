/** Whether a table's first row is its header or an example. */
import { hasShortValues, isAboveAnswers, isAmongQuestions, shapeOf, type Column } from "./cell-shapes.ts";
import { isUsualName } from "./column-names.ts";

const NUMBER = /^[-+]?\d[\d.,:/-]*%?$/;
const SENTENCE = /^(\S+\s+){7}\S|^(\S+\s+){2,6}\S+[.?!]$|^[^]{80}|[。？！]$/;
/** A label recurs in at least this share of its column. A name that is also a value by chance is rarer. */
const LABEL_SHARE = 1 / 200;
/** Enough for a rare label to recur twice. */
const SAMPLE_ROWS = 2 / LABEL_SHARE;
const CELL_CHARACTERS = 200;

/** `unclear` is a row that could be names, but that nothing sets apart from the rows below: `Peru,Lima`. */
export type FirstRow = { is: "header" | "unclear" } | { is: "data"; cell: string };

/** The two ends of a long cell show its shape. */
function shortened(cell = ""): string {
  const text = cell.trim();
  return text.length > 2 * CELL_CHARACTERS ? text.slice(0, CELL_CHARACTERS) + text.slice(-CELL_CHARACTERS) : text;
}

function columnsOf(cells: readonly string[], below: readonly string[][]): Column[] {
  // Files that were joined repeat their whole header.
  const rows = below
    .slice(0, SAMPLE_ROWS)
    .filter((row) => cells.some((cell, column) => cell.trim() !== row[column]?.trim()));
  return cells
    .map((cell, column) => ({
      first: shortened(cell),
      // A line of text that was cut at a comma ends in the last cell, however many it has.
      values: rows
        .map((row) => shortened(column === cells.length - 1 ? (row[column] ?? row.at(-1)) : row[column]))
        .filter(Boolean),
    }))
    .filter(({ first }) => first !== "");
}

function isLabel({ first, values }: Column): boolean {
  return values.filter((value) => value === first).length / values.length >= LABEL_SHARE;
}

const isSentence = ({ first }: Column) => SENTENCE.test(first.slice(0, 80));

export function judgeFirstRow(cells: readonly string[], below: readonly string[][] = []): FirstRow {
  const columns = columnsOf(cells, below);
  if (columns.some((column) => isUsualName(column.first) && !isLabel(column))) return { is: "header" };

  const { name: names = [], value: values = [] } = Object.groupBy(columns, shapeOf);
  // A survey's header has sentences too, but above ratings and other answers.
  const isSurvey = names.some(hasShortValues);
  const isProse = (column: Column) =>
    isAmongQuestions(column) ||
    (isSentence(column) && !(isSurvey && (hasShortValues(column) || isAboveAnswers(column))));
  const certain = columns.find((column) => NUMBER.test(column.first) || isLabel(column) || isProse(column));
  const data = certain ?? (values.length > names.length ? values[0] : undefined);
  if (data) return { is: "data", cell: data.first };
  return { is: names.length > values.length ? "header" : "unclear" };
}
