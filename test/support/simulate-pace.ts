import { PacedEndpoint } from "../../src/runner/pacing/paced-endpoint.ts";
import { seededRandom } from "../../src/stats/random.ts";

/** As many as a worker keeps. */
const OPEN_TASKS = 128;

/**
 * Sends `count` calls at the pace's word, on a simulated clock that ticks in milliseconds.
 * - `admits(nowMs, acceptedInFlight)` is the provider's limit.
 * - `slots` is how many calls it works on at once; it queues the others. `loadMs` is how long it takes to start.
 * - `spread` is how far a call's time may be from `latencyMs`, as a share of it.
 * - `factor(number, random)` multiplies one call's time, as `candidates` do for each candidate's. They call in turn.
 * - `models` names each candidate's model. With `queuesApart`, each model has its own queue and `slots`, as in Ollama.
 * - `endpoint` carries on from an earlier simulation, at its `endedAt`.
 * - `stalls` is the chance that a tick takes up to 40 ms, as on a busy machine.
 */
export function simulatePace({
  admits = () => true,
  count = 1000,
  latencyMs = 3,
  spread = 0.1,
  factor = () => 1,
  candidates = [1, 1],
  models = candidates.map(() => null),
  queuesApart = false,
  retryAfterMs = null,
  kind = "throttled",
  slots = 64,
  loadMs = 0,
  timeoutMs = Infinity,
  isTrusted = false,
  stalls = 0,
  seed = 1,
  endpoint = new PacedEndpoint(isTrusted),
  endedAt = 0,
}: any) {
  const random = seededRandom(seed);
  const start = endedAt + Math.floor(random() * 1000);
  const queueOf = (model) => (queuesApart ? model : null);
  const queues = new Map<string, number[]>(models.map((model) => [queueOf(model), Array(slots).fill(start + loadMs)]));
  const flying = [];
  const repeats = [];
  const sentAt = [];
  const callCount = count / candidates.length;
  const callers = candidates.map((times, at) => ({ callCount, times, model: models[at], totalMs: 0, workedMs: 0 }));
  endpoint.plan(new Map(models.map((model) => [model, models.filter((each) => each === model).length * callCount])));
  const callBy = (caller) => ({ model: caller.model, caller });
  const waiting = [];
  const lot = seededRandom(seed + 1000);
  let [begun, answered, refused, timedOut, now] = [0, 0, 0, 0, start];
  let askAt = 0;

  function serve(caller) {
    const freeAt = queues.get(queueOf(caller.model));
    const slot = freeAt.indexOf(Math.min(...freeAt));
    const ms = latencyMs * caller.times * (1 + spread * (2 * random() - 1)) * factor(sentAt.length, random);
    caller.workedMs += ms;
    return (freeAt[slot] = Math.max(now, freeAt[slot]) + ms);
  }

  for (; answered < count; now += random() < stalls ? 1 + Math.floor(random() * 40) : 1) {
    while (flying[0]?.endsAt <= now) {
      const { end, isAdmitted, isTimeout, at, caller } = flying.shift();
      const failure = isTimeout ? { kind: "retry" } : isAdmitted ? null : { kind, reason: "", retryAfterMs };
      askAt = 0;
      end({ failure, latencyMs: now - at, isTimeout }, now, 0);
      if (failure) repeats.push({ at: now + (retryAfterMs ?? 0), caller });
      else [answered, caller.totalMs] = [answered + 1, caller.totalMs + now - at];
    }
    while (repeats[0]?.at <= now) {
      waiting.unshift(callBy(repeats.shift().caller));
      askAt = 0;
    }
    while (begun < Math.min(count, answered + OPEN_TASKS)) waiting.push(callBy(callers[begun++ % callers.length]));
    while (now >= askAt && waiting.length > 0 && !endpoint.isFull(64)) {
      const call = endpoint.takeNext(waiting, now, lot);
      if (typeof call === "number") {
        askAt = call;
        break;
      }
      const { caller } = call;
      const isAdmitted = admits(now + 2, flying.filter((call) => call.isAdmitted).length);
      const repliesAt = 3 + (isAdmitted ? serve(caller) : now);
      const isTimeout = repliesAt > now + timeoutMs;
      refused += Number(!isAdmitted);
      timedOut += Number(isTimeout);
      sentAt.push(now - start);
      const endsAt = Math.min(repliesAt, now + timeoutMs);
      flying.push({ end: endpoint.send(call, now, 64), isAdmitted, isTimeout, at: now, endsAt, caller });
      flying.sort((a, b) => a.endsAt - b.endsAt);
    }
  }
  const perSecond = (count * 1000) / (now - start);
  const [totalMs, workedMs] = ["totalMs", "workedMs"].map((name) => callers.reduce((sum, each) => sum + each[name], 0));
  const workByQueue = Map.groupBy(callers, ({ model }: any) => queueOf(model))
    .values()
    .map((own) => own.reduce((sum, each) => sum + each.workedMs, 0));
  return {
    perSecond,
    refusedShare: refused / (count + refused),
    timedOut,
    meanLatencyMs: totalMs / count,
    /** The mean latency, as a multiple of the mean time that the server worked on a call. */
    latencyRatio: totalMs / workedMs,
    /** The same for each candidate. */
    latencyRatios: callers.map((each) => each.totalMs / each.workedMs),
    /** The share of the time for which the slots of the busiest queue worked. */
    busyShare: Math.max(...workByQueue) / slots / (now - start),
    sentAt,
    endpoint,
    endedAt: now,
  };
}
