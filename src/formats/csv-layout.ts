/** Finds a table's delimiter and its header, below whatever a spreadsheet or a person put above it. */
import Papa from "papaparse";
import { agreementWith, findHeader, isBlank, SAMPLE_ROWS, type TableOptions } from "./table.ts";

/** On a tie the earlier one wins: a comma inside a name is common, and a tab or a semicolon is not. */
const DELIMITERS = ["\t", ";", ",", "|"];

const DELIMITER_HINT = /^"?sep=(.)"?\r?\n/i;

export interface CsvLayout {
  delimiter: string;
  /** How many rows that are not blank come before the header. */
  titleCount: number;
  /** Whether a space after a delimiter is to be dropped, as the header has one after each. */
  isSpaced?: boolean;
}

/** Null unless the delimiter gives several columns. `hasTitles` is whether anything may come before them. */
function tryDelimiter(sample: string, delimiter: string, hasTitles: boolean) {
  const { data } = Papa.parse<string[]>(sample, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
  const rows = data.filter((cells) => !cells.every(isBlank));
  const titleCount = hasTitles ? findHeader(rows) : 0;
  const header = rows[titleCount];
  if (!header || header.length < 2) return null;

  const agreement = agreementWith(header, rows.slice(titleCount + 1));
  // A one-column file of sentences also looks like a title above a table, but its "delimiters" are followed by spaces.
  const isSpaced = header.slice(1).every((cell) => cell.startsWith(" "));
  if (titleCount > 0 && (agreement <= 0.5 || isSpaced)) return null;
  // One column of shell commands or alternatives looks like that with bars, and no spreadsheet saves with bars.
  if (titleCount > 0 && delimiter === "|") return null;
  return { delimiter, titleCount, width: header.length, agreement, isSpaced };
}

/** `usual` goes with the file's extension. It is also the delimiter of one column, which has none to tell it by. */
export function findLayout(sample: string, usual: string, { columns, header }: TableOptions): CsvLayout {
  const hasTitles = !columns && !header;
  const hint = DELIMITER_HINT.exec(sample)?.[1];
  if (hint) {
    const titleCount = tryDelimiter(sample.replace(DELIMITER_HINT, ""), hint, hasTitles)?.titleCount ?? 0;
    return { delimiter: hint, titleCount: 1 + titleCount };
  }
  const [best] = DELIMITERS.map((delimiter) => tryDelimiter(sample, delimiter, hasTitles))
    .filter((layout) => layout !== null)
    .filter(({ width }) => !columns || width === columns.length)
    // In a TSV file a comma is plain text, unless the header and every row say otherwise.
    .filter(
      ({ delimiter, titleCount, agreement }) =>
        usual !== "\t" || delimiter === usual || (titleCount === 0 && agreement === 1),
    )
    .toSorted(
      (a, b) =>
        Math.round(b.agreement) - Math.round(a.agreement) || a.titleCount - b.titleCount || b.agreement - a.agreement,
    );
  if (!best) return { delimiter: usual, titleCount: 0 };
  // Try the space as part of the delimiter, since the parser sees a quote only directly after a delimiter.
  const fitsAsItIs = best.agreement === 1 && sample.includes(`${best.delimiter}"`);
  const spaced = best.isSpaced && !fitsAsItIs ? tryDelimiter(sample, `${best.delimiter} `, hasTitles) : null;
  return spaced?.agreement === 1 ? spaced : best;
}
