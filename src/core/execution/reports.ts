/** What a worker reports about an execution. A report from an earlier epoch changes nothing. */
import { leaveRace } from "../../stats/early-stopping.ts";
import type { Core } from "../context.ts";
import { beginEnding, databaseTime } from "./advance.ts";
import { capReachedReason, leastCap, type Shortfall } from "./cost-cap.ts";
import {
  announceExecution,
  withChange,
  isActive,
  isScoringJob,
  lockExecution,
  readExecutionExperiments,
  updateExecution,
  changeProgress,
  type Change,
  type Execution,
  type ExecutionEpoch,
  type Outcome,
} from "./execution.ts";

function report(core: Core, of: ExecutionEpoch, work: (change: Change, execution: Execution) => Promise<void>) {
  return withChange(core, async (change) => {
    const execution = await lockExecution(change.tx, "id", of.executionId);
    if (execution?.epoch === of.epoch && execution.phase !== "ENDED") await work(change, execution);
  });
}

export function reportStart(core: Core, of: ExecutionEpoch, startedAt: Date): Promise<void> {
  return report(core, of, async (change, execution) => {
    if (isScoringJob(execution)) {
      await updateExecution(change.tx, execution, { startedAt: execution.startedAt ?? startedAt });
      return announceExecution(change, execution);
    }
    const pending = (await readExecutionExperiments(change.tx, execution)).filter(
      ({ jobStatus }) => jobStatus === "PENDING",
    );
    await changeProgress(change, pending, { jobStatus: "RUNNING" });
    const firstStarts = pending.filter(({ startedAt }) => startedAt === null);
    await changeProgress(change, firstStarts, { startedAt });
  });
}

/** A study's other experiments go on. A scoring job ends, and leaves its experiment as it is. */
export function reportHalt(
  core: Core,
  of: ExecutionEpoch,
  experimentId: number,
  reason: string,
  haltingProviderId: number | null,
): Promise<void> {
  return report(core, of, async (change, execution) => {
    if (isScoringJob(execution)) return beginEnding(change, execution, "FAILED", reason);
    const halted = (await readExecutionExperiments(change.tx, execution)).filter(
      (each) => each.id === experimentId && isActive(each),
    );
    await changeProgress(change, halted, {
      jobStatus: "ERROR",
      failureReason: reason,
      haltingProviderId,
      endedAt: new Date(),
    });
    const { race } = execution;
    if (race) {
      leaveRace(race, experimentId);
      await updateExecution(change.tx, execution, { race });
    }
    change.announce("execution", execution.id);
  });
}

export function reportCapReached(core: Core, of: ExecutionEpoch, shortfall: Shortfall): Promise<void> {
  return report(core, of, async (change, execution) => {
    const reason = capReachedReason(execution, await readExecutionExperiments(change.tx, execution), shortfall);
    await updateExecution(change.tx, execution, { leastCapUsd: leastCap(shortfall) });
    await beginEnding(change, execution, "CANCELLED", reason);
  });
}

/**
 * `previous` is what this worker reported last. A worker may clear only its own reason, since others may still wait.
 */
export function reportWait(core: Core, of: ExecutionEpoch, reason: string | null, previous: string | null) {
  return report(core, of, async (change, execution) => {
    if (reason === null && execution.waitReason !== previous) return;
    const isNews = reason !== execution.waitReason;
    await updateExecution(change.tx, execution, {
      waitReason: reason,
      waitSeenAt: new Date(await databaseTime(change)),
    });
    if (isNews) await announceExecution(change, execution);
  });
}

export function reportEnd(core: Core, of: ExecutionEpoch, outcome: Outcome, reason: string): Promise<void> {
  return report(core, of, (change, execution) => beginEnding(change, execution, outcome, reason));
}
