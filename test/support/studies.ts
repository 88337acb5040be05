/** Studies made through the API. `client` is an assay, or any client that may create runtimes. */
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { eventually } from "./waiting.ts";

const uniqueName = (kind) => `${kind} ${randomUUID().slice(0, 8)}`;

/** Example n asks "q<n>" and expects "q<n>", so a model that echoes the default prompt is always right. */
export function numberedExamples(count) {
  return Array.from({ length: count }, (_, n) => ({ input: { question: `q${n}` }, output: { answer: `q${n}` } }));
}

async function activeVersion(client, mutation, input) {
  const { id } = await client.mutate(mutation, { name: uniqueName("asset"), ...input }, "version { id }");
  await client.mutate("activateAssetVersion", { id }, "version { id }");
  return id;
}

/** `examples` is a list, or how many numbered ones to make. */
export function activeDataset(client, examples: any = 4, fields = {}) {
  const list = typeof examples === "number" ? numberedExamples(examples) : examples;
  return activeVersion(client, "createDatasetVersion", { examples: list, ...fields });
}

/** `prompt` is a list of messages, or the text of one from the user. */
export function activePrompt(client, prompt: any = "{{question}}", fields = {}) {
  const messages = typeof prompt === "string" ? [{ role: "USER", content: prompt }] : prompt;
  return activeVersion(client, "createPromptVersion", { messages, ...fields });
}

export function activeModel(client, fields = {}) {
  return activeVersion(client, "createModelVersion", { provider: "MOCK", providerModelId: "echo", ...fields });
}

export async function newRuntime(client, fields) {
  const input = { name: uniqueName("runtime"), provider: "OPENAI_COMPATIBLE", ...fields };
  return (await client.mutate("createRuntime", input, "runtime { id }")).id;
}

export async function newEvaluator(client, fields = {}) {
  const input = { name: uniqueName("evaluator"), type: "BUILTIN", metrics: [{ name: "exact_match" }], ...fields };
  return (await client.mutate("createEvaluationProvider", input, "evaluationProvider { id }")).id;
}

/**
 * A DRAFT study that is ready to start. By default: four numbered examples, `exact_match`, and one candidate on the
 * mock model `echo`.
 * - `fake`: a fake provider, which then serves every model. `runtime` adds fields to its runtime.
 * - `evaluators`: the fields of each evaluation provider.
 * - `candidates`: each has an optional `name`, `prompt`, `model` (the provider's id), `pricing` and any field of
 *   AddCandidateInput. On a fake provider, `model` defaults to the candidate's name.
 */
export async function draftStudy(client, options: any = {}) {
  const { examples, fake, runtime, evaluators = [{}], candidates = [{}], projectId, study } = options;
  const datasetVersionId = options.datasetVersionId ?? (await activeDataset(client, examples, { projectId }));
  const placed = projectId ? { projectId, scope: "PROJECT" } : {};
  const runtimeId = fake && (await newRuntime(client, { baseUrl: fake.url, ...placed, ...runtime }));
  const evaluationProviderIds = [];
  for (const fields of evaluators) evaluationProviderIds.push(await newEvaluator(client, { ...placed, ...fields }));
  const { id } = await client.mutate("createStudy", { name: uniqueName("study"), projectId, ...study }, "study { id }");

  const added = [];
  for (const [index, { name = `c${index + 1}`, prompt, model, pricing, ...fields }] of candidates.entries()) {
    const served = fake ? { provider: runtime?.provider ?? "OPENAI_COMPATIBLE", providerModelId: model ?? name } : {};
    const input = {
      name,
      promptVersionId: await activePrompt(client, prompt, { projectId }),
      modelVersionId: await activeModel(client, { providerModelId: model ?? "echo", pricing, projectId, ...served }),
      datasetVersionId,
      runtimeId,
      evaluationProviderIds,
      ...fields,
    };
    added.push({ ...(await client.mutate("addCandidate", { studyId: id, ...input }, "candidate { id }")), input });
  }
  // A candidate's `input`, with a `studyId`, adds the same candidate to another study.
  return { id, datasetVersionId, runtimeId, evaluationProviderIds, candidates: added };
}

/** Waits for the study to end, and gives its status and its experiments' ids. */
export async function untilEnded(client, id, timeout = 20_000) {
  async function readEnded() {
    const study = await client.node(id, "Study", "status candidates { experiment { id } }");
    expect(study.status).not.toMatch(/DRAFT|RUNNING/);
    return study;
  }
  const { status, candidates } = await eventually(readEnded, timeout);
  return { status, experimentIds: candidates.map((candidate) => candidate.experiment.id) };
}

/** `draftStudy`, started with the fields in `start` and run to its end. */
export async function finishedStudy(client, { start, ...options }: any = {}) {
  const study = await draftStudy(client, options);
  await client.mutate("startStudy", { id: study.id, ...start }, "study { id }");
  return { ...study, ...(await untilEnded(client, study.id)) };
}
