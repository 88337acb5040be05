import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { countStatements } from "../support/statements.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 40);
const usage = { promptTokens: 3, completionTokens: 1, promptCost: 0.5, completionCost: 0.25 };
const experiments = [];
for (let count = 0; count < 12; count++) {
  const experiment = await createExperiment(assay, dataset);
  await experiment.record(
    dataset.exampleIds.map((_, example) => ({ example, usage, scores: { correct: example % 2, f1: 0.5 } })),
  );
  experiments.push(experiment);
}

test("an experiment's summary and its first runs come in one query", async () => {
  const query = readFileSync("test/bench/operations.graphql", "utf8");
  const response = await assay.request("/graphql", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query, operationName: "ExperimentResults", variables: { id: experiments[0].id } }),
  });
  const { runs, ...summary } = (await response.json()).data.node;

  expect(summary).toEqual({
    id: experiments[0].id,
    name: "pipeline",
    runCount: 40,
    expectedRunCount: 40,
    errorRate: 0,
    averageRunLatencyMs: 100,
    job: null,
    costSummary: { total: { cost: 30, tokens: 160 } },
    annotationSummaries: ["correct", "f1"].map((annotationName) => ({
      annotationName,
      meanScore: 0.5,
      count: 40,
      errorCount: 0,
    })),
  });
  expect(runs.edges[1].node).toMatchObject({
    output: "output 1",
    example: {
      id: dataset.exampleIds[1],
      revision: { input: { question: "q1" }, output: { answer: "a1" }, metadata: {} },
    },
    annotations: { edges: [{ node: { name: "correct", score: 1 } }, { node: { name: "f1", score: 0.5 } }] },
  });
});

test("the number of SQL statements does not grow with the page size, at any level", async () => {
  const read = (first) =>
    assay.query(`{ experiments(first: ${first}) { edges { node {
      project { name } datasetVersion { number } dataset { experimentCount }
      annotationSummaries { minScore labelFractions { label } }
      runs(first: ${first}, sort: { col: { annotationName: "f1" }, dir: asc }) { edges { node {
        messages { content } example { revision { input } } annotations { edges { node { score } } }
      } } }
    } } } }`);
  // The fewest of three, since a poll in the background may add one.
  async function statementsFor(first) {
    const counts = [];
    while (counts.length < 3) counts.push(await countStatements(assay, () => read(first)));
    return Math.min(...counts);
  }
  expect(await statementsFor(12)).toBe(await statementsFor(1));
});

test("a mutation's answer shows its change, though an earlier one in the request loaded the old state", async () => {
  const { id } = await createExperiment(assay, dataset);
  const end = (error) => `endExperiment(input: { id: "${id}", error: ${error} }) {
    experiment { dataset { experiments(first: 1) { edges { node { progress { status } } } } } }
  }`;
  const { first, second } = await assay.query(`mutation { first: ${end('"no"')} second: ${end(null)} }`);
  const statusIn = (payload) => payload.experiment.dataset.experiments.edges[0].node.progress.status;
  expect([first, second].map(statusIn)).toEqual(["ERROR", "COMPLETED"]);
});
