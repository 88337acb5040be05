/** Finds the rows in a JSON file that is one object. */
import { stat } from "node:fs/promises";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject, parseJson, type Json } from "../../base/json.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { valueAtPath } from "../path.ts";
import { quoted, type Warn } from "../rows.ts";
import { openTextFile } from "../text.ts";
import { pandasRows } from "./pandas.ts";
import type { Conversion } from "./unpack.ts";

/** A list of objects, or a table that pandas wrote. */
function rowsIn(value: Json | undefined): Json[] | undefined {
  if (Array.isArray(value)) return value.some(isJsonObject) ? value : undefined;
  return isJsonObject(value) ? pandasRows(value) : undefined;
}

/** The places nearest the top that hold rows. */
function findRows(level: [path: string, value: Json][]): { path: string; rows: Json[] }[] {
  if (level.length === 0) return [];
  const found = level.flatMap(([path, value]) => {
    const rows = rowsIn(value);
    return rows ? [{ path, rows }] : [];
  });
  if (found.length > 0) return found;
  const below = level.flatMap(([path, value]) =>
    Object.entries(isJsonObject(value) ? value : {}).map(([key, item]): [string, Json] => [
      path ? `${path}.${key}` : key,
      item,
    ]),
  );
  return findRows(below);
}

function chooseRows(document: Json, path: string | undefined, warn: Warn): Json[] {
  const named = path === undefined ? undefined : rowsIn(valueAtPath(document, path));
  if (named) return named;
  const found = findRows([["", document]]);
  const [first] = found;
  if (!first) {
    const message = `The file is one object, with no list of rows in it. Write it as [{"question": "..."}, ...].`;
    throw new AssayError("BAD_INPUT", message, "file");
  }
  if (path === undefined && found.length === 1) {
    if (first.path) warn(`The rows were taken from "${first.path}", and the rest of the file was left out.`);
    return first.rows;
  }
  const cause = path === undefined ? "The file has several lists of rows." : `There is no list of rows at "${path}".`;
  const fix = first.path
    ? `Give the option rows as one of ${quoted(found.map((each) => each.path))}.`
    : "Leave it out.";
  throw new AssayError("BAD_INPUT", `${cause} ${fix}`, "rows");
}

export async function* documentLines({ path, rows }: Conversion, warn: Warn): AsyncGenerator<string> {
  if ((await stat(path)).size > LIMITS.wholeFileBytes) {
    const message = `A JSON file that is one object may hold ${formatBytes(LIMITS.wholeFileBytes)} at most. Save its rows as JSON Lines.`;
    throw new AssayError("LIMIT_EXCEEDED", message, "file");
  }
  const { open } = await openTextFile(path);
  for (const [index, row] of chooseRows(parseJson((await Array.fromAsync(open())).join("")), rows, warn).entries()) {
    if (!isJsonObject(row)) {
      throw new AssayError(
        "BAD_INPUT",
        `Row ${index + 1} is not a JSON object. Write each row as {"question": "..."}.`,
        "file",
      );
    }
    yield JSON.stringify(row);
  }
}
