/** What one worker holds in memory for one epoch of an execution. It is over once no experiment is left to work on. */
import { toId } from "../../base/ids.ts";
import { log } from "../../base/log.ts";
import { getOrCreate } from "../../base/maps.ts";
import type { Core } from "../../core/context.ts";
import { advanceExecution } from "../../core/execution/advance.ts";
import { readActiveExperimentIds, readAssignments, type Assignment } from "../../core/execution/assignments.ts";
import { UNKNOWN_COST_REASON } from "../../core/execution/cost-cap.ts";
import type { Execution } from "../../core/execution/execution.ts";
import { reportCapReached, reportEnd, reportHalt, reportStart, reportWait } from "../../core/execution/reports.ts";
import type { Job } from "../../db/queue.ts";
import { coalesce } from "../background/coalesce.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import { Budget } from "../budget/budget.ts";
import type { Presence } from "../budget/presence.ts";
import { CallHistory } from "../calls/call-history.ts";
import { CodeRelay } from "../calls/code-relay.ts";
import { Waits, type CallOwner } from "../calls/waits.ts";
import { metricsOf } from "../metrics.ts";
import type { Pacer } from "../pacing/pacer.ts";
import { Routes } from "../pacing/routes.ts";
import type { Lease } from "./lease.ts";
import { ResultStore } from "./result-store.ts";
import type { Slice } from "./slice.ts";
import { StoredOutputs } from "./stored-outputs.ts";

export interface WorkerContext {
  core: Core;
  pacer: Pacer;
  lease: Lease;
  presence: Presence;
  /** Aborts when a worker that is shutting down can wait for the database no longer. */
  giveUp: AbortSignal;
  lookForJobs: () => void;
}

const REREAD_ASSIGNMENTS_MS = 5000;
const REPEAT_WAIT_MS = 3000;

export class ActiveExecution {
  readonly worker: WorkerContext;
  /** The execution's row, as of this worker's first job for it. */
  readonly row: Execution;
  readonly executionId: number;
  readonly epoch: number;
  /** By experiment id, for those that go on. */
  readonly assignments: Map<number, Assignment>;
  readonly slices = new Set<Slice>();
  readonly routes: Routes;
  readonly code: CodeRelay;
  readonly budget: Budget;
  readonly results: ResultStore;
  readonly outputs: StoredOutputs;
  readonly waits = new Waits();
  /** Settles once the stored status says that work has begun. */
  readonly started: Promise<void>;
  /** As of the last look at the queue. Until a job is queued, another look would find none too. */
  hasNoQueuedJobs = false;
  #assignmentsReadAt = Date.now();
  #reportedWait = { reason: null as string | null, at: 0 };
  #reports = Promise.resolve();
  readonly #histories = new Map<string, CallHistory>();
  readonly #finishedJobs: Job[] = [];

  constructor(worker: WorkerContext, row: Execution, assignments: Map<number, Assignment>) {
    this.worker = worker;
    this.row = row;
    this.executionId = row.id;
    this.epoch = row.epoch;
    this.assignments = new Map(assignments);
    this.routes = new Routes(worker.pacer, row);
    this.code = new CodeRelay(worker, row);
    this.results = new ResultStore(worker, row);
    this.outputs = new StoredOutputs(worker);
    this.budget = new Budget({
      worker,
      execution: row,
      onExhausted: (shortfall) => this.#end(() => reportCapReached(worker.core, this, shortfall)),
      onFault: (error) => this.haltForFault(error),
    });
    const startedAt = new Date();
    this.#report(() => reportStart(worker.core, this, startedAt));
    this.started = this.#reports;
    this.#update(assignments);
  }

  get isOver(): boolean {
    return this.assignments.size === 0;
  }

  get wantedTaskCount(): number {
    if (this.results.isBackedUp) return 0;
    const openCount = this.slices.values().reduce((sum, slice) => sum + slice.openCount, 0);
    return Math.max(0, this.routes.taskCount - Math.max(0, openCount - this.results.pendingCount));
  }

  historyOf(callGroup: string): CallHistory {
    return getOrCreate(this.#histories, callGroup, () => new CallHistory());
  }

  /** Learns of a cancel, a halt or a stop that came from elsewhere, and of changes to runtimes and evaluators. */
  async refresh(): Promise<void> {
    const { db } = this.worker.core;
    this.keepOnly(await readActiveExperimentIds(db, this));
    if (Date.now() - this.#assignmentsReadAt > REREAD_ASSIGNMENTS_MS) {
      this.#assignmentsReadAt = Date.now();
      const current = await readAssignments(db, this);
      if (current) this.#update(current.assignments);
    }
    if (this.routes.concurrency === 0) for (const slice of this.slices) slice.interrupt();
    this.budget.keepAlive();
    await this.code.review();
    this.#reviewWaits();
  }

  /** Aborts the work on every other experiment. */
  keepOnly(experimentIds: Pick<ReadonlySet<number>, "has">): void {
    for (const id of this.assignments.keys()) if (!experimentIds.has(id)) this.assignments.delete(id);
    for (const slice of this.slices) slice.keepOnly(experimentIds);
  }

  /** Deletes the job and moves the execution on. Jobs that finish together share one transaction. */
  finish(job: Job): Promise<void> {
    this.#finishedJobs.push(job);
    return this.#advance();
  }

  /** Settles once this worker's spending, and what it has halted or ended, are stored. */
  async reported(): Promise<void> {
    await this.budget.saved();
    await this.#reports;
  }

  halt(experimentId: number, reason: string, evaluationProviderId: number | null = null): void {
    if (!this.assignments.delete(experimentId)) return;
    this.keepOnly(this.assignments);
    log.warn({ experimentId: toId("Experiment", experimentId) }, "An experiment halted; its job holds the reason");
    metricsOf(this.worker.core).halts.inc();
    this.#report(() => reportHalt(this.worker.core, this, experimentId, reason, evaluationProviderId));
  }

  /** For an error of our own. Trying again would only pay for the same calls again. */
  haltForFault(err: unknown, experimentIds = [...this.assignments.keys()]): void {
    if (this.worker.giveUp.aborted) return;
    log.error({ err, experimentIds: experimentIds.map((id) => toId("Experiment", id)) }, "A task failed unexpectedly");
    for (const id of experimentIds) this.halt(id, "Assay met an internal error, which is in the worker's log.");
  }

  noteUnknownCost({ experimentId, label, evaluationProviderId }: CallOwner): void {
    if (this.row.maxCostUsd === null) return;
    this.halt(experimentId, label + UNKNOWN_COST_REASON, evaluationProviderId);
    const reason = "Another candidate's cost is unknown, so the cost cap cannot be kept.";
    this.#end(() => reportEnd(this.worker.core, this, "FAILED", reason));
  }

  /** Disabling a runtime or an evaluation provider stops its calls, in running studies too. */
  #update(assignments: ReadonlyMap<number, Assignment>): void {
    for (const [id, assignment] of assignments) {
      if (this.assignments.has(id)) this.assignments.set(id, assignment);
      const used = [
        { endpoint: assignment.setup?.runtime, providerId: null },
        ...assignment.scorings.flatMap(({ evaluator }) =>
          [evaluator, evaluator.runtime].map((endpoint) => ({ endpoint, providerId: evaluator.id })),
        ),
      ];
      const { endpoint, providerId } = used.find((each) => each.endpoint?.enabled === false) ?? {};
      if (endpoint) this.halt(id, `"${endpoint.name}" has been disabled. Enable it to go on.`, providerId);
    }
    this.routes.update(assignments.values());
  }

  #reviewWaits(): void {
    const now = performance.now();
    const { stalled, hopeless } = this.waits.review(now);
    for (const [call, reason] of hopeless) this.halt(call.experimentId, reason, call.evaluationProviderId);
    const reason =
      this.routes.waitReason ?? this.code.waitReason ?? stalled ?? this.budget.waitReason(this.routes.concurrency);
    const previous = this.#reportedWait;
    if (reason === previous.reason && (reason === null || now - previous.at < REPEAT_WAIT_MS)) return;
    this.#reportedWait = { reason, at: now };
    this.#report(() => reportWait(this.worker.core, this, reason, previous.reason));
  }

  readonly #advance = coalesce(async () => {
    const { core, giveUp, lookForJobs } = this.worker;
    const finished = this.#finishedJobs.splice(0);
    await withDatabaseRetry(() => advanceExecution(core, this.executionId, finished), giveUp);
    lookForJobs();
  });

  #end(send: () => Promise<void>): void {
    this.keepOnly(new Set());
    this.#report(send);
  }

  #report(send: () => Promise<void>): void {
    this.#reports = this.#reports
      .then(() => withDatabaseRetry(send, this.worker.giveUp))
      .catch((err: unknown) => log.error({ err, executionId: this.executionId }, "A status could not be stored"));
  }
}
