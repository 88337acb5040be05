/** One worker's account of a budget, and the rule for which calls it can afford. It knows nothing of the database. */
import { compareValues } from "../../base/numbers.ts";
import type { Shortfall } from "../../core/execution/cost-cap.ts";
import type { OtherSpending } from "../../core/execution/spending.ts";
import { addExactly, sumValue, type ExactSum } from "../../stats/exact-sum.ts";

export interface CostEstimate {
  /** Calls that cost about the same: one candidate's, or those for one judged metric. */
  group: string;
  atLeastUsd: number;
  /** Null where nothing bounds the call. */
  atMostUsd: number | null;
  /** The groups that will judge this call's output. The call is made only if the cap also has room for those. */
  judges: ReadonlySet<string>;
}

/**
 * What a call cost, or null where its endpoint does not say. One that went "unanswered", or whose reply alone was
 * "uncounted", may have been billed, so its reservation stays counted against the cap. One that was "unsent" or refused
 * was not.
 */
export type Charge = number | null | "uncounted" | "unanswered" | "unsent";

/** Why a call must wait: the money is short, or its cost has no bound and another such call may be open. */
export type Obstacle = Shortfall | "turn";

/** How many outputs may wait for a judge whose cost is not known yet. */
const MOST_OUTPUTS_FOR_UNPRICED_JUDGE = 4;

/**
 * What is reserved for a call with no bound, before any reply has shown its cost. It is above 0 so that calls which are
 * never answered still use up the cap, and end the study.
 */
const firstGuessUsd = (maxCostUsd: number) => Math.min(0.25, maxCostUsd / 4);

/**
 * The key in `dearestUsd` that records a call which cost more than its `atMostUsd`, as when `maxTokens` leaves out
 * reasoning. Once it exists, the group's calls count as having no bound.
 */
const overBound = (group: string) => `${group} over its bound`;

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

export class Account {
  /** The calls under way, with the amount reserved for each. */
  readonly #open = new Map<CostEstimate, number>();
  /** For each output, the judges that have not asked for a reservation yet. The tasks empty these sets. */
  readonly #unjudged = new Set<ReadonlySet<string>>();
  readonly #answered = new Set<string>();
  readonly #dearestUsd: Record<string, number> = {};
  #othersDearestUsd: OtherSpending["dearestUsd"] = [];
  readonly #spentUsd: ExactSum = [];
  /** Reserved for calls that may have been billed, but whose cost was never learned. */
  #possiblyBilledUsd = 0;
  #hasUnknownCost = false;

  /** The account as it would stand if the `chosen` calls were open too. */
  totals(chosen: ReadonlyMap<CostEstimate, number> = new Map()) {
    for (const judges of this.#unjudged) if (judges.size === 0) this.#unjudged.delete(judges);
    return {
      spentUsd: sumValue(this.#spentUsd),
      hasUnknownCost: this.#hasUnknownCost,
      possiblyBilledUsd: this.#possiblyBilledUsd,
      heldUsd: sum(this.#open.values()) + sum(chosen.values()),
      openCallCount: this.#open.size + this.#unjudged.size + chosen.size,
      dearestUsd: this.#dearestUsd,
    };
  }

  open(call: CostEstimate, usd: number): void {
    this.#open.set(call, usd);
    this.#unjudged.add(call.judges);
  }

  /** Where the charge `isPartial`, the rest of the reservation may have been billed too. */
  close(call: CostEstimate, charge: Charge, isPartial = false): void {
    if (isPartial || charge === null || charge === "uncounted" || charge === "unanswered") {
      const knownUsd = typeof charge === "number" ? charge : 0;
      this.#possiblyBilledUsd += Math.max(0, (this.#open.get(call) ?? 0) - knownUsd);
    }
    if (typeof charge === "number" && compareValues(charge, call.atMostUsd ?? charge) > 0)
      this.#noteCost(overBound(call.group), charge);
    this.#open.delete(call);
    if (charge === "unanswered" || charge === "unsent") this.withdraw(call);
    this.charge(call.group, charge);
  }

  /** Stops setting money aside for the call's judges, since its attempt has left no output to judge. */
  withdraw({ judges }: Pick<CostEstimate, "judges">): void {
    this.#unjudged.delete(judges);
  }

  /** Gives whether the spending has changed. */
  charge(group: string, charge: Charge): boolean {
    if (typeof charge === "number") {
      addExactly(this.#spentUsd, charge);
      this.#noteCost(group, charge);
      this.#answered.add(group);
      return charge > 0;
    }
    const isFirstUnknown = charge === null && !this.#hasUnknownCost;
    this.#hasUnknownCost ||= charge === null;
    return isFirstUnknown;
  }

  /** As many calls from the start of `waiting` as the cap allows, each with the amount to reserve, and why no more. */
  choose<Waiting extends CostEstimate>(
    waiting: readonly Waiting[],
    others: OtherSpending,
    maxCostUsd: number,
  ): { chosen: Map<Waiting, number>; obstacle: Obstacle | null } {
    const chosen = new Map<Waiting, number>();
    this.#othersDearestUsd = others.dearestUsd;
    const spentUsd = others.spentUsd + sumValue(this.#spentUsd);
    const possiblyBilledUsd = others.reservedUsd + this.#possiblyBilledUsd;
    const fits = (usd: number) => compareValues(spentUsd + possiblyBilledUsd + usd, maxCostUsd) <= 0;
    const expectedUsd = (groups: string[]) => sum(groups.map((group) => this.#dearestOf(group) ?? 0));
    const dueJudges = [...this.#unjudged].flatMap((judges) => [...judges]);
    const dueCount = (judge: string) => dueJudges.filter((each) => each === judge).length;
    let reservedUsd = sum(this.#open.values());
    let dueUsd = expectedUsd(dueJudges);
    // A call with no bound may cost anything, even after free ones. They go one at a time, so that at most one call
    // passes the cap. Another worker's open call may be one of them, so it takes the turn too.
    let isTurnTaken = others.isBusy || this.#open.keys().some((call) => this.boundOf(call) === null);

    for (const call of waiting) {
      const judges = [...call.judges];
      const boundUsd = this.boundOf(call);
      if (boundUsd === null && isTurnTaken) return { chosen, obstacle: "turn" };
      const unpriced = judges.filter((judge) => !this.#answered.has(judge));
      if (unpriced.some((judge) => dueCount(judge) >= MOST_OUTPUTS_FOR_UNPRICED_JUDGE)) break;

      dueUsd += expectedUsd(judges);
      const judgingUsd = judges.length > 0 ? dueUsd : 0;
      const usd = boundUsd ?? this.#dearestOf(call.group) ?? Math.max(call.atLeastUsd, firstGuessUsd(maxCostUsd));
      const neededUsd = usd + judgingUsd;
      // Together, open calls may reserve only half of what is left, so a cancel or a crash never uses up the cap, and
      // other workers find room too. A call that is alone may reserve all of it.
      const hasRoom = fits((this.#open.size + chosen.size === 0 ? 1 : 2) * (reservedUsd + neededUsd));
      if (!hasRoom) return { chosen, obstacle: { spentUsd, possiblyBilledUsd, neededUsd } };
      isTurnTaken ||= boundUsd === null;
      reservedUsd += usd;
      dueJudges.push(...judges);
      chosen.set(call, usd);
    }
    return { chosen, obstacle: null };
  }

  /** Null where nothing bounds the call, or where another of its group has passed its bound. */
  boundOf({ group, atMostUsd }: CostEstimate): number | null {
    return this.#dearestOf(overBound(group)) === null ? atMostUsd : null;
  }

  #noteCost(group: string, usd: number): void {
    this.#dearestUsd[group] = Math.max(usd, this.#dearestUsd[group] ?? 0);
  }

  /** Null before any worker has had a reply. */
  #dearestOf(group: string): number | null {
    const known = [this.#dearestUsd, ...this.#othersDearestUsd].flatMap((of) => of[group] ?? []);
    return known.length > 0 ? Math.max(...known) : null;
  }
}
