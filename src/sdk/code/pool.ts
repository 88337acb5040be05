/** Calls one piece of a user's own code: a function in this process, or a file in processes that stay warm. */
import { relative } from "node:path";
import { inspect } from "node:util";
import pLimit from "p-limit";
import { writeReply } from "../../../bin/write-reply.js";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import type { CodeOutcome } from "../../base/own-code.ts";
import type { OwnCode } from "../study-file/own-code.ts";
import { Child, whileLoading, within } from "./child.ts";

/** Does one call at a time. */
type Host = Pick<Child, "ask" | "kill" | "hasEnded" | "imported">;

export interface Pool {
  /** Rejects where the code cannot be loaded. */
  check(): Promise<void>;
  /** Never rejects. Where `signal` aborts, the outcome means nothing. */
  call(request: string, signal: AbortSignal): Promise<CodeOutcome>;
  close(): void;
}

const STACK_LINES = 12;

function inProcessHost(own: (call: never) => unknown): Host {
  async function ask(request: string) {
    try {
      return writeReply(await own(JSON.parse(request) as never));
    } catch (error) {
      const stack = (error instanceof Error && error.stack) || inspect(error);
      throw new Error(stack.split("\n").slice(0, STACK_LINES).join("\n"));
    }
  }
  return { ask, kill() {}, hasEnded: false, imported: [] };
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
  const hosts = new Set<Host>();
  const idle: Host[] = [];
  let isClosed = false;
  let edited: string | undefined;

  /** A process that has loaded the new text would give results that pass for those of the old. */
  async function requireUnedited(loaded: readonly string[], host?: Host): Promise<void> {
    if (loaded.length === 0) return;
    const file = await code.findEdited(loaded);
    if (file === undefined) return;
    edited = file;
    host?.kill();
    throw new Error(`${relative(".", file)} has changed since the study began.`);
  }

  async function start(): Promise<Host> {
    if (typeof body !== "string") return inProcessHost(body);
    // The check that counts follows the load. This one saves loading the file again for each call that is left.
    if (edited) await requireUnedited([edited]);
    if (isClosed) throw new Error("It was stopped.");
    const child = new Child(body, kind);
    hosts.add(child);
    await whileLoading(child, body, child.loaded);
    await requireUnedited(child.imported, child);
    return child;
  }

  async function borrow(): Promise<Host> {
    const host = idle.pop();
    if (!host?.hasEnded) return host ?? start();
    hosts.delete(host);
    return borrow();
  }

  async function call(request: string, signal: AbortSignal): Promise<CodeOutcome> {
    let host: Host | undefined;
    let startedAt: number | undefined;
    const latencyMs = () => (startedAt === undefined ? 0 : performance.now() - startedAt);
    try {
      signal.throwIfAborted();
      host = await borrow();
      signal.throwIfAborted();
      startedAt = performance.now();
      const late = `No reply came within ${timeoutMs} ms. Raise the timeout if calls take longer.`;
      const json = await within(host, host.ask(request), timeoutMs, late, signal);
      const tookMs = latencyMs();
      await requireUnedited(host.imported, host);
      return { latencyMs: tookMs, json: replyOf(code, json) };
    } catch (error) {
      return { latencyMs: latencyMs(), error: (error instanceof Error && error.message) || "It failed." };
    } finally {
      if (host) idle.push(host);
    }
  }

  return {
    check: async () => void idle.push(await start()),
    call: (request, signal) => limit(call, request, signal),
    close() {
      isClosed = true;
      for (const host of hosts) host.kill();
    },
  };
}
