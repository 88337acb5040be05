import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { validate } from "../base/validate.ts";
import { streamWithImages } from "../core/assets/read-images.ts";
import type { Context } from "../core/context.ts";
import { exportDatasetVersion } from "../core/datasets/export-dataset.ts";
import { exportExperiment } from "../core/experiments/export.ts";
import { exportRatings } from "../core/reviews/export.ts";
import { EXPORT_FORMATS } from "../formats/write-rows.ts";
import { REFUSAL } from "./errors.ts";
import type { RestEnv } from "./request.ts";
import { streamText } from "./stream.ts";

const MEDIA_TYPES = { jsonl: "application/x-ndjson", csv: "text/csv" };

const formatQuery = z.object({ format: z.enum(EXPORT_FORMATS).default("jsonl") });
const filterQuery = formatQuery.extend({
  filter: z.string().optional().describe("Only the rows that match this condition."),
});
const exampleQuery = filterQuery.extend({
  split: z.string().optional().describe("Only the examples of this split."),
  search: z.string().optional().describe("Only the examples that hold this text."),
});

const EXPORTS = [
  {
    path: "/api/v1/datasets/versions/{id}/export",
    operationId: "dataset_version_export",
    summary: "Stream a dataset version. Uploading it again gives equal examples.",
    query: exampleQuery,
    open: exportDatasetVersion,
  },
  {
    path: "/api/v1/runs/{id}/export",
    operationId: "run_export",
    summary: "Stream every result of one run: example, output, error, latency, cost and scores.",
    query: filterQuery,
    open: exportExperiment,
  },
  {
    path: "/api/v1/reviews/{id}/export",
    operationId: "review_export",
    summary: "Stream a review's ratings: one row for each reviewer and run.",
    query: formatQuery,
    open: (ctx: Context, id: string, { format }: z.output<typeof formatQuery>) => exportRatings(ctx, id, format),
  },
];

function attachment(name: string, extension: string): string {
  const safe = `${name.replaceAll(/[^\p{L}\p{N}_-]+/gu, "-")}.${extension}`;
  return `attachment; filename="${safe.replaceAll(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(safe)}`;
}

export function addExportRoutes(api: OpenAPIHono<RestEnv>): void {
  for (const { open, query, ...route } of EXPORTS) {
    const content = Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, { schema: z.string() }]));
    api.openAPIRegistry.registerPath({
      ...route,
      method: "get",
      request: { params: z.object({ id: z.string() }), query },
      responses: { 200: { description: "The file.", content }, ...REFUSAL },
    });
    api.get(route.path.replace("{id}", ":id"), async (c) => {
      const options = validate(query, c.req.query());
      const { format } = options;
      const { name, chunks } = await open(c.var.ctx, c.req.param("id") ?? "", options);
      return streamText(streamWithImages(c.var.ctx, chunks), {
        "content-type": `${MEDIA_TYPES[format]}; charset=utf-8`,
        "content-disposition": attachment(name, format),
      });
    });
  }
}
