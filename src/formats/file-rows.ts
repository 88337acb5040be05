/** Chooses a file's reader by its name. */
import { createReadStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { AssayError } from "../base/errors.ts";
import type { KnownNames } from "./first-row.ts";
import { readCsvRows, type CsvOptions } from "./read-csv.ts";
import { isOneObject, readJsonRows } from "./read-json.ts";
import type { FileRow, Warn } from "./rows.ts";
import { readSheetRows } from "./table.ts";
import { isGuessed, openTextFile } from "./text.ts";
import { converted, gunzipped, type Conversion } from "./unpack/unpack.ts";

const TABLES = [".csv", ".tsv", ".txt", ".xlsx"];
const EXTENSIONS = [...TABLES, ".jsonl", ".ndjson", ".json", ".parquet"];
const OPTION_FORMATS = { columns: TABLES, header: TABLES, rows: [".json"], sheet: [".xlsx"] };

/** How to read a file, where its name and content do not tell. */
export interface FileOptions extends Omit<CsvOptions, "knownNames"> {
  /** The dotted path of the rows in a JSON file. */
  rows?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

export interface DatasetFile extends FileOptions {
  path: string;
  /** What the user called it. Its extension gives the format. */
  name: string;
}

const withoutGz = (name: string) => parse(name.replace(/\.gz$/i, ""));
const extensionOf = (name: string) => withoutGz(name).ext.toLowerCase();

/** What a dataset is called by default: support, for data/support.csv.gz. */
export const datasetNameOf = (path: string) => withoutGz(path).name;

/** Whether every row has every column, as text. */
export const isTable = (file: DatasetFile) => TABLES.includes(extensionOf(file.name));

function requireKnownFormat(file: DatasetFile, extension: string): void {
  if (!EXTENSIONS.includes(extension)) {
    const message = `The file's name must end in one of ${EXTENSIONS.join(", ")}, and .gz may follow.`;
    throw new AssayError("BAD_INPUT", message, "file");
  }
  for (const [option, formats] of Object.entries(OPTION_FORMATS)) {
    if (!file[option as keyof typeof OPTION_FORMATS] || formats.includes(extension)) continue;
    throw new AssayError("BAD_INPUT", `The option ${option} is for ${formats.join(", ")} files. Leave it out.`, option);
  }
  if (file.columns && file.header) {
    throw new AssayError(
      "BAD_INPUT",
      "The option columns is for a file with no header. Leave one of them out.",
      "header",
    );
  }
}

/** In batches. A fault is thrown when the reading reaches it. */
export async function* readFileRows(file: DatasetFile, knownNames: KnownNames, warn: Warn): AsyncGenerator<FileRow[]> {
  const extension = extensionOf(file.name);
  requireKnownFormat(file, extension);
  const options = { ...file, knownNames };
  const folder = await mkdtemp(join(tmpdir(), "assay-unpacked-"));

  async function* convert(format: Conversion["format"], path: string) {
    const lines = await converted({ format, path, rows: file.rows, sheet: file.sheet }, folder, warn);
    yield* readJsonRows(createReadStream(lines, { encoding: "utf8", highWaterMark: 256 * 1024 }), "Row");
  }

  async function* readText(path: string) {
    const { encoding, open } = await openTextFile(path);
    if (isGuessed(encoding)) warn(`The file was read as ${encoding}. If any letters look wrong, save it as UTF-8.`);
    if (isTable(file)) yield* readCsvRows(open(), extension === ".csv" ? "," : "\t", options, warn);
    else if (extension === ".json" && (file.rows || (await isOneObject(open())))) yield* convert("document", path);
    else yield* readJsonRows(open(), "Line");
  }

  try {
    const path = await gunzipped(file.path, folder);
    if (extension === ".xlsx") yield* readSheetRows(convert("workbook", path), options, warn);
    else if (extension === ".parquet") yield* convert("parquet", path);
    else yield* readText(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
