import fc from "fast-check";
import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment, pageOf, readAll } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 12);

const byScore = (dir) => `sort: { col: { annotationName: "f1" }, dir: ${dir} }`;
const byLatency = (dir) => `sort: { col: { metric: latencyMs }, dir: ${dir} }`;

async function idsOf(experiment, first, options = "") {
  const runs = await readAll((after) =>
    experiment.read(`page: runs(first: ${first}, after: ${JSON.stringify(after)}, ${options}) { ${pageOf("id")} }`),
  );
  return runs.map((run) => run.id);
}

test("scores 1, 1, none, 0, none in pages of two give each run once, the unscored last", async () => {
  const experiment = await createExperiment(assay, dataset);
  const ids = await experiment.record(
    [1, 1, null, 0, null].map((f1, example) => ({ example, scores: f1 === null ? {} : { f1 } })),
  );
  expect(await idsOf(experiment, 2, byScore("asc"))).toEqual([3, 0, 1, 2, 4].map((at) => ids[at]));
  expect(await idsOf(experiment, 2, byScore("desc"))).toEqual([1, 0, 3, 2, 4].map((at) => ids[at]));
});

test("any page size walks every order whole, with or without a filter", async () => {
  const run = fc.record({
    example: fc.nat(11),
    repetitionNumber: fc.constantFrom(1, 2),
    latencyMs: fc.nat(3),
    f1: fc.constantFrom(undefined, "error", 0, -0.5, 1 / 3, 1e-7, 1e21),
  });
  const runs = fc.uniqueArray(run, {
    selector: (each) => `${each.example} ${each.repetitionNumber}`,
    size: "medium",
    maxLength: 24,
  });
  const property = fc.asyncProperty(runs, fc.integer({ min: 1, max: 7 }), fc.nat(2), async (given, first, floor) => {
    const experiment = await createExperiment(assay, dataset, { repetitions: 2 });
    const annotate = (f1) =>
      f1 === undefined ? [] : [f1 === "error" ? { name: "f1", error: "no" } : { name: "f1", score: f1 }];
    const ids = await experiment.record(given.map(({ f1, ...rest }) => ({ ...rest, annotations: annotate(f1) })));
    const kept = given.map((each, at) => ({ ...each, id: ids[at] })).filter((each) => each.latencyMs >= floor);
    const filter = floor > 0 ? `filterCondition: "latency_ms >= ${floor}"` : "";
    expect(await idsOf(experiment, first, filter)).toEqual(kept.map((each) => each.id));

    const inPlace = kept.toSorted((a, b) => a.example - b.example || a.repetitionNumber - b.repetitionNumber);
    for (const [sort, column] of [
      [byScore, "f1"],
      [byLatency, "latencyMs"],
    ] as any) {
      const valued = inPlace
        .filter((each) => typeof each[column] === "number")
        .toSorted((a, b) => a[column] - b[column]);
      const rest = inPlace.filter((each) => !valued.includes(each));
      expect(await idsOf(experiment, first, `${sort("asc")} ${filter}`)).toEqual(
        [...valued, ...rest].map((each) => each.id),
      );
      expect(await idsOf(experiment, first, `${sort("desc")} ${filter}`)).toEqual(
        [...valued.toReversed(), ...rest].map((each) => each.id),
      );
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});

test("a cursor from another sort, a made-up one and a page size out of range are refused", async () => {
  const experiment = await createExperiment(assay, dataset);
  await experiment.record([{ scores: { f1: 1 } }]);
  const page = (options) => experiment.read(`runs(${options}) { pageInfo { endCursor hasNextPage } }`);
  const { endCursor } = (await page(byScore("asc"))).runs.pageInfo;

  for (const options of [`after: "${endCursor}"`, `after: "${endCursor}", ${byScore("desc")}`, 'after: "x"']) {
    await expect(page(options)).rejects.toMatchObject({ code: "BAD_INPUT", field: "after" });
  }
  await expect(page("first: -1")).rejects.toMatchObject({ code: "BAD_INPUT", field: "first" });
  await expect(page("first: 1001")).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect((await page("first: 0")).runs.pageInfo).toEqual({ endCursor: null, hasNextPage: true });
});

test("the longest filter runs over a whole page of experiments", async () => {
  const own = await createDataset(assay, 1);
  for (let latencyMs = 0; latencyMs < 60; latencyMs++)
    await (await createExperiment(assay, own)).record([{ latencyMs }]);
  const filter = `latency_ms>57${" or 1<0".repeat(560)}`;
  const { experiments } = await assay.node(
    own.id,
    "Dataset",
    `experiments(first: 60) { edges { node { runs(filterCondition: "${filter}") { edges { node { latencyMs } } } } } }`,
  );
  expect(experiments.edges.flatMap(({ node }) => node.runs.edges)).toEqual([
    { node: { latencyMs: 59 } },
    { node: { latencyMs: 58 } },
  ]);
});
