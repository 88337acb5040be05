import { PacedEndpoint } from "../../src/runner/pacing/paced-endpoint.ts";
import { seededRandom } from "../../src/stats/random.ts";

/**
 * Sends `count` calls at the pace's word, on a simulated clock that ticks in milliseconds.
 * - `admits(nowMs, acceptedInFlight)` is the provider's limit.
 * - `slots` is how many calls it works on at once; it queues the others. `loadMs` is how long it takes to start.
 * - `spread` is how far a call's time may be from `latencyMs`, as a share of it.
 * - `factor(number, random)` multiplies one call's time.
 * - `stalls` is the chance that a tick takes up to 40 ms, as on a busy machine.
 */
export function simulatePace({
  admits = () => true,
  count = 1000,
  latencyMs = 3,
  spread = 0.1,
  factor = () => 1,
  retryAfterMs = null,
  kind = "throttled",
  slots = 64,
  loadMs = 0,
  timeoutMs = Infinity,
  isTrusted = false,
  stalls = 0,
  seed = 1,
}: any) {
  const random = seededRandom(seed);
  const endpoint = new PacedEndpoint(isTrusted);
  endpoint.plan(count);
  const start = Math.floor(random() * 1000);
  const freeAt = Array(slots).fill(start + loadMs);
  const flying = [];
  const repeats = [];
  const sentAt = [];
  // The calls belong to two candidates in turn.
  const unsent = Array.from({ length: count }, (_, index) => index % 2);
  const totalMs = [0, 0];
  const lot = seededRandom(seed + 1000);
  let [answered, refused, timedOut, workedMs, now] = [0, 0, 0, 0, start];

  function serve() {
    const slot = freeAt.indexOf(Math.min(...freeAt));
    const ms = latencyMs * (1 + spread * (2 * random() - 1)) * factor(sentAt.length, random);
    workedMs += ms;
    return (freeAt[slot] = Math.max(now, freeAt[slot]) + ms);
  }

  for (; answered < count; now += random() < stalls ? 1 + Math.floor(random() * 40) : 1) {
    while (flying[0]?.endsAt <= now) {
      const { end, isAdmitted, isTimeout, at, candidate } = flying.shift();
      const failure = isTimeout ? { kind: "retry" } : isAdmitted ? null : { kind, reason: "", retryAfterMs };
      end({ failure, latencyMs: now - at, isTimeout }, now, 0);
      if (failure) repeats.push({ at: now + (retryAfterMs ?? 0), candidate });
      else [answered, totalMs[candidate]] = [answered + 1, totalMs[candidate] + now - at];
    }
    while (!endpoint.isFull(64) && now >= endpoint.readyAt(null)) {
      endpoint.drawNext(unsent, lot);
      const candidate = repeats[0]?.at <= now ? repeats.shift().candidate : unsent.shift();
      if (candidate === undefined) break;
      const isAdmitted = admits(now + 2, flying.filter((call) => call.isAdmitted).length);
      const repliesAt = 3 + (isAdmitted ? serve() : now);
      const isTimeout = repliesAt > now + timeoutMs;
      refused += Number(!isAdmitted);
      timedOut += Number(isTimeout);
      sentAt.push(now - start);
      const endsAt = Math.min(repliesAt, now + timeoutMs);
      flying.push({ end: endpoint.send(null, now, 64), isAdmitted, isTimeout, at: now, endsAt, candidate });
      flying.sort((a, b) => a.endsAt - b.endsAt);
    }
  }
  const perSecond = (count * 1000) / (now - start);
  return {
    perSecond,
    refusedShare: refused / (count + refused),
    timedOut,
    meanLatencyMs: (totalMs[0] + totalMs[1]) / count,
    /** The mean latency, as a multiple of the mean time that the server worked on a call. */
    latencyRatio: (totalMs[0] + totalMs[1]) / workedMs,
    /** The first candidate's mean latency, as a multiple of the second's. */
    candidateRatio: totalMs[0] / totalMs[1],
    busyShare: workedMs / slots / (now - start),
    sentAt,
  };
}
