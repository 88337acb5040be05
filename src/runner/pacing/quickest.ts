/** The least time that a server takes for a call, and whether enough replies bear it out. */
import type { Caller } from "./callers.ts";

/** A latency matches the quickest where neither is more than this many times the other. */
export const CLOSE_LATENCY = 1.15;
/** It takes this many matching replies to confirm the quickest. A slower one that was not queued counts as part of one. */
const SUPPORT = { needed: 3, ofSlowerReply: 0.125 };
/** A fall in the slots by more than this factor would have ended any queue. */
const CLEAR_FALL = 1.25;
/** A slower caller says nothing of the quickest one's time, until that one has been silent for this many replies. */
const GONE_AFTER_REPLIES = 120;

export class Quickest {
  ms = Infinity;
  /** Whether any call that had a proven slot bears it out. Calls that all wait in a queue match each other too. */
  isUnqueued = false;
  /** Whose reply set `ms`, and how many others have come since its last. */
  #caller: Caller | null = null;
  #repliesSinceCaller = 0;
  #support = 0;
  /** The most slots that were thought proven since `ms` was set. */
  #mostSlots = 0;

  /** One latency says little: replies vary, and the first may have waited for a model to load. */
  get isConfirmed(): boolean {
    return this.isUnqueued && this.#support >= SUPPORT.needed;
  }

  /** `load` calls were open once this one was sent, and `slotCount` slots are proven. */
  note(latencyMs: number, load: number, slotCount: number, caller: Caller): void {
    this.#mostSlots = Math.max(this.#mostSlots, slotCount);
    const hadSlot = load <= slotCount;
    const isSlower = latencyMs > this.ms * CLOSE_LATENCY;
    this.#repliesSinceCaller = caller === this.#caller ? 0 : this.#repliesSinceCaller + 1;
    const isComparable = caller === this.#caller || this.#repliesSinceCaller > GONE_AFTER_REPLIES;
    // Where a reply is slow though no queue is left to blame, the work itself has become longer.
    const hasNoQueue = hadSlot && (slotCount === 1 || slotCount * CLEAR_FALL < this.#mostSlots);
    const isOutdated = isSlower && hasNoQueue && isComparable;
    if (isOutdated || latencyMs * CLOSE_LATENCY < this.ms) {
      this.ms = latencyMs;
      this.#caller = caller;
      this.#repliesSinceCaller = 0;
      this.isUnqueued = load === 1;
      this.#support = 0;
      this.#mostSlots = slotCount;
      return;
    }
    this.ms = Math.min(this.ms, latencyMs);
    this.isUnqueued ||= hadSlot;
    if (!isSlower) this.#support++;
    else if (hadSlot) this.#support += SUPPORT.ofSlowerReply;
  }
}
