import { z } from "zod";
import { AssayError, badField } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { startOptionsSchema } from "../../base/start-options.ts";
import { requireWithin, validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import { isOwnCode } from "../../providers/endpoint.ts";
import { requireRole } from "../access/permissions.ts";
import { readEvaluationProviders } from "../assets/evaluation-providers.ts";
import { whyDisabled, withRuntimes } from "../assets/judge-runtimes.ts";
import type { Context } from "../context.ts";
import { addServerMetrics } from "../experiments/create.ts";
import { lockExperiment } from "../experiments/progress.ts";
import { readExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { metricsAmong } from "../studies/baselines.ts";
import { readSetups } from "../studies/setups.ts";
import { lockStudy } from "../studies/lock-study.ts";
import { requireCappable } from "../studies/plan/cap.ts";
import { advance } from "./advance.ts";
import {
  announceExecution,
  withChange,
  freshStart,
  insertExecution,
  readExecutionExperiments,
  readUnendedScoringJobs,
} from "./execution.ts";

const FIELD = "evaluationProviderIds";

const evaluateSchema = startOptionsSchema.pick({ maxCostUsd: true }).extend({
  experimentId: z.string(),
  evaluationProviderIds: z.array(z.string()).min(1, "Give at least one evaluation provider."),
});

async function requireEvaluator(ctx: Context, id: string, { projectId }: Experiment) {
  const evaluator = await requireById(ctx, "EvaluationProvider", readEvaluationProviders, id, FIELD);
  const refusal = (problem: string) => badField(FIELD, `"${evaluator.name}" ${problem}`);
  if (evaluator.projectId !== null && evaluator.projectId !== projectId) {
    throw refusal("belongs to another project. Choose one from the experiment's project.");
  }
  if (isOwnCode(evaluator)) {
    throw refusal("is your own code, which only `assay run` can call. Add it to the study file, and run that.");
  }
  const disabled = await whyDisabled(ctx.db, evaluator);
  if (disabled) throw refusal(`${disabled}. Enable it, or leave it out.`);
  return evaluator;
}

/** The experiment as it is under the locks. */
async function lockIdle(ctx: Context, tx: Db, { id, studyId }: Experiment): Promise<Experiment> {
  await lockExperiment(tx, id);
  if (studyId !== null && (await lockStudy(ctx, tx, studyId)).status === "RUNNING") {
    throw new AssayError("CONFLICT", "That experiment's study is running. Score it when the study has ended.");
  }
  const [experiment] = await readExecutionExperiments(tx, { studyId: null, experimentId: id });
  if (!experiment) throw notFound("Experiment", "experimentId");
  if ((await readUnendedScoringJobs(tx, [experiment])).length > 0) {
    throw new AssayError(
      "CONFLICT",
      "That experiment is being scored already. Cancel that job, or ask again when it has ended.",
    );
  }
  return experiment;
}

/** Starts a scoring job. Asking again gives only the scores that are missing or have failed. */
export async function evaluateExperiment(ctx: Context, input: z.input<typeof evaluateSchema>): Promise<Experiment> {
  requireRole(ctx, "EDITOR");
  const { experimentId, evaluationProviderIds, maxCostUsd } = validate(evaluateSchema, input);
  requireWithin(evaluationProviderIds.length, LIMITS.metricsPerExperiment, "metrics in an experiment", FIELD);
  const seen = await requireById(ctx, "Experiment", readExperiments, experimentId, "experimentId");
  const evaluators = await Promise.all(
    [...new Set(evaluationProviderIds)].map((id) => requireEvaluator(ctx, id, seen)),
  );
  if (maxCostUsd !== null) await requireCappable([], await withRuntimes(ctx.db, evaluators), maxCostUsd);
  const metrics = metricsAmong(evaluators, seen.studyId === null ? [] : await readSetups(ctx.db, seen.studyId));

  await withChange(ctx, async (change) => {
    const { tx } = change;
    const experiment = await lockIdle(ctx, tx, seen);
    const { id, datasetVersionId, exampleCount, repetitions, executedCount, errorCount } = experiment;
    if (executedCount === errorCount) {
      throw new AssayError("CONFLICT", "That experiment has no successful run to score yet.", "experimentId");
    }
    await addServerMetrics(tx, id, metrics, { isAddedLater: true });
    const job = await insertExecution(tx, {
      ...(await freshStart(tx, true)),
      experimentId: id,
      evaluationProviderIds: evaluators.map((evaluator) => evaluator.id),
      datasetVersionId,
      exampleCount,
      repetitions,
      maxCostUsd,
      reuseOutputs: false,
    });
    await announceExecution(change, job);
    await advance(change, job);
  });
  return requireById(ctx, "Experiment", readExperiments, experimentId, "experimentId");
}
