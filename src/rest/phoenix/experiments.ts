import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import { jsonSchema, validate } from "../../base/validate.ts";
import { readExamples, type Example } from "../../core/assets/examples.ts";
import { withImages } from "../../core/assets/read-images.ts";
import type { Context } from "../../core/context.ts";
import { deleteExperiment } from "../../core/deletion/delete.ts";
import { listIncompleteEvaluations, listIncompleteRuns } from "../../core/experiments/incomplete.ts";
import { createExperiment } from "../../core/experiments/lifecycle.ts";
import { listRuns } from "../../core/experiments/list-runs.ts";
import { listDatasetExperiments, readExperiments, type Experiment } from "../../core/experiments/read-experiments.ts";
import { readWholeRuns } from "../../core/experiments/read-outputs.ts";
import type { ListedRun } from "../../core/experiments/read-runs.ts";
import { scanResults, scanRuns, type Result } from "../../core/experiments/scan-results.ts";
import { metadataLookup, readDescriptions } from "../../core/metadata.ts";
import type { CountedPage } from "../../core/paging.ts";
import { requireById } from "../../core/reading.ts";
import { readJson, type RestEnv } from "../request.ts";
import { requireDataset, requireVersion } from "./datasets.ts";
import { keptError, sentName, storedName } from "./evaluations.ts";
import { exampleView, experimentView, pageRequest, pageView, runView, streamList, timeView } from "./wire.ts";

const createSchema = z.object({
  name: z.string().nullish(),
  description: z.string().nullish(),
  metadata: jsonSchema.optional(),
  repetitions: z.number().nullish(),
  version_id: z.string().nullish(),
  splits: z.array(z.string()).nullish(),
});

const requireExperiment = (ctx: Context, id: string) => requireById(ctx, "Experiment", readExperiments, id);

function resultView({ run, example, annotations }: Result) {
  const { dataset_example_id, id: _id, experiment_id: _experimentId, ...outcome } = runView(run);
  return {
    example_id: dataset_example_id,
    input: example.input,
    reference_output: example.output,
    ...outcome,
    latency_ms: run.latencyMs,
    prompt_token_count: run.promptTokens,
    completion_token_count: run.completionTokens,
    annotations: annotations.map(({ name, label, score, explanation, error, ...annotation }) => ({
      name: sentName(name),
      annotator_kind: annotation.annotatorKind,
      label,
      score,
      explanation,
      error: error ?? keptError(annotation.metadata),
      trace_id: null,
      metadata: annotation.metadata ?? {},
      start_time: timeView(annotation.startTime),
      end_time: timeView(annotation.endTime),
    })),
  };
}

/** Reads what the rows come without, and gives the function that shows one of them. */
async function viewsOf(ctx: Context, experiments: readonly Experiment[]) {
  const ids = experiments.map(({ id }) => id);
  const [metadataOf, descriptions] = await Promise.all([
    metadataLookup(ctx, "experiment", experiments),
    readDescriptions(ctx, ids, "experiment"),
  ]);
  return (each: Experiment) =>
    experimentView({ ...each, metadata: metadataOf(each), description: descriptions[ids.indexOf(each.id)] ?? null });
}

export const experimentRoutes = new Hono<RestEnv>()
  .post("/datasets/:id/experiments", async (c) => {
    const { ctx } = c.var;
    const { name, version_id, splits, ...rest } = validate(createSchema, await readJson(c));
    const version = await requireVersion(ctx, await requireDataset(ctx, c.req.param("id")), version_id);
    // A split is given by its name or its id.
    const namesById = new Map(
      version.splits.map((split) => [toId("DatasetSplit", version.assetId, split.name), split.name]),
    );
    const experiment = await createExperiment(ctx, {
      ...rest,
      selection: { splits: splits?.map((split) => namesById.get(split) ?? split) },
      name: name || `experiment-${randomBytes(4).toString("hex")}`,
      datasetVersionId: toId("DatasetVersion", version.id),
    });
    return Response.json({ data: (await viewsOf(ctx, [experiment]))(experiment) });
  })
  .get("/datasets/:id/experiments", async ({ req, var: { ctx } }) => {
    const dataset = await requireDataset(ctx, req.param("id"));
    const [page] = (await listDatasetExperiments(ctx, [dataset.id], pageRequest(req))) as [CountedPage<Experiment>];
    const experiments = page.edges.map((edge) => edge.node);
    return Response.json(pageView(page, await viewsOf(ctx, experiments)));
  })
  .get("/experiments/:id", async ({ req, var: { ctx } }) => {
    const experiment = await requireExperiment(ctx, req.param("id"));
    return Response.json({ data: (await viewsOf(ctx, [experiment]))(experiment) });
  })
  .delete("/experiments/:id", async (c) => {
    await deleteExperiment(c.var.ctx, { id: c.req.param("id") });
    return c.body(null, 204);
  })
  .get("/experiments/:id/runs", async ({ req, var: { ctx } }) => {
    const experiment = await requireExperiment(ctx, req.param("id"));
    if (!req.query("limit") && !req.query("cursor")) {
      return streamList(ctx, scanRuns(ctx, experiment), runView, (data) => ({ data, next_cursor: null }));
    }
    const [page] = (await listRuns(ctx, [experiment], pageRequest(req))) as [CountedPage<ListedRun>];
    const runs = page.edges.map((edge) => edge.node);
    const whole = await readWholeRuns(ctx, runs);
    return Response.json(pageView(page, (run) => runView(whole(run))));
  })
  .get("/experiments/:id/json", async ({ req, var: { ctx } }) =>
    streamList(ctx, scanResults(ctx, await requireExperiment(ctx, req.param("id"))), resultView, (results) => results),
  )
  .get("/experiments/:id/incomplete-runs", async ({ req, var: { ctx } }) => {
    const experiment = await requireExperiment(ctx, req.param("id"));
    const page = await listIncompleteRuns(ctx, experiment, pageRequest(req));
    const examples = await withImages(
      ctx,
      page.edges.map(({ node }) => exampleView(node, experiment.createdAt)),
    );
    return Response.json(
      pageView(page, (example, index) => ({
        dataset_example: examples[index],
        repetition_numbers: example.repetitions,
      })),
    );
  })
  .get("/experiments/:id/incomplete-evaluations", async ({ req, var: { ctx } }) => {
    const experiment = await requireExperiment(ctx, req.param("id"));
    const names = req.queries("evaluation_name");
    if (!names)
      throw new AssayError("BAD_INPUT", "Name the evaluations to check, with evaluation_name.", "evaluation_name");
    const page = await listIncompleteEvaluations(ctx, experiment, names.map(storedName), pageRequest(req));
    const stored = await readExamples(
      ctx,
      page.edges.map(({ node }) => node.exampleId),
    );
    const examples = await withImages(
      ctx,
      stored.map((example) => exampleView(example as Example, experiment.createdAt)),
    );
    return Response.json(
      pageView(page, (run, index) => ({
        experiment_run: runView(run),
        dataset_example: examples[index],
        evaluation_names: run.names.map(sentName),
      })),
    );
  });
