import type { LiveWorker } from "../../core/execution/workers.ts";

/** The live workers as one of them sees them. Those that come first in the list get the calls that cannot be divided. */
export class Peers {
  readonly #ownId: string;
  readonly #workers: readonly LiveWorker[];

  constructor(ownId: string, workers: readonly LiveWorker[]) {
    this.#ownId = ownId;
    this.#workers = workers;
  }

  /** Whether a job that this worker has no share for must wait, since no other would take it. */
  get areAllCommands(): boolean {
    return this.#workers.every(({ endpointKeys }) => endpointKeys !== null);
  }

  /** The shares of all the workers that call the endpoint add up to `total`, so one may be 0. */
  shareOf(total: number, key: string): number {
    const callers = this.#workers.filter(
      ({ id, endpointKeys }) => id === this.#ownId || (endpointKeys?.includes(key) ?? true),
    );
    const rank = callers.findIndex(({ id }) => id === this.#ownId);
    return Math.floor(total / callers.length) + (rank < total % callers.length ? 1 : 0);
  }
}

export const ALONE = new Peers("", [{ id: "", endpointKeys: null }]);
