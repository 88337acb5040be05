import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import { tryParseSpelledJson, type Json } from "../../base/json.ts";
import { validate } from "../../base/validate.ts";
import { requireRole } from "../../core/access/permissions.ts";
import { inlineExamples } from "../../core/assets/datasets.ts";
import { fileExamples, importTurnsOf } from "../../core/assets/import-dataset.ts";
import { reviseDataset, UPLOAD_ACTIONS } from "../../core/assets/revise-dataset.ts";
import type { Context } from "../../core/context.ts";
import { withUpload, type Upload } from "../multipart.ts";
import { readJson, type Incoming } from "../request.ts";
import { readDecompressed } from "./gzip.ts";
import { refuseIfUsed } from "./wire.ts";

const changeSchema = z.object({
  action: z.enum(UPLOAD_ACTIONS).default("create"),
  name: z.string(),
  description: z.string().nullish(),
});

const values = z.array(z.custom<Json>());
const inlineSchema = changeSchema.extend({
  inputs: values.min(1, "Give at least one example."),
  outputs: values.nullish(),
  metadata: values.nullish(),
  example_ids: z.array(z.string().nullable()).nullish(),
  splits: z.array(z.union([z.string(), z.array(z.string().nullable()), z.null()])).nullish(),
  span_ids: z.unknown().optional(),
});

function fromJson(ctx: Context, body: Json) {
  const { action, name, description, inputs, span_ids, ...lists } = validate(inlineSchema, body);
  refuseIfUsed("spans", span_ids);
  for (const [field, list] of Object.entries(lists)) {
    if (!list?.length || list.length === inputs.length) continue;
    const message = `${field} has ${list.length} entries and inputs has ${inputs.length}. Give one for each input.`;
    throw new AssayError("BAD_INPUT", message, field);
  }
  // The TypeScript client sends a null for each example when it has nothing to say of splits.
  const splits = lists.splits?.some((given) => given !== null) ? lists.splits : null;
  const examples = inputs.map((input, at) => ({
    input,
    output: lists.outputs?.[at],
    metadata: lists.metadata?.[at],
    splits: splits && [splits[at]].flat().flatMap((split) => split?.trim() || []),
    externalId: lists.example_ids?.[at] || null,
  }));
  return reviseDataset(ctx, { name, description: description || null }, action, inlineExamples(examples));
}

async function fromForm(ctx: Context, { fields, file }: Upload) {
  const { action, name, description } = validate(changeSchema, Object.fromEntries(fields));
  // A table that was never on disk has a made-up name, so its media type says more.
  const isCsv = file.mediaType === "text/csv" && !/\.tsv$/i.test(file.name);
  // The Python client names columns as it read them, with the byte-order mark and spaces that our reader drops.
  const asColumn = (key: string) => (isCsv ? key.trim() : key);
  const keys = (field: string) => fields.getAll(field).map(asColumn).filter(Boolean);
  refuseIfUsed("spans", keys("span_id_key"));
  refuseIfUsed("flattening", keys("flatten_keys[]"));
  const choice = {
    id: keys("example_id_key")[0] ?? null,
    isIdOptional: true,
    splits: [...keys("split_keys[]"), ...keys("split_key")],
    input: keys("input_keys[]"),
    output: keys("output_keys[]"),
    metadata: keys("metadata_keys[]"),
  };
  const source = fileExamples(isCsv ? { ...file, name: "table.csv", isLiteral: true } : file, choice);
  return importTurnsOf(ctx)(() => reviseDataset(ctx, { name, description: description || null }, action, source));
}

export async function uploadDataset(ctx: Context, incoming: Incoming) {
  const request = incoming.req.raw;
  requireRole(ctx, "EDITOR");
  const saved = /^multipart\//i.test(request.headers.get("content-type") ?? "")
    ? await withUpload(request, (upload) => fromForm(ctx, upload))
    : await fromJson(ctx, await readJson(incoming, tryParseSpelledJson, readDecompressed));
  return {
    dataset_id: toId("Dataset", saved.version.assetId),
    version_id: toId("DatasetVersion", saved.version.id),
    num_created_examples: saved.createdCount,
    num_updated_examples: saved.updatedCount,
    num_deleted_examples: saved.deletedCount,
    warnings: saved.warnings,
  };
}
