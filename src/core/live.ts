/** Keeps subscribers up to date from the tables. All who follow one thing in a process share one reader. */
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../base/log.ts";
import { getOrCreate } from "../base/maps.ts";
import { sharedDb } from "../db/connection.ts";
import type { Topic } from "../db/signals.ts";
import { perProcess, TRUSTED_ACTOR, type Context, type Core } from "./context.ts";

export interface LiveView<State> {
  /** Views with equal keys are the same view. */
  key: string;
  /** It runs as the server, for everyone: check that the caller may see the thing before following it. */
  read(ctx: Context, previous: State | undefined): Promise<State>;
  /** Whether a change to these ids calls for another read. */
  isAffected(state: State, topic: Topic, ids: ReadonlySet<number>): boolean;
  /** A follower is sent a state only when this differs from the last one's. */
  versionOf(state: State): string | number;
}

const TOPICS: readonly Topic[] = ["experiment", "study", "review"];
const PAUSE_BETWEEN_READS_MS = 60;
const RETRY_MS = 500;

/**
 * Repeats `read` until it works, so that a subscription survives a database restart. Undefined once `signal` aborts.
 */
export async function readPatiently<Value>(
  read: () => Promise<Value>,
  signal: AbortSignal,
): Promise<Value | undefined> {
  while (!signal.aborted) {
    try {
      return await read();
    } catch (err) {
      if (!signal.aborted) log.warn({ err }, "A subscription's read failed, and will be tried again");
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
  return undefined;
}

function startReader<State>(core: Core, view: LiveView<State>) {
  const stopped = new AbortController();
  const reader = {
    followers: new Set<() => void>(),
    startedReads: 0,
    latest: undefined as { state: State; version: string | number; read: number } | undefined,
    wake,
    stop: () => stopped.abort(),
  };
  let phase: "idle" | "reading" | "pausing" = "idle";
  let isStale = false;

  async function readWhileStale() {
    while (isStale) {
      [isStale, phase] = [false, "reading"];
      const read = ++reader.startedReads;
      const ctx = { ...core, db: sharedDb(core.db), actor: TRUSTED_ACTOR };
      const state = await readPatiently(() => view.read(ctx, reader.latest?.state), stopped.signal);
      if (state === undefined) return;
      reader.latest = { state, version: view.versionOf(state), read };
      phase = "pausing";
      for (const notify of reader.followers) notify();
      await sleep(PAUSE_BETWEEN_READS_MS);
    }
    phase = "idle";
  }

  function wake() {
    isStale = true;
    if (phase === "idle") void readWhileStale();
  }

  for (const topic of TOPICS) {
    const stopListening = core.signals.listen(topic, (ids) => {
      // During a read, any signal calls for another: the new state may depend on ids that the last did not have.
      if (!ids || !reader.latest || phase === "reading" || view.isAffected(reader.latest.state, topic, ids)) wake();
    });
    stopped.signal.addEventListener("abort", stopListening);
  }
  return reader;
}

type SharedReader<State> = ReturnType<typeof startReader<State>>;

const readersOf = perProcess(() => new Map<string, SharedReader<unknown>>());

/** The state as of now, then each change until `signal` aborts. One who is slow skips to the newest. */
export async function* follow<State>(core: Core, view: LiveView<State>, signal: AbortSignal): AsyncGenerator<State> {
  const readers = readersOf(core);
  const reader = getOrCreate(readers, view.key, () => startReader(core, view)) as SharedReader<State>;
  let resume = () => {};
  const notify = () => resume();
  reader.followers.add(notify);
  signal.addEventListener("abort", notify);

  const readsBefore = reader.startedReads;
  reader.wake();
  try {
    let sent: string | number | undefined;
    while (!signal.aborted) {
      const { latest } = reader;
      if (latest && latest.read > readsBefore && latest.version !== sent) {
        sent = latest.version;
        yield latest.state;
      } else {
        await new Promise<void>((resolve) => (resume = resolve));
      }
    }
  } finally {
    reader.followers.delete(notify);
    if (reader.followers.size === 0) {
      readers.delete(view.key);
      reader.stop();
    }
  }
}
