/** The rows of a table that pandas' `to_json()` wrote as one object. Its row numbers are left out. */
import { isJsonObject, orderedObject, toText, type Json, type JsonObject } from "../../base/json.ts";
import { faultAt, requireOwnNames } from "../rows.ts";

const isRowNumber = (label: Json) => /^\d+$/.test(toText(label));

function isNumbered(value: Json): value is JsonObject {
  const keys = isJsonObject(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every(isRowNumber);
}

/** `orient="index"`: each row as an object, keyed by its number. */
function byIndex(table: JsonObject): Json[] | undefined {
  const rows = Object.values(table);
  return isNumbered(table) && rows.every((row) => isJsonObject(row) && !isNumbered(row)) ? rows : undefined;
}

/** The default: each column as an object, keyed by row number. */
function byColumns(table: JsonObject): Json[] | undefined {
  const columns = Object.entries(table);
  if (columns.length === 0 || !columns.every((column): column is [string, JsonObject] => isNumbered(column[1]))) {
    return undefined;
  }
  const numbers = new Set(columns.flatMap(([, cells]) => Object.keys(cells)));
  return [...numbers].map((number) => orderedObject(columns.map(([name, cells]) => [name, cells[number] ?? null])));
}

/** `orient="split"`: the columns' names, and each row as a list. */
function bySplit({ columns, data, index = [], ...rest }: JsonObject): Json[] | undefined {
  if (!Array.isArray(columns) || !Array.isArray(index) || Object.keys(rest).length > 0) return undefined;
  if (!Array.isArray(data) || !data.every((row) => Array.isArray(row))) return undefined;
  if (!index.every(isRowNumber)) {
    throw faultAt(
      "The file",
      "has an index that is not row numbers, and has no name. Call reset_index() before saving.",
    );
  }
  const names = columns.map((name) => toText(name));
  requireOwnNames("The file", names);
  return data.map((row, at) => {
    if (row.length === names.length) return orderedObject(names.map((name, column) => [name, row[column] ?? null]));
    throw faultAt(`Row ${at + 1}`, 'does not have one value for each of the "columns". Write null for a missing one.');
  });
}

export const pandasRows = (table: JsonObject) => byIndex(table) ?? byColumns(table) ?? bySplit(table);
