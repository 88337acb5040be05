/** Whose statement takes the next free connection. */

interface Caller {
  running: number;
  /** Each starts a statement that waits, in the order of their turns. */
  waiting: (() => void)[];
}

export interface Asker {
  /** The caller's. */
  name: string;
  /** Once it has aborted, the statement no longer waits for a turn. */
  signal?: AbortSignal;
  /** Whether it goes before the caller's other statements. */
  goesFirst?: boolean;
}

export class Turns {
  readonly #callers = new Map<string, Caller>();
  readonly #mostForOne: number;
  #free: number;

  constructor(total: number, mostForOne: number) {
    this.#free = total;
    this.#mostForOne = mostForOne;
  }

  /** Runs `work` in the caller's turn. The turn passes on only once its request has had the chance to ask again. */
  async take<Result>(asker: Asker, work: () => Promise<Result>): Promise<Result> {
    const { name, signal } = asker;
    signal?.throwIfAborted();
    const caller = this.#callers.get(name) ?? { running: 0, waiting: [] };
    this.#callers.set(name, caller);
    if (this.#free > 0 && caller.running < this.#mostForOne) this.#start(caller);
    else await this.#wait(caller, asker);
    try {
      return await work();
    } finally {
      setImmediate(() => {
        caller.running--;
        this.#free++;
        this.#passOn();
      });
    }
  }

  #start(caller: Caller): void {
    caller.running++;
    this.#free--;
  }

  #wait(caller: Caller, { signal, goesFirst }: Asker): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        caller.waiting.splice(caller.waiting.indexOf(begin), 1);
        reject(signal?.reason);
      };
      const begin = () => {
        signal?.removeEventListener("abort", leave);
        this.#start(caller);
        resolve();
      };
      if (goesFirst) caller.waiting.unshift(begin);
      else caller.waiting.push(begin);
      signal?.addEventListener("abort", leave);
    });
  }

  /** Gives a free connection to the caller that has fewest running, and among equals to the one served longest ago. */
  #passOn(): void {
    let next: [string, Caller] | undefined;
    for (const [name, caller] of this.#callers) {
      if (caller.waiting.length === 0 && caller.running === 0) this.#callers.delete(name);
      if (caller.waiting.length > 0 && caller.running < (next?.[1].running ?? this.#mostForOne)) next = [name, caller];
    }
    if (!next) return;
    const [name, caller] = next;
    this.#callers.delete(name);
    this.#callers.set(name, caller);
    caller.waiting.shift()?.();
  }
}
