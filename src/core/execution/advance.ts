/** Moves an execution on from whatever is stored. It is safe to call at any time, from any process, any number of times. */
import { sql } from "kysely";
import { formatCount } from "../../base/numbers.ts";
import { countJobs, deleteJobs, type Job } from "../../db/queue.ts";
import type { Core } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { handledCount } from "../scores/rules.ts";
import { readScorings } from "./assignments.ts";
import {
  withChange,
  isActive,
  isScoringJob,
  isWhole,
  lockExecution,
  readExecutionExperiments,
  updateExecution,
  type Change,
  type Execution,
  type Outcome,
} from "./execution.ts";
import { finalise } from "./finalise.ts";
import { runRace } from "./race.ts";
import { QUEUED_SLICES, queueSlices } from "./slices.ts";

/** How long an ending waits for workers to store what had finished. One that takes longer is probably dead. */
const LAST_WRITES_MS = 1500;

export async function databaseTime({ tx }: Change): Promise<number> {
  const { rows } = await sql<{ ms: number }>`select extract(epoch from clock_timestamp()) * 1000 as ms`.execute(
    tx.kysely,
  );
  return rows[0]?.ms ?? 0;
}

/** From the commit on, no call starts. The first reason given is the one that stays. */
export async function beginEnding(
  change: Change,
  execution: Execution,
  outcome: Outcome | null,
  reason: string | null,
) {
  if (execution.phase !== "RUNNING") return;
  const endingSince = new Date(await databaseTime(change));
  await updateExecution(change.tx, execution, { phase: "ENDING", outcome, outcomeReason: reason, endingSince });
  await deleteJobs(change.tx, execution.id, "queued");
  change.announce("execution", execution.id);
}

/** Whether all results are there, going by the stored totals. That costs less than a search for missing ones. */
async function seemsDone({ tx }: Change, execution: Execution, experiments: Experiment[]): Promise<boolean> {
  if (!isScoringJob(execution)) return experiments.every(isWhole);
  const scorings = await readScorings(tx, execution, experiments);
  return experiments.every((each) =>
    scorings.every(({ metric }) => handledCount(metric) === each.executedCount - each.errorCount),
  );
}

/** Gives whether any job is left. */
async function refillQueue(change: Change, execution: Execution, experiments: Experiment[]): Promise<boolean> {
  const ids = experiments.map(({ id }) => id);
  const { queued, active } = await countJobs(change.tx, execution.id);
  if (queued > QUEUED_SLICES / 2) return true;
  const from = execution.nextPlace;
  const added = await queueSlices(change, execution, ids, { from, count: QUEUED_SLICES - queued });
  if (queued + active + added > 0) return true;
  // Work that no job covers, as when a job was lost or an outside pipeline has recorded more, gets another pass.
  const isDone = from === 0 || (await seemsDone(change, execution, experiments));
  return !isDone && (await queueSlices(change, execution, ids, { from: 0, count: QUEUED_SLICES })) > 0;
}

function sampleReason({ race, exampleCount }: Execution, { name }: Experiment): string {
  const [taken, total] = [race?.exampleCount, exampleCount].map((count) => count && formatCount(count));
  return `Early stopping left only "${name}" after ${taken} of ${total} examples, so its score rests on a sample.`;
}

async function advanceRunning(change: Change, execution: Execution): Promise<void> {
  const allExperiments = await readExecutionExperiments(change.tx, execution);
  const experiments = isScoringJob(execution) ? allExperiments : await runRace(change, execution, allExperiments);
  const [first] = experiments;
  const isDecided = experiments.length === 1 && allExperiments.filter(isActive).length > 1;
  if (first && isDecided && execution.earlyStopping?.stopWhenDecided && !isWhole(first)) {
    await beginEnding(change, execution, "COMPLETED", sampleReason(execution, first));
  } else if (!first || !(await refillQueue(change, execution, experiments))) {
    await beginEnding(change, execution, null, null);
  }
}

/** For an execution that the transaction has locked. */
export async function advance(change: Change, execution: Execution): Promise<void> {
  if (execution.phase === "RUNNING") await advanceRunning(change, execution);
  if (execution.phase !== "ENDING") return;
  const { active } = await countJobs(change.tx, execution.id);
  const waitedMs = (await databaseTime(change)) - Number(execution.endingSince);
  if (active === 0 || waitedMs > LAST_WRITES_MS) await finalise(change, execution);
}

/** Gives the execution as it then is, unless its experiment has been deleted. */
export function advanceExecution(core: Core, executionId: number, finished: readonly Job[] = []) {
  return withChange(core, async (change) => {
    const execution = await lockExecution(change.tx, "id", executionId);
    await core.queue.finish(change.tx, finished);
    if (execution) await advance(change, execution);
    return execution;
  });
}

export function listUnendedExecutions(core: Core) {
  return core.db.kysely
    .selectFrom("execution")
    .select(["id", "studyId"])
    .where(sql<boolean>`phase <> 'ENDED'`)
    .execute();
}
