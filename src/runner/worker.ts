/** Takes jobs for as long as it has room for them, and keeps its claim on those that it holds. */
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { log } from "../base/log.ts";
import type { Core } from "../core/context.ts";
import { readAssignments } from "../core/execution/assignments.ts";
import { registerWorker, unregisterWorker } from "../core/execution/workers.ts";
import { deleteExpiredExperiments } from "../core/deletion/delete.ts";
import { eraseUnclaimedImages } from "../core/deletion/images.ts";
import { eraseSomeLeftovers } from "../core/deletion/leftovers.ts";
import type { Job } from "../db/queue.ts";
import { BackgroundTasks } from "./background/background-tasks.ts";
import { Presence } from "./budget/presence.ts";
import { ActiveExecution } from "./jobs/active-execution.ts";
import { takeJobs } from "./jobs/intake.ts";
import { Lease } from "./jobs/lease.ts";
import { runJob } from "./jobs/run-job.ts";
import { sweep } from "./jobs/sweep.ts";
import { Pacer } from "./pacing/pacer.ts";
import { Peers } from "./pacing/peers.ts";

export interface WorkerOptions {
  /** The most calls that this worker has open at once, to all endpoints together. */
  concurrency?: number | undefined;
  /**
   * For a worker that lives as long as one command, with that command's secrets: it takes only these studies' jobs,
   * and a share of only their endpoints. The set may grow later.
   */
  onlyStudyIds?: ReadonlySet<number> | undefined;
}

export interface RunningWorker {
  /** Starts no more calls, hands its jobs back, and gives the calls in flight a few seconds to end. */
  close(): Promise<void>;
}

const DEFAULT_CONCURRENCY = 1024;
const HEARTBEAT_MS = 750;
const SWEEP_MS = 2000;
const EXPIRY_MS = 600_000;
const DRAIN_MS = 5000;
const LAST_WRITES_MS = 3000;

export async function startWorker(core: Core, options: WorkerOptions = {}): Promise<RunningWorker> {
  const { concurrency = DEFAULT_CONCURRENCY, onlyStudyIds } = options;
  const pacer = new Pacer(concurrency);
  const givingUp = new AbortController();
  setMaxListeners(0, givingUp.signal);
  const executions = new Map<string, ActiveExecution>();
  const heldSlices = () => [...executions.values()].flatMap((execution) => [...execution.slices]);
  const intake = new BackgroundTasks();
  const upkeep = new BackgroundTasks();

  const lookForJobs: () => void = intake.add("Taking jobs", HEARTBEAT_MS, async () => {
    const jobs = await takeJobs(core, [...executions.values()], onlyStudyIds);
    for (const [key, group] of Map.groupBy(jobs, (job) => `${job.executionId} ${job.epoch}`)) await start(key, group);
    if (jobs.length > 0) lookForJobs();
  });
  const id = randomUUID();
  const presence = new Presence(core);
  const worker = { core, pacer, lease: new Lease(), presence, giveUp: givingUp.signal, lookForJobs };

  /** The jobs are of one epoch of one execution. Where that is over, they are only deleted. */
  async function start(key: string, jobs: Job[]) {
    const [first] = jobs as [Job];
    let execution = executions.get(key);
    if (!execution) {
      const current = await readAssignments(core.db, first);
      if (!current) return core.queue.finish(core.db, jobs);
      execution = new ActiveExecution(worker, current.execution, current.assignments);
      executions.set(key, execution);
      if (onlyStudyIds) await join();
    }
    for (const job of jobs) void runJob(execution, job);
  }

  async function register() {
    const endpointKeys = onlyStudyIds ? [...executions.values()].flatMap(({ routes }) => routes.keys) : null;
    pacer.peers = new Peers(id, await registerWorker(core.db, { id, endpointKeys }));
  }

  /** The others give up part of their share as soon as they hear of it. */
  async function join() {
    await register();
    core.signals.announce("worker", 0);
  }

  async function refreshExecutions() {
    await Promise.all([...executions.values()].map((execution) => execution.refresh()));
    for (const [key, { isOver, slices }] of executions) if (isOver && slices.size === 0) executions.delete(key);
  }
  const refresh = upkeep.add("Reading the executions", null, refreshExecutions);

  const heartbeat = upkeep.add("The heartbeat", HEARTBEAT_MS, async () => {
    const askedAt = Date.now();
    const slices = heldSlices();
    const lost = await core.queue.renew(slices.map((slice) => slice.job));
    for (const slice of slices) if (lost.includes(slice.job)) slice.interrupt();
    await register();
    await refreshExecutions();
    worker.lease.renew(askedAt);
  });

  await join();
  const listeners = [
    core.signals.listen("execution", refresh),
    core.signals.listen("execution", lookForJobs),
    core.signals.listen("worker", heartbeat),
  ];
  intake.add("The sweep", SWEEP_MS, () => sweep(core));
  intake.add("Deleting expired experiments", EXPIRY_MS, () => deleteExpiredExperiments(core));
  intake.add("Erasing unclaimed images", EXPIRY_MS, () => eraseUnclaimedImages(core.db));
  intake.add("Finishing deletions", SWEEP_MS, () => eraseSomeLeftovers(core.db, SWEEP_MS));
  intake.start();
  upkeep.start();

  async function drain() {
    const interruptAll = () => heldSlices().forEach((slice) => slice.interrupt());
    interruptAll();
    const jobCount = heldSlices().length;
    if (jobCount > 0) log.info({ jobCount }, "The worker is shutting down, and waits for its calls");
    await intake.stop();
    interruptAll();
    await Promise.all(heldSlices().map((slice) => slice.ended.promise));
  }

  async function close() {
    const deadlines = [
      setTimeout(() => heldSlices().forEach((slice) => slice.abort()), DRAIN_MS),
      setTimeout(() => givingUp.abort(), DRAIN_MS + LAST_WRITES_MS),
    ];
    await drain();
    deadlines.forEach(clearTimeout);
    givingUp.abort();
    for (const stopListening of listeners) stopListening();
    await upkeep.stop();
    await presence.close();
    await unregisterWorker(core.db, id).catch((err: unknown) =>
      log.warn({ err }, "The worker could not be unregistered"),
    );
    core.signals.announce("worker", 0);
  }

  return { close };
}
