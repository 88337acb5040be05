import { compareValues } from "../base/numbers.ts";
import { significantAfterHolm } from "./holm.ts";
import { pairedTest, type ExampleValues, type PairedTest } from "./paired.ts";

export interface Contender {
  /** Each example's overall score. */
  scores: ExampleValues;
  /** Their mean. Null with none. */
  score: number | null;
  /** Early stopping found it outscored. */
  isDropped: boolean;
  /** Means per successful run. Null where unknown. */
  averageCost: number | null;
  averageLatencyMs: number | null;
}

/** The p-value of the difference between two contenders. */
export interface Duel<Entry> {
  between: [Entry, Entry];
  pValue: number;
}

/** With a dropped contender there is no valid p-value. The pair still counts among those that Holm corrects for. */
export function duelOf<Entry extends Contender>(a: Entry, b: Entry): Duel<Entry> {
  const test = a.isDropped || b.isDropped ? null : pairedTest(a.scores, b.scores);
  return { between: [a, b], pValue: test?.pValue ?? 1 };
}

export interface Standing<Entry> {
  contender: Entry;
  rank: number;
  /** The leader's score minus this one's, on the examples that they share. Null with none. */
  gap: PairedTest | null;
  isTiedWithLeader: boolean;
  isParetoOptimal: boolean;
}

/** Survivors come first, then those dropped, then those with no score. */
const tierOf = ({ score, isDropped }: Contender) => (score === null ? 2 : Number(isDropped));

function dominates(rival: Standing<Contender>, own: Standing<Contender>, isCostKnown: boolean): boolean {
  const order = (key: "averageCost" | "averageLatencyMs") =>
    compareValues(rival.contender[key] ?? Number.MAX_VALUE, own.contender[key] ?? Number.MAX_VALUE);
  const orders = [Math.sign(rival.rank - own.rank), order("averageLatencyMs"), isCostKnown ? order("averageCost") : 0];
  return orders.every((sign) => sign <= 0) && orders.some((sign) => sign < 0);
}

/**
 * Best first. `duels` has one for every pair, not only the leader's: the data chose the leader, so any pair might
 * have been the one to be tested.
 */
export function rankContenders<Entry extends Contender>(
  contenders: readonly Entry[],
  duels: readonly Duel<Entry>[],
): Standing<Entry>[] {
  const byScore = (a: Entry, b: Entry) => tierOf(a) - tierOf(b) || compareValues(b.score ?? 0, a.score ?? 0);
  const [leader] = contenders.toSorted(byScore);
  if (!leader) return [];
  const decided = [...significantAfterHolm(duels)].filter(({ between }) => between.includes(leader));
  const standings = contenders.map((contender): Standing<Entry> => {
    const gap = pairedTest(contender.scores, leader.scores);
    const isBeaten = contender.isDropped || decided.some(({ between }) => between.includes(contender));
    const isTiedWithLeader = gap !== null && (contender === leader || !isBeaten);
    return { contender, rank: 0, gap, isTiedWithLeader, isParetoOptimal: false };
  });

  // Those dropped saw different examples, so their own scores are no fair order. Their gaps to one survivor are.
  const byRank = (a: Standing<Entry>, b: Standing<Entry>) =>
    tierOf(a.contender) === 1 && tierOf(b.contender) === 1 && tierOf(leader) === 0
      ? compareValues(a.gap?.mean ?? 1, b.gap?.mean ?? 1)
      : byScore(a.contender, b.contender);
  standings.sort(byRank);
  for (const standing of standings) standing.rank = 1 + standings.findIndex((other) => byRank(other, standing) === 0);

  const isCostKnown = contenders.every(({ averageCost }) => averageCost !== null);
  for (const standing of standings) {
    const isDominated = standings.some((rival) => dominates(rival, standing, isCostKnown));
    standing.isParetoOptimal = standing.contender.score !== null && !isDominated;
  }
  return standings;
}
