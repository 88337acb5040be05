import { afterAll, describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import {
  activeDataset,
  activeModel,
  activePrompt,
  draftStudy,
  finishedStudy,
  newEvaluator,
  newRuntime,
} from "../../support/studies.ts";

const assay = await assayForFile();
const fake = await startFakeProvider(({ prompt }) => prompt);
afterAll(() => fake[Symbol.asyncDispose]());

const study = await draftStudy(assay, { fake });
const valid = { ...study.candidates[0].input, studyId: study.id, name: "another" };
const other = await assay.mutate("createProject", { name: "other" }, "project { id }");

const add = (input) => assay.mutate("addCandidate", { ...valid, ...input }, "candidate { id }");
const namesIn = async (id) => (await assay.node(id, "Study", "candidates { name }")).candidates.map(({ name }) => name);
const newStudy = async () => (await assay.mutate("createStudy", { name: "Study" }, "study { id }")).id;
const draft = async (mutation, input) =>
  (await assay.mutate(mutation, { name: "draft", ...input }, "version { id }")).id;
const archived = async (id) => (await assay.mutate("archiveAssetVersion", { id: await id }, "version { id }")).id;

test("a candidate records what it was given", async () => {
  const parameters = { temperature: 0, topP: null, maxTokens: 20, extra: { seed: 7 } };
  const { id } = await add({ studyId: await newStudy(), name: " Concise ", parameters, metadata: { b: 1, a: 2 } });
  const candidate = await assay.node(
    id,
    "Candidate",
    `name metadata parameters { temperature topP maxTokens extra } promptVersion { id } modelVersion { id }
     runtime { id } evaluationProviders { id } experiment { id } study { datasetVersion { id } }`,
  );
  expect(candidate).toEqual({
    name: "Concise",
    metadata: { b: 1, a: 2 },
    parameters,
    promptVersion: { id: valid.promptVersionId },
    modelVersion: { id: valid.modelVersionId },
    runtime: { id: valid.runtimeId },
    evaluationProviders: [{ id: valid.evaluationProviderIds[0] }],
    experiment: null,
    study: { datasetVersion: { id: valid.datasetVersionId } },
  });
});

describe("a candidate is refused, and nothing changes, for", () => {
  const messages = [{ role: "USER", content: "Hi" }];
  const mock = { provider: "MOCK", providerModelId: "echo" };
  const compatible = { provider: "OPENAI_COMPATIBLE", providerModelId: "m" };
  const elsewhere = { projectId: other.id };
  const runtime = (fields) => newRuntime(assay, { baseUrl: fake.url, ...fields });

  test.each<any>([
    ["a draft prompt", "promptVersionId", /DRAFT.*Activate it/, () => draft("createPromptVersion", { messages })],
    ["an archived prompt", "promptVersionId", /ARCHIVED/, () => archived(activePrompt(assay))],
    ["a draft model", "modelVersionId", /DRAFT/, () => draft("createModelVersion", mock)],
    ["an archived model", "modelVersionId", /ARCHIVED/, () => archived(activeModel(assay))],
    [
      "a draft dataset",
      "datasetVersionId",
      /ACTIVE or FROZEN/,
      () => draft("createDatasetVersion", { examples: [{ input: { q: 1 } }] }),
    ],
    ["another dataset version", "datasetVersionId", /other candidates use another/, () => activeDataset(assay)],
    ["no runtime", "runtimeId", /needs a runtime/, () => null],
    ["a disabled runtime", "runtimeId", /disabled/, () => runtime({ enabled: false })],
    ["another provider's runtime", "runtimeId", /calls OPENAI, and/, () => runtime({ provider: "OPENAI" })],
    [
      "a disabled evaluator",
      "evaluationProviderIds",
      /disabled/,
      async () => [await newEvaluator(assay, { enabled: false })],
    ],
    ["another project's prompt", "promptVersionId", /another project/, () => activePrompt(assay, "Hi", elsewhere)],
    ["another project's model", "modelVersionId", /another project/, () => activeModel(assay, elsewhere)],
    ["another project's dataset", "datasetVersionId", /another project/, () => activeDataset(assay, 1, elsewhere)],
    ["another project's runtime", "runtimeId", /another project/, () => runtime({ ...elsewhere, scope: "PROJECT" })],
    [
      "another project's evaluator",
      "evaluationProviderIds",
      /another project/,
      async () => [await newEvaluator(assay, { ...elsewhere, scope: "PROJECT" })],
    ],
    ["a blank name", "name", /not blank/, () => " "],
    ["metadata that is no object", "metadata", /JSON object/, () => [1]],
  ])("%s", async (_, field, message, make) => {
    const refusal = { code: "BAD_INPUT", field, message: expect.stringMatching(message) };
    await expect(add({ [field]: await make() })).rejects.toMatchObject(refusal);
    expect(await namesIn(study.id)).toEqual(["c1"]);
  });

  test("a runtime on a mock model", async () => {
    await expect(add({ modelVersionId: await activeModel(assay) })).rejects.toThrow(/Mock models need none/);
  });

  test.each([
    [{ temperature: 1.5 }, "parameters.temperature"],
    [{ topP: 0.5 }, "parameters.topP"],
    [{ extra: { model: "other" } }, "parameters.extra"],
  ])("parameters %j, which the model does not take", async (parameters, field) => {
    const capabilities = { temperature: { min: 0, max: 1 } };
    const modelVersionId = await activeModel(assay, { ...compatible, capabilities });
    await expect(add({ modelVersionId, parameters })).rejects.toMatchObject({ code: "BAD_INPUT", field });
  });

  test.each(["studyId", "promptVersionId", "modelVersionId", "datasetVersionId", "runtimeId"])(
    "the wrong kind of id as %s",
    async (field) => {
      await expect(add({ [field]: other.id })).rejects.toMatchObject({ code: "NOT_FOUND", field });
    },
  );

  test("a name that is taken", async () => {
    await expect(add({ name: "c1" })).rejects.toMatchObject({ code: "CONFLICT", field: "name" });
  });
});

test("a frozen dataset version is eligible", async () => {
  const id = await draft("createDatasetVersion", { examples: [{ input: { frozen: true } }] });
  await assay.mutate("freezeDatasetVersion", { id }, "version { id }");
  const studyId = await newStudy();
  await add({ studyId, datasetVersionId: id });
  expect(await namesIn(studyId)).toEqual(["another"]);
});

test("of two first candidates on different datasets, added at once, one is refused", async () => {
  const studyId = await newStudy();
  const versions = [valid.datasetVersionId, await activeDataset(assay)];
  const results = await Promise.allSettled(versions.map((id) => add({ studyId, name: id, datasetVersionId: id })));
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await namesIn(studyId)).toHaveLength(1);
});

test("a study holds 100 candidates, however many are added at once", async () => {
  const studyId = await newStudy();
  const results = await Promise.allSettled(Array.from({ length: 103 }, (_, n) => add({ studyId, name: `c${n}` })));
  const codes = results.flatMap((result) => (result.status === "rejected" ? result.reason.code : []));
  expect(codes).toEqual(Array(3).fill("LIMIT_EXCEEDED"));
  expect(await namesIn(studyId)).toHaveLength(100);
});

test("removing the last candidate frees the dataset version", async () => {
  const { id, datasetVersionId, candidates } = await draftStudy(assay, { candidates: [{}, {}] });
  const remove = (candidate) =>
    assay.mutate("removeCandidate", { id: candidate.id }, "study { datasetVersion { id } }");
  expect(await remove(candidates[0])).toEqual({ datasetVersion: { id: datasetVersionId } });
  await expect(remove(candidates[0])).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect(await remove(candidates[1])).toEqual({ datasetVersion: null });
  await add({ studyId: id });
  expect(await namesIn(id)).toEqual(["another"]);
});

test("candidates cannot change once the study has started", async () => {
  const { id, candidates } = await finishedStudy(assay);
  await expect(add({ ...candidates[0].input, studyId: id, name: "late" })).rejects.toMatchObject({ code: "CONFLICT" });
  const removal = assay.mutate("removeCandidate", { id: candidates[0].id }, "study { id }");
  await expect(removal).rejects.toMatchObject({ code: "CONFLICT" });
  expect(await namesIn(id)).toEqual(["c1"]);
});
