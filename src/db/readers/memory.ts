/** A budget of memory that requests share. One that finds no room waits for others to end. */
import { AssayError } from "../../base/errors.ts";
import { tooMuchRead } from "../pool.ts";

/** What one read holds, in characters. */
export interface Holding {
  size: number;
}

interface Waiter {
  holding: Holding;
  size: number;
  /** Ends the wait: with the memory taken, or else with a refusal. */
  end(refusal?: unknown): void;
}

function busy(): AssayError {
  const cause = "The server's memory is taken by other large requests.";
  return new AssayError("TOO_MANY_REQUESTS", `${cause} Try again shortly, or send or ask for less at a time.`);
}

export class Memory {
  readonly #budget: number;
  readonly #smallRead: number;
  readonly #waiters = new Set<Waiter>();
  #used = 0;

  /** A read of up to `smallRead` always has room, so that it never waits behind a large one. */
  constructor(budget: number, smallRead: number) {
    this.#budget = budget;
    this.#smallRead = smallRead;
  }

  get isWaitedFor(): boolean {
    return this.#waiters.size > 0;
  }

  tryTake(holding: Holding, size: number): boolean {
    if (this.#used + size > this.#budget && holding.size + size > this.#smallRead) return false;
    holding.size += size;
    this.#used += size;
    return true;
  }

  giveBack(holding: Holding, size = holding.size): void {
    const given = Math.min(size, holding.size);
    holding.size -= given;
    this.#used -= given;
    if (this.isWaitedFor) this.#serveWaiters();
  }

  take(holding: Holding, size: number, timeoutMs: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const end = (refusal?: unknown) => {
        this.#waiters.delete(waiter);
        clearTimeout(deadline);
        signal?.removeEventListener("abort", leave);
        if (refusal) reject(refusal);
        else resolve();
      };
      const waiter = { holding, size, end };
      const leave = () => end(signal?.reason);
      const deadline = setTimeout(() => end(busy()), timeoutMs);
      signal?.addEventListener("abort", leave);
      this.#waiters.add(waiter);
      this.#serveWaiters();
    });
  }

  /**
   * Gives memory to the waiters that now fit. The others keep what they have read so far, so they could wait for one
   * another for ever: where what they keep leaves one of them no room, the newest are refused.
   */
  #serveWaiters(): void {
    for (const waiter of this.#waiters) if (this.tryTake(waiter.holding, waiter.size)) waiter.end();
    const holdings = new Set<Holding>();
    let kept = 0;
    let mostWanted = 0;
    for (const waiter of this.#waiters) {
      const { holding, size } = waiter;
      const keptWithIt = kept + (holdings.has(holding) ? 0 : holding.size);
      if (holding.size + size > this.#budget) waiter.end(tooMuchRead());
      else if (keptWithIt + Math.max(mostWanted, size) > this.#budget) waiter.end(busy());
      else {
        holdings.add(holding);
        kept = keptWithIt;
        mostWanted = Math.max(mostWanted, size);
      }
    }
  }
}
