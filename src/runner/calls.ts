/** The one retry layer. Every call to a model, a judge or a scoring service goes through `makeCall`. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Usage } from "../base/shapes.ts";
import type { Attempt, CallFailure } from "../providers/attempt.ts";
import { totalCost } from "../providers/cost.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import type { Expense, Settle } from "./budget.ts";
import { metricsOf } from "./metrics.ts";
import { LONGEST_WAIT_MS } from "./pace.ts";
import type { Session } from "./session.ts";
import type { Stop } from "./stop.ts";

export interface Call<Reply> extends Expense {
  experimentId: number;
  endpoint: Endpoint;
  purpose: "model" | "evaluator";
  /** Opens a reason, where the experiment's own name would not say whose call it was. */
  label: string;
  /** Whether it failed before the study resumed. */
  hasFailedBefore: boolean;
  send(signal: AbortSignal): Promise<Attempt<Reply>>;
}

/** The waits before the second, third and fourth attempts. Throttling does not use them up. */
const RETRY_DELAYS_MS = [500, 1500, 4500];
const FAILURES_THAT_HALT = 20;

type Paid = { usage: Usage };

/** One attempt, in its turn. A reservation outlives an attempt that was refused, since that cost nothing. */
async function sendOnce<Reply extends Paid>(
  session: Session,
  call: Call<Reply>,
  stop: Stop,
  { isRepeat, onSend }: { isRepeat: boolean; onSend: () => void },
): Promise<Attempt<Reply>> {
  const { core, pacer, lease } = session.worker;
  const route = session.routeOf(call.endpoint);
  const release = await pacer.acquire({ route, executionId: session.executionId, isRepeat, signal: stop.starts });
  const { calls, callSeconds, callsInFlight } = metricsOf(core);
  let failure: CallFailure | null | undefined;
  callsInFlight.inc();
  try {
    await lease.confirm(stop.starts);
    onSend();
    const attempt = await call.send(stop.calls);
    failure = attempt.ok ? null : attempt.failure;
    const labels = { provider: call.endpoint.provider, purpose: call.purpose };
    calls.inc({ ...labels, outcome: failure?.kind ?? "ok" });
    if (attempt.ok) callSeconds.observe(labels, attempt.latencyMs / 1000);
    // Before the slot is free, or the next call would take it.
    if (failure?.kind === "halt") session.halt(call.experimentId, call.label + failure.reason);
    return attempt;
  } finally {
    callsInFlight.dec();
    release(failure);
  }
}

/** Null where it is not to be sent again. */
function delayAfter({ kind, retryAfterMs }: CallFailure, retryCount: number): number | null {
  const askedMs = Math.min(retryAfterMs ?? 0, LONGEST_WAIT_MS);
  if (kind === "throttled") return askedMs;
  const delayMs = kind === "retry" || kind === "overloaded" ? RETRY_DELAYS_MS[retryCount] : undefined;
  return delayMs === undefined ? null : Math.max(askedMs, delayMs * (0.5 + Math.random() / 2));
}

function countFailure<Reply>(session: Session, call: Call<Reply>, number: number, { kind, reason }: CallFailure): void {
  // A resumed study retries its bad inputs one after another, which says nothing about the endpoint.
  if (kind === "fail" && call.hasFailedBefore) return;
  if (session.seriesOf(call.payer).fail(number) < FAILURES_THAT_HALT) return;
  session.halt(call.experimentId, `${call.label}${FAILURES_THAT_HALT} calls failed in a row. The last: ${reason}`);
}

/** Gives the attempt that answered, or the last that failed. It rejects where `stop` or a halt cuts it short. */
export async function makeCall<Reply extends Paid>(session: Session, call: Call<Reply>, stop: Stop) {
  let settle: Settle | undefined;
  let number = 0;
  let mayBeBilled = false;
  function onSend() {
    number ||= session.seriesOf(call.payer).next();
    mayBeBilled = true;
  }

  try {
    for (let retryCount = 0; ;) {
      settle ??= await session.budget.reserve(call, stop.starts);
      const attempt = await sendOnce(session, call, stop, { isRepeat: number > 0, onSend });
      if (attempt.ok) {
        const costUsd = totalCost(attempt.usage);
        settle(costUsd);
        settle = undefined;
        if (costUsd === null) session.noteUnknownCost(call.experimentId, call.label);
        return attempt;
      }

      const { failure } = attempt;
      if (failure.status === undefined && failure.kind !== "halt") {
        settle("unanswered");
        settle = undefined;
      }
      mayBeBilled = false;
      const delayMs = delayAfter(failure, retryCount);
      if (delayMs === null && failure.kind !== "halt") {
        countFailure(session, call, number, failure);
        return attempt;
      }
      if (failure.kind !== "throttled") retryCount++;
      await sleep(delayMs ?? 0, undefined, { signal: stop.starts });
    }
  } finally {
    settle?.(mayBeBilled ? "unanswered" : "unsent");
  }
}
