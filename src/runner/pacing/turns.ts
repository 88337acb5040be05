/**
 * Gives a server to one model at a time. Where its models share a processor, calls side by side slow each other, and
 * where only one fits in memory, each change of model is a wait for it to load. Both would count as latency.
 */

/** Long enough that loading a model is a small part of it, and short enough that no study seems stuck. */
const LONGEST_TURN_MS = 60_000;

export class Turns<Model> {
  #model: Model | undefined;
  #since: number;
  #isLoaded = true;
  /** Whether the turn passes on once its open calls have ended. */
  #isEnding = false;

  /** The first turn is that of a model which has just answered, or else of the first that waits. */
  constructor(now: number, answered?: Model) {
    this.#model = answered;
    this.#since = now;
  }

  get isLoading(): boolean {
    return !this.#isLoaded;
  }

  /** `waiting` are the models that have a call waiting, in the order that they should follow. */
  review(waiting: readonly Model[], openCount: number, now: number): void {
    const next = waiting.find((model) => model !== this.#model);
    this.#isEnding =
      next !== undefined && (!waiting.some((model) => model === this.#model) || now - this.#since > LONGEST_TURN_MS);
    if (next === undefined || !this.#isEnding || openCount > 0) return;
    this.#model = next;
    this.#since = now;
    this.#isLoaded = this.#isEnding = false;
  }

  /** A turn's first call goes alone, once it has had the model loaded. */
  allows(model: Model, open: { own: number; all: number }): boolean {
    return model === this.#model && !this.#isEnding && open.all === (this.#isLoaded ? open.own : 0);
  }

  noteReply(model: Model): void {
    this.#isLoaded ||= model === this.#model;
  }
}
