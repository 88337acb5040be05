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

export interface Expense extends Pick<CostEstimate, "group" | "judges"> {
  /** Earlier examples are paid for first, so that all candidates have covered the same ones when the money runs out. */
  place: number;
  /** Bounds the call's cost. It is called only under a cap. */
  estimate: () => Promise<Pick<CostEstimate, "atLeastUsd" | "atMostUsd">>;
}

/** Closes a reservation, with what the call cost. */
export type SettleCharge = (charge: Charge) => void;

interface Request extends CostEstimate {
  place: number;
  grant(settle: SettleCharge): void;
}

interface BudgetOptions {
  worker: { core: Core; giveUp: AbortSignal };
  execution: Pick<Execution, "id" | "maxCostUsd">;
  /** No call is open anywhere, and the next one does not fit. */
  onExhausted(shortfall: Shortfall): void;
  onFault(error: unknown): void;
}

const POLL_MS = 100;

const TAKING_TURNS =
  "Calls go one at a time, since nothing bounds what one costs and the cost cap may be passed by only one. " +
  "Without a cap they go side by side.";

export class Budget {
  readonly #options: BudgetOptions;
  readonly #id = randomUUID();
  readonly #account = new Account();
  /** In order of place. */
  #waiting: Request[] = [];
  /** Why the first of them must wait. */
  #obstacle: Obstacle | null = null;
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
    if (this.#obstacle === "turn") return TAKING_TURNS;
    const each = formatUsd(this.#obstacle.neededUsd, "up");
    return `The cost cap allows only some calls at once, since each holds up to ${each}. A higher cap or a lower maxTokens is faster.`;
  }

  /** Shows the other workers that what this one holds is still under way. */
  keepAlive(): void {
    if (this.#account.totals().openCallCount > 0) this.#save();
  }

  /** Rejects when the signal aborts. */
  async reserve({ group, judges, place, estimate }: Expense, signal: AbortSignal): Promise<SettleCharge> {
    signal.throwIfAborted();
    if (this.#options.execution.maxCostUsd === null) {
      return (charge) => {
        if (this.#account.charge(group, charge)) this.#save();
      };
    }
    this.#account.withdraw({ judges });
    const bounds = await estimate();
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<SettleCharge>();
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
    const [{ db }, { maxCostUsd }] = [worker.core, execution];
    const owner = { id: this.#id, executionId: execution.id };
    if (maxCostUsd === null || this.#waiting.length === 0)
      return saveSpending(db, { ...owner, ...this.#account.totals() });

    let chosen = new Map<Request, number>();
    let blocked: Request | undefined;
    let mayFreeUp = false;
    await reserveSpending(db, owner, (others) => {
      ({ chosen, obstacle: this.#obstacle } = this.#account.choose(this.#waiting, others, maxCostUsd));
      const totals = this.#account.totals(chosen);
      blocked = totals.openCallCount === 0 ? this.#waiting[0] : undefined;
      mayFreeUp = others.isBusy;
      return { ...owner, ...totals };
    });

    this.#waiting = this.#waiting.filter((request) => !chosen.has(request));
    for (const [request, usd] of chosen) {
      this.#account.open(request, usd);
      request.grant((charge) => {
        this.#account.close(request, charge);
        this.#save();
      });
    }
    if (!blocked || blocked !== this.#waiting[0]) return;
    if (mayFreeUp) setTimeout(() => this.#waiting.length > 0 && this.#save(), POLL_MS).unref();
    else if (this.#obstacle && this.#obstacle !== "turn") this.#options.onExhausted(this.#obstacle);
  }
}
