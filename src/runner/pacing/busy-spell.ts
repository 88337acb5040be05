/**
 * How long this process has been busy without a break, at most. It reads a reply as soon as it has nothing else to do,
 * so it has kept none waiting for longer than that. The more often it is asked, the closer the answer.
 */
export class BusySpell {
  #last = { at: 0, idleMs: 0, spellMs: 0 };

  /** `idleMs` is all the time that the process has been idle up to `now`. */
  msAt(now: number, idleMs: number): number {
    const restedMs = idleMs - this.#last.idleMs;
    const spellMs = now - this.#last.at - restedMs + (restedMs > 0 ? 0 : this.#last.spellMs);
    this.#last = { at: now, idleMs, spellMs };
    return spellMs;
  }
}
