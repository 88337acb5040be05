import { expect, test } from "vitest";
import { seededRandom } from "../../../src/stats/random.ts";
import { assayForFile } from "../../support/assay.ts";
import { compareAll, compareMetrics, experimentWith } from "../../support/comparisons.ts";
import { createDataset } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

const times = (count, run) => Array(count).fill(run);
const [RIGHT, WRONG, FAILED] = [{ scores: { accuracy: 1 } }, { scores: { accuracy: 0 } }, { error: "timed out" }];

async function compareRuns(before, after, input = {}) {
  const dataset = await createDataset(assay, Math.max(before.length, after.length));
  const base = await experimentWith(assay, dataset, before, input);
  const other = await experimentWith(assay, dataset, after, input);
  return { base, other, metrics: await compareMetrics(assay, base, other) };
}

test("two systems whose intervals overlap differ when paired, and the filter pages through the wins", async () => {
  const { base, other, metrics } = await compareRuns(
    [...times(209, RIGHT), ...times(152, WRONG), ...times(306, RIGHT), ...times(652, WRONG)],
    [...times(209, WRONG), ...times(152, RIGHT), ...times(306, RIGHT), ...times(652, WRONG)],
  );
  expect(Object.keys(metrics)).toEqual(["accuracy", "latency_ms", "cost_usd", "error_rate"]);
  expect(metrics.accuracy).toMatchObject({
    baselineInterval: { low: expect.closeTo(0.3645, 4), high: expect.closeTo(0.4171, 4) },
    comparisonInterval: { low: expect.closeTo(0.322, 4), high: expect.closeTo(0.3733, 4) },
    delta: expect.closeTo(-0.0432, 4),
    change: "REGRESSED",
    paired: { count: 1319, lower: 209, higher: 152, pValue: expect.closeTo(0.00315, 5), isSignificant: true },
    warnings: [],
  });
  const filterCondition = 'experiments[0].evals["accuracy"].score > experiments[1].evals["accuracy"].score';
  expect(await compareAll(assay, [base, other], "id", { filterCondition })).toHaveLength(209);
});

test("a change in latency between calls of different days says that the server could be its cause", async () => {
  const on = (day, ms) => times(20, { startTime: `${day}T00:00:00Z`, endTime: `${day}T00:00:00.${ms}Z` });
  const latencyOf = async (day) => (await compareRuns(on("2026-01-01", 100), on(day, 130))).metrics.latency_ms;
  expect((await latencyOf("2026-01-01")).warnings).toEqual([]);
  expect((await latencyOf("2026-01-02")).warnings).toEqual([expect.stringContaining("ran at different times")]);
});

test.for([
  [104, "WITHIN_NOISE"],
  [105, "WORSE"],
])("a steady rise in latency from 100 to %i ms is %s", async ([latencyMs, verdict]) => {
  const { metrics } = await compareRuns(times(40, { latencyMs: 100 }), times(40, { latencyMs }));
  expect(metrics.latency_ms).toMatchObject({ verdict, paired: { isSignificant: verdict === "WORSE" } });
});

test("significance is corrected over the rows returned", async () => {
  const { metrics } = await compareRuns(times(6, WRONG), times(6, RIGHT));
  expect(metrics.accuracy.paired).toMatchObject({ pValue: expect.closeTo(0.03125, 9), isSignificant: false });
});

test("a failed call is the worst score where there is one, and counts for neither latency nor cost", async () => {
  const scores = { accuracy: 1, toxicity: 0.2, length: 0.5, relevance: 4 };
  const run = { scores, latencyMs: 200, usage: { promptCost: 1, completionCost: 2 } };
  const { metrics } = await compareRuns([run, run], [run, { ...FAILED, latencyMs: 1 }]);
  expect(metrics).toMatchObject({
    accuracy: { comparisonValue: 0.5, change: "REGRESSED", comparisonMissingFraction: 0 },
    toxicity: { comparisonValue: 0.6, change: "REGRESSED", regressedCount: 1 },
    length: { comparisonValue: 0.5, paired: { count: 1 }, comparisonMissingFraction: 0.5, regressedCount: null },
    relevance: { comparisonValue: 4, change: "NEUTRAL", paired: { count: 1 } },
    latency_ms: { comparisonValue: 200, change: "NEUTRAL", warnings: [] },
    cost_usd: { baselineValue: 3, comparisonValue: 3 },
    error_rate: { baselineValue: 0, comparisonValue: 0.5, change: "REGRESSED" },
  });
});

test("free calls are not taken for failed ones: cost and latency never get the methods for scores of 0 or 1", async () => {
  const free = { latencyMs: 1, usage: { promptCost: 0, completionCost: 0 } };
  const { metrics } = await compareRuns([free, free], [free, free]);
  const noInterval = { baselineInterval: null, paired: { confidenceInterval: null, pValue: 1 } };
  expect(metrics).toMatchObject({ cost_usd: noInterval, latency_ms: noInterval });
});

test("a failed judge call is missing, and repetitions are averaged first", async () => {
  const judgeError = { annotations: [{ name: "accuracy", error: "unreadable" }] };
  const repeated = (...examples) =>
    examples.flatMap((runs, example) => runs.map((run, at) => ({ ...run, example, repetitionNumber: at + 1 })));
  const dataset = await createDataset(assay, 2);
  const experiment = await experimentWith(assay, dataset, repeated(times(3, RIGHT), [WRONG, judgeError, judgeError]), {
    repetitions: 3,
  });
  const { accuracy } = await compareMetrics(assay, experiment, experiment);
  expect(accuracy).toMatchObject({ baselineValue: 0.5, baselineCount: 2, baselineMissingFraction: 2 / 6 });
  expect(accuracy.warnings).toContain("The baseline is missing 2 of its 6 expected scores.");
});

test("a metric that one side lacks is unavailable, even where that side has failed calls", async () => {
  const { metrics } = await compareRuns([RIGHT, WRONG], [{}, FAILED]);
  const unavailable = { comparisonValue: null, delta: null, paired: null, change: "UNAVAILABLE" };
  expect(metrics).toMatchObject({ accuracy: { baselineValue: 0.5, ...unavailable }, cost_usd: unavailable });
});

test("sides that disagree on a direction are called neither better nor worse", async () => {
  const run = (score, direction) => ({ annotations: [{ name: "tone", score, direction }] });
  const { metrics } = await compareRuns([run(0, "HIGHER_IS_BETTER")], [run(1, "LOWER_IS_BETTER")]);
  expect(metrics.tone).toMatchObject({
    direction: "UNKNOWN",
    change: "NEUTRAL",
    warnings: [expect.stringMatching(/disagree/)],
  });
});

test("a corrected reference is no improvement", async () => {
  const example = (externalId, answer) => ({ externalId, input: { q: externalId }, output: { answer } });
  const old = await createDataset(assay, [example("a", 1), example("b", "typo"), example("c", 3)], { name: "fixed" });
  const fixed = await createDataset(assay, [example("b", 2), example("d", 4), example("a", 1)], { name: "fixed" });
  const base = await experimentWith(assay, old, [RIGHT, WRONG, WRONG]);
  const other = await experimentWith(assay, fixed, [RIGHT, RIGHT, RIGHT]);
  const { accuracy } = await compareMetrics(assay, base, other);
  expect(accuracy).toMatchObject({ baselineValue: 1, comparisonValue: 1, change: "NEUTRAL", paired: { count: 1 } });
  expect(accuracy.warnings).toEqual([
    expect.stringMatching(/1 example that changed/),
    expect.stringMatching(/2 unmatched/),
  ]);

  const onlyChanged = await compareMetrics(assay, base, other, 'input["q"] == "b"');
  expect(onlyChanged.accuracy).toMatchObject({
    baselineValue: 0,
    comparisonValue: 1,
    paired: null,
    change: "UNAVAILABLE",
  });
});

test("a filter narrows both sides, and one on results is warned of", async () => {
  const { base, other } = await compareRuns([RIGHT, WRONG, {}], [WRONG, RIGHT, RIGHT]);
  const { accuracy } = await compareMetrics(assay, base, other, 'input["question"] == "q1"');
  expect(accuracy).toMatchObject({ delta: 1, paired: { count: 1 }, baselineMissingFraction: 0, warnings: [] });
  const byResult = await compareMetrics(assay, base, other, 'experiments[0].evals["accuracy"].score == 0');
  expect(byResult.accuracy.warnings).toEqual([expect.stringMatching(/by their results/)]);
});

test("a late score shows at once", async () => {
  const { base, other } = await compareRuns([RIGHT], [WRONG]);
  const { runs } = await other.read("runs { edges { node { id } } }");
  await other.annotate(runs.edges[0].node.id, { name: "accuracy", score: 1 });
  expect((await compareMetrics(assay, base, other)).accuracy.comparisonValue).toBe(1);
});

test("the lists of regressions and improvements are exactly the paired counts", async () => {
  const random = seededRandom(1);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const examples = Array.from({ length: 40 }, (_, at) => ({ externalId: `e${at}`, input: { at } }));
  const revised = examples.slice(2).map((example, at) => (at % 5 ? example : { ...example, output: { new: true } }));
  const sides: any = [];
  for (const version of [examples, revised.toReversed()]) {
    const runs = version.flatMap((_, example) =>
      [1, 2].map((repetitionNumber) => ({
        example,
        repetitionNumber,
        latencyMs: pick([10, 20]),
        ...pick([FAILED, {}, ...[0.3, 0.1 + 0.2, 0.9].map((score) => ({ scores: { f1: score, toxicity: score } }))]),
      })),
    );
    sides.push(
      await experimentWith(assay, await createDataset(assay, version, { name: "lists" }), runs, { repetitions: 2 }),
    );
  }

  for (const filterCondition of [null, 'input["at"] >= 10']) {
    const metrics = await compareMetrics(assay, sides[0], sides[1], filterCondition);
    for (const metric of ["f1", "toxicity", "latency_ms", "error_rate"]) {
      const list = (change) =>
        compareAll(assay, sides, "id delta", { change: { metric, ...change }, filterCondition, first: 4 });
      const [regressed, improved] = [await list({ kind: "REGRESSED" }), await list({ kind: "IMPROVED" })];
      const { paired, regressedCount, improvedCount } = metrics[metric];
      expect([regressed.length, improved.length]).toEqual([regressedCount, improvedCount]);
      expect(regressedCount).toBe(metric === "f1" ? paired.lower : paired.higher);
      expect(regressedCount).toBeGreaterThan(0);
      const total = [...regressed, ...improved].reduce((sum, { delta }) => sum + delta, 0);
      expect(total / paired.count).toBeCloseTo(paired.mean, 9);
      const largestFirst = regressed.toSorted((a, b) => Math.abs(b.delta) - Math.abs(a.delta));
      expect(await list({ kind: "REGRESSED", worstFirst: true })).toEqual(largestFirst);
    }
  }
});

test("a list of changes needs two experiments and a metric with a direction", async () => {
  const { base, other } = await compareRuns([{ scores: { length: 1 } }], [{ scores: { length: 2 } }]);
  const list = (experiments, metric) => compareAll(assay, experiments, "id", { change: { metric, kind: "REGRESSED" } });
  await expect(list([base], "latency_ms")).rejects.toThrow("Give one compareExperimentId");
  await expect(list([base, other], "length")).rejects.toThrow("not known whether a higher length is better");
  await expect(list([base, other], "lenght")).rejects.toThrow("Pick one of: length, latency_ms");
});
