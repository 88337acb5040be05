/** The threads, which start on first use, and the limits on what one request may take of them. */
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import type { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import { formatBytes, LIMITS, MIB } from "../../base/limits.ts";
import { log } from "../../base/log.ts";
import type { TaskAnswer, Batch } from "./tasks.ts";

export const THREAD_COUNT = Math.max(2, Math.min(availableParallelism() - 1, 4));
const IDLE_MS = 60_000;
const CHECK_MS = 200;

/** The request at `index` passed a limit and its thread was ended, with the answers that it had so far. */
interface Overrun {
  index: number;
  limit: string;
}

let started: Promise<Piscina> | undefined;

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: join(import.meta.dirname, `thread${extname(import.meta.filename)}`),
    minThreads: 0,
    maxThreads: THREAD_COUNT,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.scoringBytes / MIB, maxYoungGenerationSizeMb: 16 },
  }).on("error", (err: unknown) => log.error({ err }, "A scoring thread failed"));
}

/** The clock would also count the time that a busy or sleeping machine gives the thread no turn. Null once it has ended. */
async function processorSeconds(thread: Worker | undefined): Promise<number | null> {
  const usage = await thread?.cpuUsage().catch(() => null);
  return usage ? (usage.user + usage.system) / 1e6 : null;
}

async function watchBatch(requests: Batch["requests"]): Promise<TaskAnswer[] | Overrun> {
  const pool = await (started ??= startPool());
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const overran = new AbortController();
  let watched: { index: number; since: number } | undefined;

  async function check(): Promise<void> {
    const [threadId, index = 0] = progress;
    const used = await processorSeconds(pool.threads.find((thread) => thread.threadId === threadId));
    if (used === null || index !== progress[1]) return;
    if (watched?.index !== index) watched = { index, since: used };
    const seconds = LIMITS.scoringSeconds * (1 + Math.floor((requests[index]?.args.length ?? 0) / MIB));
    if (used - watched.since > seconds) overran.abort({ index, limit: `${seconds} seconds` } satisfies Overrun);
  }

  const timer = setInterval(() => void check(), CHECK_MS);
  // A thread that fails to start rejects no task.
  const failure = Promise.withResolvers<never>();
  pool.once("error", failure.reject);
  try {
    const answers: Promise<TaskAnswer[]> = pool.run({ requests, progress } satisfies Batch, { signal: overran.signal });
    return await Promise.race([answers, failure.promise]);
  } catch (error) {
    if (overran.signal.aborted) return overran.signal.reason as Overrun;
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return { index: progress[1] ?? 0, limit: `${formatBytes(LIMITS.scoringBytes)} of memory` };
  } finally {
    clearInterval(timer);
    pool.off("error", failure.reject);
  }
}

/** Batches wait here, since Piscina starts no thread for its own queue once all of them have been ended. */
const inTurn = pLimit(THREAD_COUNT);

export const runBatch = (requests: Batch["requests"]) => inTurn(watchBatch, requests);
