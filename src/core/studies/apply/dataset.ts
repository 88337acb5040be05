import { z } from "zod";
import { AssayError } from "../../../base/errors.ts";
import { keyOf, parseId, toId } from "../../../base/ids.ts";
import type { JsonObject } from "../../../base/json.ts";
import { longObjectSchema, jsonSchema } from "../../../base/validate.ts";
import { mapColumns, type ColumnChoice } from "../../../formats/column-mapping.ts";
import { datasetNameOf, type DatasetFile } from "../../../formats/file-rows.ts";
import { withNamedImages, inlineExamples, saveDatasetVersion, type ExampleSource } from "../../assets/datasets.ts";
import { fileExamples } from "../../assets/import-dataset.ts";
import { freezeDatasetVersion } from "../../assets/versions.ts";
import type { Context } from "../../context.ts";
import { mistake } from "./mistakes.ts";
import { LOOKS_LIKE_A_PATH, type DatasetEntry, type Spec } from "./spec.ts";

const NO_FILES = "The server reads no files. Upload it and give the dataset's name, or give its examples.";

const part = jsonSchema.optional();
const shapedSchema = z.array(
  z.strictObject({
    externalId: z.string().nullish(),
    input: longObjectSchema,
    output: part,
    metadata: part,
    splits: z.array(z.string()).optional(),
  }),
);

/**
 * The dataset in its long form. A plain string names the uploaded file if there is one, else a version or a dataset.
 */
export function expandDataset({ dataset }: Spec, upload: DatasetFile | undefined): DatasetEntry {
  if (typeof dataset === "string") {
    if (upload) return { file: dataset };
    return parseId(dataset)?.type === "DatasetVersion" ? { versionId: dataset } : { name: dataset };
  }
  if (dataset.file && !upload) throw mistake(["dataset", "file"], NO_FILES);
  if (upload && !dataset.file)
    throw mistake(["dataset"], "A file was sent, but this names none. Give its name as file.");
  return dataset;
}

async function findVersion(ctx: Context, projectId: string, { versionId, name = "", version }: DatasetEntry) {
  let versions = ctx.db.kysely
    .selectFrom("datasetVersion")
    .innerJoin("asset", "asset.id", "assetId")
    .selectAll("datasetVersion")
    .select("asset.name")
    .where("asset.projectId", "=", keyOf("Project", projectId))
    .where("selection", "is", null)
    .where("status", "!=", "ARCHIVED");
  if (versionId) versions = versions.where("datasetVersion.id", "=", keyOf("DatasetVersion", versionId));
  else versions = versions.where("asset.name", "=", name);
  if (version) versions = versions.where("number", "=", version);
  const found = await versions.orderBy("saveNumber", "desc").orderBy("number", "desc").limit(1).executeTakeFirst();
  if (found) return { name: found.name, version: found, warnings: [] };
  if (LOOKS_LIKE_A_PATH.test(name) && !version)
    throw new AssayError("BAD_INPUT", `No dataset is named "${name}". ${NO_FILES}`);
  const wanted = versionId
    ? "dataset version with that id"
    : `${version ? `version ${version} of a ` : ""}dataset "${name}"`;
  throw new AssayError("NOT_FOUND", `The project has no ${wanted}, or it is archived. Give its file or its examples.`);
}

/** The rows are read as a JSON file's would be, unless they are what `createDatasetVersion` takes. */
function rowExamples(rows: JsonObject[], choice: ColumnChoice): ExampleSource {
  const namesColumns = Object.values(choice).flat().some(Boolean);
  const shaped = namesColumns ? undefined : shapedSchema.safeParse(rows).data;
  if (shaped) return inlineExamples(shaped);
  const placed = rows.map((fields, index) => ({ place: `Example ${index + 1}`, fields }));
  const mapping = mapColumns(placed[0] ?? { place: "Example 1", fields: {} }, choice, false);
  const source = inlineExamples(placed.map((row) => mapping.toExample(row)));
  return { ...source, warnings: new Set(mapping.check()), otherUses: () => mapping.otherUses() };
}

interface Registration {
  projectId: string;
  studyName: string;
  upload: DatasetFile | undefined;
  isTrial: boolean | undefined;
}

async function saveVersion(
  ctx: Context,
  { projectId, upload, isTrial }: Registration,
  entry: DatasetEntry,
  name: string,
) {
  const { id = null, input = [], output = [], metadata = [], examples = [], columns, header, rows, sheet } = entry;
  const choice = { id, input, output, metadata, splits: entry.splitColumn ? [entry.splitColumn] : [] };
  const source = upload
    ? fileExamples({ ...upload, columns, header, rows, sheet }, choice)
    : rowExamples(examples, choice);
  const { version, warnings } = await saveDatasetVersion(
    ctx,
    { projectId, name },
    withNamedImages({ ...source, isTrial }, entry.images),
    "keep",
  );
  return { name, version, warnings };
}

/** A version that a candidate may use. Unchanged examples give the existing one. */
export async function registerDataset(ctx: Context, registration: Registration, entry: DatasetEntry) {
  const { projectId, studyName, upload } = registration;
  const name = entry.name ?? (entry.file ? datasetNameOf(entry.file) : studyName);
  const { version, ...found } = await ((upload ?? entry.examples)
    ? saveVersion(ctx, registration, entry, name)
    : findVersion(ctx, projectId, entry));
  const versionId = toId("DatasetVersion", version.id);
  if (version.status === "DRAFT") await freezeDatasetVersion(ctx, versionId);
  return { ...found, versionId, number: version.number };
}
