import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { withNewKey } from "../../support/keys.ts";
import { countRows, SAMPLE_SPEC } from "../../support/specs.ts";

const assay = await assayForFile({ adminKey: "the-admin-key-of-the-apply-tests" });

const apply = (changes = {}, selection = "id", client: any = assay, projectId?) =>
  client.mutate("applyStudy", { spec: { ...SAMPLE_SPEC, ...changes }, projectId }, `study { ${selection} }`);

const { datasetVersion: stored } = await apply({}, "datasetVersion { id }");

test("a spec becomes a draft that is ready to start", async () => {
  const prompts = {
    short: "{{question}}",
    long: [
      { role: "system", content: "Be kind." },
      { role: "user", content: "{{question}}" },
    ],
  };
  const candidates = "candidates { name metadata promptVersion { messages { role } } }";
  expect(
    await apply({ prompts, metadata: { owner: "ana" } }, `status owner runPlan { problems } ${candidates}`),
  ).toEqual({
    status: "DRAFT",
    owner: "ana",
    runPlan: { problems: [] },
    candidates: [
      { name: "short", metadata: { owner: "ana" }, promptVersion: { messages: [{ role: "USER" }] } },
      { name: "long", metadata: { owner: "ana" }, promptVersion: { messages: [{ role: "SYSTEM" }, { role: "USER" }] } },
    ],
  });
});

test.for([
  "Applied",
  stored.id,
  { name: "Applied" },
  { name: "Applied", version: 1 },
  { versionId: stored.id },
  [{ question: "q", answer: "q" }],
  { examples: [{ input: { question: "q" }, output: { answer: "q" } }] },
  { examples: [{ question: "q", answer: "q", note: "left out" }], input: "question", output: "answer" },
])("the dataset %j is the stored one", async (dataset) => {
  expect(await apply({ dataset }, "datasetVersion { id }")).toEqual({ datasetVersion: stored });
});

test("examples in the shape that createDatasetVersion takes give its version", async () => {
  const dataset = { name: "Shaped", examples: [{ externalId: "a", input: { question: "q" }, output: "q" }] };
  const version = await assay.mutate("createDatasetVersion", dataset, "version { id }");
  expect(await apply({ dataset }, "datasetVersion { id }")).toEqual({ datasetVersion: version });
});

test.for([
  [{ dataset: "data.csv" }, "spec.dataset", /reads no files/],
  [{ dataset: { file: "data.csv" } }, "spec.dataset.file", /reads no files/],
  [{ prompts: { a: "prompts/a.txt" } }, "spec.prompts.a", /reads no files/],
  [{ prompts: { a: [{ role: "user", file: "a.txt" }] } }, "spec.prompts.a.0.file", /reads no files/],
  [{ dataset: "Absent" }, "spec.dataset", /no dataset "Absent"/],
  [{ dataset: { name: "Applied", version: 9 } }, "spec.dataset", /no version 9/],
  [{ dataset: [] }, "spec.dataset", /at least one example/],
  [{ dataset: { examples: [{ n: 1 }, {}], id: "n" } }, "spec.dataset", /Example 2 has no text or number/],
  [{ project: "absent" }, "spec.project", /Give one of: default/],
  [{ max_cost_usd: 1 }, "spec.max_cost_usd", /Write "maxCostUsd"/],
  [{ metrics: [{ name: "regex", options: { patern: "a" } }] }, "spec.metrics.0.options", /pattern/],
  [{ candidates: [{ name: "fine" }, { name: "x".repeat(201) }] }, "spec.candidates.1.name", /200 characters/],
  [{ name: "x".repeat(201) }, "spec.name", /^spec\.name: [^:]*200 characters/],
  [{ models: [{ model: "openai/a", secretRef: "sk-raw" }] }, "spec.models.0.secretRef", /secretRef: Give a reference/],
  [{ models: [{ model: "mock/absent" }] }, "spec.models.0.model", /^spec\.models\.0\.model: /],
  [{ models: [{ model: "mock/echo", extra: { a: 1 } }] }, "spec.models.0.extra", /extra: Mock models take no/],
  [{ dataset: { name: "Applied", split: "absent" } }, "spec.dataset.split", /no split "absent"/],
])("%j is refused at its path, and nothing is stored", async ([changes, field, message]: any) => {
  await using fake = await startFakeProvider();
  const before = await countRows(assay);
  const allNew = {
    dataset: { name: "New", examples: [{ question: "new" }] },
    prompts: { new: "New {{question}}" },
    models: [{ model: "new", baseUrl: fake.url }],
    metrics: ["token_f1"],
  };
  await expect(apply({ ...allNew, ...changes })).rejects.toMatchObject({
    field,
    message: expect.stringMatching(message),
  });
  expect(await countRows(assay)).toEqual(before);
});

test("the same spec, many times at once and in either order, stores each asset once", async () => {
  await using fake = await startFakeProvider();
  const before = await countRows(assay);
  const applyIn = (names, dataset) =>
    apply({
      dataset: { name: dataset, examples: [{ question: "q" }] },
      prompts: Object.fromEntries(names.map((name) => [name, `${name} {{question}}`])),
      models: names.map((model) => ({ model, baseUrl: fake.url })),
      metrics: ["levenshtein"],
    });
  // More than the pool has connections.
  await Promise.all(Array.from({ length: 20 }, (_, n) => applyIn(n % 2 ? ["a", "b"] : ["b", "a"], `Raced ${n % 3}`)));
  const added = Object.entries<any>(await countRows(assay)).map(([table, count]) => [table, count - before[table]]);
  expect(Object.fromEntries(added)).toMatchObject({
    dataset_version: 3,
    prompt_version: 2,
    model_version: 2,
    runtime: 1,
    evaluation_provider: 1,
    study: 20,
  });
});

test("the spec's options hold at the start, except those that the start gives", async () => {
  const options = {
    repetitions: 2,
    maxCostUsd: 3,
    reuseOutputs: true,
    earlyStopping: { alpha: 0.1, stopWhenDecided: false },
  };
  const selection = "{ repetitions maxCostUsd reuseOutputs earlyStopping { alpha stopWhenDecided } }";
  async function startedWith(given) {
    const { id, startDefaults } = await apply(options, `id startDefaults ${selection}`);
    expect(startDefaults).toEqual(options);
    return (await assay.mutate("startStudy", { id, ...given }, `study { options ${selection} }`)).options;
  }
  expect(await startedWith({})).toEqual(options);
  expect(await startedWith({ maxCostUsd: null, reuseOutputs: false })).toEqual({ ...options, reuseOutputs: false });
});

test("an EDITOR uses an endpoint that an ADMIN has added, and adds none", async () => {
  await using fake = await startFakeProvider();
  const editor = await withNewKey(assay, "EDITOR");
  const models = [{ model: "m", baseUrl: fake.url }];
  const judged = { judge: models[0], metrics: ["correctness"] };
  const service = { metrics: [{ name: "accuracy", baseUrl: fake.url }] };
  await expect(apply({ models }, "id", editor)).rejects.toMatchObject({ code: "FORBIDDEN", field: "spec.models.0" });
  await expect(apply(judged, "id", editor)).rejects.toMatchObject({ code: "FORBIDDEN", field: "spec.judge.secretRef" });
  await expect(apply(service, "id", editor)).rejects.toMatchObject({ code: "FORBIDDEN", field: "spec.metrics.0" });
  expect(fake.requests).toEqual([]);
  await apply({ models });
  expect(await apply({ models, ...judged }, "createdBy", editor)).toEqual({ createdBy: "editor" });
});

test("a spec keeps to its project", async () => {
  const other = await assay.mutate("createProject", { name: "other" }, "project { id }");
  const bound = await withNewKey(assay, "ADMIN", other.id);
  expect(await apply({ project: "other" }, "project { id }")).toEqual({ project: other });
  await expect(apply({ project: "default" }, "id", assay, other.id)).rejects.toThrow("another project");
  await expect(apply({ project: "default" }, "id", bound)).rejects.toThrow("Give one of: other.");
  await expect(apply({ dataset: stored.id }, "id", assay, other.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
});
