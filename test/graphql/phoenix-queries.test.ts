/** The counts, filters and sorts of Phoenix's dataset and experiment queries, by its names. */
import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { edit, examplesOf } from "../support/datasets.ts";
import { createDataset, createExperiment, pageOf, readAll } from "../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 2, { name: "Tickets" });
await createDataset(assay, 1, { name: "maths" });
await createDataset(assay, 1, { name: "old tickets" });
const { id: versionId } = await edit(assay, dataset.versionId, {
  change: [{ exampleId: dataset.exampleIds[1], input: { question: "reworded" } }],
  remove: [dataset.exampleIds[0]],
});
const revised = { versionId, exampleIds: (await examplesOf(assay, versionId)).map(({ id }) => id) };
const first = await createExperiment(assay, dataset, { repetitions: 2 });
const second = await createExperiment(assay, revised);
await first.record([{ example: 0 }, { example: 1, repetitionNumber: 2, output: "b" }, { example: 1, output: "a" }]);
await second.record([{ output: "c" }]);

const nodesOf = ({ edges }) => edges.map(({ node }) => node);

test("datasets are counted, filtered and sorted", async () => {
  const { datasetCount, datasets } = await assay.query(
    `query ($filter: DatasetFilter, $sort: DatasetSort) {
      datasetCount datasets(filter: $filter, sort: $sort) { totalCount edges { node { name } } }
    }`,
    { filter: { col: "name", value: "tick" }, sort: { col: "name", dir: "desc" } },
  );
  expect([datasetCount, datasets.totalCount, nodesOf(datasets)]).toEqual([
    3,
    2,
    [{ name: "Tickets" }, { name: "old tickets" }],
  ]);
});

test("a dataset's versions are sorted, and its experiments picked by id", async () => {
  const { updatedAt, versions, experiments } = await assay.node(
    dataset.id,
    "Dataset",
    `updatedAt versions(sort: { col: createdAt, dir: asc }) { edges { node { number createdAt } } }
     experiments(filterIds: ["${first.id}"]) { edges { node { id } } }`,
  );
  expect(nodesOf(versions)).toMatchObject([{ number: 1 }, { number: 2, createdAt: updatedAt }]);
  expect(nodesOf(experiments)).toEqual([{ id: first.id }]);
  const mistaken = assay.node(dataset.id, "Dataset", `experiments(filterIds: ["${dataset.id}"]) { totalCount }`);
  await expect(mistaken).rejects.toMatchObject({ code: "NOT_FOUND", field: "filterIds" });
});

test("an example's runs are those of all its revisions, the newest experiment first", async () => {
  async function outputsOf(id, experimentIds = null) {
    const args = (after) =>
      `first: 1, after: ${JSON.stringify(after)}, experimentIds: ${JSON.stringify(experimentIds)}`;
    const runs = await readAll((after) =>
      assay.node(id, "DatasetExample", `page: experimentRuns(${args(after)}) { ${pageOf("output")} }`),
    );
    return runs.map(({ output }) => output);
  }
  expect(await outputsOf(dataset.exampleIds[1])).toEqual(["c", "a", "b"]);
  expect(await outputsOf(revised.exampleIds[0], [first.id])).toEqual(["a", "b"]);
  expect(await outputsOf(dataset.exampleIds[0])).toEqual(["output 0"]);
});
