/**
 * Finds unbroken series of failed calls in the order that they were sent. In the order of their answers, a few bad
 * inputs would look like one: a refusal comes back at once, and a reply takes seconds.
 */
export class FailureSeries {
  #sentCount = 0;
  /** Each series' length, under its first and its last call. */
  readonly #lengths = new Map<number, number>();

  /** The number of a call that is about to be sent for the first time. */
  next(): number {
    return ++this.#sentCount;
  }

  /** Gives the length of the series that this call is now part of. */
  fail(number: number): number {
    const before = this.#lengths.get(number - 1) ?? 0;
    const after = this.#lengths.get(number + 1) ?? 0;
    const length = before + 1 + after;
    this.#lengths.set(number - before, length).set(number + after, length);
    return length;
  }
}
