import { EventEmitter, once } from "node:events";

/** Longer than a heartbeat takes to come round, and far shorter than the silence after which a job is given away. */
const FRESH_MS = 2000;

/**
 * Whether a worker can be sure that its jobs are still its own. One that was frozen, or has lost the database, starts
 * no call until a heartbeat has gone through and told it which are.
 */
export class Lease {
  /** By the wall clock, since `performance.now()` stands still while a machine sleeps. */
  #renewedAt = Date.now();
  readonly #events = new EventEmitter().setMaxListeners(0);

  /** `askedAt` is when the heartbeat began. */
  renew(askedAt: number): void {
    this.#renewedAt = askedAt;
    this.#events.emit("renewed");
  }

  /** Rejects if the signal has aborted, or when it does. */
  async confirm(signal: AbortSignal): Promise<void> {
    while (Date.now() - this.#renewedAt > FRESH_MS) await once(this.#events, "renewed", { signal });
    signal.throwIfAborted();
  }
}
