/** What `assay run` sends: a spec with its dataset's file, so that both are stored or neither. */
import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { parseRequestJson } from "../../base/request-json.ts";
import { validate } from "../../base/validate.ts";
import { requireRole } from "../../core/access/permissions.ts";
import { describeChoice } from "../../core/datasets/selections.ts";
import { applyStudyIfReady } from "../../core/studies/apply/apply-study.ts";
import { REFUSAL } from "../errors.ts";
import { jsonContent } from "../json-content.ts";
import { withForm } from "../multipart.ts";
import type { RestEnv } from "../request.ts";
import { experimentReply, runPlanReply } from "./replies.ts";
import { STUDIES_PATH } from "./routes.ts";
import { planView, studyView } from "./views.ts";

const formSchema = z.strictObject({
  spec: z
    .string("Give the spec as a field, not as a file.")
    .describe("A study file as JSON, with its prompts as text."),
  file: z.string().meta({ format: "binary", description: "The file that the spec's dataset names." }).optional(),
  plan_only: z
    .enum(["true", "false"])
    .optional()
    .describe("Whether to store nothing, even if the plan has no problems."),
});

const replySchema = z.object({
  experiment: experimentReply.nullable().describe("The draft. Null where nothing was stored."),
  dataset_name: z.string(),
  dataset_version: z.int(),
  selection: z.string().nullable().describe("Which of its examples are run, in words. Null for all."),
  warnings: z.array(z.string()).describe("From reading the dataset."),
  run_plan: runPlanReply.omit({ experiment_id: true }),
});

export type StudyUploadReply = z.output<typeof replySchema>;

export function addStudyUpload(api: OpenAPIHono<RestEnv>): void {
  const path = `${STUDIES_PATH}/upload`;
  const content = jsonContent(replySchema);
  api.openAPIRegistry.registerPath({
    method: "post",
    path,
    operationId: "upload",
    tags: ["experiments"],
    summary: "Gives the run plan of a spec and its dataset's file, and keeps the draft if the plan has no problems.",
    request: { body: { required: true, content: { "multipart/form-data": { schema: formSchema } } } },
    responses: {
      201: { description: "The draft was stored.", content },
      200: { description: "Nothing was stored.", content },
      ...REFUSAL,
    },
  });
  api.post(path, ({ req, var: { ctx } }) => {
    // The core checks this too, but only after the file has been written to disk.
    requireRole(ctx, "EDITOR");
    return withForm(req.raw, LIMITS.requestBytes, async ({ fields, file }) => {
      const form = validate(formSchema, Object.fromEntries(fields));
      const input = { spec: parseRequestJson(form.spec, "The spec"), planOnly: form.plan_only === "true" };
      const { study, dataset, plan } = await applyStudyIfReady(ctx, input, file);
      const body: StudyUploadReply = {
        experiment: study && (await studyView(ctx, study)),
        dataset_name: dataset.name,
        dataset_version: dataset.number,
        selection: dataset.selection && describeChoice(dataset.selection.choice),
        warnings: dataset.warnings,
        run_plan: planView(plan),
      };
      return Response.json(body, { status: study ? 201 : 200 });
    });
  });
}
