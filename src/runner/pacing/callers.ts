/**
 * A wait in a server's queue is as long for a quick candidate as for a slow one, and so a far greater part of its
 * latency. A caller that may be the quicker one has an allowance of its own, counted in multiples of its own time.
 */
import { getOrCreate } from "../../base/maps.ts";

/** A candidate or a judge. It is one object for all of its calls. */
export interface Caller {
  callCount: number;
}

/** The allowance starts at `share` for each of a caller's calls, gains `perReply`, and never passes `most`. */
const ALLOWANCE = { share: 0.15, perReply: 0.1, most: 60 };
/** Callers whose times differ by less than this factor wait alike, so that chance favours neither. */
const ALIKE = 1.5;
/** The factor that is assumed where a time is not known. Each caller that becomes known takes one off it. */
const UNKNOWN = 12;
/** A caller's time is the mean of about this many of its latest replies that met no queue. */
const REMEMBERED_REPLIES = 30;

interface Account {
  meanMs: number;
  unqueuedCount: number;
  /** What is left of the allowance, less what its open calls risk. */
  left: number;
}

/** What a call may lose in the queue. */
export interface Risk {
  caller: Caller;
  /** In multiples of the caller's own time. */
  ownWait: number;
  /** Whether it may wait for calls that are much longer than its own. */
  isExposed: boolean;
}

export class Callers {
  readonly #accounts = new WeakMap<Caller, Account>();
  #knownCount = 0;

  /** `wait` is in multiples of the time of the slowest of the `open` calls. */
  riskOf(caller: Caller, wait: number, open: Iterable<Risk>): Risk {
    const ownMs = this.#accountOf(caller).meanMs;
    let factor = 1;
    for (const other of wait > 0 ? open : []) {
      const { meanMs } = this.#accountOf(other.caller);
      factor = Math.max(factor, ownMs > 0 && meanMs > 0 ? meanMs / ownMs : UNKNOWN - this.#knownCount);
    }
    return { caller, ownWait: wait * factor, isExposed: factor >= ALIKE };
  }

  allows({ caller, ownWait, isExposed }: Risk): boolean {
    return !isExposed || ownWait <= this.#accountOf(caller).left;
  }

  take({ caller, ownWait }: Risk): void {
    this.#accountOf(caller).left -= ownWait;
  }

  /** Charges the wait that the latency shows, in place of the risk. A failed call has no latency, and costs nothing. */
  settle({ caller, ownWait }: Risk, latencyMs: number | null, hadSlot: boolean): void {
    const account = this.#accountOf(caller);
    let waited = 0;
    if (latencyMs !== null && hadSlot) this.#noteTime(account, latencyMs);
    else if (latencyMs !== null) waited = account.meanMs > 0 ? latencyMs / account.meanMs - 1 : ownWait;
    account.left = Math.min(ALLOWANCE.most, account.left + ownWait - waited + ALLOWANCE.perReply);
  }

  #noteTime(account: Account, latencyMs: number): void {
    if (account.unqueuedCount++ === 0) this.#knownCount++;
    account.meanMs += (latencyMs - account.meanMs) / Math.min(REMEMBERED_REPLIES, account.unqueuedCount);
  }

  #accountOf(caller: Caller): Account {
    const left = Math.min(ALLOWANCE.most, ALLOWANCE.share * caller.callCount);
    return getOrCreate(this.#accounts, caller, () => ({ meanMs: 0, unqueuedCount: 0, left }));
  }
}
