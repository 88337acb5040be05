import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { spawnServer } from "../../support/cli.ts";
import { clientOf } from "../../support/client.ts";
import { createDatabase } from "../../support/database.ts";
import { divide, edit, examplesOf } from "../../support/datasets.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { execute, lockTable, rowsWith } from "../../support/postgres.ts";
import { ended, expectWhole, gate, runsOf, start } from "../../support/running.ts";
import { draftStudy, finishedStudy, untilEnded } from "../../support/studies.ts";

const assay = await assayForFile();

const remove = (type, id, client = assay) => client.mutate(`delete${type}`, { id }, "deletedId");
const examplesAbout = (word) =>
  [0, 1, 2, 3].map((n) => ({ input: { question: `${word} ${n}` }, output: { answer: `${word} ${n}` } }));

async function runAgain({ candidates }, name) {
  const { id } = await assay.mutate("createStudy", { name }, "study { id }");
  await assay.mutate("addCandidate", { ...candidates[0].input, studyId: id }, "candidate { id }");
  await start(assay, { id }, { reuseOutputs: true });
  return { id, ...(await untilEnded(assay, id)) };
}

test("a deleted dataset leaves none of its text or images, and the rest stays whole", async () => {
  await using fake = await startFakeProvider();
  const kept = await finishedStudy(assay, { examples: examplesAbout("kept") });
  const before = await rowsWith(assay.databaseUrl);
  const photo = `data:image/png;base64,${btoa("a private photo")}`;
  const examples = examplesAbout("secret").map((each) => ({ ...each, input: { ...each.input, photo } }));
  const dataset = await createDataset(assay, examples, { name: "secret list" });
  const datasetVersionId = (await divide(assay, dataset.versionId, { "secret split": 1 })).id;
  const first = await finishedStudy(assay, {
    datasetVersionId,
    fake,
    candidates: [{ name: "secret one", model: "m" }],
  });
  const second = await runAgain(first, "secret again");
  const draft = await draftStudy(assay, { datasetVersionId });
  const outside = await createExperiment(assay, dataset, { selection: { filterCondition: '"secret" in input' } });
  const [runId] = await outside.record([
    { output: "secret", annotations: [{ name: "tone", label: "secret", explanation: "secret" }] },
  ]);
  const review = await assay.mutate("createReview", { name: "secret", experimentIds: [outside.id] }, "review { id }");
  const ratings = [{ runId, score: 1, comment: "secret" }];
  await assay.mutate("rateRuns", { reviewId: review.id, ratings }, "review { id }");
  expect(await rowsWith(assay.databaseUrl, "secret ")).toMatchObject({ example: 4, run: 8 });
  expect(await rowsWith(assay.databaseUrl)).toMatchObject({ image: 1, example_image: 4 });

  const preview =
    "deletionPreview { versionCount exampleCount studies { id } experimentCount runCount annotationCount ratingCount obstacle }";
  expect((await assay.node(dataset.id, "Dataset", preview)).deletionPreview).toEqual({
    versionCount: 2,
    exampleCount: 4,
    studies: [draft, second, first].map(({ id }) => ({ id })),
    experimentCount: 3,
    runCount: 9,
    annotationCount: 9,
    ratingCount: 1,
    obstacle: null,
  });
  expect(await remove("Dataset", dataset.id)).toBe(dataset.id);
  expect(await rowsWith(assay.databaseUrl, "secret")).toEqual({});
  await expect(remove("Dataset", dataset.id)).rejects.toMatchObject({ code: "NOT_FOUND" });

  for (const { candidates, evaluationProviderIds, runtimeId } of [first, draft]) {
    const { promptVersionId, modelVersionId } = candidates[0].input;
    await remove("Prompt", (await assay.node(promptVersionId, "PromptVersion", "prompt { id }")).prompt.id);
    await remove("Model", (await assay.node(modelVersionId, "ModelVersion", "model { id }")).model.id);
    await remove("EvaluationProvider", evaluationProviderIds[0]);
    if (runtimeId) await remove("Runtime", runtimeId);
  }
  expect(await rowsWith(assay.databaseUrl)).toEqual(before);
  await expectWhole(assay, kept);
});

test("a deleted study leaves whole the one that reused its outputs", async () => {
  await using fake = await startFakeProvider();
  const first = await finishedStudy(assay, { fake, study: { name: "doomed" } });
  const second = await runAgain(first, "heir");
  const [id] = second.experimentIds;
  const runs = await runsOf(assay, { id });
  expect(runs.filter((run) => run.reusedFrom)).toHaveLength(4);
  await remove("Study", first.id);
  expect(await rowsWith(assay.databaseUrl, "doomed")).toEqual({});
  expect(await runsOf(assay, { id })).toEqual(runs.map((run) => ({ ...run, reusedFrom: null })));
  await expectWhole(assay, second);
});

test("a running study refuses it, and so does anything in use", async () => {
  const held = gate();
  await using fake = await startFakeProvider(({ prompt }) =>
    /^q\d/.test(prompt) ? held.opened.then(() => prompt) : "ok",
  );
  const study = await draftStudy(assay, { fake, study: { name: "busy" } });
  const { dataset } = await assay.node(study.datasetVersionId, "DatasetVersion", "dataset { id }");
  await start(assay, study);
  await expect(remove("Study", study.id)).rejects.toThrow('The study "busy" is running');
  await expect(remove("Dataset", dataset.id)).rejects.toThrow('The study "busy" is running');
  held.open();
  await ended(assay, study);

  await edit(assay, study.datasetVersionId, { add: [{ input: {} }] });
  const { prompt } = await assay.node(study.candidates[0].input.promptVersionId, "PromptVersion", "prompt { id }");
  const used = {
    Prompt: prompt.id,
    AssetVersion: study.datasetVersionId,
    Runtime: study.runtimeId,
    EvaluationProvider: study.evaluationProviderIds[0],
  };
  for (const [type, id] of Object.entries(used)) await expect(remove(type, id)).rejects.toThrow('It is used by "busy"');
  await expectWhole(assay, study);
});

test("a deleted version takes only the examples that no other has", async () => {
  const dataset = await createDataset(assay, [{ input: "a private address" }, { input: "harmless" }]);
  await expect(remove("AssetVersion", dataset.versionId)).rejects.toThrow("the only version");
  const next = await edit(assay, dataset.versionId, { remove: [dataset.exampleIds[0]] });
  await remove("AssetVersion", dataset.versionId);
  expect(await rowsWith(assay.databaseUrl, "private address")).toEqual({});
  expect(await examplesOf(assay, next.id)).toMatchObject([{ id: dataset.exampleIds[1], input: "harmless" }]);
});

test("a delete whose server is killed half-way is finished after a restart", async () => {
  const databaseUrl = await createDatabase();
  await using killed = await spawnServer(["--database-url", databaseUrl]);
  const server = clientOf(killed.url);
  const examples = Array.from({ length: 5001 }, (_, n) => ({ input: `secret ${n}` }));
  const dataset = await createDataset(server, examples);
  await (await createExperiment(server, dataset)).record([{ output: "secret", scores: { f1: 1 } }]);

  await using lock = await lockTable(databaseUrl, "annotation");
  const deleting = remove("Dataset", dataset.id, server).catch((error) => error);
  await expect.poll(lock.waiters).toBe(1);
  await killed.stop("SIGKILL");
  expect(await deleting).toBeInstanceOf(Error);
  await lock.release();
  expect(await rowsWith(databaseUrl, "secret")).toEqual({ example: 5001 });

  await using restarted = await startAssay({ databaseUrl });
  expect(await restarted.node(dataset.id, "Dataset", "id")).toBeNull();
  await expect.poll(() => execute(databaseUrl, "select from leftover")).toEqual([]);
  expect(await rowsWith(databaseUrl, "secret")).toEqual({});
});
