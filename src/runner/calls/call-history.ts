import type { CallFailure } from "../../providers/attempt.ts";

/**
 * Unbroken series of failed calls, in the order that they were sent. In the order of their answers, a few bad inputs
 * would look like a series: a refusal comes back at once, and a reply takes seconds.
 */
class Series {
  /** Each series' length, under its first and its last call. */
  readonly #lengths = new Map<number, number>();

  /** Gives the length of the series that this call is now part of. */
  add(number: number): number {
    const before = this.#lengths.get(number - 1) ?? 0;
    const after = this.#lengths.get(number + 1) ?? 0;
    const length = before + 1 + after;
    this.#lengths.set(number - before, length).set(number + after, length);
    return length;
  }
}

export const FAILURES_THAT_HALT = 20;
const LONGEST_OUTAGE_MS = 30_000;

/**
 * How many calls in a row must fail, for this failure to show an outage: the fewer, the less an input can be to blame.
 * A gateway answers 502 or 503 for a server that is away, but also for one that an input has crashed.
 */
function callsThatShowOutage({ isUnreachable, status }: CallFailure): number {
  if (isUnreachable) return 1;
  return status === 502 || status === 503 ? 2 : 8;
}

/** How the calls of one candidate, or for one judged metric, have gone. It tells a bad input from a bad endpoint. */
export class CallHistory {
  #sentCount = 0;
  #hasWorked = false;
  #outageSince: number | null = null;
  readonly #retries = new Series();
  readonly #failures = { failed: new Series(), unreadable: new Series() };

  /** The number of a call that is about to be sent for the first time. */
  next(): number {
    return ++this.#sentCount;
  }

  succeed(): void {
    this.#hasWorked = true;
    this.#outageSince = null;
  }

  /** For each failure that uses up one of a call's attempts. `wouldHaveWorked` is for a caller that has had no turn. */
  retry(number: number, failure: CallFailure, isFirst: boolean, wouldHaveWorked: boolean): void {
    this.#hasWorked ||= wouldHaveWorked;
    // A call joins the series only once. Otherwise its own further failures would count as other calls'.
    const inARow = isFirst ? this.#retries.add(number) : 1;
    if (this.#hasWorked && inARow >= callsThatShowOutage(failure)) this.#outageSince ??= performance.now();
  }

  /** Whether an endpoint that was working has just gone away, as for a restart. No call is given up meanwhile. */
  get isInOutage(): boolean {
    return this.#outageSince !== null && performance.now() - this.#outageSince < LONGEST_OUTAGE_MS;
  }

  /** For a call that has been given up, or whose reply is of no use. Gives whether that is one too many in a row. */
  fail(number: number, how: "failed" | "unreadable"): boolean {
    return this.#failures[how].add(number) >= FAILURES_THAT_HALT;
  }
}
