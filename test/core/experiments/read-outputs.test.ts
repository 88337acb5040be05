import fc from "fast-check";
import { expect, test } from "vitest";
import { toStorable } from "../../../src/base/json.ts";
import { getOrCreate } from "../../../src/base/maps.ts";
import { clipOutput } from "../../../src/core/experiments/read-outputs.ts";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });

async function experimentWith(outputs) {
  const experiment = await createExperiment(assay, await createDataset(assay, outputs.length));
  const runIds = await experiment.record(outputs.map((output, example) => ({ example, output, scores: { f1: 1 } })));
  return { ...experiment, runIds };
}

async function nodesOf({ id }, selection, args = "") {
  const { runs } = await assay.node(id, "Experiment", `runs(first: 100 ${args}) { edges { node { ${selection} } } }`);
  return runs.edges.map((edge) => edge.node);
}

/** What PostgreSQL sends to the server's requests during `work`. */
async function bytesRead(work) {
  const { pool } = assay.ctx.db;
  const starts = new Map();
  const onAcquire = ({ connection: { stream } }: any) => getOrCreate(starts, stream, () => stream.bytesRead);
  pool.on("acquire", onAcquire);
  await work();
  pool.off("acquire", onAcquire);
  expect(starts.size).toBeGreaterThan(0);
  return [...starts].reduce((sum, [stream, start]) => sum + stream.bytesRead - start, 0);
}

test("a page reads no more of its outputs than was asked for", async () => {
  const long = "x".repeat(1_000_000);
  const outputs = [long, { answer: long, ok: true }, [long]];
  const experiment = await experimentWith(outputs);
  const sorts = [
    "",
    "sort: { col: { metric: latencyMs }, dir: asc }",
    'sort: { col: { annotationName: "f1" }, dir: asc }',
  ];
  for (const selection of ["id latencyMs", "output(maxCharacters: 100)"]) {
    for (const sort of sorts) expect(await bytesRead(() => nodesOf(experiment, selection, sort))).toBeLessThan(20_000);
    expect(await bytesRead(() => assay.node(experiment.runIds[0], "ExperimentRun", selection))).toBeLessThan(20_000);
    const comparison = `{ compareExperiments(baseExperimentId: "${experiment.id}", compareExperimentIds: []) {
      edges { node { repeatedRunGroups { averageLatencyMs runs { ${selection} } } } } } }`;
    expect(await bytesRead(() => assay.query(comparison))).toBeLessThan(20_000);
  }
  expect((await nodesOf(experiment, "output")).map((run) => run.output)).toEqual(outputs);
  const page = await (await assay.request(`/v1/experiments/${experiment.id}/runs?limit=10`)).json();
  expect(page.data.map((run) => run.output)).toEqual(outputs);
});

test("an output that is cut in the database comes out as it would from the whole", async () => {
  const long = fc.string({ unit: "binary", minLength: 3 }).map((text) => `"\\😀${text}`.repeat(1000));
  const field = fc.oneof(long, fc.array(long, { maxLength: 2 }), fc.jsonValue({ maxDepth: 1 }));
  const output = fc.oneof(long, fc.tuple(field, long), fc.record({ z: field, long, 7: field }));
  const outputs = toStorable(JSON.parse(JSON.stringify(fc.sample(output, { numRuns: 30, seed: 1 }))));
  const experiment = await experimentWith(outputs);
  for (const maxCharacters of [1, 3, 4, 100, 9000, 2 ** 31 - 1]) {
    const runs = await nodesOf(experiment, `output(maxCharacters: ${maxCharacters})`);
    expect(runs.map((run) => run.output)).toEqual(outputs.map((whole) => clipOutput(whole, { maxCharacters })));
  }
  await expect(nodesOf(experiment, "output(maxCharacters: -5)")).rejects.toThrow("Give 1 or more");
});

test("a listed annotation gives its times, which the list leaves to be read when they are asked for", async () => {
  const experiment = await createExperiment(assay, await createDataset(assay));
  const endTime = "2026-03-01T10:00:01.500Z";
  await experiment.record([{ endTime, scores: { tone: 1 } }]);
  const { runs } = await experiment.read(
    "runs { edges { node { annotations { edges { node { startTime endTime } } } } } }",
  );
  expect(runs.edges[0].node.annotations.edges).toEqual([{ node: { startTime: endTime, endTime } }]);
});
