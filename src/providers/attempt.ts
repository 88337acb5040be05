import type { Usage } from "../base/shapes.ts";
import { isBilled } from "./cost.ts";

/**
 * - `throttled`: slow down and send it again, however often it takes.
 * - `crowded`: it did not fit beside the other open calls, so send it again with fewer.
 * - `overloaded`: slow down, and send it again a limited number of times.
 * - `retry`: send it again a limited number of times.
 * - `fail`: this one request can never succeed.
 * - `halt`: no request will succeed until a person steps in.
 */
export type FailureKind = "throttled" | "crowded" | "overloaded" | "retry" | "fail" | "halt";

export interface CallFailure {
  kind: FailureKind;
  /** Holds no secret, so it can be stored and shown. It may quote the prompt, so it is not for logs. */
  reason: string;
  /** How long the other side asked us to wait, if it said. */
  retryAfterMs: number | null;
  /** Of the reply that refused the call, if one did. */
  status?: number;
  /** Whether it is known not to be billed: it never arrived, or it was refused before any work began. */
  wasFree?: boolean;
  /** Whether the server could not be reached, which cannot be the input's fault. */
  isUnreachable?: boolean;
  /** What the reply says was used. It is billed, whatever else is wrong with the reply. */
  usage?: Usage;
  /** Whether a further request of the attempt got no reply, and may be billed beyond `usage`. */
  isPartlyUnanswered?: boolean;
}

export interface Timing {
  startTime: Date;
  latencyMs: number;
}

export type Attempt<Result> = Timing & (({ ok: true } & Result) | { ok: false; failure: CallFailure });

/** Carries a failure up to `attempt`, through any library in between. */
export class CallError extends Error {
  override readonly name = "CallError";
  readonly failure: CallFailure;

  constructor(kind: FailureKind, reason: string, details?: Partial<Omit<CallFailure, "kind" | "reason">>) {
    super(`A call failed (${kind}).`);
    this.failure = { kind, reason, retryAfterMs: null, wasFree: kind === "halt", ...details };
  }
}

/** Keeps what a reply says was used, whether `read` gives a result or throws a `CallError`. */
export function withUsage<Result>(usage: Usage, read: () => Result): Result & { usage: Usage } {
  try {
    return { ...read(), usage };
  } catch (error) {
    if (error instanceof CallError && isBilled(usage)) Object.assign(error.failure, { usage, wasFree: false });
    throw error;
  }
}

/**
 * Adds an exchange's time to the attempt's latency. Nothing else is timed, so loading code or a secret never passes for
 * a slow model. `tookMs` reads the time from the result, where the other side has measured it.
 */
export type Stopwatch = <T>(exchange: () => Promise<T>, tookMs?: (result: T) => number) => Promise<T>;

/** Turns a `CallError` into a result. An abort, or a fault of ours, is thrown on. */
export async function attempt<Result>(work: (timed: Stopwatch) => Promise<Result>): Promise<Attempt<Result>> {
  const timing: Timing = { startTime: new Date(), latencyMs: 0 };
  const timed: Stopwatch = async (exchange, tookMs) => {
    if (timing.latencyMs === 0) timing.startTime = new Date();
    const start = performance.now();
    let statedMs: number | undefined;
    try {
      const result = await exchange();
      statedMs = tookMs?.(result);
      return result;
    } finally {
      timing.latencyMs += statedMs ?? performance.now() - start;
    }
  };
  try {
    const result = await work(timed);
    return { ...result, ...timing, ok: true };
  } catch (error) {
    if (error instanceof CallError) return { ...timing, ok: false, failure: error.failure };
    throw error;
  }
}
