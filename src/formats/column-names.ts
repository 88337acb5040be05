/** What can be told from a column's name. */
const REFERENCE_NAME = /^(answer|expected(answer|output)?|groundtruth|ideal|label|outputs?|reference|target)$/;
const OTHER_USUAL_NAME = /^(context|externalid|id|inputs?|prompt|query|question|text)$/;
const NUMBER = /^[-+]?\d[\d.,:/-]*%?$/;
const SENTENCE = /^(\S+\s+){7}\S|^(\S+\s+){2,6}\S+[.?!]$|^[^]{80}|[。？！]$/;
/** A label recurs in at least this share of its column. A name that is also a value by chance is rarer. */
const LABEL_SHARE = 1 / 200;
/** Enough for a rare label to recur twice. */
const LABEL_SAMPLE_ROWS = 2 / LABEL_SHARE;

const plain = (name: string) => name.toLowerCase().replaceAll(/[\s_-]/g, "");

export const isReferenceName = (name: string) => REFERENCE_NAME.test(plain(name));

export const isUsualName = (name: string) => isReferenceName(name) || OTHER_USUAL_NAME.test(plain(name));

/**
 * The first cell that is a number, a sentence or a label that the rows `below` have in its column, unless a usual name
 * shows that the row is a header all the same. A usual name that is itself such a label shows nothing.
 */
export function dataCellIn(cells: readonly string[], below: readonly string[][] = []): string | undefined {
  const names = cells.map((cell) => cell.trim());
  // Files that were joined repeat their whole header.
  const rows = below
    .slice(0, LABEL_SAMPLE_ROWS)
    .filter((row) => names.some((name, column) => name !== row[column]?.trim()));

  function isLabel(name: string, column: number): boolean {
    const count = rows.filter((row) => row[column]?.trim() === name).length;
    return name !== "" && count > 0 && count / rows.length >= LABEL_SHARE;
  }
  if (names.some((name, column) => isUsualName(name) && !isLabel(name, column))) return undefined;
  return names.find((name, column) => NUMBER.test(name) || SENTENCE.test(name.slice(0, 80)) || isLabel(name, column));
}
