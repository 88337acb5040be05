/** The one retry layer. Every call to a model, a judge or a scoring service goes through `makeCall`. */
import { setTimeout as sleep } from "node:timers/promises";
import { UNKNOWN_USAGE, type Usage } from "../../base/shapes.ts";
import type { Attempt, CallFailure, Timing } from "../../providers/attempt.ts";
import { loadModel } from "../../providers/call-model.ts";
import { addUsages, totalCost } from "../../providers/cost.ts";
import type { Endpoint } from "../../providers/endpoint.ts";
import type { ModelReply } from "../../providers/provider.ts";
import type { Charge } from "../budget/account.ts";
import type { Expense, Reservation } from "../budget/budget.ts";
import type { ActiveExecution } from "../jobs/active-execution.ts";
import { metricsOf } from "../metrics.ts";
import { LONGEST_WAIT_MS } from "../pacing/pace.ts";
import type { Ending } from "../pacing/paced-endpoint.ts";
import type { PacedCall } from "../pacing/pacer.ts";
import { FAILURES_THAT_HALT, type CallHistory } from "./call-history.ts";
import type { StopSignals } from "./stop-signals.ts";
import type { WaitingCall } from "./waits.ts";

export interface Call<Reply> extends Expense {
  experimentId: number;
  /** Null for the candidate's own call. */
  evaluationProviderId: number | null;
  endpoint: Endpoint;
  /** Null for a scoring service. */
  model: string | null;
  purpose: "model" | "evaluator";
  /** The start of a halt's reason, where the experiment's own name would not say whose call it was. */
  label: string;
  /**
   * Whether it failed in an earlier epoch or job. A refused input or an unreadable reply then does not count towards a
   * halt: a retry sends the bad inputs one after another, which would look like a broken endpoint.
   */
  hasFailedBefore: boolean;
  send(signal: AbortSignal): Promise<Attempt<Reply>>;
  /** Why a reply is of no use, or null where it is. */
  whyUnreadable?(reply: Reply & Timing): string | null;
}

/** The waits before the second, third and fourth attempts. Throttling and crowding do not use them up. */
const RETRY_DELAYS_MS = [500, 1500, 4500];

type Paid = Pick<ModelReply, "usage" | "swapsModels" | "isUncounted">;

interface Sending extends Pick<PacedCall, "isRepeat" | "swapsModels"> {
  reservation: Reservation;
  onSend: () => void;
}

/** One attempt, once the pacer lets it go. Null where its reservation has become void by then. */
async function sendOnce<Reply extends Paid>(
  execution: ActiveExecution,
  call: Call<Reply>,
  stop: StopSignals,
  { reservation, isRepeat, swapsModels, onSend }: Sending,
): Promise<Attempt<Reply> | null> {
  const { core, pacer, lease } = execution.worker;
  const route = execution.routes.to(call.endpoint);
  const { release, isAlone, mustLoad } = await pacer.acquire({
    route,
    model: call.model,
    caller: execution.routes.callerOf(call.group),
    executionId: execution.executionId,
    isRepeat,
    swapsModels,
    signal: stop.starts,
  });
  const { calls, callSeconds, callsInFlight } = metricsOf(core);
  let ending: Ending | undefined;
  callsInFlight.inc();
  try {
    if (mustLoad) await loadModel(call.endpoint, call.model, stop.starts);
    await execution.results.untilRoom(stop.starts);
    await lease.confirm(stop.starts);
    if (reservation.isVoid()) return null;
    onSend();
    const attempt = await call.send(stop.calls);
    const failure = attempt.ok ? null : attempt.failure;
    // A timer may fire a moment early.
    ending = {
      failure,
      latencyMs: attempt.latencyMs,
      isTimeout: failure !== null && attempt.latencyMs > call.endpoint.timeoutMs * 0.99,
      ...(attempt.ok && { usage: attempt.usage, swapsModels: attempt.swapsModels }),
    };
    const labels = { provider: call.endpoint.provider, purpose: call.purpose };
    calls.inc({ ...labels, outcome: failure?.kind ?? "ok" });
    if (attempt.ok) callSeconds.observe(labels, attempt.latencyMs / 1000);
    // Halt before `release`, or the next call would take the slot and be sent.
    if (failure?.kind === "halt")
      execution.halt(call.experimentId, call.label + failure.reason, call.evaluationProviderId);
    // No call crowds one that is alone, so there are no fewer to send it with.
    if (attempt.ok || attempt.failure.kind !== "crowded" || !isAlone()) return attempt;
    return { ...attempt, failure: { ...attempt.failure, kind: "retry" } };
  } finally {
    callsInFlight.dec();
    release(ending);
  }
}

const askedWaitMs = ({ retryAfterMs }: CallFailure) => Math.min(retryAfterMs ?? 0, LONGEST_WAIT_MS);

function describeWait({ reason, retryAfterMs }: CallFailure): string {
  return retryAfterMs ? `${reason} It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : reason;
}

/** The wait after a call's nth transient failure, from 0. Null where it has had its attempts. */
function retryDelayMs(failure: CallFailure, retryCount: number, history: CallHistory): number | null {
  if (failure.kind === "fail") return null;
  const delayMs = RETRY_DELAYS_MS[retryCount] ?? (history.isInOutage ? RETRY_DELAYS_MS.at(-1) : undefined);
  return delayMs === undefined ? null : Math.max(askedWaitMs(failure), delayMs * (0.5 + Math.random() / 2));
}

const SERIES = { failed: "calls failed in a row", unreadable: "replies in a row were unreadable" };

/**
 * Gives the attempt that answered, or the last that failed, with the usage of every attempt that reported one.
 * It rejects where `stop` or a halt cuts it short.
 */
export async function makeCall<Reply extends Paid>(execution: ActiveExecution, call: Call<Reply>, stop: StopSignals) {
  const { routes } = execution;
  const history = execution.historyOf(call.group);
  let reservation: Reservation | undefined;
  let number = 0;
  let lastFailure: CallFailure | undefined;
  let used: Usage | undefined;
  const { experimentId, evaluationProviderId, group, endpoint, model } = call;
  const waiting: WaitingCall = {
    experimentId,
    evaluationProviderId,
    group,
    label: call.label || `"${execution.assignments.get(experimentId)?.experiment.name}": `,
    sentAt: null,
    takesTurns: () => execution.worker.pacer.takesTurns(routes.to(endpoint)),
    cause() {
      const failure = lastFailure ?? execution.worker.pacer.pausedBy(routes.to(endpoint), model);
      return failure ? describeWait(failure) : null;
    },
  };
  function onSend() {
    number ||= history.next();
    waiting.sentAt = performance.now();
  }
  function settle(charge: Charge, isPartial = false) {
    reservation?.settle(charge, isPartial);
    reservation = undefined;
  }
  function count(attempt: Attempt<Reply>) {
    const usage = attempt.ok ? attempt.usage : attempt.failure.usage;
    if (!usage) return;
    used = used ? addUsages(used, usage) : usage;
    const charge = totalCost(usage) ?? (attempt.ok && attempt.isUncounted ? "uncounted" : null);
    settle(charge, !attempt.ok && attempt.failure.isPartlyUnanswered);
    if (charge === null) execution.noteUnknownCost(call);
  }
  function noteFailure(how: keyof typeof SERIES, cause: string) {
    if (!history.fail(number, how)) return;
    const reason = `${call.label}${FAILURES_THAT_HALT} ${SERIES[how]}. The last: ${cause}`;
    execution.halt(experimentId, reason, evaluationProviderId);
  }

  execution.waits.begin(waiting, performance.now());
  try {
    for (let retryCount = 0; ;) {
      const swapsModels = await routes.swapsModels(endpoint);
      reservation ??= await execution.budget.reserve(call, stop.starts);
      const attempt = await sendOnce(execution, call, stop, { reservation, isRepeat: number > 0, swapsModels, onSend });
      if (!attempt) {
        settle("unsent");
        continue;
      }
      waiting.sentAt = null;
      execution.waits.answer(waiting, attempt.ok, performance.now());
      count(attempt);
      const outcome = { ...attempt, usage: used ?? UNKNOWN_USAGE };
      if (attempt.ok) {
        history.succeed();
        routes.noteAnswer(endpoint);
        const cause = call.whyUnreadable?.(attempt);
        if (cause && !call.hasFailedBefore) noteFailure("unreadable", cause);
        return outcome;
      }

      const { failure } = attempt;
      lastFailure = failure;
      if (!failure.wasFree) settle("unanswered");
      if (failure.kind === "halt") stop.starts.throwIfAborted();
      const isPaced = failure.kind === "throttled" || failure.kind === "crowded";
      if (!isPaced && failure.kind !== "fail")
        history.retry(number, failure, retryCount === 0, routes.worksInTurns(endpoint));
      const delayMs = isPaced ? askedWaitMs(failure) : retryDelayMs(failure, retryCount++, history);
      if (delayMs === null) {
        if (failure.kind !== "fail" || !call.hasFailedBefore) noteFailure("failed", failure.reason);
        return outcome;
      }
      await sleep(delayMs, undefined, { signal: stop.starts });
    }
  } finally {
    execution.waits.end(waiting);
    settle(waiting.sentAt === null ? "unsent" : "unanswered");
  }
}
