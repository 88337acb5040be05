import { describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { reviewOf, scoredRuns } from "../../support/reviews.ts";

const assay = await assayForFile({ worker: false });

const FINDINGS = `findings { verdict summary moreExamplesNeeded leader { name } estimates {
  ratedCount failedCallCount score confidenceInterval { low high } difference differenceInterval { low high } metricScore caveat
} }`;
const findingsOf = async (review) => (await review.read(FINDINGS)).findings;

/** The metric passes 80% of terse's answers, and 20% of wordy's. */
const systems = (count = 100) => ({
  terse: scoredRuns(count, (at) => at % 5 !== 0),
  wordy: scoredRuns(count, (at) => at % 5 === 0),
});

describe("agreement", () => {
  const AGREEMENT = `count kappa correlation bias confusion { bothPass onlyPeoplePass onlyMetricPasses bothFail }`;

  test.each(["HIGHER_IS_BETTER", "LOWER_IS_BETTER"])("with a metric that is %s", async (direction) => {
    const passes = (at) => at < 20 || (at >= 25 && at < 35);
    const runs = Array.from({ length: 50 }, (_, at) => {
      const score = Number(passes(at) === (direction === "HIGHER_IS_BETTER"));
      return { annotations: [{ name: "judge", score, direction, explanation: `because ${at}` }] };
    });
    const review = await reviewOf(assay, { a: runs });
    const read = async (name) =>
      (await review.read(`agreement(metricName: "${name}") { ${AGREEMENT} disagreements { explanation } }`)).agreement;
    expect(await read("judge")).toBeNull();
    await review.rateItems(0, 50, (_, at) => Number(at < 25));
    const { disagreements, ...figures } = await read("judge");
    expect(figures).toEqual({
      count: 50,
      kappa: expect.closeTo(0.4, 9),
      correlation: expect.closeTo(0.40825, 4),
      bias: expect.closeTo(0.1, 9),
      confusion: { bothPass: 20, onlyPeoplePass: 5, onlyMetricPasses: 10, bothFail: 15 },
    });
    expect([disagreements.length, disagreements[0]]).toEqual([15, { explanation: "because 20" }]);
    expect(await read("unknown")).toBeNull();
  });

  test("among reviewers is over the runs that they share", async () => {
    const review = await reviewOf(assay, { a: scoredRuns(10, () => 1) });
    await review.rateItems(0, 4, () => 1, "Ann");
    await review.rateItems(2, 8, () => 0.25, "Bo");
    await review.rateItems(9, 10, () => 1, "Cy");
    expect((await review.read("reviewers { name ratedExampleCount agreement { count bias } }")).reviewers).toEqual([
      { name: "Ann", ratedExampleCount: 4, agreement: { count: 2, bias: 0.75 } },
      { name: "Bo", ratedExampleCount: 6, agreement: { count: 2, bias: -0.75 } },
      { name: "Cy", ratedExampleCount: 1, agreement: null },
    ]);
  });
});

describe("an estimate", () => {
  test("rests on the unbroken start of the order, from 20 examples on, and averages the reviewers", async () => {
    const review = await reviewOf(assay, { a: scoredRuns(100, () => 1) });
    await review.rateItems(0, 19, () => 1, "Ann");
    await review.rateItems(20, 30, () => 1, "Ann");
    expect(await findingsOf(review)).toMatchObject({
      moreExamplesNeeded: 1,
      estimates: [{ ratedCount: 19, score: null, confidenceInterval: null }],
    });
    await review.rateItems(0, 30, () => 0.5, "Bo");
    const [estimate] = (await findingsOf(review)).estimates;
    expect(estimate).toMatchObject({ ratedCount: 30, score: expect.closeTo((29 * 0.75 + 0.5) / 30, 9) });
    await expect(review.read(`estimates(metricName: "f1") { score }`)).rejects.toThrow("Give one of: exact_match.");
  });

  test("takes no failed call for a rated example", async () => {
    const review = await reviewOf(assay, { down: Array(3).fill({ error: "timeout" }) });
    expect((await findingsOf(review)).estimates).toMatchObject([{ ratedCount: 0, failedCallCount: 3 }]);
  });

  test("counts a failed call as the worst rating", async () => {
    const flaky = scoredRuns(40, () => 1).map((run, at) => (at % 2 ? { error: "timeout" } : run));
    const review = await reviewOf(assay, { flaky, steady: scoredRuns(40, () => 1) });
    await review.rateItems(0, 40, () => 1);
    expect(await findingsOf(review)).toMatchObject({
      verdict: "SAME_WINNER",
      summary: 'exact_match and people pick the same winner: "steady".',
      estimates: [
        {
          ratedCount: 20,
          failedCallCount: 20,
          score: expect.closeTo(0.5, 9),
          metricScore: 0.5,
          difference: expect.closeTo(-0.5, 9),
        },
        { score: 1, difference: null },
      ],
    });
  });
});

describe("the verdict", () => {
  test.each([
    [false, "people"],
    [true, "the rating model"],
  ])("says when the raters pick another winner (model-rated: %s)", async (isModelRated, raters) => {
    const review = await reviewOf(assay, systems(), { isModelRated });
    await review.rateItems(0, 100, (name, at) => Number(name === "wordy" || at % 2 === 0));
    const { verdict, summary, leader, estimates } = await findingsOf(review);
    expect([verdict, leader.name]).toEqual(["DIFFERENT_WINNER", "terse"]);
    expect(summary).toContain(`exact_match and ${raters} pick different winners`);
    expect(summary).toContain(`would score "wordy" higher, by about 0.5`);
    expect(estimates[1].differenceInterval.low).toBeGreaterThan(0);
  });

  test("says about how many more ratings would settle it, and they do", async () => {
    const review = await reviewOf(assay, { terse: scoredRuns(400, () => 1), wordy: scoredRuns(400, () => 0) });
    const placeOf = (position) => review.items.findIndex((item) => item.position === position);
    const scoreOf = (name, at) => Number(name === "wordy" || placeOf(at) % 10 !== 0);
    await review.rateItems(0, 20, scoreOf);
    const { verdict, summary, moreExamplesNeeded } = await findingsOf(review);
    expect(verdict).toBe("CANNOT_TELL");
    expect(summary).toMatch(/^On these ratings, exact_match and people pick different winners: .* "wordy" higher/);
    expect(summary).toContain(`That could still be chance. About ${moreExamplesNeeded} more rated`);
    expect(moreExamplesNeeded).toBeLessThan(100);
    await review.rateItems(20, 20 + moreExamplesNeeded, scoreOf);
    expect((await findingsOf(review)).verdict).toBe("DIFFERENT_WINNER");
  });

  test("promises nothing where the candidates are level", async () => {
    const review = await reviewOf(assay, { a: scoredRuns(50, () => 1), b: scoredRuns(50, () => 0) });
    await review.rateItems(0, 25, () => 1);
    expect(await findingsOf(review)).toMatchObject({ verdict: "CANNOT_TELL", moreExamplesNeeded: null });
  });

  test("takes no rounding error for a gap", async () => {
    const review = await reviewOf(assay, systems(20));
    for (const [first, second] of [
      ["terse", "wordy"],
      ["wordy", "terse"],
    ]) {
      const scores = { [first]: [0.1, 0.2], [second]: [0.3, 0] };
      await review.rateItems(0, 20, (name, at) => scores[name][at % 2]);
      expect((await findingsOf(review)).summary).toContain('cannot yet tell it from "wordy"');
    }
  });

  test("neither trusts nor blames a metric for the order of experiments that it scores the same", async () => {
    const level = scoredRuns(30, (at) => at < 3);
    const review = await reviewOf(assay, { a: level, b: level, c: scoredRuns(30, () => 0) });
    async function whenPeopleLike(liked) {
      await review.rateItems(0, 30, (name) => Number(name === liked));
      const { verdict, summary } = await findingsOf(review);
      return `${verdict} ${summary}`;
    }
    expect(await whenPeopleLike("a")).toMatch(/^CANNOT_TELL exact_match picks no winner.* "a" above "b", by about 1/);
    expect(await whenPeopleLike("b")).toMatch(/^CANNOT_TELL exact_match picks no winner.* "b" above "a", by about 1/);
    expect(await whenPeopleLike("c")).toMatch(/^DIFFERENT_WINNER/);
  });

  test.each([
    ["runs", null, "It has only 50 of 100 runs."],
    ["scores", {}, expect.stringContaining("lacks 50.0% of its exact_match scores")],
  ])("is never for an experiment that lacks %s, nor against it", async (_, hole, caveat) => {
    const lacking = scoredRuns(100, () => 1).map((run, at) => (at % 2 ? hole : run));
    for (const lackingScore of [0, 1]) {
      const review = await reviewOf(assay, { whole: scoredRuns(100, (at) => at % 3 === 0), lacking });
      await review.rateItems(0, 100, (name) => (name === "lacking" ? lackingScore : 0.5));
      expect(await findingsOf(review)).toMatchObject({
        verdict: "CANNOT_TELL",
        leader: { name: "whole" },
        estimates: [{ caveat: null }, { caveat, score: expect.closeTo(lackingScore, 9) }],
      });
    }
  });
});
