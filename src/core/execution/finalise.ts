/** Ends an execution. A study's status, its experiments' and its leaderboard all appear in one commit. */
import { sql } from "kysely";
import type { JobStatus } from "../../base/vocabulary.ts";
import type { Db } from "../../db/connection.ts";
import { deleteJobs } from "../../db/queue.ts";
import { takeLeaderboard } from "../studies/leaderboard/take-leaderboard.ts";
import { lockProgress } from "../experiments/progress.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { deleteStaleCodeCalls } from "./code-calls.ts";
import {
  announceExecution,
  isActive,
  isWhole,
  readExecutionExperiments,
  updateExecution,
  changeProgress,
  type Change,
  type Execution,
} from "./execution.ts";

interface ExperimentEnd {
  jobStatus: JobStatus;
  failureReason: string | null;
}

const COMPLETED: ExperimentEnd = { jobStatus: "COMPLETED", failureReason: null };

function endOfCandidate({ outcome, outcomeReason }: Execution, experiment: Experiment): ExperimentEnd {
  if (outcome === null || isWhole(experiment)) return COMPLETED;
  return { jobStatus: outcome === "COMPLETED" ? outcome : "CANCELLED", failureReason: outcomeReason };
}

function describeHalts(halted: Experiment[]): string | null {
  const [first, ...others] = halted;
  if (!first) return null;
  const who =
    others.length === 0 ? `"${first.name}" halted` : `${halted.length} candidates halted, first "${first.name}"`;
  return `${who}: ${first.failureReason}`;
}

/** A tenth of the speed that was measured on a busy machine. */
const EXAMPLES_RANKED_PER_MS = 1000;

/**
 * PostgreSQL rolls back a transaction that stays idle too long. Testing every pair of candidates happens between two
 * statements, so without more time a large study would fail to end at every attempt.
 */
async function allowTimeToRank(tx: Db, candidateCount: number, exampleCount: number): Promise<void> {
  const extraMs = Math.ceil((candidateCount ** 2 * exampleCount) / EXAMPLES_RANKED_PER_MS);
  await sql`
    select set_config(name, (setting::int + ${extraMs})::text, true) from pg_settings
    where name = 'idle_in_transaction_session_timeout' and setting <> '0'`.execute(tx.kysely);
}

/** With these locks no result can arrive between the counts and the leaderboard. */
async function lockToRank(tx: Db, execution: Execution, studyId: number): Promise<void> {
  await tx.kysely.selectFrom("study").select("id").where("id", "=", studyId).forNoKeyUpdate().execute();
  const ids = (await readExecutionExperiments(tx, execution)).map(({ id }) => id);
  await lockProgress(tx, ids);
  await allowTimeToRank(tx, ids.length, execution.exampleCount);
}

async function finaliseStudy(change: Change, execution: Execution, studyId: number): Promise<void> {
  const { tx } = change;
  await lockToRank(tx, execution, studyId);
  const experiments = await readExecutionExperiments(tx, execution);
  const endedAt = new Date();
  for (const experiment of experiments.filter(isActive)) {
    await changeProgress(change, [experiment], { ...endOfCandidate(execution, experiment), endedAt });
  }

  const halts = describeHalts(experiments.filter(({ jobStatus }) => jobStatus === "ERROR"));
  const isFailure = halts !== null && execution.outcome !== "CANCELLED";
  const status = isFailure ? "FAILED" : (execution.outcome ?? "COMPLETED");
  const endReason = isFailure ? halts : execution.outcomeReason;
  await tx.kysely
    .updateTable("study")
    .set({ status, endReason, endedAt, updatedAt: endedAt })
    .where("id", "=", studyId)
    .execute();
  await takeLeaderboard(tx, studyId, execution);
  change.announce("study", studyId);
}

/**
 * Takes a new leaderboard if the job wrote scores of the study's own metrics, since the last one no longer fits them.
 */
async function rankAgainAfter({ tx, announce }: Change, job: Execution): Promise<void> {
  const study = await tx.kysely
    .selectFrom("execution")
    .selectAll()
    .where("studyId", "=", tx.kysely.selectFrom("experiment").select("studyId").where("id", "=", job.experimentId))
    .where(
      sql<boolean>`exists (
        select from metric join annotation on metric_id = metric.id
        where metric.experiment_id = ${job.experimentId} and not is_added_later and annotation.epoch = ${job.epoch}
      )`,
    )
    .executeTakeFirst();
  if (!study?.studyId) return;
  await lockToRank(tx, study, study.studyId);
  await takeLeaderboard(tx, study.studyId, study);
  announce("study", study.studyId);
}

async function finaliseScoringJob(change: Change, job: Execution): Promise<void> {
  await rankAgainAfter(change, job);
  await updateExecution(change.tx, job, { endedAt: new Date() });
  await announceExecution(change, job);
}

export async function finalise(change: Change, execution: Execution): Promise<void> {
  if (execution.studyId !== null) await finaliseStudy(change, execution, execution.studyId);
  else await finaliseScoringJob(change, execution);
  await deleteJobs(change.tx, execution.id, "all");
  await updateExecution(change.tx, execution, { phase: "ENDED" });
  await deleteStaleCodeCalls(change.tx);
  change.announce("execution", execution.id);
}
