/** One worker's side of an execution's budget. Under a cap, a call's cost is reserved in the database before it is sent. */
import { randomUUID } from "node:crypto";
import { compareValues } from "../base/numbers.ts";
import type { Db } from "../db/connection.ts";
import {
  reserveSpending,
  saveSpending,
  type OtherSpending,
  type Spending,
} from "../core/studies/execution/spending.ts";
import { coalesce } from "./coalesce.ts";
import { persist } from "./persist.ts";

interface Quote {
  atLeastUsd: number;
  /** Null where nothing bounds the call. */
  atMostUsd: number | null;
}

export interface Expense {
  /** Calls of one payer cost about the same: a candidate's, or one judged metric's. */
  payer: string;
  /** Earlier examples are paid for first, so that all candidates have covered the same ones when the money runs out. */
  place: number;
  /** Asked only under a cap. */
  quote: () => Quote;
}

/**
 * Closes a reservation with what the call cost, or null where its reply did not say. One that went "unanswered" may
 * have been billed, so its reservation stays counted against the cap. One that was "unsent" or refused was not.
 */
export type Settle = (costUsd: number | null | "unanswered" | "unsent") => void;

interface Request extends Omit<Expense, "quote">, Quote {
  grant(settle: Settle): void;
}

interface BudgetOptions {
  db: Db;
  executionId: number;
  workerId: string;
  maxCostUsd: number | null;
  giveUp: AbortSignal;
  /** No call is open anywhere, and the next one does not fit. */
  onExhausted(): void;
  onFault(error: unknown): void;
}

const POLL_MS = 100;

export class Budget {
  readonly #options: BudgetOptions;
  readonly #id = randomUUID();
  /** In order of place. */
  #waiting: Request[] = [];
  readonly #open = new Map<Request, number>();
  readonly #answeredCounts = new Map<string, number>();
  readonly #dearestUsd: Spending["dearestUsd"] = {};
  #spentUsd = 0;
  #forfeitedUsd = 0;
  #hasUnknownCost = false;
  #saved: Promise<void> = Promise.resolve();
  readonly #sync = coalesce(() => persist(() => this.#exchange(), this.#options.giveUp));

  constructor(options: BudgetOptions) {
    this.#options = options;
  }

  /** Settles once all that has been spent so far is stored. */
  saved(): Promise<void> {
    return this.#saved;
  }

  /** Rejects when the signal aborts. */
  async reserve({ payer, place, quote }: Expense, signal: AbortSignal): Promise<Settle> {
    signal.throwIfAborted();
    if (this.#options.maxCostUsd === null) return (costUsd) => this.#charge(payer, costUsd, 0);
    const { promise, resolve, reject } = Promise.withResolvers<Settle>();
    const leave = () => {
      this.#waiting = this.#waiting.filter((other) => other !== request);
      reject(signal.reason);
    };
    const request: Request = {
      payer,
      place,
      ...quote(),
      grant(settle) {
        signal.removeEventListener("abort", leave);
        if (signal.aborted) settle("unsent");
        else resolve(settle);
      },
    };
    signal.addEventListener("abort", leave);
    this.#waiting.splice(this.#waiting.findLastIndex((other) => other.place <= place) + 1, 0, request);
    this.#save();
    return promise;
  }

  #save(): void {
    this.#saved = this.#sync().catch((error: unknown) => this.#options.onFault(error));
  }

  #charge(payer: string, costUsd: Parameters<Settle>[0], reservedUsd: number): void {
    const isNews = costUsd === null ? !this.#hasUnknownCost : typeof costUsd === "number" && costUsd > 0;
    if (typeof costUsd === "number") {
      this.#spentUsd += costUsd;
      this.#dearestUsd[payer] = Math.max(costUsd, this.#dearestUsd[payer] ?? 0);
      this.#answeredCounts.set(payer, (this.#answeredCounts.get(payer) ?? 0) + 1);
    } else if (costUsd !== "unsent") {
      this.#forfeitedUsd += reservedUsd;
      this.#hasUnknownCost ||= costUsd === null;
    }
    if (isNews || this.#options.maxCostUsd !== null) this.#save();
  }

  #row(open: ReadonlyMap<Request, number>): Spending {
    const { executionId, workerId } = this.#options;
    return {
      id: this.#id,
      executionId,
      workerId,
      spentUsd: this.#spentUsd,
      hasUnknownCost: this.#hasUnknownCost,
      heldUsd: open.values().reduce((sum, usd) => sum + usd, this.#forfeitedUsd),
      openCallCount: open.size,
      dearestUsd: this.#dearestUsd,
    };
  }

  /** The first of the waiting requests, as many as fit, each with the amount to reserve. */
  #choose(others: OtherSpending, maxCostUsd: number): Map<Request, number> {
    const chosen = new Map<Request, number>();
    const leftUsd = maxCostUsd - others.committedUsd - this.#spentUsd - this.#forfeitedUsd;
    let reservedUsd = this.#open.values().reduce((sum, usd) => sum + usd, 0);
    const openOf = Map.groupBy(this.#open.keys(), (request) => request.payer);

    for (const request of this.#waiting) {
      const { payer, atLeastUsd, atMostUsd } = request;
      const open = openOf.get(payer) ?? [];
      // A guess is trusted for only as many calls at once as it rests on.
      if (atMostUsd === null && open.length > (this.#answeredCounts.get(payer) ?? 0)) break;
      const seen = [this.#dearestUsd, ...others.dearestUsd].map((dearest) => dearest[payer] ?? 0);
      const usd = atMostUsd ?? Math.max(atLeastUsd, ...seen);
      // Calls thin out near the cap, which leaves money for judging the outputs that are on their way.
      const roomUsd = this.#open.size + chosen.size === 0 ? leftUsd : leftUsd / 2;
      if (compareValues(reservedUsd + usd, roomUsd) > 0) break;
      reservedUsd += usd;
      chosen.set(request, usd);
      openOf.set(payer, [...open, request]);
    }
    return chosen;
  }

  async #exchange(): Promise<void> {
    const { db, maxCostUsd } = this.#options;
    if (maxCostUsd === null || this.#waiting.length === 0) return saveSpending(db, this.#row(this.#open));
    let chosen = new Map<Request, number>();
    let isStuck = false;
    let mayFreeUp = false;
    await reserveSpending(db, this.#row(this.#open), (others) => {
      chosen = this.#choose(others, maxCostUsd);
      isStuck = this.#waiting.length > 0 && this.#open.size + chosen.size === 0;
      mayFreeUp = others.isBusy;
      return this.#row(new Map([...this.#open, ...chosen]));
    });

    this.#waiting = this.#waiting.filter((request) => !chosen.has(request));
    for (const [request, usd] of chosen) {
      this.#open.set(request, usd);
      request.grant((costUsd) => {
        this.#open.delete(request);
        this.#charge(request.payer, costUsd, usd);
      });
    }
    if (isStuck && mayFreeUp) setTimeout(() => this.#waiting.length > 0 && this.#save(), POLL_MS).unref();
    else if (isStuck) this.#options.onExhausted();
  }
}
