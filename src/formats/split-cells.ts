/** An example's splits as a cell of a file: blank for none, one name, or a JSON list of names. */
import { isJsonObject, orderedObject, toText, tryParseJson, withoutSpelling, type Json } from "../base/json.ts";
import { faultAt, type FileRow } from "./rows.ts";
import { withoutFormulaGuard } from "./write-rows.ts";

/** The column of an export, and the key of a shaped row. */
export const SPLITS = "splits";

export function splitsCell(splits: readonly string[]): string {
  const [first = ""] = splits;
  return splits.length > 1 || first.startsWith("[") ? JSON.stringify(splits) : first;
}

function namesIn(cell: Json, place: string): Json[] {
  if (typeof cell !== "string") return [cell].flat();
  if (!cell.trimStart().startsWith("[")) return [withoutFormulaGuard(cell)];
  const list = tryParseJson(cell);
  if (Array.isArray(list)) return list;
  throw faultAt(place, 'has a list of splits that is not JSON. Write it as ["dev", "hard"].');
}

/** Null where the row has none of the columns. */
export function splitsIn({ place, fields }: FileRow, columns: readonly string[]): string[] | null {
  const present = columns.filter((column) => Object.hasOwn(fields, column));
  if (present.length === 0) return null;
  const names = present.flatMap((column) => namesIn(fields[column] ?? null, place));
  if (names.some((name) => isJsonObject(name) || Array.isArray(name))) {
    throw faultAt(place, "has a split that is not a name. Give one name, or a list of names.");
  }
  return names.map((name) => toText(withoutSpelling(name) ?? "")).filter((name) => name.trim() !== "");
}

export const areBlank = ({ fields }: FileRow, columns: readonly string[]) =>
  columns.every((column) => toText(fields[column] ?? "").trim() === "");

export function withoutColumns(row: FileRow, columns: readonly string[]): FileRow {
  if (!columns.some((column) => Object.hasOwn(row.fields, column))) return row;
  return { ...row, fields: orderedObject(Object.entries(row.fields).filter(([column]) => !columns.includes(column))) };
}
