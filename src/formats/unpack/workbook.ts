/** Opens a workbook, and chooses its sheet. */
import { readFile, stat } from "node:fs/promises";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { colToLetter, isDateFormat, readXlsx, type ReadOptions, type Sheet } from "hucre";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { quoted, unpacksPast, type Warn } from "../rows.ts";
import { detailsAt, sheetCells, type WorkbookSettings } from "./sheet-cells.ts";
import type { Conversion } from "./unpack.ts";

const SETTINGS_PART = "xl/workbook.xml";
const STYLES_PART = "xl/styles.xml";
const CURRENCY_TAG = /\[\$[^\]"<]{0,100}\]/g;

const READ_OPTIONS: ReadOptions = {
  readStyles: true,
  // The library makes a Date of each count of days. Only this calendar gives every count back: it has no 29 February 1900.
  dateSystem: "1904",
  // Cells that are formatted but empty may reach column XFD. One column past the limit shows a table that is too wide.
  range: `A1:${colToLetter(LIMITS.columns)}1048576`,
};

/** Whole workbooks that the library cannot open, by the words of its error. */
const UNREADABLE = [
  [/missing worksheet file/, "A sheet holds only a chart. Delete it, or name the table's with the option sheet."],
  [
    / spans \d+ rows/,
    "A sheet is formatted far beyond its table. Delete the empty rows and columns, or save it as CSV.",
  ],
] as const;

/** Goes by the sizes that the archive lists, with nothing unpacked. */
function requireSmallContent(archive: Uint8Array): void {
  let bytes = 0;
  unzipSync(archive, {
    filter({ originalSize }) {
      bytes += originalSize;
      return false;
    },
  });
  if (bytes > LIMITS.wholeFileBytes) throw unpacksPast(LIMITS.wholeFileBytes);
}

function textOf(archive: Uint8Array, partName: string): string | undefined {
  const { [partName]: part } = unzipSync(archive, { filter: ({ name }) => name === partName });
  return part && strFromU8(part);
}

/**
 * The library takes the D of a currency such as `[$₪-40D]` for a day, and makes a Date of the amount. That cannot be
 * undone afterwards: a Date rounds a fraction, and holds nothing past a hundred million.
 */
function withoutDateLikeCurrencies(archive: Uint8Array): Uint8Array {
  const styles = textOf(archive, STYLES_PART) ?? "";
  const plain = styles.replaceAll(CURRENCY_TAG, (tag) => (isDateFormat(tag) ? "" : tag));
  return plain === styles ? archive : zipSync({ ...unzipSync(archive), [STYLES_PART]: strToU8(plain) }, { level: 0 });
}

/** The library does not report these. */
function settingsOf(archive: Uint8Array): WorkbookSettings {
  const part = textOf(archive, SETTINGS_PART);
  if (!part) throw new Error(`it has no ${SETTINGS_PART}`);
  const isSet = (flag: string) => new RegExp(`\\s${flag}=["'](1|true)["']`).test(part);
  return { countsFrom1904: isSet("date1904"), awaitsCalculation: isSet("fullCalcOnLoad") };
}

/** Whether some row, from the index `from` on, fills `count` cells or more. */
function hasRowOf(sheet: Sheet, count: number, from = 0): boolean {
  const filled = (row: number) =>
    sheet.rows[row]?.filter((value, column) => value !== null || detailsAt(sheet, row, column)?.formula) ?? [];
  return sheet.rows.some((_, row) => row >= from && filled(row).length >= count);
}

function usualSheet(sheets: readonly Sheet[], warn: Warn): Sheet | undefined {
  const filled = sheets.filter((sheet) => hasRowOf(sheet, 1));
  const visible = filled.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  // A cover sheet often comes first, with a few lines in one column.
  const chosen = visible.find((sheet) => hasRowOf(sheet, 2) && hasRowOf(sheet, 1, 1)) ?? visible[0];
  const others = quoted(filled.filter((sheet) => sheet !== chosen).map(({ name }) => name));
  if (!others) return chosen;
  if (!chosen) {
    throw new AssayError(
      "BAD_INPUT",
      `Only hidden sheets have cells: ${others}. Name one with the option sheet.`,
      "sheet",
    );
  }
  warn(`The sheet "${chosen.name}" was read, and not ${others}. Name another with the option sheet.`);
  return chosen;
}

/** All of them, or only the one that is `wanted`. */
async function readSheets(archive: Uint8Array, wanted: string | undefined): Promise<Sheet[]> {
  const names: string[] = [];
  function isWanted({ name }: { name: string }): boolean {
    names.push(name);
    return name === (wanted ?? name);
  }
  const { sheets } = await readXlsx(archive, { ...READ_OPTIONS, sheets: isWanted }).catch((error: Error) => {
    const message = UNREADABLE.find(([words]) => words.test(error.message))?.[1];
    throw message ? new AssayError("BAD_INPUT", message, "file") : error;
  });
  if (wanted === undefined || sheets.length > 0) return sheets;
  throw new AssayError("BAD_INPUT", `The workbook has no sheet "${wanted}". Its sheets are ${quoted(names)}.`, "sheet");
}

/** A `SheetRow` for each row of the sheet, blank ones too, so that a line's number is its row's. */
export async function* workbookLines({ path, sheet }: Conversion, warn: Warn): AsyncGenerator<string> {
  if ((await stat(path)).size > LIMITS.wholeFileBytes) throw unpacksPast(LIMITS.wholeFileBytes);
  const archive = await readFile(path);
  requireSmallContent(archive);

  const sheets = await readSheets(withoutDateLikeCurrencies(archive), sheet);
  const chosen = sheet === undefined ? usualSheet(sheets, warn) : sheets[0];
  for (const row of chosen ? sheetCells(chosen, settingsOf(archive)) : []) yield JSON.stringify(row);
}
