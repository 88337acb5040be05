/** Shares the threads out. Each owner's requests go in batches, so that a busy main thread seldom has to hand one over. */
import { parseSpelledJson } from "../../base/json.ts";
import { getOrCreate } from "../../base/maps.ts";
import { ScoringError } from "../subject.ts";
import { runBatch, THREAD_COUNT } from "./pool.ts";
import type { Batch, Tasks } from "./tasks.ts";

const BATCH_REQUESTS = 256;
const BATCH_CHARACTERS = 256 * 1024;
/** One thread is always left for the other owners. */
const THREADS_PER_OWNER = THREAD_COUNT - 1;
const GRACE_MS = 1000;

export interface Asker {
  /** Whose work it is, such as a study. Owners take turns. */
  owner: unknown;
  /** Once it aborts, a request that has waited for a second is dropped. Quick ones are still answered. */
  signal?: AbortSignal;
}

interface Waiting extends PromiseWithResolvers<string> {
  task: keyof Tasks;
  /** Written out only when its turn comes, so that a long value that many requests share is held once. */
  args: unknown[];
  signal: AbortSignal | undefined;
  since: number;
}

const queues = new Map<unknown, { waiting: Waiting[]; threadCount: number }>();

function takeBatch(waiting: Waiting[]) {
  const batch: Waiting[] = [];
  const requests: Batch["requests"] = [];
  for (let characters = 0; characters < BATCH_CHARACTERS && batch.length < BATCH_REQUESTS;) {
    const next = waiting.shift();
    if (!next) break;
    try {
      if (performance.now() - next.since > GRACE_MS) next.signal?.throwIfAborted();
      const args = JSON.stringify(next.args);
      characters += args.length;
      batch.push(next);
      requests.push({ task: next.task, args });
    } catch (error) {
      next.reject(error);
    }
  }
  return { batch, requests };
}

/** Runs one batch on a thread, and gives the requests that are still to be answered. */
async function takeTurn({ batch, requests }: ReturnType<typeof takeBatch>): Promise<Waiting[]> {
  if (batch.length === 0) return [];
  const outcome = await runBatch(requests).catch((fault: unknown) => batch.map(() => ({ fault })));
  if (!Array.isArray(outcome)) {
    const advice = "Simplify the pattern or the schema, or score a shorter part of the reply.";
    batch[outcome.index]?.reject(new ScoringError(`It takes over ${outcome.limit}. ${advice}`));
    return batch.toSpliced(outcome.index, 1);
  }
  for (const [index, answer] of outcome.entries()) {
    if ("fault" in answer) batch[index]?.reject(answer.fault);
    else batch[index]?.resolve(answer.result);
  }
  return batch.slice(outcome.length);
}

async function workOff(owner: unknown, queue: { waiting: Waiting[]; threadCount: number }): Promise<void> {
  queue.threadCount++;
  while (queue.waiting.length > 0) {
    const unanswered = await takeTurn(takeBatch(queue.waiting));
    queue.waiting.unshift(...unanswered);
  }
  if (--queue.threadCount === 0) queues.delete(owner);
}

/** Rejects with a `ScoringError` where the task passes a limit of time or memory. No other request is harmed by that. */
export async function inThread<Name extends keyof Tasks>(
  { owner, signal }: Asker,
  task: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  const queue = getOrCreate(queues, owner, () => ({ waiting: [], threadCount: 0 }));
  const request = { ...Promise.withResolvers<string>(), task, args, signal, since: performance.now() };
  queue.waiting.push(request);
  if (queue.threadCount < THREADS_PER_OWNER) void workOff(owner, queue);
  return (parseSpelledJson(await request.promise) as { result: unknown }).result as ReturnType<Tasks[Name]>;
}
