/** Runs a job's tasks, and then finishes the job or hands it back. */
import { LIMITS } from "../../base/limits.ts";
import { log } from "../../base/log.ts";
import { readExamplesAt } from "../../core/assets/examples.ts";
import { firstWithImages } from "../../core/assets/read-images.ts";
import { readActiveExperimentIds } from "../../core/execution/assignments.ts";
import { readTasks } from "../../core/execution/work-left.ts";
import type { Db } from "../../db/connection.ts";
import type { Job } from "../../db/queue.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import type { ActiveExecution } from "./active-execution.ts";
import { handBack } from "./intake.ts";
import { PendingRuns } from "./pending-runs.ts";
import { Slice } from "./slice.ts";
import { runTask } from "./task.ts";

/** By position: the first of them, and as many of the next as a job may hold with their images. */
async function readExamples(db: Db, versionId: number, positions: number[]) {
  const stored = await readExamplesAt(db, versionId, positions);
  const examples = await firstWithImages(db, stored.values(), LIMITS.jobExamplesBytes);
  return new Map(examples.map((example) => [example.position, example]));
}

/** Runs the tasks of as many of the examples as may be held at once, and gives the positions that are left. */
async function runSome(execution: ActiveExecution, slice: Slice, wanted: number[]): Promise<number[]> {
  const { row, assignments, worker } = execution;
  const { positions, place } = slice.job;
  const read = () =>
    Promise.all([
      readTasks(worker.core.db, row, [...assignments.keys()], wanted),
      readExamples(worker.core.db, row.datasetVersionId, wanted),
      readActiveExperimentIds(worker.core.db, execution),
      execution.started,
    ]);
  const [due, examples, activeIds] = await withDatabaseRetry(read, worker.giveUp);
  // A job can arrive before the signal of a stop or a cancel does.
  execution.keepOnly(activeIds);
  if (slice.isInterrupted || execution.isOver) return [];
  if (examples.size === 0) throw new Error(`The dataset version has no example at position ${wanted[0]}`);

  slice.openCount = due.length;
  const tasks = due.filter(({ position }) => examples.has(position));
  const pendingRuns = new PendingRuns(tasks);
  const endings = tasks.map(async (task) => {
    const { experimentId, position } = task;
    const [assignment, example] = [assignments.get(experimentId), examples.get(position)];
    const stop = slice.stopOf(experimentId);
    try {
      if (!assignment || !example) return;
      await runTask({
        ...assignment,
        execution,
        task,
        example,
        place: place + positions.indexOf(position),
        stop,
        pendingRuns,
      });
    } catch (error) {
      if (!stop.starts.aborted) execution.haltForFault(error, [experimentId]);
    } finally {
      pendingRuns.settle(task);
      slice.openCount--;
      if (!execution.hasNoQueuedJobs && execution.wantedTaskCount > 0) worker.lookForJobs();
    }
  });
  await Promise.all(endings);
  return wanted.filter((position) => !examples.has(position));
}

async function runTasks(execution: ActiveExecution, slice: Slice): Promise<void> {
  let { positions } = slice.job;
  while (positions.length > 0) positions = await runSome(execution, slice, positions);
}

/** It never rejects. A job that is neither finished nor handed back returns to the queue when its heartbeat lapses. */
export async function runJob(execution: ActiveExecution, job: Job): Promise<void> {
  const { core, giveUp } = execution.worker;
  const slice = new Slice(job);
  // After a long outage, a worker can be given a job that it still holds. Its calls must not be made twice.
  const earlier = [...execution.slices].filter((other) => other.job.id === job.id);
  for (const other of earlier) other.interrupt();
  execution.slices.add(slice);
  try {
    await Promise.all(earlier.map((other) => other.ended.promise));
    if (execution.routes.concurrency === 0) slice.interrupt();
    await runTasks(execution, slice).catch((error: unknown) => execution.haltForFault(error));
    slice.openCount = 0;
    await execution.reported();
    if (slice.isInterrupted && !execution.isOver) await withDatabaseRetry(() => handBack(core, job), giveUp);
    else await execution.finish(job);
  } catch (err) {
    log.error({ err, executionId: job.executionId }, "A job could not be ended; it will be taken again");
  } finally {
    execution.slices.delete(slice);
    slice.ended.resolve();
  }
}
