/** Turns a file's rows into examples: which columns are the input, the reference answer, the metadata and the id. */
import { AssayError } from "../base/errors.ts";
import { isJsonObject, orderedObject, toText, type Json, type JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { getOrCreate } from "../base/maps.ts";
import { EXAMPLE_PARTS, givenExample, tooManyColumns, type ExamplePart, type GivenExample } from "./example.ts";
import { faultAt, type FileRow } from "./rows.ts";

const REFERENCE_NAME = /^(answer|expected(answer|output)?|groundtruth|label|output|reference|target)$/;
const SHAPED_KEYS = new Set<string>(["id", "external_id", ...EXAMPLE_PARTS]);

/** The columns that the user named. An empty list names none. */
export interface ColumnChoice extends Record<ExamplePart, readonly string[]> {
  id: string | null;
}

export interface ColumnMapping {
  /** Whether the rows are taken as they are, being `{input, output, metadata}` already. */
  isShaped: boolean;
  toExample(row: FileRow): GivenExample;
  /** Call it once every column has been seen. Refuses a choice that the file does not fit, and gives warnings. */
  check(): string[];
}

const quoted = (names: Iterable<string>) => [...names].map((name) => JSON.stringify(name)).join(", ");

function idOf(row: FileRow, column: string): string {
  const value = Object.hasOwn(row.fields, column) ? (row.fields[column] ?? null) : null;
  if (value !== null && value !== "" && !isJsonObject(value) && !Array.isArray(value)) return toText(value);
  throw faultAt(row.line, `has no text or number in its id column "${column}". Give every row an id.`);
}

function isShapedRow(fields: JsonObject, idColumn: string | null): boolean {
  if (!Object.keys(fields).every((key) => SHAPED_KEYS.has(key) || key === idColumn)) return false;
  const { input, output, metadata } = fields;
  // An export has all four keys, and may hold parts that are not objects.
  const isExported = "external_id" in fields && EXAMPLE_PARTS.every((part) => part in fields);
  return isExported || [input, output ?? {}, metadata ?? {}].every(isJsonObject);
}

function mapShapedRows(idColumn: string | null): ColumnMapping {
  function toExample(row: FileRow) {
    const stray = Object.keys(row.fields).find((key) => !SHAPED_KEYS.has(key) && key !== idColumn);
    if (stray !== undefined) {
      throw faultAt(
        row.line,
        `has the key "${stray}", but the first row is {input, output, metadata}. Move it into one of those.`,
      );
    }
    const { input, output, metadata } = row.fields;
    const column = idColumn ?? ["external_id", "id"].find((key) => (row.fields[key] ?? null) !== null);
    return givenExample(`Line ${row.line}`, { externalId: column ? idOf(row, column) : null, input, output, metadata });
  }
  return { isShaped: true, toExample, check: () => [] };
}

/** Once the inputs are named, nothing is guessed. */
function partsOf(column: string, choice: ColumnChoice): ExamplePart[] {
  const named = EXAMPLE_PARTS.filter((part) => choice[part].includes(column));
  if (named.length > 0 || choice.input.length > 0 || column === choice.id) return named;
  const isReference = choice.output.length === 0 && REFERENCE_NAME.test(column.toLowerCase().replaceAll(/[\s_-]/g, ""));
  return [isReference ? "output" : "input"];
}

function mapFlatRows(choice: ColumnChoice): ColumnMapping {
  const seen = new Map<string, ExamplePart[]>();

  function toExample(row: FileRow) {
    const place = `Line ${row.line}`;
    const entries: Record<ExamplePart, [string, Json][]> = { input: [], output: [], metadata: [] };
    for (const entry of Object.entries(row.fields)) {
      const parts = getOrCreate(seen, entry[0], () => partsOf(entry[0], choice));
      for (const part of parts) entries[part].push(entry);
    }
    if (seen.size > LIMITS.columns) throw tooManyColumns(place);
    const [input, output, metadata] = EXAMPLE_PARTS.map((part) => orderedObject(entries[part]));
    return givenExample(place, {
      externalId: choice.id === null ? null : idOf(row, choice.id),
      input,
      output,
      metadata,
    });
  }

  function check() {
    const refuse = (message: string, field: string) =>
      new AssayError("BAD_INPUT", `${message} The file's columns are ${quoted(seen.keys())}.`, field);
    for (const part of EXAMPLE_PARTS) {
      const absent = choice[part].find((column) => !seen.has(column));
      if (absent !== undefined) throw refuse(`There is no column "${absent}" for the ${part}.`, `${part}_keys`);
    }
    if (![...seen.values()].some((parts) => parts.includes("input"))) {
      throw refuse("No column is left for the input. Name one as the input.", "input_keys");
    }
    const unused = [...seen].filter(([column, parts]) => parts.length === 0 && column !== choice.id);
    return unused.length > 0 ? [`Left out, as no key names them: ${quoted(unused.map(([column]) => column))}.`] : [];
  }

  return { isShaped: false, toExample, check };
}

/** The first row decides whether a file is shaped; a table never is. */
export function mapColumns(first: FileRow, choice: ColumnChoice, isTable: boolean): ColumnMapping {
  const namesParts = EXAMPLE_PARTS.some((part) => choice[part].length > 0);
  return !isTable && !namesParts && isShapedRow(first.fields, choice.id)
    ? mapShapedRows(choice.id)
    : mapFlatRows(choice);
}
