import { expect, test } from "vitest";
import { meanOf, momentsOf } from "../../src/stats/moments.ts";
import { duelOf, rankContenders } from "../../src/stats/ranking.ts";

function rank(given) {
  const contenders = Object.entries<any>(given).map(([name, { scores, ...fields }]) => ({
    name,
    scores: Float64Array.from(scores),
    score: meanOf(momentsOf(scores)),
    isDropped: false,
    averageCost: 1,
    averageLatencyMs: 100,
    ...fields,
  }));
  const duels = contenders.flatMap((a, index) => contenders.slice(0, index).map((b) => duelOf(a, b)));
  return rankContenders(contenders, duels);
}

const namesWhere = (standings, flag) => standings.filter((each) => each[flag]).map(({ contender }) => contender.name);
const ranksOf = (standings) => standings.map((each) => `${each.rank} ${each.contender.name}`);
const right = (count) => ({ scores: Array.from({ length: 20 }, (_, at) => Number(at < count)) });

test("equal scores share a rank, and no score comes last", () => {
  const standings = rank({
    none: { scores: [NaN] },
    a: { scores: [0.3] },
    low: { scores: [0] },
    b: { scores: [0.1 + 0.2] },
  });
  expect(ranksOf(standings)).toEqual(["1 a", "1 b", "3 low", "4 none"]);
  expect(namesWhere(standings, "isParetoOptimal")).toEqual(["a", "b"]);
});

test("a tie is judged over all pairs, not only the leader's", () => {
  // Seven wins to none give p = 0.0156: enough for 0.05 / 3, not for 0.05 / 6.
  expect(namesWhere(rank({ a: right(20), b: right(13) }), "isTiedWithLeader")).toEqual(["a"]);
  const four = rank({ a: right(20), b: right(13), c: right(16), d: right(17) });
  expect(namesWhere(four, "isTiedWithLeader")).toEqual(["a", "d", "c", "b"]);
});

test("those dropped rank below the survivors, by their gap on the examples that they share", () => {
  const standings = rank({
    sawEasyOnes: { scores: [0.6, NaN, NaN], isDropped: true },
    sawHardOnes: { scores: [0.9, 0.1, NaN], isDropped: true },
    survivor: { scores: [1, 0.2, 0] },
  });
  expect(ranksOf(standings)).toEqual(["1 survivor", "2 sawHardOnes", "3 sawEasyOnes"]);
  expect(namesWhere(standings, "isTiedWithLeader")).toEqual(["survivor"]);
  expect(namesWhere(standings, "isParetoOptimal")).toEqual(["survivor"]);
});

test("the Pareto front weighs score, cost and latency, and leaves out cost where any is unknown", () => {
  const field = {
    best: right(20),
    cheap: { ...right(15), averageCost: 0.5 },
    fast: { ...right(10), averageLatencyMs: 50 },
  };
  expect(namesWhere(rank({ ...field, poor: right(5) }), "isParetoOptimal")).toEqual(["best", "cheap", "fast"]);
  expect(namesWhere(rank({ ...field, poor: { ...right(5), averageCost: null } }), "isParetoOptimal")).toEqual([
    "best",
    "fast",
  ]);
});
