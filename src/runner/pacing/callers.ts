/**
 * A wait in a server's queue is as long for a quick candidate as for a slow one, and so a far greater part of its
 * latency.
 */
import { getOrCreate } from "../../base/maps.ts";
import { Usual } from "./usual.ts";

/** A candidate or a judge. It is one object for all of its calls. */
export interface Caller {
  callCount: number;
}

/** The factor that is assumed while some caller's time is not known. Each caller that is known takes one off it. */
const UNKNOWN_FACTOR = 6;
const REMEMBERED_CALLS = 24;

export class Callers {
  /** How many of its own calls' time the quickest caller waits for one call of the others. */
  waitFactor = 1;
  readonly #times = new WeakMap<Caller, Usual>();
  #recent: Caller[] = [];
  #isAlone = false;

  /** `plannedCount` is the number of calls of all the study's callers. */
  noteCall(caller: Caller, plannedCount: number): void {
    this.#recent = [...this.#recent, caller].slice(-REMEMBERED_CALLS);
    this.#isAlone = caller.callCount >= plannedCount;
    this.#review();
  }

  /** For a call that no other slowed. */
  noteTime(caller: Caller, ms: number): void {
    getOrCreate(this.#times, caller, () => new Usual()).add(ms);
    this.#review();
  }

  #review(): void {
    const callers = [...new Set(this.#recent)];
    const times = callers.flatMap((caller) => this.#times.get(caller)?.mean ?? []).toSorted((a, b) => a - b);
    const [quickest = 1, ...others] = times;
    const known = others.reduce((sum, ms) => sum + ms / quickest, 0) / others.length || 1;
    const isKnown = times.length === callers.length || (this.#isAlone && callers.length === 1);
    this.waitFactor = isKnown ? known : Math.max(known, UNKNOWN_FACTOR - times.length);
  }
}
