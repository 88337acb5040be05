import pLimit from "p-limit";
import { AssayError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import type { ColumnChoice, ColumnMapping } from "../../formats/column-mapping.ts";
import { readDatasetFile } from "../../formats/dataset-file.ts";
import { columnTracker } from "../../formats/example.ts";
import { isTable, type DatasetFile } from "../../formats/file-rows.ts";
import type { NamedImages } from "../../formats/image-names.ts";
import { chooseProject, requireRole } from "../access/permissions.ts";
import { perProcess, type Context } from "../context.ts";
import { toId } from "../../base/ids.ts";
import { listAssets } from "./assets.ts";
import {
  withNamedImages,
  readLatestDatasetVersions,
  saveDatasetVersion,
  type DatasetChange,
  type ExampleSource,
} from "./datasets.ts";

const PREVIEW_ROWS = 10;

/** An import keeps a connection and a processor busy throughout, so more at once would starve other requests. */
export const importTurnsOf = perProcess(() => pLimit(2));
const previewTurnsOf = perProcess(() => pLimit(2));

export function fileExamples(file: DatasetFile, choice: ColumnChoice): ExampleSource {
  const warnings = new Set<string>();
  let mapping: ColumnMapping | undefined;
  async function* open() {
    for await (const batch of readDatasetFile(file, choice, (warning) => warnings.add(warning))) {
      ({ mapping } = batch);
      yield batch.examples;
    }
  }
  return { open, warnings, otherUses: () => mapping?.otherUses() };
}

/** Adds how the dataset's current version used its columns, so that a new file is mapped as the last one was. */
async function withEarlierUses(ctx: Context, { name, projectId }: DatasetChange, choice: ColumnChoice) {
  const query = { name, projectId: toId("Project", await chooseProject(ctx, projectId)) };
  const { edges } = await listAssets(ctx, "Dataset", query);
  const [current] = await readLatestDatasetVersions(
    ctx,
    edges.map(({ node }) => node.id),
  );
  return { ...choice, earlier: current?.columns };
}

export async function importDataset(
  ctx: Context,
  change: DatasetChange,
  file: DatasetFile,
  choice: ColumnChoice,
  images?: NamedImages,
) {
  requireRole(ctx, "EDITOR");
  const source = withNamedImages(fileExamples(file, await withEarlierUses(ctx, change, choice)), images);
  return importTurnsOf(ctx)(() => saveDatasetVersion(ctx, change, source));
}

async function previewFile(file: DatasetFile, choice: ColumnChoice) {
  const warnings: string[] = [];
  const columns = columnTracker();
  const fileColumns = new Set<string>();
  const rows: JsonObject[] = [];
  let mapping: ColumnMapping | undefined;
  try {
    for await (const batch of readDatasetFile(file, choice, (warning) => warnings.push(warning))) {
      ({ mapping } = batch);
      for (const example of batch.examples) columns.add(example);
      for (const { fields } of batch.rows) {
        for (const column of Object.keys(fields)) fileColumns.add(column);
        if (rows.length < PREVIEW_ROWS) rows.push(fields);
      }
      // A table's first row shows all its columns, but a JSON field may first appear in the last one.
      if (isTable(file) && rows.length === PREVIEW_ROWS) break;
    }
  } catch (error) {
    const mayBeCutOff = error instanceof AssayError && error.field === "file" && rows.length === PREVIEW_ROWS;
    if (!mayBeCutOff) throw error;
  }
  return {
    columns: columns.list(),
    fileColumns: [...fileColumns],
    idColumn: mapping?.otherUses().id ?? choice.id,
    splitColumns: mapping?.otherUses().splits ?? [],
    rows,
    isShaped: mapping?.isShaped ?? false,
    warnings: [...new Set([...warnings, ...(mapping?.check() ?? [])])],
  };
}

/** How `importDataset` would take a file, with its first rows. It stores nothing, and the file may be cut off below them. */
export async function previewDataset(ctx: Context, change: DatasetChange, file: DatasetFile, choice: ColumnChoice) {
  requireRole(ctx, "EDITOR");
  const whole = await withEarlierUses(ctx, change, choice);
  return previewTurnsOf(ctx)(() => previewFile(file, whole));
}
