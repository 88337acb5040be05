import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { experimentWith } from "../support/comparisons.ts";
import { createDataset } from "../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 1);
const scored = await experimentWith(assay, dataset, [{ scores: { brevity: 1, correctness: 0 } }]);
const unscored = await experimentWith(assay, dataset, [{}]);

const runs = (id) => `node(id: "${id}") { ... on Experiment { runs(filterCondition: $filter) { totalCount } } }`;
const send = (fields, filter) => assay.send(`query ($filter: String!) { ${fields} }`, { filter });

test("a typo's error names its position, and spares what is outside its node", async () => {
  const { data, errors } = await send(`datasetCount filtered: ${runs(scored.id)}`, "latency_ms > 5 adn error is None");
  expect(data).toEqual({ datasetCount: 1, filtered: null });
  expect(errors).toMatchObject([
    {
      message: expect.stringMatching(/^At position 16: /),
      path: ["filtered", "runs"],
      extensions: { field: "filterCondition" },
    },
  ]);
});

test("a misspelt metric is refused with the names that exist, the nearest first", async () => {
  const filter = 'error is None and evals["corectness"].score < 1';
  const message =
    'At position 19: No experiment on this dataset has the metric "corectness". Use one of "correctness", "brevity".';
  const base = `baseExperimentId: "${scored.id}", filterCondition: $filter`;
  for (const field of [
    runs(scored.id),
    `compareExperiments(${base}, compareExperimentIds: ["${unscored.id}"]) { totalCount }`,
    `compareExperimentMetrics(${base}, compareExperimentId: "${unscored.id}") { name }`,
  ]) {
    expect((await send(field, filter)).errors, field).toMatchObject([{ message, extensions: { code: "BAD_INPUT" } }]);
  }
  const check = `check: validateExperimentRunFilterCondition(condition: $filter, experimentIds: ["${scored.id}"]) { errorMessage }`;
  expect((await send(check, filter)).data.check.errorMessage).toBe(message);
});

test("a metric that an experiment has yet to get is no typo", async () => {
  const countOf = async (filter) => (await send(runs(unscored.id), filter)).data.node.runs.totalCount;
  expect([await countOf('evals["correctness"].score < 1'), await countOf('evals["next"].score is None')]).toEqual([
    0, 1,
  ]);
});

test("a name that nothing has scored yet is taken, unless it is a slip of one that exists", async () => {
  const other = await createDataset(assay, 1);
  const scores = { relevance: 1, "recall@5": 1, judge_a: 1, wer: 1 };
  const { id } = await experimentWith(assay, other, [{ scores }]);
  const countOf = async (name) => (await send(runs(id), `evals["${name}"].score < 1`)).data.node?.runs.totalCount;
  for (const name of ["toxicity", "irrelevance", "recall@1", "judge_b", "cer"])
    expect(await countOf(name), name).toBe(0);
  for (const name of ["Relevance", "relevence", "relevnace", "recal@5", "WER"])
    expect(await countOf(name), name).toBeUndefined();
});
