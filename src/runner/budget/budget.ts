/** One worker's side of an execution's budget. Under a cap, a call's cost is reserved in the database before it is sent. */
import { randomUUID } from "node:crypto";
import { formatUsd } from "../../base/numbers.ts";
import type { Core } from "../../core/context.ts";
import type { Shortfall } from "../../core/execution/cost-cap.ts";
import type { Execution } from "../../core/execution/execution.ts";
import { reserveSpending, saveSpending } from "../../core/execution/spending.ts";
import { coalesce } from "../background/coalesce.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import { Account, type Charge, type CostEstimate, type Obstacle } from "./account.ts";
import type { Presence } from "./presence.ts";

export interface Expense extends Pick<CostEstimate, "group" | "judges"> {
  /** Earlier examples are paid for first, so that all candidates have covered the same ones when the money runs out. */
  place: number;
  /** Bounds the call's cost. It is called only under a cap. */
  estimate: () => Promise<Pick<CostEstimate, "atLeastUsd" | "atMostUsd">>;
}

export interface Reservation {
  /** Closes it, with what the call cost, or what is known of that where it `isPartial`. */
  settle(charge: Charge, isPartial?: boolean): void;
  /** Whether the bound that it rests on has since proved false, so that its call must not be sent. */
  isVoid(): boolean;
}

interface Request extends CostEstimate {
  place: number;
  grant(reservation: Reservation): void;
}

interface BudgetOptions {
  worker: { core: Core; presence: Presence; giveUp: AbortSignal };
  execution: Pick<Execution, "id" | "maxCostUsd">;
  /** No call is open anywhere, and the next one does not fit. */
  onExhausted(shortfall: Shortfall): void;
  onFault(error: unknown): void;
}

const POLL_MS = 100;

const TAKING_TURNS =
  "Calls go one at a time, since nothing bounds what one costs and the cost cap may be passed by only one. " +
  "Without a cap they go side by side.";

const STALLED =
  "Another worker has stalled with a call open, and the cost cap needs that call's cost. " +
  "The calls go on when that worker does, or when its process is ended.";

export class Budget {
  readonly #options: BudgetOptions;
  readonly #id = randomUUID();
  readonly #account = new Account();
  /** In order of place. */
  #waiting: Request[] = [];
  /** Why the first of them must wait. */
  #obstacle: Obstacle | null = null;
  #isOtherStalled = false;
  #saved: Promise<void> = Promise.resolve();
  readonly #sync = coalesce(() => withDatabaseRetry(() => this.#saveAndGrant(), this.#options.worker.giveUp));

  constructor(options: BudgetOptions) {
    this.#options = options;
  }

  /** Settles once all that has been spent so far is stored. */
  saved(): Promise<void> {
    return this.#saved;
  }

  /** Null unless the cap keeps the open calls below `concurrency`. */
  waitReason(concurrency: number): string | null {
    if (!this.#obstacle || this.#waiting.length === 0 || this.#account.totals().openCallCount >= concurrency)
      return null;
    if (this.#isOtherStalled) return STALLED;
    if (this.#obstacle === "turn") return TAKING_TURNS;
    const each = formatUsd(this.#obstacle.neededUsd, "up");
    return `The cost cap allows only some calls at once, since each holds up to ${each}. A higher cap or a lower maxTokens is faster.`;
  }

  /** Shows the other workers that what this one holds is still under way. */
  keepAlive(): void {
    if (this.#account.totals().openCallCount > 0) this.#save();
  }

  /** Rejects when the signal aborts. */
  async reserve({ group, judges, place, estimate }: Expense, signal: AbortSignal): Promise<Reservation> {
    signal.throwIfAborted();
    if (this.#options.execution.maxCostUsd === null) {
      const settle = (charge: Charge) => {
        if (this.#account.charge(group, charge)) this.#save();
      };
      return { settle, isVoid: () => false };
    }
    this.#account.withdraw({ judges });
    const bounds = await estimate();
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Reservation>();
    const leave = () => {
      this.#waiting = this.#waiting.filter((other) => other !== request);
      this.#save();
      reject(signal.reason);
    };
    const request: Request = {
      group,
      judges,
      place,
      ...bounds,
      grant(reservation) {
        signal.removeEventListener("abort", leave);
        if (signal.aborted) reservation.settle("unsent");
        else resolve(reservation);
      },
    };
    signal.addEventListener("abort", leave);
    this.#waiting.splice(this.#waiting.findLastIndex((other) => other.place <= place) + 1, 0, request);
    this.#save();
    return promise;
  }

  /** Stops setting money aside for these of a task's judges: each now reserves its own, or will make no call. */
  releaseJudges(judges: Set<string>, groups = [...judges]): void {
    for (const group of groups) judges.delete(group);
    if (groups.length > 0 && this.#options.execution.maxCostUsd !== null) this.#save();
  }

  #save(): void {
    this.#saved = this.#sync().catch((error: unknown) => this.#options.onFault(error));
  }

  async #saveAndGrant(): Promise<void> {
    const { worker, execution } = this.#options;
    const { maxCostUsd } = execution;
    const isIdle = this.#waiting.length + this.#account.totals().openCallCount === 0;
    // The lock is held from before the stored row shows an open call until after it shows none.
    if (maxCostUsd !== null && !isIdle) await worker.presence.hold(this.#id);
    if (maxCostUsd !== null && this.#waiting.length > 0) return this.#grantWhatFits(maxCostUsd);
    await saveSpending(worker.core.db, { id: this.#id, executionId: execution.id, ...this.#account.totals() });
    if (isIdle) await worker.presence.release(this.#id);
  }

  async #grantWhatFits(maxCostUsd: number): Promise<void> {
    const { worker, execution } = this.#options;
    const owner = { id: this.#id, executionId: execution.id };
    let chosen = new Map<Request, number>();
    // Those of them that had a bound when they were chosen.
    let bounded = new Set<Request>();
    // The next call, where it must wait and no call of this worker is open whose end would bring another try.
    let blocked: Request | undefined;
    let isOtherBusy = false;
    await reserveSpending(worker.core.db, owner, (others) => {
      ({ chosen, obstacle: this.#obstacle } = this.#account.choose(this.#waiting, others, maxCostUsd));
      bounded = new Set(chosen.keys().filter((request) => this.#account.boundOf(request) !== null));
      const totals = this.#account.totals(chosen);
      blocked = totals.openCallCount === 0 ? this.#waiting[0] : undefined;
      isOtherBusy = others.isBusy;
      this.#isOtherStalled = others.isStalled;
      return { ...owner, ...totals };
    });

    this.#waiting = this.#waiting.filter((request) => !chosen.has(request));
    for (const [request, usd] of chosen) {
      this.#account.open(request, usd);
      request.grant({
        settle: (charge, isPartial) => {
          this.#account.close(request, charge, isPartial);
          this.#save();
        },
        isVoid: () => bounded.has(request) && this.#account.boundOf(request) === null,
      });
    }
    if (!blocked || blocked !== this.#waiting[0]) return;
    if (isOtherBusy) setTimeout(() => this.#waiting.length > 0 && this.#save(), POLL_MS).unref();
    else if (this.#obstacle && this.#obstacle !== "turn") this.#options.onExhausted(this.#obstacle);
  }
}
