import { AssayError } from "../base/errors.ts";
import type { ColumnUses } from "../base/shapes.ts";
import { mapColumns, type ColumnChoice, type ColumnMapping } from "./column-mapping.ts";
import { EXAMPLE_PARTS, type GivenExample } from "./example.ts";
import { isTable, readFileRows, type DatasetFile } from "./file-rows.ts";
import { withoutRepeatedHeaders } from "./repeated-headers.ts";
import type { FileRow, Warn } from "./rows.ts";
import { withoutTotals } from "./totals.ts";

export interface FileBatch {
  rows: FileRow[];
  /** One for each row. */
  examples: GivenExample[];
  mapping: ColumnMapping;
}

const namesIn = (uses: ColumnUses | ColumnChoice) =>
  [uses.id ?? [], uses.splits ?? [], ...EXAMPLE_PARTS.map((part) => uses[part])].flat();

/** A file's examples, in batches and in constant memory. A fault is thrown when the reading reaches it. */
export async function* readDatasetFile(file: DatasetFile, choice: ColumnChoice, warn: Warn): AsyncGenerator<FileBatch> {
  const knownNames = { given: namesIn(choice), earlier: choice.earlier ? namesIn(choice.earlier) : [] };
  const hasHeader = isTable(file);
  let mapping: ColumnMapping | undefined;
  let batches = readFileRows(file, knownNames, warn);
  if (hasHeader && !file.isLiteral) batches = withoutTotals(withoutRepeatedHeaders(batches, warn), warn);
  for await (const rows of batches) {
    if (!rows[0]) continue;
    const current = (mapping ??= mapColumns(rows[0], choice, hasHeader));
    const examples = rows.map((row) => current.toExample(row));
    // Any row of a table shows every column, so a mistyped key need not wait for the end of the file.
    if (hasHeader) current.check();
    yield { rows, examples, mapping };
  }
  if (!mapping) {
    const needs = hasHeader ? "a header and a row below it" : "at least one";
    throw new AssayError("BAD_INPUT", `The file has no rows. It needs ${needs}.`, "file");
  }
  for (const warning of mapping.check()) warn(warning);
}
