/** Stores an execution's results, and finds those that it may reuse. */
import { EventEmitter, once } from "node:events";
import DataLoader from "dataloader";
import { toText } from "../../base/json.ts";
import { getOrCreate } from "../../base/maps.ts";
import type { Core } from "../../core/context.ts";
import type { Execution } from "../../core/execution/execution.ts";
import { findReusable } from "../../core/execution/reuse.ts";
import type { Results } from "../../core/experiments/write/changes.ts";
import { writeResults } from "../../core/experiments/write/results.ts";
import type { Row } from "../../db/entities/all.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import { metricsOf } from "../metrics.ts";

const MOST_PENDING_WRITES = 512;
const MOST_PENDING_CHARACTERS = 16_000_000;

type Reusable = "run" | "annotation";

export class ResultStore {
  /** The writes that wait for their commit. */
  pendingCount = 0;
  #pendingCharacters = 0;
  readonly #worker: { core: Core; giveUp: AbortSignal };
  readonly #execution: Execution;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #finders = new Map<Reusable, DataLoader<string, unknown>>();

  constructor(worker: { core: Core; giveUp: AbortSignal }, execution: Execution) {
    this.#worker = worker;
    this.#execution = execution;
  }

  /** Pending writes fill memory and are what a kill would lose, so too many hold new calls back. */
  get isBackedUp(): boolean {
    return this.pendingCount > MOST_PENDING_WRITES || this.#pendingCharacters > MOST_PENDING_CHARACTERS;
  }

  /** Rejects when the signal aborts. */
  async untilRoom(signal: AbortSignal): Promise<void> {
    while (this.isBackedUp) await once(this.#events, "room", { signal });
  }

  /** Gives the runs that were stored, without any that another worker had stored first. */
  async write(results: Results) {
    const { core, giveUp } = this.#worker;
    const characters = toText(results.runs?.[0]?.output ?? "").length;
    this.pendingCount++;
    this.#pendingCharacters += characters;
    try {
      const parts = [{ ...results, epoch: this.#execution.epoch }];
      const { runs } = await withDatabaseRetry(() => writeResults(core, parts), giveUp);
      for (const run of runs) metricsOf(core).countRun(run);
      return runs;
    } finally {
      this.pendingCount--;
      this.#pendingCharacters -= characters;
      if (!this.isBackedUp) this.#events.emit("room");
    }
  }

  /** Null unless the study asked for reuse. Lookups made together share one statement. */
  findReusable<Name extends Reusable>(table: Name, key: string | null): Promise<Row<Name> | null> | null {
    if (key === null || !this.#execution.reuseOutputs) return null;
    const { core, giveUp } = this.#worker;
    const find = (keys: readonly string[]) => withDatabaseRetry(() => findReusable(core.db, table, keys), giveUp);
    const finder = getOrCreate(this.#finders, table, () => new DataLoader(find, { cache: false }));
    return finder.load(key) as Promise<Row<Name> | null>;
  }
}
