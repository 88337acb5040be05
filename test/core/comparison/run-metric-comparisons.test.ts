import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { experimentWith } from "../../support/comparisons.ts";
import { createDataset } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

/** Each measure as [improved, regressed, equal, without comparison]. */
async function tallies(base, ...others) {
  const counts = "{ numRunsImproved numRunsRegressed numRunsEqual numRunsWithoutComparison }";
  const { result } = await assay.query(
    `query ($base: ID!, $others: [ID!]!) {
      result: experimentRunMetricComparisons(baseExperimentId: $base, compareExperimentIds: $others) {
        latency ${counts} totalTokenCount ${counts} promptTokenCount ${counts} totalCost ${counts}
      }
    }`,
    { base: base.id, others: others.map(({ id }) => id) },
  );
  return Object.fromEntries(Object.entries(result).map(([name, tally]) => [name, Object.values(tally)]));
}

const taking = (...latencies) => latencies.map((latencyMs) => ({ latencyMs }));

test("each example that the base ran is set against the best of the others", async () => {
  const dataset = await createDataset(assay, 6);
  const base = await experimentWith(assay, dataset, taking(10, 20, 30, 30, 50));
  const others = [];
  for (const runs of [taking(20, 30, 30), taking(30), taking(30, 10, 40, 40)]) {
    others.push(await experimentWith(assay, dataset, runs));
  }
  expect(await tallies(base, ...others)).toMatchObject({ latency: [2, 1, 1, 1], totalCost: [0, 0, 0, 5] });
  expect((await tallies(base)).latency).toEqual([0, 0, 0, 5]);
});

test("a call that fails at once is neither faster nor cheaper", async () => {
  const dataset = await createDataset(assay, 2);
  const costing = (promptCost) => ({ usage: { promptCost, completionCost: 0 } });
  const failing = await experimentWith(assay, dataset, [
    { latencyMs: 5, error: "No reply.", ...costing(0.1) },
    { latencyMs: 200, ...costing(1) },
  ]);
  const good = await experimentWith(assay, dataset, Array(2).fill({ latencyMs: 100, ...costing(1) }));
  expect(await tallies(failing, good)).toMatchObject({ latency: [0, 1, 0, 1], totalCost: [0, 0, 1, 1] });
  expect(await tallies(good, failing)).toMatchObject({ latency: [1, 0, 0, 1], totalCost: [0, 0, 1, 1] });
});

test("identical calls are equal on cost, however many repetitions and however they round", async () => {
  const dataset = await createDataset(assay, 1);
  const usage = { promptTokens: 7, promptCost: 0.1, completionCost: 0.2 };
  const thrice = [1, 2, 3].map((repetitionNumber) => ({ example: 0, repetitionNumber, usage }));
  const base = await experimentWith(assay, dataset, thrice, { repetitions: 3 });
  const other = await experimentWith(assay, dataset, [{ usage: { ...usage, promptCost: 0.3, completionCost: 0 } }]);
  expect(await tallies(base, other)).toMatchObject({
    totalCost: [0, 0, 1, 0],
    promptTokenCount: [0, 0, 1, 0],
    totalTokenCount: [0, 0, 0, 1],
  });
});

test("examples line up across versions, and across the parts that a long experiment is read in", async () => {
  const examples = Array.from({ length: 1400 }, (_, at) => ({ input: { at } }));
  const forwards = await createDataset(assay, examples, { name: "long" });
  const backwards = await createDataset(assay, examples.toReversed(), { name: "long" });
  const at = (example, latencyMs) => ({ example, latencyMs, repetitionNumber: 100 });
  const base = await experimentWith(assay, forwards, [at(0, 1), at(1309, 5), at(1310, 9)], { repetitions: 100 });
  const other = await experimentWith(assay, backwards, [at(1399, 5), at(90, 5), at(89, 5)], { repetitions: 100 });
  expect((await tallies(base, other)).latency).toEqual([1, 1, 1, 0]);
});
