import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { AssayError } from "../base/errors.ts";
import { toId } from "../base/ids.ts";
import { parseRequestJson } from "../base/request-json.ts";
import { validate } from "../base/validate.ts";
import { ASSET_STATUSES } from "../base/vocabulary.ts";
import { requireRole } from "../core/access/permissions.ts";
import { importDataset, previewDataset } from "../core/assets/import-dataset.ts";
import type { Context } from "../core/context.ts";
import type { ColumnChoice } from "../formats/column-mapping.ts";
import type { FileOptions } from "../formats/file-rows.ts";
import { namedImagesSchema } from "../formats/image-names.ts";
import { REFUSAL } from "./errors.ts";
import { jsonContent } from "./json-content.ts";
import { withUpload, type Upload } from "./multipart.ts";
import type { RestEnv } from "./request.ts";

const names = z.array(z.string());
const columnsSchema = z.object({ input: names, output: names, metadata: names });

const formSchema = z.object({
  name: z.string().describe("The dataset's name. The first version under a name creates it."),
  file: z.string().meta({
    format: "binary",
    description: "A .csv, .tsv, .txt, .jsonl, .ndjson, .json, .parquet or .xlsx file, gzipped or not, up to 1 GiB.",
  }),
  description: z.string().optional(),
  project_id: z.string().optional(),
  id_key: z.string().optional().describe("The column that lines examples up across versions."),
  split_key: z.string().optional().describe("The column that names each row's split, or holds a JSON list of them."),
  input_keys: names.optional().describe("With these given, nothing is guessed, and unnamed columns are left out."),
  output_keys: names.optional().describe("The reference answer's columns."),
  metadata_keys: names.optional(),
  columns: names.optional().describe("The names of the columns, for a file with no header."),
  header: z
    .enum(["true", "false"])
    .optional()
    .describe("Whether the first row is the header, though it reads like data."),
  rows: z.string().optional().describe("Where a JSON file has its rows, as a dotted path."),
  sheet: z.string().optional().describe("The name of a workbook's sheet. By default, the first that holds a table."),
  images: z
    .string()
    .optional()
    .describe("A JSON object of images' references, by the texts that stand for them in inputs."),
});

const versionSchema = z.object({
  dataset_id: z.string(),
  dataset_version_id: z.string(),
  version: z.int(),
  status: z.enum(ASSET_STATUSES),
  record_count: z.int(),
  checksum: z.string().describe("Of the examples, their splits and their order, whatever the file's format."),
  columns: columnsSchema,
  warnings: z.array(z.string()),
});

const previewSchema = z.object({
  columns: columnsSchema,
  file_columns: names.describe("Every column that any row has."),
  id_key: z.string().nullable(),
  split_key: z.string().nullable(),
  rows: z.array(z.record(z.string(), z.unknown())).describe("The first ten, as the file has them."),
  is_shaped: z.boolean().describe("Whether the rows name their own input, output and metadata."),
  warnings: z.array(z.string()),
});

/** A mistyped field would otherwise change the mapping without a word. */
function readForm({ fields, file }: Upload) {
  const known = Object.keys(formSchema.shape);
  const unknown = fields.keys().find((field) => !known.includes(field));
  if (unknown !== undefined) {
    throw new AssayError("BAD_INPUT", `The form has no field "${unknown}". It takes ${known.join(", ")}.`, unknown);
  }
  // A browser sends a line break in a field as \r\n.
  const all = (field: string) => fields.getAll(field).map((key) => key.replaceAll("\r\n", "\n"));
  const keys = (field: string) => all(field).filter((key) => key !== "");
  const [id = null] = keys("id_key");
  const choice: ColumnChoice = {
    id,
    splits: keys("split_key"),
    input: keys("input_keys"),
    output: keys("output_keys"),
    metadata: keys("metadata_keys"),
  };
  const { header } = validate(formSchema.pick({ header: true }), { header: fields.get("header") || undefined });
  const options: FileOptions = {
    columns: keys("columns").length > 0 ? all("columns") : undefined,
    header: header === "true",
    rows: fields.get("rows") || undefined,
    sheet: fields.get("sheet") || undefined,
  };
  const change = {
    name: fields.get("name") ?? "",
    description: fields.get("description") || null,
    projectId: fields.get("project_id"),
  };
  const named = fields.get("images");
  const images = named
    ? validate(z.object({ images: namedImagesSchema }), { images: parseRequestJson(named, "images") }).images
    : undefined;
  return { change, file: { ...file, ...options }, choice, images };
}

async function upload(ctx: Context, form: Upload): Promise<Response> {
  const { change, file, choice, images } = readForm(form);
  const { version, isNew, warnings } = await importDataset(ctx, change, file, choice, images);
  const body: z.infer<typeof versionSchema> = {
    dataset_id: toId("Dataset", version.assetId),
    dataset_version_id: toId("DatasetVersion", version.id),
    version: version.number,
    status: version.status,
    record_count: version.exampleCount,
    checksum: version.checksum,
    columns: columnsSchema.parse(version.columns),
    warnings,
  };
  return Response.json(body, { status: isNew ? 201 : 200 });
}

async function preview(ctx: Context, form: Upload): Promise<Response> {
  const { change, file, choice } = readForm(form);
  const { fileColumns, idColumn, splitColumns, isShaped, ...rest } = await previewDataset(ctx, change, file, choice);
  const body: z.infer<typeof previewSchema> = {
    ...rest,
    file_columns: fileColumns,
    id_key: idColumn,
    split_key: splitColumns[0] ?? null,
    is_shaped: isShaped,
  };
  return Response.json(body);
}

const jsonReply = (description: string, schema: z.ZodType) => ({ description, content: jsonContent(schema) });

interface UploadRoute extends Pick<RouteConfig, "path" | "operationId" | "summary"> {
  form: z.ZodType;
  replies: RouteConfig["responses"];
  handle: (ctx: Context, upload: Upload) => Promise<Response>;
}

const UPLOADS: UploadRoute[] = [
  {
    path: "/api/v1/datasets/upload",
    operationId: "dataset_upload",
    summary: "Make a dataset version from a file.",
    form: formSchema,
    replies: {
      201: jsonReply("The new version.", versionSchema),
      200: jsonReply("The version that has this content.", versionSchema),
    },
    handle: upload,
  },
  {
    path: "/api/v1/datasets/preview",
    operationId: "dataset_preview",
    summary: "See how a file's first rows would be read. Nothing is stored.",
    form: formSchema.partial({ name: true }),
    replies: { 200: jsonReply("The first rows and their mapping.", previewSchema) },
    handle: preview,
  },
];

export function addUploadRoutes(api: OpenAPIHono<RestEnv>): void {
  for (const { form, replies, handle, ...route } of UPLOADS) {
    api.openAPIRegistry.registerPath({
      ...route,
      method: "post",
      request: { body: { required: true, content: { "multipart/form-data": { schema: form } } } },
      responses: { ...replies, ...REFUSAL },
    });
    api.post(route.path, ({ req, var: { ctx } }) => {
      // The core checks this too, but only after a gigabyte has been written to disk.
      requireRole(ctx, "EDITOR");
      return withUpload(req.raw, (received) => handle(ctx, received));
    });
  }
}
