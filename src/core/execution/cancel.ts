/** A cancel answers once the work has ended, with all that had finished stored. Cancelling twice changes nothing. */
import { setTimeout as sleep } from "node:timers/promises";
import { AssayError } from "../../base/errors.ts";
import { parseId, toId } from "../../base/ids.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { readExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { lockStudy } from "../studies/lock-study.ts";
import { readStudies, type Study } from "../studies/read-studies.ts";
import { advanceExecution, beginEnding } from "./advance.ts";
import { withChange, lockExecution } from "./execution.ts";
import { readExperimentScoringJobs, readScoringJobs, type ScoringJob } from "./scoring-jobs.ts";

const POLL_MS = 30;

function requireCancellable(what: string, status: string): void {
  if (status === "PENDING" || status === "RUNNING" || status === "CANCELLED") return;
  throw new AssayError("CONFLICT", `This ${what} is ${status}, so there is nothing to cancel.`);
}

async function cancelExecution(ctx: Context, by: "id" | "studyId", id: number): Promise<void> {
  // The workers hear of it at this commit. A leaderboard, which may take seconds, comes in a later one.
  let execution = await withChange(ctx, async (change) => {
    const locked = await lockExecution(change.tx, by, id);
    if (locked?.phase !== "RUNNING") return locked;
    const { name } = ctx.actor;
    if (locked.studyId !== null) {
      change.tx.em.assign(await lockStudy(ctx, change.tx, locked.studyId), { cancelledBy: name });
    }
    await beginEnding(change, locked, "CANCELLED", name === null ? "Cancelled on request." : `Cancelled by ${name}.`);
    return locked;
  });
  while (execution?.phase === "ENDING") {
    execution = await advanceExecution(ctx, execution.id);
    if (execution?.phase === "ENDING") await sleep(POLL_MS);
  }
}

export async function cancelStudy(ctx: Context, { id }: { id: string }): Promise<Study> {
  requireRole(ctx, "EDITOR");
  const study = await requireById(ctx, "Study", readStudies, id, "id");
  requireCancellable("study", study.status);
  await cancelExecution(ctx, "studyId", study.id);
  return requireById(ctx, "Study", readStudies, id, "id");
}

/** An experiment's id stands for its newest job, the only one that can be under way. */
async function requireScoringJob(ctx: Context, id: string): Promise<ScoringJob> {
  if (parseId(id)?.type !== "Experiment") return requireById(ctx, "ScoringJob", readScoringJobs, id, "id");
  const experiment = await requireById(ctx, "Experiment", readExperiments, id, "id");
  const [jobs] = await readExperimentScoringJobs(ctx, [experiment.id]);
  if (jobs?.[0]) return jobs[0];
  throw new AssayError("CONFLICT", "That experiment has no scoring job, so there is nothing to cancel.");
}

export async function cancelScoringJob(ctx: Context, { id }: { id: string }): Promise<Experiment> {
  requireRole(ctx, "EDITOR");
  const job = await requireScoringJob(ctx, id);
  requireCancellable("scoring job", job.status);
  await cancelExecution(ctx, "id", job.id);
  return requireById(ctx, "Experiment", readExperiments, toId("Experiment", job.experimentId));
}
