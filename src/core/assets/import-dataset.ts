import pLimit from "p-limit";
import type { ColumnChoice } from "../../formats/column-mapping.ts";
import { readDatasetFile, type DatasetFile } from "../../formats/dataset-file.ts";
import { columnTracker } from "../../formats/example.ts";
import { requireRole } from "../access/permissions.ts";
import { perProcess, type Context } from "../context.ts";
import { saveDatasetVersion, type DatasetChange, type SavedVersion } from "./datasets.ts";

const PREVIEW_ROWS = 10;

/** An import holds a connection and a core throughout, so more at once would only starve other requests. */
const turnsOf = perProcess(() => pLimit(2));

export async function importDataset(
  ctx: Context,
  change: DatasetChange,
  file: DatasetFile,
  choice: ColumnChoice,
): Promise<SavedVersion> {
  const warnings: string[] = [];
  async function* batches() {
    for await (const { examples } of readDatasetFile(file, choice, (warning) => warnings.push(warning))) yield examples;
  }
  const saved = await turnsOf(ctx)(() => saveDatasetVersion(ctx, change, batches()));
  return { ...saved, warnings: [...warnings, ...saved.warnings] };
}

/** How `importDataset` would take a file's first rows. It stores nothing, and the rest of the file may be cut off. */
export async function previewDataset(ctx: Context, file: DatasetFile, choice: ColumnChoice) {
  requireRole(ctx, "EDITOR");
  const warnings: string[] = [];
  const columns = columnTracker();
  const rows = [];
  let isShaped = false;
  for await (const batch of readDatasetFile(file, choice, (warning) => warnings.push(warning), PREVIEW_ROWS)) {
    for (const example of batch.examples) columns.add(example);
    rows.push(...batch.rows.map((row) => row.fields));
    isShaped = batch.isShaped;
  }
  const fileColumns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return { columns: columns.list(), fileColumns, rows, isShaped, warnings };
}
