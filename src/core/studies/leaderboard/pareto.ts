/** Which candidates are worth a lower score for their cost or speed. */
import { ALPHA } from "../../../stats/intervals.ts";
import { pairedTest, type ExampleValues } from "../../../stats/paired.ts";
import { meanAggregate } from "../../scores/aggregate.ts";

/** Per successful run: the mean, and each example's. Null where unknown. */
export type Amount = { mean: number; values: ExampleValues } | null;

export interface Expenses {
  cost: Amount;
  latency: Amount;
}

const LEAST_SAVING = 0.1;
/** Below this, a difference in latency is the machine's noise, however steady. */
const NOTICEABLE = { cost: 0, latency: 5 };

/** The two means over the examples that both have: one that was stopped early met the provider at other times. */
export function sharedMeans(kind: keyof Expenses, a: Expenses, b: Expenses): [number, number] | null {
  const [first, second] = [a[kind], b[kind]];
  if (!first || !second) return null;
  const own = meanAggregate(first.values).within(second.values).score();
  const other = meanAggregate(second.values).within(first.values).score();
  return own === null || other === null ? null : [own, other];
}

/** Whether `own` is significantly below `rival`, by a tenth or more. */
export function isClearlyLower(kind: keyof Expenses, own: Expenses, rival: Expenses): boolean {
  const [low, high] = [own[kind], rival[kind]];
  if (!low || !high) return false;
  const least = Math.max(high.mean * LEAST_SAVING, NOTICEABLE[kind]) * (1 - 1e-9);
  if (high.mean - low.mean < least) return false;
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
