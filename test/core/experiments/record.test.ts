import { expect, test } from "vitest";
import { parseJson } from "../../../src/base/json.ts";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 30);
const stranger = await createDataset(assay, 1);

const outputsOf = async (experiment) =>
  (await experiment.read("runs { edges { node { output } } }")).runs.edges.map((edge) => edge.node.output);

test.each([
  ["an example of another dataset", { exampleId: stranger.exampleIds[0] }, "runs.1.exampleId"],
  ["a repetition out of range", { repetitionNumber: 2 }, "runs.1.repetitionNumber"],
  ["an end before its start", { latencyMs: -1 }, "runs.1.endTime"],
  ["the same example twice", { example: 0 }, "runs.1"],
  ["a reserved metric name", { scores: { error_rate: 1 } }, "runs.1.annotations.0.name"],
  ["a score too large to add up", { scores: { f1: 1e300 } }, "runs.1.annotations.0.score"],
  ["an empty annotation", { annotations: [{ name: "f1" }] }, "runs.1.annotations.0"],
  ["a negative cost", { usage: { promptCost: -1 } }, "runs.1.usage.promptCost"],
])("%s is refused, and nothing of its request is stored", async (_, fault, field) => {
  const experiment = await createExperiment(assay, dataset);
  const refusal = experiment.record([{ example: 0 }, { example: 1, ...fault }]);
  await expect(refusal).rejects.toMatchObject({ code: "BAD_INPUT", field });
  expect(await experiment.read("runCount")).toEqual({ runCount: 0 });
});

test.each([
  ["9999-12-31T23:59:59.999Z", "9999-12-31T23:59:00.000-00:01", "Give a time before the year 10000."],
  ["1970-01-01T00:00:00.000Z", "1969-12-31T23:59:59.999Z", "Give a time from 1970 on."],
])("the time %s is kept, and %s is refused", async (last, beyond, message) => {
  const experiment = await createExperiment(assay, dataset);
  const record = (time) => experiment.record([{ startTime: time, endTime: time }]);
  await expect(record(beyond)).rejects.toMatchObject({
    code: "BAD_INPUT",
    field: "runs.0.startTime",
    message: expect.stringContaining(message),
  });
  await record(last);
  const { runs } = await experiment.read("runs { edges { node { startTime endTime } } }");
  expect(runs.edges).toEqual([{ node: { startTime: last, endTime: last } }]);
});

test("a score that is not finite is refused", async () => {
  const experiment = await createExperiment(assay, dataset);
  await expect(experiment.record([{ scores: { f1: parseJson("1e999") } }])).rejects.toThrow("Float");
});

test("too many runs, and too large an output, name their limits", async () => {
  const experiment = await createExperiment(assay, dataset);
  await expect(experiment.record(Array.from({ length: 1001 }, () => ({})))).rejects.toThrow("1,000 runs");
  await expect(experiment.record([{ output: "é".repeat(4 * 1024 * 1024 + 1) }])).rejects.toThrow("8 MiB");
});

test("an output comes back as it was given, but for what PostgreSQL cannot hold", async () => {
  const experiment = await createExperiment(assay, dataset);
  const exact = '{"z":9007199254740993,"2":"007","1":[null]}';
  await experiment.record([parseJson(exact), "a\0b", '{"a":1}', false].map((output, example) => ({ example, output })));
  expect(JSON.stringify(await outputsOf(experiment))).toBe(`[${exact},"a�b","{\\"a\\":1}",false]`);
});

test("sending a run again changes nothing, and another result for it is a conflict", async () => {
  const experiment = await createExperiment(assay, dataset);
  const state = () =>
    experiment.read("runCount annotationSummaries { count } runs { edges { cursor node { output } } }");
  const ids = await experiment.record([{ scores: { f1: 1 } }, { example: 1, error: "failed" }]);
  const before = await state();

  expect(await experiment.record([{ scores: { f1: 1 } }, { example: 1, error: "failed" }])).toEqual(ids);
  await expect(experiment.record([{ example: 2 }, { output: "another" }])).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(experiment.record([{ error: "failed" }])).rejects.toMatchObject({ code: "CONFLICT" });
  expect(await state()).toEqual(before);
});

test("sending a run again keeps a score that was corrected since, and adds one that it lacked", async () => {
  const experiment = await createExperiment(assay, dataset);
  const [id] = await experiment.record([{ scores: { f1: 1 } }]);
  await experiment.annotate(id, { name: "f1", score: 0.5 });
  await experiment.record([{ scores: { f1: 1, tone: 1 } }]);
  expect(await experiment.read("annotationSummaries { meanScore }")).toEqual({
    annotationSummaries: [{ meanScore: 0.5 }, { meanScore: 1 }],
  });
});

test("a run that replaces a failed one keeps its id, goes last and drops its annotations", async () => {
  const experiment = await createExperiment(assay, dataset);
  const [failed] = await experiment.record([{ error: "failed", scores: { f1: 0 } }, { example: 1 }]);
  expect(await experiment.record([{ output: "mended" }])).toEqual([failed]);
  expect(await outputsOf(experiment)).toEqual(["output 1", "mended"]);
  expect(await experiment.read("errorRate annotationSummaries { count }")).toEqual({
    errorRate: 0,
    annotationSummaries: [],
  });
});

test("among requests that share a commit, a refused one fails alone", async () => {
  const experiment = await createExperiment(assay, dataset);
  const requests = Array.from({ length: 60 }, (_, at) => experiment.record([{ example: at >> 1, output: at }]));
  const outcomes = await Promise.allSettled(requests);
  const accepted = outcomes.flatMap((outcome, at) => (outcome.status === "fulfilled" ? [at] : []));
  expect(accepted.map((at) => at >> 1)).toEqual([...dataset.exampleIds.keys()]);
  expect((await outputsOf(experiment)).toSorted((a, b) => a - b)).toEqual(accepted);
});

test("an annotation of the same name replaces the score and keeps its id", async () => {
  const experiment = await createExperiment(assay, dataset);
  const [runId] = await experiment.record([{}]);
  const [first] = await experiment.annotate(runId, { name: "tone", score: 0.2, annotatorKind: "LLM" });
  await experiment.annotate(runId, { name: "tone", score: 0.9, annotatorKind: "HUMAN", direction: "LOWER_IS_BETTER" });

  expect(await assay.node(first.id, "ExperimentRunAnnotation", "score annotatorKind")).toEqual({
    score: 0.9,
    annotatorKind: "HUMAN",
  });
  expect((await experiment.read("annotationSummaries { count meanScore direction }")).annotationSummaries).toEqual([
    { count: 1, meanScore: 0.9, direction: "LOWER_IS_BETTER" },
  ]);
});

test("annotations for several experiments are stored together or not at all", async () => {
  const [one, other] = [await createExperiment(assay, dataset), await createExperiment(assay, dataset)];
  const runIds = [...(await one.record([{}])), ...(await other.record([{}]))];
  const annotateAll = () =>
    assay.mutate(
      "annotateExperimentRuns",
      { annotations: runIds.map((runId, score) => ({ runId, annotation: { name: "f1", score } })) },
      "annotations { score }",
    );
  expect(await annotateAll()).toEqual([{ score: 0 }, { score: 1 }]);

  await assay.mutate("deleteExperiment", { id: one.id }, "deletedId");
  runIds.reverse();
  await expect(annotateAll()).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect(await other.read("annotationSummaries { meanScore }")).toEqual({ annotationSummaries: [{ meanScore: 1 }] });
});
