import { EventEmitter, once } from "node:events";

const MOST_WRITES = 512;
const MOST_CHARACTERS = 16_000_000;

/** The results that wait for their commit. They fill memory and are what a kill would lose, so they hold new calls back. */
export class Backlog {
  count = 0;
  #characters = 0;
  readonly #events = new EventEmitter().setMaxListeners(0);

  get isFull(): boolean {
    return this.count > MOST_WRITES || this.#characters > MOST_CHARACTERS;
  }

  async during<Result>(characters: number, write: () => Promise<Result>): Promise<Result> {
    this.count++;
    this.#characters += characters;
    try {
      return await write();
    } finally {
      this.count--;
      this.#characters -= characters;
      if (!this.isFull) this.#events.emit("room");
    }
  }

  /** Rejects when the signal aborts. */
  async untilRoom(signal: AbortSignal): Promise<void> {
    while (this.isFull) await once(this.#events, "room", { signal });
  }
}
