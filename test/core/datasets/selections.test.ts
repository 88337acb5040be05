import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { divide, edit, examplesOf, questionsOf } from "../../support/datasets.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { runsOf, start } from "../../support/running.ts";
import { draftStudy, untilEnded } from "../../support/studies.ts";
import { uploadFile } from "../../support/uploads.ts";

const assay = await assayForFile();

/** An outside experiment that has run all of its examples. */
async function runOn(versionId, selection, fields = {}) {
  const dataset = { versionId, exampleIds: [] };
  const experiment = await createExperiment(assay, dataset, { selection, ...fields });
  const examples = await examplesOf(assay, experiment.id, {}, "Experiment");
  dataset.exampleIds = examples.map(({ id }) => id);
  await experiment.record(examples.map((_, example) => ({ example, scores: { f1: 1 } })));
  return { ...experiment, examples, questions: questionsOf(examples) };
}

test("a division has exact sizes, follows its seed alone, and changes no example", async () => {
  const [first, second] = [await createDataset(assay, 50), await createDataset(assay, 50)];
  const heldOut = async ({ id }) => questionsOf(await examplesOf(assay, id, { split: "test" }));
  const divided = await divide(assay, first.versionId, { dev: 80, test: 20 });
  expect((await examplesOf(assay, divided.id)).map(({ id }) => id)).toEqual(first.exampleIds);
  expect(await heldOut(divided)).toHaveLength(10);
  expect((await divide(assay, divided.id, { dev: 80, test: 20 })).id).toBe(divided.id);

  const same = await divide(assay, second.versionId, { dev: 4, test: 1 });
  expect(same.checksum).toBe(divided.checksum);
  const reseeded = await divide(assay, same.id, { dev: 4, test: 1 }, { seed: 7 });
  expect(await heldOut(reseeded)).not.toEqual(await heldOut(divided));
  await expect(divide(assay, reseeded.id, { dev: 1000, test: 1 })).rejects.toThrow('"test" would get none');

  const add = Array.from({ length: 10 }, (_, n) => ({ input: { question: `new ${n}` }, splits: ["new"] }));
  const grown = await divide(
    assay,
    (await edit(assay, divided.id, { add })).id,
    { dev: 1, test: 1 },
    { keepAssigned: true },
  );
  expect((await heldOut(grown)).slice(0, 10)).toEqual(await heldOut(divided));
  expect((await examplesOf(assay, grown.id, { split: "test" })).slice(10).map(({ splits }) => splits)).toEqual(
    Array(5).fill(["new", "test"]),
  );
});

test("examples that are added and divided one at a time keep to the proportions", async () => {
  let version = await divide(assay, (await createDataset(assay, 10)).versionId, { dev: 80, test: 20 });
  for (let n = 0; n < 20; n++) {
    const grown = await edit(assay, version.id, { add: [{ input: { question: `new ${n}` } }] });
    version = await divide(assay, grown.id, { dev: 80, test: 20 }, { keepAssigned: true });
  }
  expect(await examplesOf(assay, version.id, { split: "test" })).toHaveLength(6);
});

test("inputs whose columns come in another order stay together too", async () => {
  const twins = Array.from({ length: 20 }, (_, question) => [
    { input: { question, context: "c" } },
    { input: { context: "c", question } },
  ]);
  const { id } = await divide(assay, (await createDataset(assay, twins.flat())).versionId, { dev: 1, test: 1 });
  const held = questionsOf(await examplesOf(assay, id, { split: "test" }));
  expect([held.length, new Set(held).size]).toEqual([20, 10]);
});

test("a division keeps equal inputs together, and later copies follow them", async () => {
  const copiesOf = (question, count) =>
    Array.from({ length: count }, (_, n) => ({ input: { question }, output: `${n}` }));
  const add = [copiesOf("common", 30), ...Array.from({ length: 10 }, (_, n) => copiesOf(`triple ${n}`, 3))].flat();
  const sidesOf = ({ id }) =>
    Promise.all(["dev", "test"].map(async (split) => questionsOf(await examplesOf(assay, id, { split }))));
  let version = await edit(assay, (await createDataset(assay, 90)).versionId, { add });
  for (const seed of [0, 1, 2]) {
    version = await divide(assay, version.id, { dev: 80, test: 20 }, { seed });
    const [dev, test] = await sidesOf(version);
    expect([dev.length, test.length, test.filter((question) => dev.includes(question))]).toEqual([120, 30, []]);
  }

  const [dev, test] = await sidesOf(version);
  const grown = await edit(assay, version.id, {
    add: [dev[0], ...test.slice(0, 3)].flatMap((seen) => copiesOf(seen, 1)),
  });
  expect(await sidesOf(await divide(assay, grown.id, { dev: 80, test: 20 }, { keepAssigned: true }))).toEqual([
    [...dev, dev[0]],
    [...test, ...test.slice(0, 3)],
  ]);
});

test("a sample is the same each time and after corrections, and a larger one contains it", async () => {
  const [dataset, twin] = [await createDataset(assay, 100), await createDataset(assay, 100)];
  const small = await runOn(dataset.versionId, { limit: 10 });
  expect(small.questions).toHaveLength(10);
  expect(small.questions).not.toEqual(Array.from({ length: 10 }, (_, n) => `q${n}`));
  expect((await runOn(twin.versionId, { limit: 10 })).questions).toEqual(small.questions);
  expect((await runOn(dataset.versionId, { limit: 30 })).questions).toEqual(expect.arrayContaining(small.questions));

  const [first, second] = small.examples;
  const change = [
    { exampleId: first.id, input: { question: "reworded" } },
    { exampleId: second.id, output: "right" },
  ];
  const corrected = await edit(assay, dataset.versionId, { change });
  expect((await runOn(corrected.id, { limit: 10 })).questions).toEqual(small.questions.with(0, "reworded"));
  expect(await (await runOn(corrected.id, { limit: 100 })).read("selection { limit }")).toEqual({ selection: null });
  await expect(runOn(corrected.id, { filterCondition: 'input["question"] == "none"' })).rejects.toThrow("No example");
  const { versions } = await assay.node(dataset.id, "Dataset", "versions { edges { node { exampleCount } } }");
  expect(versions.edges.map(({ node }) => node.exampleCount)).toEqual([100, 100]);
});

test("a sample and a division outlast the versions that first held their examples", async () => {
  const upload = async (word, answer) => {
    const rows = Array.from({ length: 40 }, (_, n) => `${word} ${n},${answer}`);
    const { body } = await uploadFile(assay, "a.csv", `question,answer\n${rows.join("\n")}`, { name: "drawn" });
    return body.dataset_version_id;
  };
  async function reword(versionId, word) {
    const examples = await examplesOf(assay, versionId);
    const change = examples.map(({ id }, n) => ({ exampleId: id, input: { question: `${word} ${n}` } }));
    return (await edit(assay, versionId, { change })).id;
  }
  const numbersOf = (examples) => questionsOf(examples).map((question) => question.split(" ")[1]);
  async function drawsOf(versionId) {
    const { id } = await createExperiment(assay, { versionId }, { selection: { limit: 10 } });
    const divided = await divide(assay, versionId, { dev: 3, test: 1 });
    const lists = [examplesOf(assay, id, {}, "Experiment"), examplesOf(assay, divided.id, { split: "test" })];
    return { id: divided.id, draws: (await Promise.all(lists)).map(numbersOf) };
  }

  const first = await upload("personal", "a");
  const { draws } = await drawsOf(await reword(first, "masked"));
  await assay.mutate("deleteAssetVersion", { id: first }, "deletedId");
  const uploaded = await drawsOf(await upload("masked", "corrected"));
  expect(uploaded.draws).toEqual(draws);
  expect((await drawsOf(await reword(uploaded.id, "reworded"))).draws).toEqual(draws);
});

test("a study runs its selection, shows its real version, and counts as a use of the splits that it took", async () => {
  const { id: datasetVersionId } = await divide(assay, (await createDataset(assay, 20)).versionId, { dev: 3, test: 1 });
  const study = await draftStudy(assay, { datasetVersionId });
  const selection = { splits: ["dev"], limit: 4 };
  await assay.mutate("selectStudyExamples", { studyId: study.id, selection }, "study { id }");
  await assay.mutate(
    "addCandidate",
    { ...study.candidates[0].input, studyId: study.id, name: "later" },
    "candidate { id }",
  );
  await start(assay, study);
  const { experimentIds } = await untilEnded(assay, study.id);
  const dev = (await examplesOf(assay, datasetVersionId, { split: "dev" })).map(({ id }) => id);
  for (const id of experimentIds) {
    const runs = await runsOf(assay, { id });
    expect(runs.map(({ example }) => dev.includes(example.id))).toEqual([true, true, true, true]);
  }
  const shown = "datasetVersion { id } selection { summary exampleCount wholeCount }";
  const expected = {
    datasetVersion: { id: datasetVersionId },
    selection: { summary: "split dev, a sample of 4", exampleCount: 4, wholeCount: 20 },
  };
  expect(await assay.node(study.id, "Study", shown)).toEqual(expected);
  expect(await assay.node(experimentIds[0], "Experiment", shown)).toEqual(expected);
  const { lineage } = await assay.query(`{ lineage(id: "${experimentIds[0]}", depth: 1) { nodes { id } } }`);
  expect(lineage.nodes).toContainEqual({ id: datasetVersionId });
  await expect(assay.mutate("selectStudyExamples", { studyId: study.id }, "study { id }")).rejects.toThrow(
    "only a DRAFT",
  );

  await runOn(datasetVersionId, null);
  const uses = await assay.node(
    datasetVersionId,
    "DatasetVersion",
    "splitSummaries { name exampleCount studyCount outsideExperimentCount }",
  );
  expect(uses.splitSummaries).toEqual([
    { name: "dev", exampleCount: 15, studyCount: 1, outsideExperimentCount: 1 },
    { name: "test", exampleCount: 5, studyCount: 0, outsideExperimentCount: 1 },
  ]);
});

test("a split counts those who ran its examples before it was made, and a split of new examples is unused", async () => {
  const { versionId } = await createDataset(assay, 20);
  async function usesIn({ id }) {
    const { splitSummaries } = await assay.node(id, "DatasetVersion", "splitSummaries { name outsideExperimentCount }");
    return Object.fromEntries(splitSummaries.map((split) => [split.name, split.outsideExperimentCount]));
  }
  await runOn(versionId, null);
  const divided = await divide(assay, versionId, { dev: 1, test: 1 });
  expect(await usesIn(divided)).toEqual({ dev: 1, test: 1 });

  const { examples } = await runOn(divided.id, { splits: ["dev"] });
  const change = [{ exampleId: examples[0].id, output: { answer: "corrected" }, splits: ["moved"] }];
  const edited = await edit(assay, divided.id, { change, add: [{ input: { question: "new" }, splits: ["fresh"] }] });
  expect(await usesIn(edited)).toEqual({ dev: 2, test: 1, moved: 2, fresh: 0 });
});

test("a small split of a long list that was run counts that run", async () => {
  const { versionId, exampleIds } = await createDataset(assay, 4000);
  await assay.mutate("createExperiment", { datasetVersionId: versionId, name: "all" }, "experiment { id }");
  const change = [1, 2, 3, 5, 6, 7].map((at) => ({ exampleId: exampleIds[at], splits: [`only ${at}`] }));
  const { id } = await edit(assay, versionId, { change, add: [{ input: "new", splits: ["unused"] }] });
  const { splitSummaries } = await assay.node(id, "DatasetVersion", "splitSummaries { outsideExperimentCount }");
  expect(splitSummaries.map((split) => split.outsideExperimentCount)).toEqual([1, 1, 1, 1, 1, 1, 0]);
});

test("a gate takes no new example of a split for one that the split leaves out", async () => {
  const { versionId } = await createDataset(assay, 100);
  const divided = await divide(assay, versionId, { dev: 1, test: 1 });
  const add = Array.from({ length: 12 }, (_, n) => ({ input: { question: `hard ${n}` }, splits: ["test"] }));
  const grown = await edit(assay, divided.id, { add });
  async function scored(id, selection) {
    const experiment = await runOn(id, selection);
    const annotations = (await runsOf(assay, experiment)).map(({ id: runId }, at) => ({
      runId,
      annotation: { name: "accuracy", score: Number(!selection || at < 50) },
    }));
    await assay.mutate("annotateExperimentRuns", { annotations }, "annotations { id }");
    return experiment.id;
  }
  const input = {
    baselineId: await scored(divided.id, null),
    experimentId: await scored(grown.id, { splits: ["test"] }),
  };
  const document = "query ($input: GateInput!) { gate(input: $input) { verdict metrics { name } } }";
  const { verdict, metrics } = (await assay.query(document, { input })).gate;
  expect([verdict, metrics.map(({ name }) => name)]).toEqual(["PASS", expect.arrayContaining(["accuracy"])]);
});

test("a gate prefers a baseline of the same selection, says what was sampled, and takes no sample for the whole", async () => {
  const { versionId } = await createDataset(assay, 40);
  const metadata = { branch: "main" };
  async function gateOf({ id }) {
    const document = "query ($input: GateInput!) { gate(input: $input) { verdict notes baseline { id } } }";
    return (await assay.query(document, { input: { experimentId: id, baselineMetadata: metadata } })).gate;
  }
  const mainSample = await runOn(versionId, { limit: 10 }, { metadata });
  const whole = await runOn(versionId, null);
  expect(await gateOf(whole)).toMatchObject({
    verdict: "CANNOT_TELL",
    notes: expect.arrayContaining(["The baseline ran on 10 of 40 examples: a sample of 10."]),
  });

  const mainWhole = await runOn(versionId, null, { metadata });
  await runOn(versionId, { limit: 5 }, { metadata });
  expect(await gateOf(whole)).toMatchObject({ verdict: "PASS", baseline: { id: mainWhole.id } });
  expect(await gateOf(await runOn(versionId, { limit: 10 }))).toMatchObject({
    verdict: "PASS",
    baseline: { id: mainSample.id },
    notes: expect.arrayContaining(["The experiment ran on 10 of 40 examples: a sample of 10."]),
  });
  expect(await gateOf(await runOn(versionId, { limit: 20 }))).toMatchObject({
    verdict: "PASS",
    baseline: { id: mainWhole.id },
  });
});
