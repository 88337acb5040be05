/** Carries an execution's calls to the user's own code, which a command runs, and waits for their outcomes. */
import { randomUUID } from "node:crypto";
import { toId } from "../../base/ids.ts";
import { codeName, firstBatch, isCodeAddress, type CodeOutcome } from "../../base/own-code.ts";
import type { Core } from "../../core/context.ts";
import {
  announceCode,
  collectCodeOutcomes,
  listenForCode,
  offerCodeCalls,
  readCodeCalls,
  withdrawCodeCalls,
  type NewCodeCall,
} from "../../core/execution/code-calls.ts";
import type { Execution } from "../../core/execution/execution.ts";
import { hashAsUuid } from "../../core/execution/reuse.ts";
import type { Task } from "../../core/execution/work-left.ts";
import { CallError } from "../../providers/attempt.ts";
import type { Endpoint } from "../../providers/endpoint.ts";
import { coalesce } from "../background/coalesce.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";

interface OpenCall extends PromiseWithResolvers<CodeOutcome> {
  call: NewCodeCall;
}

/** How long the command must have given no sign before the study says so. */
const TELL_MS = 3000;
/**
 * The most silence that one review adds. A longer gap was a stall of the worker or the database, not of the command.
 */
const LONGEST_STEP_MS = 1000;
/** How long a call may lie untaken, since a study that nobody comes back to must not run for good. */
const HALT_SECONDS = 600;

export class CodeRelay {
  /** Null unless calls wait that no command takes. */
  waitReason: string | null = null;
  readonly #worker: { core: Core; giveUp: AbortSignal };
  readonly #execution: Execution;
  readonly #open = new Map<string, OpenCall>();
  readonly #unsent = new Set<NewCodeCall>();
  readonly #withdrawn: string[] = [];
  /**
   * By address: for how long no command has held or answered any of its calls. It is not timed for each call, because
   * one call can wait long behind others while the command is working.
   */
  #silencesMs = new Map<string, number>();
  #reviewedAt = performance.now();
  #stopListening: (() => void) | null = null;

  constructor(worker: { core: Core; giveUp: AbortSignal }, execution: Execution) {
    this.#worker = worker;
    this.#execution = execution;
  }

  /** The endpoint, with the way to reach it if it is own code. */
  attach(endpoint: Endpoint, task: Task): Endpoint {
    const { baseUrl } = endpoint;
    return isCodeAddress(baseUrl)
      ? { ...endpoint, relay: (body, signal) => this.#ask(this.#callOf(task, baseUrl, body), signal) }
      : endpoint;
  }

  /** At each heartbeat: finds the calls that were lost, and those that no command takes. */
  async review(): Promise<void> {
    const sent = [...this.#open.values()].filter(({ call }) => !this.#unsent.has(call));
    const ids = sent.map(({ call }) => call.id);
    const rows = ids.length > 0 ? await readCodeCalls(this.#worker.core.db, ids) : [];
    const unheldSeconds = new Map(rows.map((row) => [row.id, row.unheldSeconds]));
    for (const { call } of sent) if (!unheldSeconds.has(call.id) && this.#open.has(call.id)) this.#unsent.add(call);
    this.#reviewSilences(sent, unheldSeconds);
    if (sent.length > 0) void this.#synchronise();
  }

  #reviewSilences(sent: OpenCall[], unheldSeconds: ReadonlyMap<string, number>): void {
    const stepMs = Math.min(performance.now() - this.#reviewedAt, LONGEST_STEP_MS);
    this.#reviewedAt = performance.now();
    const before = this.#silencesMs;
    this.#silencesMs = new Map();
    this.waitReason = null;
    for (const [address, calls] of Map.groupBy(sent, ({ call }) => call.address)) {
      const seconds = calls.map(({ call }) => unheldSeconds.get(call.id) ?? 0);
      if (seconds.some((each) => each < 0)) continue;
      const silenceMs = (before.get(address) ?? 0) + stepMs;
      this.#silencesMs.set(address, silenceMs);
      if (silenceMs < TELL_MS) continue;
      const resume = `assay resume STUDY_FILE --study ${toId("Study", this.#execution.studyId ?? 0)}`;
      const reason = `No command answers for "${codeName(address)}", which is your own code. If it has ended, run \`${resume}\`.`;
      this.waitReason ??= reason;
      if (Math.max(...seconds) > HALT_SECONDS) for (const { reject } of calls) reject(new CallError("halt", reason));
    }
  }

  /**
   * The command goes on with the calls of a worker that was killed. The next worker gives them the same ids, so that it
   * collects their outcomes, and the code does not run twice.
   */
  #callOf({ experimentId, position, repetition }: Task, address: string, request: string): NewCodeCall {
    const id = hashAsUuid([
      this.#execution.id,
      this.#execution.epoch,
      experimentId,
      position,
      repetition,
      address,
      request,
    ]);
    return { id: this.#open.has(id) ? randomUUID() : id, address, request };
  }

  async #ask(call: NewCodeCall, signal: AbortSignal | undefined): Promise<CodeOutcome> {
    signal?.throwIfAborted();
    const open = { call, ...Promise.withResolvers<CodeOutcome>() };
    const abort = () => open.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#open.set(call.id, open);
    this.#unsent.add(call);
    this.#stopListening ??= listenForCode(this.#worker.core, "code-outcome", this.#execution.id, this.#wake);
    this.#wake();
    try {
      return await open.promise;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#unsent.delete(call);
      if (this.#open.delete(call.id)) {
        this.#withdrawn.push(call.id);
        await this.#synchronise();
      }
      if (this.#open.size === 0) {
        this.#stopListening?.();
        this.#stopListening = null;
      }
    }
  }

  readonly #wake = () => void this.#synchronise();

  /** It never rejects: a fault fails the calls that are open. */
  readonly #synchronise = coalesce(() =>
    withDatabaseRetry(() => this.#exchange(), this.#worker.giveUp).catch((error: unknown) => {
      for (const { reject } of this.#open.values()) reject(error);
    }),
  );

  async #exchange(): Promise<void> {
    const { core } = this.#worker;
    while (this.#unsent.size > 0) {
      const batch = firstBatch(this.#unsent, ({ request }) => request);
      await offerCodeCalls(core.db, this.#execution, batch);
      for (const call of batch) this.#unsent.delete(call);
      announceCode(core, "code-call", this.#execution.id);
    }
    const withdrawn = this.#withdrawn.splice(0);
    if (withdrawn.length > 0) await withdrawCodeCalls(core.db, withdrawn);
    if (this.#open.size === 0) return;
    for (const { id, outcome } of await collectCodeOutcomes(core.db, [...this.#open.keys()])) {
      const open = this.#open.get(id);
      if (!open) continue;
      this.#open.delete(id);
      this.#unsent.delete(open.call);
      this.#silencesMs.delete(open.call.address);
      open.resolve(JSON.parse(outcome) as CodeOutcome);
    }
  }
}
