import { expect, test } from "vitest";
import { runReuseKey } from "../../../src/core/execution/reuse.ts";
import { fillPrompt } from "../../../src/formats/template.ts";
import { assayForFile } from "../../support/assay.ts";
import { edit, examplesOf } from "../../support/datasets.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../../support/fake-provider.ts";
import { agreeable, callsTo, ended, expectWhole, judgeOn, runsOf, start } from "../../support/running.ts";
import { activeDataset, activeModel, activePrompt, draftStudy, finishedStudy } from "../../support/studies.ts";

const assay = await assayForFile();
const reuseOutputs = true;

/** A new study, with one candidate for each set of changes to the earlier study's first. */
async function again(earlier, changes, options) {
  const study = await assay.mutate("createStudy", { name: "again" }, "study { id }");
  for (const [index, change] of changes.entries()) {
    const input = { ...earlier.candidates[0].input, studyId: study.id, name: `again ${index}`, ...change };
    await assay.mutate("addCandidate", input, "candidate { id }");
  }
  await start(assay, study, options);
  return expectWhole(assay, study);
}

test("3 repetitions make 3 calls and 3 outputs, and a second study makes none", async () => {
  await using fake = await startFakeProvider(({ number }) => `answer ${number}`);
  const options = { repetitions: 3, reuseOutputs };
  const candidates = [{ pricing: { inputUsdPerMillion: 1000, outputUsdPerMillion: 0 } }];
  const first = await finishedStudy(assay, { fake, examples: 1, candidates, start: options });
  const inOrder = async (experiment) =>
    (await runsOf(assay, experiment)).toSorted((a, b) => a.repetitionNumber - b.repetitionNumber);
  const originals = await inOrder({ id: first.experimentIds[0] });
  expect(new Set(originals.map((run) => run.output)).size).toBe(3);

  // The third finds the second's runs as readily as the first's, and still links to the call.
  for (const maxCostUsd of [null, 1e-9]) {
    const { experiments, spentUsd } = await again(first, [{}], { ...options, maxCostUsd });
    expect(spentUsd).toBe(0);
    expect(await inOrder(experiments[0])).toMatchObject(
      originals.map(({ id, output, latencyMs, costSummary }) => ({
        output,
        latencyMs,
        costSummary,
        reusedFrom: { id },
      })),
    );
  }
  expect(fake.callCount).toBe(3);
});

test("more examples or another candidate pay only for what is new, judges included", async () => {
  await using fake = await startFakeProvider(agreeable);
  const first = await finishedStudy(assay, { fake, examples: 4, evaluators: [judgeOn(fake)] });
  const counts = () => [callsTo(fake, "c1").length, callsTo(fake, "judge").length];

  const datasetVersionId = await activeDataset(assay, 6);
  const { experiments } = await again(first, [{ datasetVersionId }], { reuseOutputs });
  expect(counts()).toEqual([6, 6]);
  expect(experiments[0].annotationSummaries).toMatchObject([{ count: 6, meanScore: 1 }]);

  // Other parameters need a call. Its output is the same, so the judge's score still holds.
  await again(first, [{}, { parameters: { temperature: 0.5 } }], { reuseOutputs });
  expect(counts()).toEqual([10, 6]);

  await again(first, [{ promptVersionId: await activePrompt(assay, "Say {{question}}") }], { reuseOutputs });
  expect(counts()).toEqual([14, 10]);

  await again(first, [{}], {});
  expect(counts()).toEqual([18, 14]);
});

test("after an edit, a judge is paid again only for what it is shown differently", async () => {
  await using fake = await startFakeProvider(agreeable);
  const metrics = [{ name: "correctness" }, { name: "answer_relevance" }];
  const first = await finishedStudy(assay, { fake, examples: 2, evaluators: [judgeOn(fake, { metrics })] });
  const [corrected, tagged] = await examplesOf(assay, first.datasetVersionId);
  const change = [
    { exampleId: corrected.id, output: { answer: "another" } },
    { exampleId: tagged.id, metadata: { tag: "hard" } },
  ];
  const edited = await edit(assay, first.datasetVersionId, { change });

  await again(first, [{ datasetVersionId: edited.id }], { reuseOutputs });
  expect(callsTo(fake, "judge").slice(4)).toMatchObject([{ prompt: expect.stringContaining("another") }]);
});

test("a new price buys nothing again, and the reused runs show it; another model does", async () => {
  await using fake = await startFakeProvider();
  const priced = (inputUsdPerMillion) => ({ inputUsdPerMillion, outputUsdPerMillion: 0 });
  const first = await finishedStudy(assay, { fake, examples: 1, candidates: [{ pricing: priced(100_000) }] });
  const versionOf = (providerModelId) =>
    activeModel(assay, { provider: "OPENAI_COMPATIBLE", providerModelId, pricing: priced(300_000) });

  const { experiments, spentUsd } = await again(first, [{ modelVersionId: await versionOf("c1") }], { reuseOutputs });
  expect([fake.callCount, spentUsd]).toEqual([1, 0]);
  expect(await runsOf(assay, experiments[0])).toMatchObject([{ output: "q0", costSummary: { total: { cost: 3 } } }]);

  await again(first, [{ modelVersionId: await versionOf("other") }], { reuseOutputs });
  expect(fake.callCount).toBe(2);
});

test("never reuses a failed run, a pipeline's output or a scoring service's score", async () => {
  await using fake = await startFakeProvider(() => CONTEXT_OVERFLOW);
  const failed = await finishedStudy(assay, { fake });
  fake.script = agreeable;
  expect((await again(failed, [{}], { reuseOutputs })).experiments).toMatchObject([{ errorRate: 0 }]);

  await using service = await startFakeProvider();
  const runtime = { provider: "HTTP", baseUrl: service.pipelineUrl };
  const metrics = [{ name: "quality", direction: "HIGHER_IS_BETTER" }];
  const evaluators = [{ type: "HTTP", baseUrl: service.evaluatorUrl, metrics }];
  await again(await finishedStudy(assay, { fake: service, runtime, evaluators }), [{}], { reuseOutputs });
  expect(service.callCount).toBe(2 * (4 + 4));
});

test("never reuses another project's scores", async () => {
  await using fake = await startFakeProvider(agreeable);
  const project = await assay.mutate("createProject", { name: "other" }, "project { id }");
  for (const projectId of [undefined, project.id]) {
    const study = await draftStudy(assay, { fake, projectId, evaluators: [judgeOn(fake)] });
    await start(assay, study, { reuseOutputs });
    await ended(assay, study);
  }
  expect(callsTo(fake, "judge")).toHaveLength(8);
});

test("a key is the one that the first release stored, until a plain header changes what is sent", () => {
  const candidate = { projectId: 1, parameters: { temperature: 0, topP: null, maxTokens: null, extra: null } };
  const keyWith = (...headers) =>
    runReuseKey(
      { candidate, model: { id: 7 }, endpoint: { provider: "OPENAI", baseUrl: null, headers } },
      fillPrompt(
        { messages: [{ role: "USER", content: "Hi" }], tools: null, responseSchema: null },
        candidate.parameters,
        {},
      ),
      1,
    );
  expect(keyWith()).toBe("5816faf5-cdf0-3fc2-55ab-8586bbd61b5c");
  expect(keyWith({ name: "api-key", value: null, secretRef: "env://ASSAY_SECRET_A" })).toBe(keyWith());
  expect(keyWith({ name: "x-route", value: "cheap", secretRef: null })).not.toBe(keyWith());
});
