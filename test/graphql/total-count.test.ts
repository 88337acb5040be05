import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { compareAll, experimentWith } from "../support/comparisons.ts";
import { createDataset } from "../support/experiments.ts";
import { countStatements } from "../support/statements.ts";
import { draftStudy } from "../support/studies.ts";

const assay = await assayForFile();
const dataset = await createDataset(assay, 5);
const base = await experimentWith(assay, dataset, Array(5).fill({ scores: { accuracy: 1 } }), { name: "base" });
const worse = [0, 0, 1, 1].map((accuracy) => ({ scores: { accuracy }, latencyMs: 500 }));
const other = await experimentWith(assay, dataset, worse, { name: "other" });
const WRONG = JSON.stringify('evals["accuracy"].score < 1');

test("totalCount is of the whole list, under its filter, whatever the page", async () => {
  const compared = `compareExperiments(baseExperimentId: "${base.id}", compareExperimentIds: ["${other.id}"], first: 1`;
  const { node, ...lists } = await assay.query(`{
    all: experiments(first: 1) { totalCount }
    named: experiments(name: "base", first: 0) { totalCount }
    compared: ${compared}) { totalCount }
    filtered: ${compared}, filterCondition: ${WRONG}) { totalCount }
    slower: ${compared}, change: { metric: "latency_ms", kind: REGRESSED }) { totalCount }
    node(id: "${other.id}") { ... on Experiment {
      runs(first: 1) { totalCount }
      wrong: runs(first: 1, filterCondition: ${WRONG}) { totalCount }
    } }
  }`);
  const counts = Object.entries<any>({ ...lists, ...node }).map(([name, { totalCount }]) => [name, totalCount]);
  expect(Object.fromEntries(counts)).toEqual({
    all: 2,
    named: 1,
    compared: 5,
    filtered: 2,
    slower: 4,
    runs: 4,
    wrong: 2,
  });
});

test("an example has another id for each metric that its delta is of", async () => {
  const firstId = async (metric) =>
    (await compareAll(assay, [base, other], "id", { change: metric && { metric, kind: "REGRESSED" } }))[0].id;
  expect(new Set(await Promise.all(["accuracy", "latency_ms", null].map(firstId))).size).toBe(3);
});

test("a study's progress carries the study, so that a cache follows it", async () => {
  const { id } = await draftStudy(assay);
  await using stream = assay.subscribe(`subscription { studyProgress(studyId: "${id}") { study { id status } } }`);
  await assay.mutate("startStudy", { id }, "study { id }");
  await stream.done;
  expect(stream.events.at(-1)).toEqual({ study: { id, status: "COMPLETED" } });
});

test("totalCount costs one statement for all of a batch's lists, and none unless it is asked for", async () => {
  await createDataset(assay, 1);
  const costOf = (fields) =>
    countStatements(assay, () => assay.query(`{ datasets { edges { node { versions { ${fields} } } } } }`));
  expect((await costOf("totalCount")) - (await costOf("pageInfo { hasNextPage }"))).toBe(1);
});

test("a search finds a Greek name in either case, whichever sigma ends it", async () => {
  for (const name of ["Σοφός", "ΣΟΦΌΣ"]) await assay.mutate("createStudy", { name }, "study { id }");
  for (const search of ["σοφός", "ΣΟΦΌΣ"]) {
    expect((await assay.query(`{ studies(search: "${search}") { totalCount } }`)).studies.totalCount).toBe(2);
  }
});
