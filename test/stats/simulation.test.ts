import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/stats/random.ts";
import { duelOf, rankContenders } from "../../src/stats/ranking.ts";
import { SHAPES, simulate, SIZES } from "./simulation.ts";

describe.each(Object.entries(SHAPES))("%s", (_name, shape) => {
  test.each(SIZES)("on %i examples, intervals cover 93% or more and false alarms stay near 5%", (size) => {
    const { meanCoverage, differenceCoverage, falsePositives } = simulate(shape, size, size < 1000 ? 5000 : 2000);
    expect(meanCoverage).toBeGreaterThanOrEqual(0.93);
    expect(differenceCoverage).toBeGreaterThanOrEqual(0.93);
    expect(falsePositives).toBeLessThanOrEqual(0.06);
  });
});

test("among eight equal candidates, a leaderboard calls any of them beaten at most 5% of the time", () => {
  const random = seededRandom(1);
  const trials = Array.from({ length: 1500 }, () => {
    const contenders = Array.from({ length: 8 }, () => {
      const scores = new Float64Array(50).map(random);
      const score = scores.reduce((total, each) => total + each) / scores.length;
      return { scores, score, isDropped: false, averageCost: null, averageLatencyMs: null };
    });
    const duels = contenders.flatMap((a, index) => contenders.slice(0, index).map((b) => duelOf(a, b)));
    return rankContenders(contenders, duels).some((standing) => !standing.isTiedWithLeader);
  });
  expect(trials).toContain(true);
  expect(trials.filter(Boolean).length / trials.length).toBeLessThanOrEqual(0.05);
});
