/** A sheet's cells as text, as in a CSV file, so that a sheet gives the same examples in either format. */
import { cellRef, dateToSerial, serialToDate, type Cell, type CellValue, type Sheet } from "hucre";
import { format, getFormatInfo, isValidFormat, tokenize } from "numfmt";
import { getOrCreate } from "../../base/maps.ts";
import { faultAt } from "../rows.ts";
import { isBlank, type SheetRow } from "../table.ts";

/** Past these, a number holds the noise of binary arithmetic, which Excel never shows. */
const EXCEL_DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;

export interface WorkbookSettings {
  countsFrom1904: boolean;
  /** The program that wrote it leaves the formulas to Excel, and may have put 0 for each result. */
  awaitsCalculation: boolean;
}

const neededFormats = new Map<string, boolean>();

/** Whether a number means something else without its format: a duration, or a code that is padded with zeros. */
function needsFormat(pattern: string): boolean {
  if (!isValidFormat(pattern)) return false;
  const tokens = tokenize(pattern).map(({ type }) => type);
  const [wholePart = ""] = tokens.join().split(/POINT|BREAK/);
  return (
    tokens.includes("DURATION") || (getFormatInfo(pattern).type === "number" && /ZERO.*(ZERO|HASH)/.test(wholePart))
  );
}

/** A workbook's times have no zone, and a time alone falls on the day that its calendar starts from. */
function dateText(days: number, { countsFrom1904 }: WorkbookSettings): string {
  const date = serialToDate(countsFrom1904 ? days : days - DAYS_FROM_1900_TO_1904, true);
  const [day = "", time = ""] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  if (Math.floor(days) === 0) return time;
  return time === "00:00:00" ? day : `${day}T${time}`;
}

/** The sheet was read with the 1904 calendar, whichever its workbook uses. */
const storedValue = (value: CellValue) => (value instanceof Date ? dateToSerial(value, true) : value);

function lacksResult(cell: Cell | undefined, { awaitsCalculation }: WorkbookSettings): boolean {
  if (cell?.formula === undefined) return false;
  return cell.value === null || (awaitsCalculation && storedValue(cell.value) === 0);
}

function cellText(value: CellValue, cell: Cell | undefined, settings: WorkbookSettings): string {
  const stored = storedValue(value);
  if (stored === null || cell?.type === "error") return "";
  if (typeof stored === "string") return stored;
  if (typeof stored === "boolean") return stored ? "TRUE" : "FALSE";
  const pattern = cell?.style?.numFmt;
  if (pattern && getOrCreate(neededFormats, pattern, () => needsFormat(pattern))) return format(pattern, stored).trim();
  if (value instanceof Date) return dateText(stored, settings);
  return String(Number.isInteger(stored) ? stored : Number(stored.toPrecision(EXCEL_DIGITS)));
}

/** A cell that is merged downwards belongs to each row beside it. A row with nothing of its own is only extra height. */
function fillMerged(rows: SheetRow[], { merges = [] }: Sheet): void {
  for (const { startRow, endRow, startCol } of merges) {
    const text = rows[startRow]?.cells[startCol] ?? "";
    for (const row of rows.slice(startRow + 1, endRow + 1)) {
      if (row.cells.every(isBlank)) continue;
      row.cells[startCol] = text;
      if (!isBlank(text)) row.isMergedUpwards = true;
    }
  }
}

/** What the library knows of a cell beyond its value. A plain cell has nothing. */
export const detailsAt = (sheet: Sheet, row: number, column: number) => sheet.cells?.get(`${row},${column}`);

export function sheetCells(sheet: Sheet, settings: WorkbookSettings): SheetRow[] {
  const rows = sheet.rows.map((values, row) => ({
    cells: values.map((value, column) => {
      const cell = detailsAt(sheet, row, column);
      if (!lacksResult(cell, settings)) return cellText(value, cell, settings);
      const fix = "Open the file in Excel and save it, or write values in place of formulas.";
      throw faultAt(`Cell ${cellRef(row, column)} of "${sheet.name}"`, `has a formula with no saved result. ${fix}`);
    }),
  }));
  fillMerged(rows, sheet);
  return rows;
}
