/**
 * How fast one model may be called, learned from its answers. Two things adapt: how many calls are open, which is
 * what overloads a server, and the time between calls, since even one call at a time can pass a rate limit.
 * Some services refuse a share of calls at any rate, so nothing slows until a dense run of refusals shows a limit.
 * Rates are calls a second. The caller passes in all times, so that tests can simulate them.
 */
import type { CallFailure } from "../../providers/attempt.ts";

const FIRST_CONCURRENCY = 32;
const RATES = { first: 400, afterFirstRefusal: 25, lowest: 0.5, highest: 100_000 };
/** After a late timer or a busy moment, calls go out faster to make up as much time as this. */
const CATCH_UP_MS = 75;
const LONGEST_BACKOFF_MS = 60_000;
export const LONGEST_WAIT_MS = 3_600_000;
const REMEMBERED_CALLS = 50;
/** A limit shows as `inARow` refusals in a row, or `among` of the last `of` calls. Chance seldom gives either. */
const DENSE = { inARow: 6, among: 12, of: 20 };
/** A refusal with no other among this many calls may be chance, and slows nothing. A real limit soon gives a second. */
const LONE_WITHIN_CALLS = 15;
/** A cut that comes after this many successes shows a real limit, which replaces the one that was noted. */
const SUCCESSES_THAT_HOLD = 100;
/** A limiter that was idle lets a burst through, which makes its limit look too high for this long. */
const BURST_MS = 1500;

interface Sent {
  number: number;
  at: number;
  isRefused: boolean;
}

export class Pace {
  concurrency = FIRST_CONCURRENCY;
  nextSendAt = 0;
  /** Concurrency doubles with each round of replies up to here, and then grows slowly. */
  #safeConcurrency = Infinity;
  #rate = RATES.first;
  /** The rate that seemed to be the limit. Null until refusals have shown one. */
  #limit: number | null = null;
  #limitFoundAt = 0;
  #hasBeenCut = false;
  #hasSucceeded = false;
  #pausedBy: { failure: CallFailure; until: number } | null = null;
  #successesSinceCut = 0;
  #sentCount = 0;
  #firstSentAt = Infinity;
  /** The last second's calls, and some more where those are few. */
  readonly #recent: Sent[] = [];
  /** The calls up to this one went out before the last slowing down, so their refusals cause no further one. */
  #slowedAfter = 0;
  #refusalsInARow = 0;
  #lastRefusal = { number: -Infinity, isLone: true };

  /** Gives the call's number, for `answer`. */
  send(now: number): number {
    this.nextSendAt = Math.max(this.nextSendAt, now - CATCH_UP_MS) + 1000 / this.#rate;
    this.#firstSentAt = Math.min(this.#firstSentAt, now);
    this.#recent.push({ number: ++this.#sentCount, at: now, isRefused: false });
    while (this.#recent.length > REMEMBERED_CALLS && Number(this.#recent[0]?.at) < now - 1000) this.#recent.shift();
    return this.#sentCount;
  }

  /** The refusal that has paused the calls. Null where none has. */
  pausedBy(now: number): CallFailure | null {
    return this.#pausedBy && now < this.#pausedBy.until ? this.#pausedBy.failure : null;
  }

  /** `inFlight` leaves this call out. Concurrency grows no further than `ceiling`. */
  answer(number: number, failure: CallFailure | null, now: number, inFlight: number, ceiling: number): void {
    if (failure === null) this.#speedUp(ceiling);
    else if (failure.kind === "throttled" || failure.kind === "overloaded")
      this.#slowDown(number, failure, now, inFlight);
  }

  #speedUp(ceiling: number): void {
    this.#hasSucceeded = true;
    const step = this.concurrency < this.#safeConcurrency ? 1 : Math.max(0.1, 1 / this.concurrency);
    if (this.concurrency < ceiling) this.concurrency += step;
    const successes = ++this.#successesSinceCut;
    // Just under a known limit the rate grows so slowly that only about one call in forty is refused.
    const growth = this.#limit === null ? 0.02 : Math.min(0.02, (successes / 4000) ** 2);
    // Before the first cut the rate starts rising gently, since all calls in flight are refused once it meets a limit.
    const gain = this.#hasBeenCut ? this.#rate * growth : successes / 16;
    this.#rate = Math.min(RATES.highest, this.#rate + gain);
  }

  /**
   * Refusals change nothing until a dense run of them cuts the rate. After that a lone one is ignored, a further one
   * cuts the rate again, and an unbroken run pauses the calls for longer each time.
   */
  #slowDown(number: number, failure: CallFailure, now: number, inFlight: number): void {
    const { kind, retryAfterMs } = failure;
    const index = number - Number(this.#recent[0]?.number);
    const [previous, sent] = [this.#recent[index - 1], this.#recent[index]];
    if (sent) sent.isRefused = true;
    const askedMs = Math.min(retryAfterMs ?? 0, LONGEST_WAIT_MS);
    if (!this.#hasBeenCut && !this.#isDense()) {
      // Until some call has succeeded, the next is as likely to be refused, so all calls obey Retry-After.
      if (!this.#hasSucceeded && askedMs > 0) this.#pause(now, askedMs, failure);
      return;
    }
    const last = this.#lastRefusal;
    const isLone = this.#hasBeenCut && number > this.#slowedAfter && Math.abs(number - last.number) > LONE_WITHIN_CALLS;
    this.#lastRefusal = { number, isLone };
    // Retry-After counts whole seconds, so "1" mostly means far less, and pauses no other call. The refused one waits.
    const isRoundedUp = retryAfterMs === 1000 && this.#hasBeenCut;
    if (isLone) return;
    if (askedMs > 0 && !isRoundedUp) this.#pause(now, askedMs, failure);

    if (number > this.#slowedAfter) {
      this.#slowedAfter = this.#sentCount;
      const isUnbroken = this.#hasBeenCut && previous?.isRefused && !last.isLone;
      this.#refusalsInARow = isUnbroken ? this.#refusalsInARow + 1 : 0;
      if (this.#refusalsInARow === 0) this.#cut(now, inFlight);
      // An overloaded server's calls have their own waits and few attempts, which long pauses here would drag out.
      else if (kind === "throttled") this.#backOff(now, failure);
    }
    if (this.#hasBeenCut && this.#refusalsInARow === 0)
      this.concurrency = Math.max(1, Math.min(this.concurrency, inFlight));
  }

  #refusalsAmongLast(count: number): number {
    return this.#recent.slice(-count).filter((call) => call.isRefused).length;
  }

  #isDense(): boolean {
    let inARow = 0;
    const hasRun = this.#recent.some((call) => (inARow = call.isRefused ? inARow + 1 : 0) >= DENSE.inARow);
    return hasRun || this.#refusalsAmongLast(DENSE.of) >= DENSE.among;
  }

  /** The rate of recent calls that were not refused. */
  #admittedRate(now: number): number {
    const admitted = this.#recent.filter((call) => !call.isRefused);
    const since = Math.min(now - 1000, admitted.at(-10)?.at ?? now);
    return (admitted.filter((call) => call.at >= since).length * 1000) / (now - since);
  }

  /** Lowers the rate to just under the admitted one. */
  #cut(now: number, inFlight: number): void {
    const isMostlyRefused = this.#hasBeenCut && this.#refusalsAmongLast(DENSE.of) >= DENSE.among;
    // Just after a pause the admitted rate is far too low, so a cut is limited unless most calls are being refused.
    const least = isMostlyRefused ? RATES.lowest : 0.8 * Math.min(this.#rate, this.#limit ?? RATES.afterFirstRefusal);
    const admittedRate = this.#admittedRate(now);
    this.#rate = Math.max(RATES.lowest, least, Math.min(this.#rate, admittedRate) * 0.995);
    this.#safeConcurrency = inFlight;
    const hasHeld = this.#successesSinceCut > SUCCESSES_THAT_HOLD;
    this.#successesSinceCut = 0;
    // An early cut after so few calls says little about the limit, so none is noted and the rate rises quickly again.
    const isTooSoon = (!this.#hasBeenCut || now - this.#firstSentAt < 1000) && admittedRate < RATES.afterFirstRefusal;
    this.#hasBeenCut = true;
    if (isTooSoon) return;

    if (this.#limit === null || isMostlyRefused || hasHeld || this.#rate > this.#limit) {
      this.#limit = this.#rate;
      this.#limitFoundAt = now;
    } else if (now - this.#limitFoundAt > BURST_MS && (this.#rate < this.#limit * 0.6 || this.#rate === RATES.lowest)) {
      this.#forgetLimit(this.#limit);
    }
  }

  /** Refusals that go on far below the limit are chance. If there is a limit after all, going faster shows it at once. */
  #forgetLimit(limit: number): void {
    this.#rate = Math.min(RATES.highest, limit * 2);
    this.#limit = null;
    this.#hasBeenCut = false;
    this.#safeConcurrency = Infinity;
    for (const call of this.#recent) call.isRefused = false;
  }

  /** While every call is refused, the pauses grow. */
  #backOff(now: number, failure: CallFailure): void {
    this.#pause(now, Math.min(LONGEST_BACKOFF_MS, (1000 / this.#rate) * 1.6 ** this.#refusalsInARow), failure);
    if (this.#refusalsInARow < 3 || this.#limit === null) return;
    // Three in a row show a real limit. With no recent success it is an outage, which says nothing of the limit's size.
    const hasRecentSuccess = this.#recent.some((call) => !call.isRefused && call.at > now - 500);
    if (hasRecentSuccess) this.#rate = Math.max(RATES.lowest, Math.min(this.#rate, this.#admittedRate(now)));
    this.#limit = this.#rate;
  }

  #pause(now: number, ms: number, failure: CallFailure): void {
    if (now + ms > this.nextSendAt) this.#pausedBy = { failure, until: now + ms };
    this.nextSendAt = Math.max(this.nextSendAt, now + ms);
  }
}
