/** Turns a file's rows into examples: which columns are the input, the reference answer, the metadata and the id. */
import { AssayError } from "../base/errors.ts";
import { isJsonObject, orderedObject, toText, withoutSpelling, type Json, type JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { getOrCreate } from "../base/maps.ts";
import type { ColumnUses } from "../base/shapes.ts";
import { isIdName, isReferenceName } from "./column-names.ts";
import { exportedExample, isExportedTable } from "./example-cells.ts";
import { EXAMPLE_PARTS, givenExample, tooManyColumns, type ExamplePart, type GivenExample } from "./example.ts";
import { areBlank, splitsIn, SPLITS, withoutColumns } from "./split-cells.ts";
import { faultAt, quoted, type FileRow } from "./rows.ts";

const SHAPED_KEYS = new Set<string>(["id", "external_id", ...EXAMPLE_PARTS]);

/** What promptfoo's `__expected` holds when it is no plain answer: `icontains:x`, `similar(0.8):x`, `is-json`. */
const ASSERTION = /^([a-z][a-z\d-]*(\([\d.]+\))?:|(not-)?(is|contains)-[a-z-]+$)/;

const isAssertion = (column: string, value: Json) => column === "__expected" && ASSERTION.test(toText(value));

/** The columns that the user named. An empty list names none. */
export interface ColumnChoice extends Record<ExamplePart, readonly string[]> {
  id: string | null;
  /** The columns that name each row's splits. */
  splits?: readonly string[];
  /** Whether a row whose id is blank has none, instead of being refused. */
  isIdOptional?: boolean;
  /** How the dataset's current version used its columns. It is followed where the user names no part's columns. */
  earlier?: ColumnUses;
}

export interface ColumnMapping {
  /** Whether the rows are taken as they are, since they name their own input, output and metadata. */
  isShaped: boolean;
  toExample(row: FileRow): GivenExample;
  /** Call it once every column has been seen. Refuses a choice that the file does not fit, and gives warnings. */
  check(): string[];
  /** What the examples themselves do not show of the columns seen so far. */
  otherUses(): Omit<ColumnUses, ExamplePart>;
}

function idOf(row: FileRow, column: string, isOptional = false): string | null {
  const value = Object.hasOwn(row.fields, column) ? (row.fields[column] ?? "") : "";
  if (isOptional && toText(value).trim() === "") return null;
  if (value !== "" && !isJsonObject(value) && !Array.isArray(value)) return toText(withoutSpelling(value));
  throw faultAt(row.place, `has no text or number in its id column "${column}". Give every row an id.`);
}

function shaped(toExample: ColumnMapping["toExample"]): ColumnMapping {
  return { isShaped: true, toExample, check: () => [], otherUses: () => ({}) };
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
        row.place,
        `has the key "${stray}", but the first row is {input, output, metadata}. Move it into one of those.`,
      );
    }
    const { input, output, metadata } = row.fields;
    const column = idColumn ?? ["external_id", "id"].find((key) => (row.fields[key] ?? null) !== null);
    return givenExample(row.place, { externalId: column ? idOf(row, column) : null, input, output, metadata });
  }
  return shaped(toExample);
}

const namesParts = (choice: ColumnChoice) => EXAMPLE_PARTS.some((part) => choice[part].length > 0);

const partsNaming = (column: string, uses: Record<ExamplePart, readonly string[]>) =>
  EXAMPLE_PARTS.filter((part) => uses[part].includes(column));

/** Once the inputs are named, nothing is guessed. */
function partsOf(column: string, choice: ColumnChoice): ExamplePart[] {
  const named = partsNaming(column, choice);
  if (named.length > 0 || choice.input.length > 0 || column === choice.id) return named;
  return [choice.output.length === 0 && isReferenceName(column) ? "output" : "input"];
}

/** The earlier version's choice, for the columns that the first row shares with it. Any other is still guessed. */
function earlierChoice({ fields }: FileRow, { id, earlier }: ColumnChoice & { earlier: ColumnUses }) {
  const output = earlier.output.filter((column) => Object.hasOwn(fields, column));
  const choice = {
    id: id ?? (earlier.id && Object.hasOwn(fields, earlier.id) ? earlier.id : null),
    input: [],
    output,
    metadata: [],
  };
  function keptPartsOf(column: string): ExamplePart[] {
    const parts = column === id ? [] : partsNaming(column, earlier);
    return parts.length > 0 || earlier.unused?.includes(column) ? parts : partsOf(column, choice);
  }
  return { id: choice.id, partsOf: keptPartsOf };
}

function mapFlatRows(first: FileRow, choice: ColumnChoice): ColumnMapping {
  const { earlier } = choice;
  const kept = earlier && !namesParts(choice) ? earlierChoice(first, { ...choice, earlier }) : null;
  const idColumn = (kept ?? choice).id;
  const seen = new Map<string, ExamplePart[]>();
  let firstAssertion: string | undefined;

  function toExample(row: FileRow) {
    const entries: Record<ExamplePart, [string, Json][]> = { input: [], output: [], metadata: [] };
    for (const entry of Object.entries(row.fields)) {
      const [column, value] = entry;
      const parts = getOrCreate(seen, column, () => kept?.partsOf(column) ?? partsOf(column, choice));
      if (parts[0] === "output" && choice.output.length === 0 && isAssertion(column, value)) {
        firstAssertion ??= row.place;
        entries.metadata.push(entry);
      } else for (const part of parts) entries[part].push(entry);
    }
    if (seen.size > LIMITS.columns) throw tooManyColumns(row.place);
    const [input, output, metadata] = EXAMPLE_PARTS.map((part) => orderedObject(entries[part]));
    const externalId = idColumn === null ? null : idOf(row, idColumn, choice.isIdOptional);
    return givenExample(row.place, { externalId, input, output, metadata });
  }

  const unused = () => [...seen.keys()].filter((column) => seen.get(column)?.length === 0 && column !== idColumn);

  function warnings(): string[] {
    const changed = [...seen].filter(([column, parts]) => String(parts) !== String(partsOf(column, choice)));
    const [leftmost = ""] = seen.keys();
    const isGuessedInput =
      seen.get(leftmost)?.includes("input") && choice.input.length === 0 && !earlier?.input.includes(leftmost);
    return [
      idColumn === null &&
        isGuessedInput &&
        isIdName(leftmost) &&
        `"${leftmost}" is part of the input, so a repeated question counts as another. If it names the row, make it the id or metadata.`,
      changed.length > 0 && `Used as in the dataset's last version: ${quoted(changed.map(([column]) => column))}.`,
      unused().length > 0 && `Left out, as no key names them: ${quoted(unused())}.`,
      firstAssertion &&
        `Assertions in "__expected" are no reference answers, and were kept as metadata, first in ${firstAssertion.toLowerCase()}.`,
    ].filter((warning) => typeof warning === "string");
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
    return warnings();
  }

  return { isShaped: false, toExample, check, otherUses: () => ({ id: idColumn ?? undefined, unused: unused() }) };
}

/** The first row decides whether a file is shaped. A table is shaped only if it is one of Assay's exports. */
function chooseMapping(first: FileRow, choice: ColumnChoice, isTable: boolean): ColumnMapping {
  if (namesParts(choice)) return mapFlatRows(first, choice);
  if (!isTable) return isShapedRow(first.fields, choice.id) ? mapShapedRows(choice.id) : mapFlatRows(first, choice);
  const isExport = isExportedTable(first.fields) && (choice.id ?? "external_id") === "external_id";
  return isExport ? shaped(exportedExample) : mapFlatRows(first, choice);
}

/** The split columns are taken out of each row, unless they are also named for a part, and the rest is mapped. */
export function mapColumns(first: FileRow, choice: ColumnChoice, isTable: boolean): ColumnMapping {
  const earlier = namesParts(choice) ? [] : (choice.earlier?.splits ?? []);
  const named = choice.splits?.length ? choice.splits : earlier.filter((column) => Object.hasOwn(first.fields, column));
  const { isShaped } = chooseMapping(withoutColumns(first, [...named, SPLITS]), choice, isTable);
  const columns = isShaped ? [...named, SPLITS] : named;
  const hidden = columns.filter((column) => partsNaming(column, choice).length === 0);
  const mapping = chooseMapping(withoutColumns(first, hidden), choice, isTable);
  if (columns.length === 0) return mapping;

  const unseen = new Set(named);
  return {
    isShaped,
    toExample(row) {
      for (const column of unseen) if (Object.hasOwn(row.fields, column)) unseen.delete(column);
      const example = { ...mapping.toExample(withoutColumns(row, hidden)), splits: splitsIn(row, columns) };
      // An export states every example's splits, so a blank there is none.
      return !isShaped && example.splits && areBlank(row, columns) ? { ...example, isSplitBlank: true } : example;
    },
    check() {
      if (unseen.size === 0) return mapping.check();
      const message = `There is no column ${quoted(unseen)} for the splits. The first row has ${quoted(Object.keys(first.fields))}.`;
      throw new AssayError("BAD_INPUT", message, "split_key");
    },
    otherUses: () => ({ ...mapping.otherUses(), ...(named.length > 0 && { splits: [...named] }) }),
  };
}
