/** Which candidates are worth a lower score for their cost or speed. */
import { ALPHA } from "../../../stats/intervals.ts";
import { pairedTest, type ExampleValues } from "../../../stats/paired.ts";
import { meanAggregate } from "../../scores/aggregate.ts";
import { wereSideBySide, type CallTime } from "../../scores/call-times.ts";
import { COST, LATENCY } from "../../scores/measures.ts";

/** Per successful run: the mean, and each example's. Null where unknown. */
export type Amount = { mean: number; values: ExampleValues } | null;

export interface Expenses {
  cost: Amount;
  latency: Amount;
  callTimes: readonly CallTime[];
}

export type ExpenseKind = "cost" | "latency";

const LEAST_SAVING = 0.1;
/** Of latency, between calls that were made at different times. */
const LEAST_SAVING_APART = 0.5;
const MEASURES = { cost: COST, latency: LATENCY };

/** The two means over the examples that both have: one that was stopped early met the provider at other times. */
export function sharedMeans(kind: ExpenseKind, a: Expenses, b: Expenses): [number, number] | null {
  const [first, second] = [a[kind], b[kind]];
  if (!first || !second) return null;
  const own = meanAggregate(first.values).within(second.values).score();
  const other = meanAggregate(second.values).within(first.values).score();
  return own === null || other === null ? null : [own, other];
}

/** The search for a server's slots delays a few calls a lot, which lifts the mean but not the usual call. */
function savesOnMost(low: ExampleValues, high: ExampleValues, share: number): boolean {
  let lead = 0;
  for (let at = 0; at < low.length; at++) {
    const margin = (high[at] ?? NaN) * (1 - share) * (1 + 1e-9) - (low[at] ?? NaN);
    lead += Math.sign(margin) || 0;
  }
  return lead > 0;
}

/** Whether `own` is significantly below `rival`, and by enough to count. */
export function isClearlyLower(kind: ExpenseKind, own: Expenses, rival: Expenses): boolean {
  const [low, high] = [own[kind], rival[kind]];
  if (!low || !high) return false;
  const leastAt = (share: number) => Math.max(high.mean * share, MEASURES[kind].noticeable ?? 0) * (1 - 1e-9);
  if (high.mean - low.mean < leastAt(LEAST_SAVING)) return false;
  const isFair = kind === "cost" || wereSideBySide(own.callTimes, rival.callTimes);
  const share = isFair ? LEAST_SAVING : LEAST_SAVING_APART;
  if (kind === "latency" && !savesOnMost(low.values, high.values, share)) return false;
  const least = leastAt(share);
  const test = pairedTest(low.values, high.values, "amount");
  return test !== null && test.mean > 0 && test.mean >= least && test.pValue <= ALPHA;
}

interface Ranked {
  rank: number;
  contender: Expenses;
}

/** `field` holds those that have a score and have answered at all. If any cost is unknown, cost is ignored. */
export function isParetoOptimal(own: Ranked, field: readonly Ranked[]): boolean {
  const kinds = field.every(({ contender }) => contender.cost)
    ? (["cost", "latency"] as const)
    : (["latency"] as const);
  const saves = (a: Ranked, b: Ranked) => kinds.some((kind) => isClearlyLower(kind, a.contender, b.contender));
  const dominates = (rival: Ranked) =>
    rival.rank <= own.rank && !saves(own, rival) && (rival.rank < own.rank || saves(rival, own));
  return field.includes(own) && !field.some(dominates);
}
