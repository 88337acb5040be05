import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { experimentWith } from "../../support/comparisons.ts";
import { edit, examplesOf } from "../../support/datasets.ts";
import { createDataset } from "../../support/experiments.ts";
import { runsOf } from "../../support/running.ts";
import { activeDataset, finishedStudy, newEvaluator, untilEnded } from "../../support/studies.ts";
import { gateOf } from "../../support/verdicts.ts";

const assay = await assayForFile();

/** Each side is a list of scores on `name`, or of runs. */
async function gatePipelines(name, before, after, criteria = {}) {
  const dataset = await createDataset(assay, before.length);
  const toRun = (given) => (typeof given === "number" ? { scores: { [name]: given } } : given);
  const base = await experimentWith(assay, dataset, before.map(toRun));
  const next = await experimentWith(assay, dataset, after.map(toRun));
  return gateOf(assay, { experimentId: next.id, baselineId: base.id, ...criteria });
}

const times = (count, value) => Array(count).fill(value);
const FAILED = { error: "timed out" };
const rated = (accuracy) => ({
  scores: { accuracy },
  annotations: [{ name: "correctness", score: 1, annotatorKind: "HUMAN" }],
});
const labelled = (label) => ({ scores: { accuracy: 1 }, annotations: [{ name: "correctness", label }] });
const limit = (metric, value) => [{ metric, value }];

test.for([
  ["a fall on three examples", "accuracy", [1, 1, 0], [0, 0, 0], {}, "CANNOT_TELL"],
  ["a fall on ten", "accuracy", [...times(9, 1), 0], [...times(6, 1), ...times(4, 0)], {}, "CANNOT_TELL"],
  ["a fall of just a tenth", "accuracy", times(10, 1), [0, ...times(9, 1)], {}, "PASS"],
  ["a large fall that is allowed", "accuracy", [1, 1, 0], [1, 0, 0], { maxDrop: limit("accuracy", 0.5) }, "PASS"],
  ["a large fall on another scale", "accuracy", [5, 4, 5], [5, 1, 2], {}, "CANNOT_TELL"],
  ["a rise in wer", "wer", times(3, 0.05), times(3, 0.9), { maxDrop: limit("wer", 0.02) }, "FAIL"],
  ["a rise with no direction", "zest", times(3, 0.05), times(3, 0.9), { maxDrop: limit("zest", 0.02) }, "CANNOT_TELL"],
  [
    "a fall that the baseline's failed calls hide",
    "accuracy",
    [...times(12, FAILED), ...times(28, 1)],
    [...times(28, 1), ...times(12, 0)],
    {},
    "CANNOT_TELL",
  ],
  [
    "a cure for the baseline's failed calls",
    "accuracy",
    [...times(12, FAILED), ...times(28, 1)],
    times(40, 1),
    {},
    "PASS",
  ],
  [
    "a baseline that mostly failed",
    "accuracy",
    [...times(30, FAILED), ...times(10, 1)],
    times(40, 1),
    {},
    "CANNOT_TELL",
  ],
  [
    "failed calls under a maximum",
    "accuracy",
    [1, 0],
    [1, FAILED],
    { baselineId: null, max: limit("accuracy", 0.5) },
    "CANNOT_TELL",
  ],
  ["no answer at all", "accuracy", [1], [FAILED], { baselineId: null, max: limit("error_rate", 1) }, "CANNOT_TELL"],
  [
    "a small significant fall, beside a rating and equal latency",
    "accuracy",
    times(100, rated(1)),
    [...times(7, rated(0)), ...times(93, rated(1))],
    {},
    "FAIL",
  ],
  ["labels in place of scores", "accuracy", [labelled("correct")], [labelled("incorrect")], {}, "CANNOT_TELL"],
  [
    "scores on failed calls under a maximum",
    "loss",
    [2, 2],
    [2, { ...FAILED, scores: { loss: 0 } }],
    { baselineId: null, max: limit("loss", 1.5) },
    "CANNOT_TELL",
  ],
])("%s", async ([, name, before, after, criteria, verdict]: any) => {
  expect((await gatePipelines(name, before, after, criteria)).verdict).toBe(verdict);
});

test.for([
  ["the new examples fail", 20, [...times(20, 1), ...times(20, FAILED)], "error_rate rose"],
  ["the shared examples lack their scores", 20, [...times(10, {}), ...times(190, 1)], "Only 10 of 20 shared"],
  ["only a sliver is left", 200, [1], "only 1 of 200"],
])("on another version of the dataset, it cannot tell where %s", async ([name, count, after, message]: any) => {
  async function ran(results) {
    const runs = results.map((given) => (given === 1 ? { scores: { accuracy: 1 } } : given));
    return (await experimentWith(assay, await createDataset(assay, runs.length, { name }), runs)).id;
  }
  const gate = await gateOf(assay, { baselineId: await ran(times(count, 1)), experimentId: await ran(after) });
  expect(gate).toMatchObject({ verdict: "CANNOT_TELL", text: expect.stringContaining(message) });
});

test("a pass says the smallest fall that it could have detected, and what it did not gate", async () => {
  const runs = times(40, { scores: { accuracy: 1, zest: 3 } });
  expect(await gatePipelines("accuracy", runs, runs)).toMatchObject({
    verdict: "PASS",
    notes: [
      expect.stringMatching(/smallest fall in accuracy .* about 0.175/),
      "zest has no direction, so it is not gated.",
    ],
  });
  const nearMiss = await gatePipelines("accuracy", times(100, 1), [...times(6, 0), ...times(94, 1)]);
  expect(nearMiss).toMatchObject({
    verdict: "PASS",
    notes: expect.arrayContaining([expect.stringContaining("leaves out 0")]),
  });
  expect((await gatePipelines("accuracy", [1], [1])).notes[0]).toContain("could not have shown");
});

test("people's ratings of a pipeline gate only where a threshold names them", async () => {
  expect((await gatePipelines("accuracy", [rated(1), 1], [1, 1])).verdict).toBe("PASS");
  const named = { maxDrop: limit("correctness", 0.1) };
  expect((await gatePipelines("accuracy", [rated(1), 1], [1, 1], named)).verdict).toBe("CANNOT_TELL");
});

const datasetVersionId = await activeDataset(assay, 20);

async function studied(name, { prompt = "{{question}}", metadata = {}, metric = {} }: any = {}) {
  const evaluators = [{ metrics: [{ name: "right", scorer: "exact_match", ...metric }] }];
  const candidates = [{ name: "plain", prompt, metadata }];
  return (await finishedStudy(assay, { datasetVersionId, study: { name }, evaluators, candidates })).experimentIds[0];
}

test("the baseline is the newest fit run of the same study, and the gate shows how the prompt differs", async () => {
  const metadata = { branch: "main" };
  const wanted = await studied("ours", { metadata });
  await studied("ours", { metadata: { ...metadata, studyFile: "b/study.yaml" }, prompt: "wrong" });
  await studied("ours", { metadata: { ...metadata, dirty: true }, prompt: "wrong" });
  await studied("theirs", { metadata, prompt: "wrong" });
  const gate = await gateOf(assay, {
    experimentId: await studied("ours", { prompt: "wrong", metadata: { studyFile: "a/study.yaml" } }),
    baselineMetadata: metadata,
  });
  expect(gate).toMatchObject({ verdict: "FAIL", baseline: { id: wanted } });
  expect(gate.configuration[0]).toEqual({ field: "prompt", changed: true, diff: " [user]\n-{{question}}\n+wrong" });

  const unfit = await gateOf(assay, { experimentId: wanted, baselineMetadata: { dirty: true } });
  expect(unfit).toMatchObject({ verdict: "CANNOT_TELL", text: expect.stringContaining("changed working tree") });
});

test.for([
  ["scorer", { scorer: "contains" }],
  ["option", { options: { ignoreCase: false } }],
  ["direction", { direction: "LOWER_IS_BETTER" }],
])("a metric with another %s is not the same metric", async ([, metric]) => {
  const gate = await gateOf(assay, { baselineId: await studied("a"), experimentId: await studied("a", { metric }) });
  expect(gate).toMatchObject({ verdict: "CANNOT_TELL", text: expect.stringMatching(/not the same metric|disagree/) });
  expect(gate.metrics[0]).toMatchObject({ name: "right", verdict: "CANNOT_TELL" });
});

/** The new prompt is wrong on the first 8 of 40 examples, and those are then edited. */
async function gateAcrossEdit(change, metric) {
  const examples = Array.from({ length: 40 }, (_, n) => ({
    input: { question: `q${n}`, new: n < 8 ? "wrong" : `q${n}` },
    output: { answer: `q${n}` },
    metadata: { key: `q${n}` },
  }));
  const versionId = await activeDataset(assay, examples);
  const changes = (await examplesOf(assay, versionId))
    .slice(0, 8)
    .map(({ id }, n) => ({ exampleId: id, ...change(n) }));
  const edited = await edit(assay, versionId, { change: changes });
  async function run(id, prompt) {
    const options = { datasetVersionId: id, evaluators: [{ metrics: [metric] }], candidates: [{ prompt }] };
    return (await finishedStudy(assay, options)).experimentIds[0];
  }
  return gateOf(assay, {
    baselineId: await run(versionId, "{{question}}"),
    experimentId: await run(edited.id, "{{new}}"),
  });
}

const tagged = (n) => ({ metadata: { key: `q${n}`, tag: "hard" } });

test.for([
  ["metadata that no metric reads", tagged, {}, "FAIL"],
  [
    "metadata that a metric reads",
    tagged,
    { scorer: "contains", options: { value: "{{metadata.key}}" } },
    "CANNOT_TELL",
  ],
  ["references", (n) => ({ output: { answer: `q${n} ` } }), {}, "CANNOT_TELL"],
  ["references, which the new prompt then meets", () => ({ output: { answer: "wrong" } }), {}, "PASS"],
])("an edit of the regressed examples' %s", async ([, change, metric, verdict]: any) => {
  const gate = await gateAcrossEdit(change, { name: "exact_match", ...metric });
  expect(gate.verdict).toBe(verdict);
  expect(gate.text.includes("With the 8 examples that changed")).toBe(verdict === "CANNOT_TELL");
});

test.for([
  ["replaced", (n) => ({ input: { question: `q${n}`, note: "hard" } }), 0, "0.000 on the 15 new examples"],
  ["changed", (n) => ({ externalId: `e${n}`, output: { answer: "x" } }), 15, "and without the baseline's 15 failed"],
])(
  "no pass rests on leaving out the regressed examples that were %s",
  async ([name, change, failedCount, lead]: any) => {
    const example = (n) => ({ input: { question: `q${n}` }, externalId: failedCount ? `e${n}` : null });
    const examples = Array.from({ length: 100 }, (_, n) => example(n));
    const before = await createDataset(assay, examples, { name });
    const edited = examples.map((each, n) => (n < 15 ? { ...each, ...change(n) } : each));
    const after = await createDataset(assay, edited, { name });
    const right = { scores: { accuracy: 1 } };
    const base = await experimentWith(assay, before, [
      ...times(100 - failedCount, right),
      ...times(failedCount, FAILED),
    ]);
    async function gateWith(accuracy) {
      const next = await experimentWith(assay, after, [...times(15, { scores: { accuracy } }), ...times(85, right)]);
      return gateOf(assay, { experimentId: next.id, baselineId: base.id });
    }
    expect(await gateWith(0)).toMatchObject({ verdict: "CANNOT_TELL", text: expect.stringContaining(lead) });
    expect((await gateWith(1)).verdict).toBe("PASS");
  },
);

test("a rating or a later score on a study's baseline does not gate", async () => {
  const baselineId = await studied("rated");
  const [{ id: runId }] = await runsOf(assay, { id: baselineId });
  const annotation = { name: "correctness", score: 1, annotatorKind: "HUMAN" };
  await assay.mutate("annotateExperimentRuns", { annotations: [{ runId, annotation }] }, "annotations { id }");
  const evaluationProviderIds = [await newEvaluator(assay, { metrics: [{ name: "token_f1" }] })];
  await assay.mutate("evaluateExperiment", { experimentId: baselineId, evaluationProviderIds }, "experiment { id }");
  expect((await gateOf(assay, { baselineId, experimentId: await studied("rated") })).verdict).toBe("PASS");
});

test.for([
  [{}, "Give a baseline"],
  [{ maxDrop: limit("right", 0.1) }, "needs a baseline"],
  [{ baselineName: "a", baselineMetadata: {} }, "in one way"],
])("the criteria %j are refused", async ([criteria, message]: any) => {
  await expect(gateOf(assay, { experimentId: await studied("refused"), ...criteria })).rejects.toThrow(message);
});

test("many examples may be removed, but not together with a change of the candidate", async () => {
  const study = await finishedStudy(assay, { examples: 40 });
  const remove = (await examplesOf(assay, study.datasetVersionId)).slice(0, 20).map(({ id }) => id);
  const { id: datasetVersionId } = await edit(assay, study.datasetVersionId, { remove });
  async function verdictWith(changes) {
    const { id } = await assay.mutate("createStudy", { name: "pruned" }, "study { id }");
    const candidate = { ...study.candidates[0].input, studyId: id, datasetVersionId, ...changes };
    await assay.mutate("addCandidate", candidate, "candidate { id }");
    await assay.mutate("startStudy", { id }, "study { id }");
    const [experimentId] = (await untilEnded(assay, id)).experimentIds;
    return (await gateOf(assay, { baselineId: study.experimentIds[0], experimentId })).verdict;
  }
  expect(await verdictWith({})).toBe("PASS");
  expect(await verdictWith({ parameters: { temperature: 1 } })).toBe("CANNOT_TELL");
});
