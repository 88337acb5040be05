/** Calls one piece of a user's own code: a function in this process, or a file in processes that stay warm. */
import pLimit from "p-limit";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import type { CodeOutcome } from "../../base/own-code.ts";
import { hashOfFile, type OwnCode } from "../study-file/own-code.ts";
import { Child } from "./child.ts";

/** Does one call at a time. */
type Caller = Pick<Child, "ask" | "kill" | "loaded" | "hasEnded">;

export interface Pool {
  /** Rejects where the code cannot be loaded. */
  check(): Promise<void>;
  /** Never rejects. Where `signal` aborts, the outcome means nothing. */
  call(request: string, signal: AbortSignal): Promise<CodeOutcome>;
  close(): void;
}

const LOAD_MS = 300_000;
const STACK_LINES = 12;

function callerOf(own: (call: never) => unknown): Caller {
  async function ask(request: string) {
    try {
      return JSON.stringify(await own(JSON.parse(request) as never)) ?? "null";
    } catch (error) {
      const stack = (error instanceof Error && error.stack) || String(error);
      throw new Error(stack.split("\n").slice(0, STACK_LINES).join("\n"));
    }
  }
  return { ask, kill() {}, loaded: Promise.resolve(), hasEnded: false };
}

/** Kills the caller where the work takes too long, or is no longer wanted. */
async function within<Result>(caller: Caller, work: Promise<Result>, ms: number, late: string, signal?: AbortSignal) {
  const { promise, reject } = Promise.withResolvers<never>();
  function stop() {
    reject(new Error(late));
    caller.kill();
  }
  const timer = setTimeout(stop, ms);
  signal?.addEventListener("abort", stop);
  try {
    return await Promise.race([promise, work]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/** In the form of a pipeline's or a scoring service's reply. */
function replyOf({ kind }: OwnCode, json: string): string {
  if (json === "null") throw new Error(`${kind}() returned nothing, or a value that JSON cannot hold.`);
  const reply = kind === "run" && !json.startsWith("{") ? `{"output":${json}}` : json;
  if (Buffer.byteLength(reply) <= LIMITS.valueBytes) return reply;
  throw new Error(`The reply is over the limit of ${formatBytes(LIMITS.valueBytes)}.`);
}

export function openPool(code: OwnCode): Pool {
  const { body, kind, timeoutMs } = code;
  const limit = pLimit(code.maxConcurrency);
  const callers = new Set<Caller>();
  const idle: Caller[] = [];
  let isClosed = false;

  async function start(): Promise<Caller> {
    if (typeof body !== "string") return callerOf(body);
    // A new process would load the new text, and its results would pass for those of the old.
    if ((await hashOfFile(body)) !== code.sha256) throw new Error(`${body} has changed since the study began.`);
    if (isClosed) throw new Error("It was stopped.");
    const child = new Child(body, kind);
    callers.add(child);
    await within(child, child.loaded, LOAD_MS, `${body} did not load within ${LOAD_MS / 1000} seconds.`);
    return child;
  }

  async function borrow(): Promise<Caller> {
    const caller = idle.pop();
    if (!caller?.hasEnded) return caller ?? start();
    callers.delete(caller);
    return borrow();
  }

  async function call(request: string, signal: AbortSignal): Promise<CodeOutcome> {
    let caller: Caller | undefined;
    let startedAt: number | undefined;
    const latencyMs = () => (startedAt === undefined ? 0 : performance.now() - startedAt);
    try {
      signal.throwIfAborted();
      caller = await borrow();
      signal.throwIfAborted();
      startedAt = performance.now();
      const late = `No reply came within ${timeoutMs} ms. Raise the timeout if calls take longer.`;
      const json = await within(caller, caller.ask(request), timeoutMs, late, signal);
      return { latencyMs: latencyMs(), json: replyOf(code, json) };
    } catch (error) {
      return { latencyMs: latencyMs(), error: (error instanceof Error && error.message) || "It failed." };
    } finally {
      if (caller) idle.push(caller);
    }
  }

  return {
    check: async () => void idle.push(await start()),
    call: (request, signal) => limit(call, request, signal),
    close() {
      isClosed = true;
      for (const caller of callers) caller.kill();
    },
  };
}
