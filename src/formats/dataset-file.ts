import { extname } from "node:path";
import { AssayError } from "../base/errors.ts";
import { mapColumns, type ColumnChoice, type ColumnMapping } from "./column-mapping.ts";
import type { GivenExample } from "./example.ts";
import { readCsvRows } from "./read-csv.ts";
import { readJsonRows } from "./read-json.ts";
import type { FileRow } from "./rows.ts";
import { openTextFile } from "./text.ts";

const EXTENSIONS = [".csv", ".tsv", ".jsonl", ".ndjson", ".json"];
const DELIMITERS = new Map([
  [".csv", ","],
  [".tsv", "\t"],
]);

export interface DatasetFile {
  path: string;
  /** What the user called it. Its extension gives the format. */
  name: string;
}

export interface FileBatch {
  rows: FileRow[];
  /** One for each row. */
  examples: GivenExample[];
  isShaped: boolean;
}

/** A file's examples, in batches and in constant memory. A fault is thrown when the reading reaches it. */
export async function* readDatasetFile(
  file: DatasetFile,
  choice: ColumnChoice,
  warn: (warning: string) => void,
  mostRows = Infinity,
): AsyncGenerator<FileBatch> {
  const extension = extname(file.name).toLowerCase();
  if (!EXTENSIONS.includes(extension)) {
    const message = `The file's name must end in one of ${EXTENSIONS.join(", ")}. Save a spreadsheet as CSV.`;
    throw new AssayError("BAD_INPUT", message, "file");
  }
  const { encoding, chunks } = await openTextFile(file.path);
  if (!encoding.startsWith("UTF"))
    warn(`The file was read as ${encoding}. If any letters look wrong, save it as UTF-8.`);

  const delimiter = DELIMITERS.get(extension);
  const isTable = delimiter !== undefined;
  const batches = isTable ? readCsvRows(chunks, delimiter, warn) : readJsonRows(chunks, extension === ".json");
  let mapping: ColumnMapping | undefined;
  let rowsLeft = mostRows;
  for await (const batch of batches) {
    const rows = batch.slice(0, rowsLeft);
    if (!rows[0]) continue;
    const current = (mapping ??= mapColumns(rows[0], choice, isTable));
    const examples = rows.map((row) => current.toExample(row));
    // Any row of a table shows every column, so a mistyped key need not wait for the end of the file.
    if (isTable) current.check();
    yield { rows, examples, isShaped: current.isShaped };
    rowsLeft -= rows.length;
    if (rowsLeft === 0) break;
  }
  if (!mapping) {
    const needs = isTable ? "a header line and a line below it" : "at least one JSON object";
    const message = `The file, read as ${encoding}, has no rows. It needs ${needs}.`;
    throw new AssayError("BAD_INPUT", message, "file");
  }
  for (const warning of mapping.check()) warn(warning);
}
