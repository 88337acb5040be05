import { expect, test } from "vitest";
import { meanAggregate } from "../../../src/core/scores/aggregate.ts";
import { isParetoOptimal } from "../../../src/core/studies/leaderboard/pareto.ts";
import { rankContenders } from "../../../src/core/studies/leaderboard/ranking.ts";
import { meanOf, momentsOf } from "../../../src/stats/moments.ts";
import { seededRandom } from "../../../src/stats/random.ts";

function rank(given) {
  const contenders = Object.entries<any>(given).map(([name, { scores, ...fields }]) => ({
    id: name,
    scores: meanAggregate(Float64Array.from(scores)),
    score: meanOf(momentsOf(scores)),
    ending: "FINISHED",
    droppedBy: null,
    ...fields,
  }));
  return rankContenders<any>(contenders);
}

const tied = (standings) => standings.filter((each) => each.isTiedWithLeader).map(({ contender }) => contender.id);
const ranksOf = (standings) => standings.map((each) => `${each.rank} ${each.contender.id}`);
const right = (count) => ({ scores: Array.from({ length: 20 }, (_, at) => Number(at < count)) });

test("equal scores share a rank, and no score comes last", async () => {
  const standings = await rank({
    none: { scores: [1], score: null },
    a: { scores: [0.3] },
    low: { scores: [0] },
    b: { scores: [0.1 + 0.2] },
  });
  expect(ranksOf(standings)).toEqual(["1 a", "1 b", "3 low", "4 none"]);
  expect(tied(standings)).not.toContain("none");
});

test("a tie is judged over all pairs, not only the leader's", async () => {
  // Seven wins to none give p = 0.0156: enough for 0.05 / 3, not for 0.05 / 6.
  expect(tied(await rank({ a: right(20), b: right(13) }))).toEqual(["a"]);
  expect(tied(await rank({ a: right(20), b: right(13), c: right(16), d: right(17) }))).toEqual(["a", "d", "c", "b"]);
});

test("those dropped rank below the survivors, by their gap on the examples that they share", async () => {
  const standings = await rank({
    sawEasyOnes: { scores: [0.6, NaN, NaN], ending: "DROPPED" },
    sawHardOnes: { scores: [0.9, 0.1, NaN], ending: "DROPPED" },
    survivor: { scores: [1, 0.2, 0] },
  });
  expect(ranksOf(standings)).toEqual(["1 survivor", "2 sawHardOnes", "3 sawEasyOnes"]);
  expect(tied(standings)).toEqual(["survivor"]);
});

test.for([
  ["halted", { ending: "HALTED" }],
  ["has no score", { score: null }],
  ["was dropped in its turn", { ending: "DROPPED", droppedBy: "best" }],
])("a dropped candidate stays behind one who dropped it and then %s", async ([, fate]: any) => {
  const standings = await rank({
    dropped: { scores: [0.5, NaN, NaN, NaN, NaN], ending: "DROPPED", droppedBy: "dropper" },
    dropper: { scores: [0.6, 0, NaN, NaN, NaN], ...fate },
    best: { scores: [1, 1, 1, 1, 1] },
  });
  expect(ranksOf(standings)).toEqual(["1 best", "2 dropper", "3 dropped"]);
});

test("those cut short are ranked on the examples that they share", async () => {
  const standings = await rank({
    sawEasyOnes: { scores: [1, 0, NaN, NaN, NaN], ending: "CUT_SHORT" },
    sawHardOnes: { scores: [1, 1, 0, 0, 0], ending: "CUT_SHORT" },
  });
  expect(ranksOf(standings)).toEqual(["1 sawHardOnes", "2 sawEasyOnes"]);
  expect(standings.map(({ shared }) => shared)).toEqual([1, 0.5].map((score) => ({ score, exampleCount: 2 })));
});

test("one that halted late is ranked by its gap, and one that halted early comes after", async () => {
  const standings = await rank({
    early: { scores: [1, NaN, NaN, NaN], ending: "HALTED" },
    late: { scores: [1, 1, 0, NaN], ending: "HALTED" },
    whole: { scores: [0, 1, 0, 1] },
  });
  expect(ranksOf(standings)).toEqual(["1 late", "2 whole", "3 early"]);
});

test("among eight equal candidates, any is called beaten at most 5% of the time", async () => {
  const random = seededRandom(1);
  let falseAlarms = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const standings = await rank(Array.from({ length: 8 }, () => ({ scores: new Float64Array(50).map(random) })));
    if (tied(standings).length < 8) falseAlarms++;
  }
  expect(falseAlarms).toBeGreaterThan(0);
  expect(falseAlarms / 1500).toBeLessThanOrEqual(0.05);
});

function amount(given) {
  const values = Array.isArray(given) ? Float64Array.from(given) : new Float64Array(10).fill(given);
  return given === null ? null : { mean: meanOf(momentsOf(values)), values };
}

/** Each is `[cost, latency]`, best first. Each makes its calls `hoursApart` after the one before. */
function paretoFront(given, hoursApart = 0) {
  const callsAt = (hour) =>
    Array.from({ length: 10 }, (_, position) => ({
      position,
      startTime: new Date(hour * 3.6e6),
      endTime: new Date(hour * 3.6e6 + 99),
    }));
  const field = Object.entries<any>(given).map(([name, [cost, latency]], index) => ({
    name,
    rank: index + 1,
    contender: { cost: amount(cost), latency: amount(latency), callTimes: callsAt(index * hoursApart) },
  }));
  return field.filter((own) => isParetoOptimal(own, field)).map(({ name }) => name);
}

test("the Pareto front weighs rank, cost and latency, and leaves out cost where any is unknown", () => {
  const field = { best: [1, 100], cheap: [0.9, 100], fast: [1, 50] };
  expect(paretoFront({ ...field, poor: [1, 100] })).toEqual(["best", "cheap", "fast"]);
  expect(paretoFront({ ...field, poor: [null, 100] })).toEqual(["best", "fast"]);
});

test("between calls that were made at different times, only half the latency counts as a saving", () => {
  const field = { best: [1, 100], cheap: [0.9, 100], drifted: [1, 70], fast: [1, 35] };
  expect(paretoFront(field)).toEqual(["best", "cheap", "drifted", "fast"]);
  expect(paretoFront(field, 1)).toEqual(["best", "cheap", "fast"]);
});

test("a few long waits make no candidate slower", () => {
  const timesOf = (queuedCount) => Array.from({ length: 200 }, (_, at) => (at < queuedCount ? 250 : 100));
  expect(paretoFront({ best: [null, timesOf(30)], other: [null, timesOf(0)] })).toEqual(["best"]);
  expect(paretoFront({ best: [null, timesOf(120)], other: [null, timesOf(0)] })).toEqual(["best", "other"]);
});

test("a saving counts only where it is a tenth or more, significant, and above the machine's noise", () => {
  const noisy = [10, 150, 10, 150, 10, 150, 10, 150, 10, 150];
  expect(paretoFront({ best: [1, 100], slightly: [0.91, 91], byChance: [1, noisy] })).toEqual(["best"]);
  expect(paretoFront({ best: [0, 0.5], instant: [0, 0.3] })).toEqual(["best"]);
});
