/** Whose statement takes the next free connection. */

interface Caller {
  running: number;
  /** Each starts a statement that waits, in the order asked. */
  waiting: Set<() => void>;
}

export class Turns {
  readonly #callers = new Map<string, Caller>();
  readonly #mostForOne: number;
  #free: number;

  constructor(total: number, mostForOne: number) {
    this.#free = total;
    this.#mostForOne = mostForOne;
  }

  /** Runs `work` in the caller's turn. Once `signal` has aborted, it no longer waits for one. */
  async take<Result>(name: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    signal?.throwIfAborted();
    const caller = this.#callers.get(name) ?? { running: 0, waiting: new Set() };
    this.#callers.set(name, caller);
    if (this.#free > 0 && caller.running < this.#mostForOne) this.#start(caller);
    else await this.#wait(caller, signal);
    try {
      return await work();
    } finally {
      caller.running--;
      this.#free++;
      this.#passOn();
    }
  }

  #start(caller: Caller): void {
    caller.running++;
    this.#free--;
  }

  #wait(caller: Caller, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        caller.waiting.delete(begin);
        reject(signal?.reason);
      };
      const begin = () => {
        caller.waiting.delete(begin);
        signal?.removeEventListener("abort", leave);
        this.#start(caller);
        resolve();
      };
      caller.waiting.add(begin);
      signal?.addEventListener("abort", leave);
    });
  }

  /** Gives a free connection to the caller that has fewest running, and among equals to the one served longest ago. */
  #passOn(): void {
    let next: [string, Caller] | undefined;
    for (const [name, caller] of this.#callers) {
      if (caller.waiting.size === 0 && caller.running === 0) this.#callers.delete(name);
      if (caller.waiting.size > 0 && caller.running < (next?.[1].running ?? this.#mostForOne)) next = [name, caller];
    }
    if (!next) return;
    const [name, caller] = next;
    this.#callers.delete(name);
    this.#callers.set(name, caller);
    caller.waiting.values().next().value?.();
  }
}
