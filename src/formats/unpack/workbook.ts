import { readFile, stat } from "node:fs/promises";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { quoted, unpacksPast, type Warn } from "../rows.ts";
import type { Conversion } from "./unpack.ts";

/** Past these, a number holds the noise of binary arithmetic, which Excel never shows. */
const EXCEL_DIGITS = 15;

/** A workbook's times have no zone, and a time alone falls on the day before its calendar starts. */
function dateText(date: Date): string {
  const [day = "", time = ""] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  if (day === "1899-12-30" || day === "1904-01-01") return time;
  return time === "00:00:00" ? day : `${day}T${time}`;
}

/** Text, as in a CSV file, so that a sheet gives the same examples in either format. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell === "number") return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(EXCEL_DIGITS)));
  return typeof cell === "string" ? cell : "";
}

const hasSeveralCells = (row: readonly unknown[]) => row.filter((cell) => cell !== null).length > 1;

/** By the sizes that the archive lists, with nothing unpacked. */
function unpackedBytes(archive: Uint8Array): number {
  let bytes = 0;
  unzipSync(archive, {
    filter({ originalSize }) {
      bytes += originalSize;
      return false;
    },
  });
  return bytes;
}

/** A line of `{cells}` for each row of the sheet, blank ones too, so that a line's number is its row's. */
export async function* workbookLines({ path, sheet }: Conversion, warn: Warn): AsyncGenerator<string> {
  if ((await stat(path)).size > LIMITS.wholeFileBytes) throw unpacksPast(LIMITS.wholeFileBytes);
  const archive = await readFile(path);
  if (unpackedBytes(archive) > LIMITS.wholeFileBytes) throw unpacksPast(LIMITS.wholeFileBytes);

  const sheets = await readWorkbook(archive, { trim: false });
  const filled = sheets.filter(({ data }) => data.length > 0);
  // A cover sheet often comes first, with a few lines in one column.
  const usual = filled.find(({ data }) => data.length > 1 && data.some(hasSeveralCells)) ?? filled[0] ?? sheets[0];
  const chosen = sheet === undefined ? usual : sheets.find((each) => each.sheet === sheet);
  if (!chosen) {
    const message = `The workbook has no sheet "${sheet}". Its sheets are ${quoted(sheets.map((each) => each.sheet))}.`;
    throw new AssayError("BAD_INPUT", message, "sheet");
  }
  if (sheet === undefined && filled.length > 1) {
    const others = quoted(filled.filter((each) => each !== chosen).map((each) => each.sheet));
    warn(`The sheet "${chosen.sheet}" was read, and not ${others}. Name another with the option sheet.`);
  }
  for (const row of chosen.data) yield JSON.stringify({ cells: row.map(cellText) });
}
