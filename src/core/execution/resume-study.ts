import { z } from "zod";
import { AssayError, badField } from "../../base/errors.ts";
import { validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { lockStudy } from "../studies/lock-study.ts";
import { readStudies, type Study } from "../studies/read-studies.ts";
import { advance } from "./advance.ts";
import type { Scoring } from "./assignments.ts";
import { reopenForfeits } from "./baseline-runs.ts";
import {
  withChange,
  freshStart,
  lockExecution,
  readExecutionExperiments,
  readUnendedScoringJobs,
  updateExecution,
  changeProgress,
} from "./execution.ts";
import { readRemainingWork, resumeOptionsSchema } from "./resume-plan.ts";

const resumeSchema = resumeOptionsSchema.extend({ id: z.string() });

function notResumable({ status }: Study): AssayError {
  const fix = status === "DRAFT" ? " Start it first." : "";
  return new AssayError("CONFLICT", `This study is ${status}, and only one that has ended can resume.${fix}`);
}

/** A scoring job that gives the study's own metrics would pay for the same scores. Any other may run beside it. */
async function requireNoOverlappingJob(tx: Db, experiments: Experiment[], scorings: Scoring[]): Promise<void> {
  for (const { experimentId, evaluationProviderIds } of await readUnendedScoringJobs(tx, experiments)) {
    const shared = scorings.find(
      ({ metric, evaluator }) => metric.experimentId === experimentId && evaluationProviderIds?.includes(evaluator.id),
    );
    if (!shared) continue;
    const message = `A scoring job is giving this study's "${shared.metric.name}". Cancel it, or resume when it has ended.`;
    throw new AssayError("CONFLICT", message);
  }
}

/** Without `maxCostUsd` the study keeps the cap that it has. A cap counts all that was spent before. */
export async function resumeStudy(ctx: Context, input: z.input<typeof resumeSchema>): Promise<Study> {
  requireRole(ctx, "EDITOR");
  const { id, retryFailed, maxCostUsd } = validate(resumeSchema, input);
  const { id: studyId } = await requireById(ctx, "Study", readStudies, id, "id");

  await withChange(ctx, async (change) => {
    const { tx } = change;
    const execution = await lockExecution(tx, "studyId", studyId);
    const study = await lockStudy(ctx, tx, studyId);
    if (execution?.phase !== "ENDED" || study.status === "ARCHIVED") throw notResumable(study);
    if (retryFailed) await reopenForfeits(change, await readExecutionExperiments(tx, execution));
    const remaining = await readRemainingWork(tx, { ...execution, studyId }, { retryFailed, maxCostUsd });
    const { experiments, scorings, work, capUsd, capFaults, endpointFaults } = remaining;
    await requireNoOverlappingJob(tx, experiments, scorings);
    if (endpointFaults.length > 0)
      throw new AssayError("BAD_INPUT", `The study cannot resume. ${endpointFaults.join(" ")}`);
    if (capFaults.length > 0) throw badField("maxCostUsd", capFaults.join(" "));

    tx.em.assign(study, {
      status: "RUNNING",
      cancelledBy: null,
      endedAt: null,
      endReason: null,
      updatedAt: new Date(),
    });
    await tx.em.flush();
    const resumed = work.map(({ experiment }) => experiment);
    await changeProgress(change, resumed, {
      jobStatus: "PENDING",
      endedAt: null,
      failureReason: null,
      haltingProviderId: null,
    });
    await updateExecution(tx, execution, { ...(await freshStart(tx, retryFailed)), maxCostUsd: capUsd });
    await advance(change, execution);
    change.announce("study", studyId);
  });
  return requireById(ctx, "Study", readStudies, id, "id");
}
