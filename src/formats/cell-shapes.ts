/** How the first cell of a column compares with the others, by its form alone. */
import { hasNamingWord } from "./column-names.ts";

const SENTENCE_END = /[.?!。？！]$/;
const QUESTION_END = /[?？]$/;
/** Names seldom have these, so a cell that shares one with its column is one of its values. */
const VALUE_MARKS = [SENTENCE_END, /\d/, /[+=*^@/\\<>{}$¿]/];
/** A cell that differs from its whole column in one of these is not of its kind. */
const TRAITS = [SENTENCE_END, QUESTION_END, /\p{L}/u, /^\p{Lu}/u, /^\p{Ll}/u, /_/, /[\p{L}--\p{sc=Latin}]/v];
const MOST_NAME_WORDS = 2;
/** One or two rows may share a trait by chance. */
const FEWEST_ROWS = 3;

export interface Column {
  first: string;
  /** The cells below it that are not blank. */
  values: readonly string[];
}

type Test = (cell: string) => boolean;

const wordsIn = (cell: string) => cell.split(/\s+/);
const isPhrase: Test = (cell) => wordsIn(cell).length > MOST_NAME_WORDS;
const matches = (pattern: RegExp) => (cell: string) => pattern.test(cell);

const shareOf = ({ values }: Column, has: Test) => values.filter(has).length / values.length;
const isShared = (column: Column, has: Test) => has(column.first) && shareOf(column, has) >= 0.5;
const nearlyAll = (column: Column, has: Test) => shareOf(column, has) > 0.95;

/** `translate dog` above `translate cat`. */
function sharesOuterWord(column: Column): boolean {
  const words = wordsIn(column.first);
  return words.length > 1 && [0, -1].some((at) => isShared(column, (cell) => wordsIn(cell).at(at) === words.at(at)));
}

function differsFromValues(column: Column): boolean {
  const { first } = column;
  const { length } = wordsIn(first);
  const differences: Test[] = [
    (value) => wordsIn(value).length > length + 1,
    (value) => wordsIn(value).length < length / 2,
    ...TRAITS.map((trait) => (value: string) => trait.test(value) !== trait.test(first)),
    ...VALUE_MARKS.filter((mark) => !mark.test(first)).map(matches),
  ];
  return differences.some((differs) => nearlyAll(column, differs));
}

/** A `name` stands apart from its column. A `value` has something that names seldom have, as most of its column does. */
export function shapeOf(column: Column): "name" | "value" | "either" {
  if (differsFromValues(column)) return "name";
  if (hasNamingWord(column.first) && !isShared(column, hasNamingWord))
    return isPhrase(column.first) ? "either" : "name";
  const isAlike = [isPhrase, ...VALUE_MARKS.map(matches)].some((has) => isShared(column, has));
  return isAlike || sharesOuterWord(column) ? "value" : "either";
}

export const isAmongQuestions = (column: Column) => isShared(column, matches(QUESTION_END));

export function isAboveAnswers({ first, values }: Column): boolean {
  return QUESTION_END.test(first) && values.length >= FEWEST_ROWS && !values.some(matches(QUESTION_END));
}

export const hasShortValues = (column: Column) =>
  column.values.length >= FEWEST_ROWS && nearlyAll(column, (value) => !isPhrase(value));
