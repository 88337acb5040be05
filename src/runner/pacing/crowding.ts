/**
 * How many calls fit in a server whose slots share one cache, as llama.cpp's may. That depends on their length, so the
 * limit is halved when they overflow the cache, and rises again slowly.
 */
import type { CallFailure } from "../../providers/attempt.ts";

/** An overflow fails every open call, so one more is tried only after this many replies. */
const REPLIES_FOR_ONE_MORE = 20;

export class Crowding {
  #limit = Infinity;
  #openCount = 0;
  #sentCount = 0;
  /** The calls up to this one were sent before the last fall, so their failures cause no further one. */
  #fellAfter = 0;

  get isFull(): boolean {
    return this.#openCount + 1 > this.#limit;
  }

  /** Counts a call as sent. Its `end` takes null for a reply, and nothing where it was aborted. */
  send() {
    const number = ++this.#sentCount;
    const wasFirst = ++this.#openCount === 1;
    const isAlone = () => wasFirst && number === this.#sentCount;
    const end = (failure?: CallFailure | null): void => {
      if (failure === null) this.#limit += 1 / REPLIES_FOR_ONE_MORE;
      else if (failure?.kind === "crowded" && !isAlone() && number > this.#fellAfter) this.#fall();
      this.#openCount--;
    };
    return { isAlone, end };
  }

  #fall(): void {
    this.#fellAfter = this.#sentCount;
    this.#limit = Math.max(1, Math.floor(this.#openCount / 2));
  }
}
