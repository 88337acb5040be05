import { PacedEndpoint } from "../../src/runner/pacing/paced-endpoint.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { simulatedServer } from "./simulated-server.ts";

/** As many as a worker keeps. */
const OPEN_TASKS = 128;
const NETWORK_MS = 3;

/**
 * Sends `count` calls at the pace's word, on a simulated clock.
 * - `admits(nowMs, acceptedInFlight)` is the provider's limit.
 * - `slots` is how many calls it works on at once; it queues the others. `loadMs` is how long it takes to start.
 * - `slowdown` and `reorders` are those of `simulatedServer`.
 * - `spread` is how far a call's time may be from `latencyMs`, as a share of it.
 * - `factor(number, random)` multiplies one call's time, as `candidates` do for each candidate's. They call in turn.
 * - With `countsTokens`, the tokens of a reply show its `factor`. Otherwise the two are unrelated.
 * - `models` names each candidate's model. With `queuesApart`, each model has its own queue and `slots`, as in Ollama.
 * - `endpoint` carries on from an earlier simulation, at its `endedAt`.
 * - `stalls` is the chance that this process wakes up to 40 ms late, as on a busy machine.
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
  slowdown = () => 1,
  reorders = false,
  countsTokens = false,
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
  const server = { slots, readyAt: start + loadMs, slowdown, reorders, random };
  const queues = new Map<string, any>(models.map((model) => [queueOf(model), simulatedServer(server)]));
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

  function serve(call) {
    const { caller } = call;
    const length = factor(sentAt.length, random);
    call.usage = { promptTokens: 100, completionTokens: 100 * (countsTokens ? length : lot()) };
    const ms = latencyMs * caller.times * (1 + spread * (2 * random() - 1)) * length;
    caller.workedMs += ms * slowdown(1, now);
    queues.get(queueOf(caller.model)).add(now, ms, (at) => {
      if (at + NETWORK_MS <= call.endsAt) Object.assign(call, { endsAt: at + NETWORK_MS, isTimeout: false });
    });
  }

  function advance() {
    const events = [...flying.map(({ endsAt }) => endsAt), ...queues.values().map((each) => each.nextEventAt())];
    const next = Math.min(...events, repeats[0]?.at ?? Infinity, askAt > now ? askAt : Infinity);
    now = Math.max(now + 1, Math.ceil(next)) + (random() < stalls ? Math.floor(random() * 40) : 0);
    for (const queue of queues.values()) queue.advanceTo(now);
  }

  for (;;) {
    for (const call of flying.filter(({ endsAt }) => endsAt <= now).sort((a, b) => a.endsAt - b.endsAt)) {
      flying.splice(flying.indexOf(call), 1);
      const { end, isAdmitted, isTimeout, at, caller, usage } = call;
      timedOut += Number(isTimeout);
      const failure = isTimeout ? { kind: "retry" } : isAdmitted ? null : { kind, reason: "", retryAfterMs };
      askAt = 0;
      end({ failure, latencyMs: now - at, isTimeout, usage }, now, 0);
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
      const endsAt = now + (isAdmitted ? timeoutMs : NETWORK_MS);
      flying.push({ end: endpoint.send(call, now, 64), isAdmitted, isTimeout: isAdmitted, at: now, endsAt, caller });
      if (isAdmitted) serve(flying.at(-1));
      refused += Number(!isAdmitted);
      sentAt.push(now - start);
    }
    if (answered === count) break;
    advance();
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
