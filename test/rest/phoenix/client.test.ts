/** Phoenix's own client, unmodified, against a server with sign-in on. */
import { createClient } from "@arizeai/phoenix-client";
import { appendDatasetExamples, createDataset, getDataset } from "@arizeai/phoenix-client/datasets";
import * as experiments from "@arizeai/phoenix-client/experiments";
import { trace } from "@arizeai/phoenix-otel";
import { describe, expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";

const ADMIN_KEY = "an-admin-key-that-is-long-enough";
const assay = await assayForFile({ adminKey: ADMIN_KEY, worker: false });

const clientWith = (key) =>
  createClient({ options: { baseUrl: assay.url, headers: { Authorization: `Bearer ${key}` } } });
const client = clientWith(ADMIN_KEY);
const ignore = () => {};
const logger = { debug: ignore, info: ignore, warn: ignore, error: ignore, log: ignore, table: ignore };

const sum = (n, fields = {}) => ({ input: { n }, output: { twice: n * 2 }, ...fields });
const newDataset = (name, examples = [sum(1), sum(2), sum(3)]) =>
  createDataset({ client, name, description: "Doubling", examples });
const evaluator = (name, evaluate) => experiments.asEvaluator({ name, kind: "CODE", evaluate });
const correct = evaluator("correct", ({ output, expected }) => ({ score: Number(output === expected.twice) }));

async function summariesOf(id) {
  const { annotationSummaries } = await assay.node(
    id,
    "Experiment",
    "annotationSummaries { annotationName meanScore count errorCount }",
  );
  return Object.fromEntries(annotationSummaries.map(({ annotationName, ...summary }) => [annotationName, summary]));
}

describe("datasets", () => {
  test("each change is a new version that is ready to run, and earlier ones stay", async () => {
    const dataset = await newDataset("changing", [sum(1, { id: "one", metadata: { odd: true } }), sum(2)]);
    const first = await getDataset({ client, dataset: { datasetName: "changing" } });
    expect(first).toMatchObject({
      id: dataset.datasetId,
      description: "Doubling",
      examples: [{ id: "one", input: { n: 1 }, output: { twice: 2 }, metadata: { odd: true } }, sum(2)],
    });

    const { versionId } = await appendDatasetExamples({ client, dataset, examples: [sum(10, { id: "one" }), sum(3)] });
    const second = await getDataset({ client, dataset });
    expect(second).toMatchObject({ versionId, examples: [{ nodeId: first.examples[1].nodeId }, sum(10), sum(3)] });
    expect(await assay.node(versionId, "DatasetVersion", "number status")).toEqual({ number: 2, status: "ACTIVE" });
    expect(await getDataset({ client, dataset: { ...dataset, versionId: first.versionId } })).toEqual(first);

    await newDataset("changing", [sum(1, { id: "one", metadata: { odd: true } }), sum(2)]);
    expect((await getDataset({ client, dataset })).examples).toMatchObject([sum(1), sum(2)]);
  });

  test("appends made at once lose nothing", async () => {
    const dataset = await newDataset("raced");
    await Promise.all([4, 5, 6, 7].map((n) => appendDatasetExamples({ client, dataset, examples: [sum(n)] })));
    const { examples } = await getDataset({ client, dataset });
    expect(new Set(examples.map((example) => example.input.n))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7]));
  });

  test("splits are uploaded, read, run and cleared", async () => {
    const examples = [sum(1, { splits: "train" }), sum(2, { splits: ["train", "hard"] }), sum(3)];
    const dataset = await newDataset("split", examples);
    const numbersIn = async (...splits) =>
      (await getDataset({ client, dataset: { ...dataset, splits } })).examples.map(({ input }) => input.n);
    await appendDatasetExamples({
      client,
      dataset,
      examples: [sum(3, { splits: "test" }), sum(4, { splits: "test" })],
    });
    await appendDatasetExamples({ client, dataset, examples: [sum(1), sum(5)] });
    expect([await numbersIn("train"), await numbersIn("hard", "test")]).toEqual([
      [1, 2],
      [2, 3, 4],
    ]);
    await expect(numbersIn("nowhere")).rejects.toThrow(/404 .*no split "nowhere"/);

    const task = ({ input }) => input.n * 2;
    const chosen = { ...dataset, splits: ["test"] };
    const { id } = await experiments.runExperiment({ client, logger, dataset: chosen, task, evaluators: [correct] });
    expect(await assay.node(id, "Experiment", "runCount progress { status } selection { splits wholeCount }")).toEqual({
      runCount: 2,
      progress: { status: "COMPLETED" },
      selection: { splits: ["test"], wholeCount: 5 },
    });

    await newDataset("split", [sum(1), sum(2)]);
    expect(await numbersIn("train")).toEqual([]);
  });

  test("a split is made of named examples, which stay in their others", async () => {
    const dataset = await newDataset("by hand");
    const ids = (await getDataset({ client, dataset })).examples.map(({ id }) => id);
    const split = (name, exampleIds) =>
      assay.mutate(
        "createDatasetSplitWithExamples",
        { name, color: "#123456", exampleIds },
        "datasetSplit { id name }",
      );
    const idsIn = async (...splits) =>
      (await getDataset({ client, dataset: { ...dataset, splits } })).examples.map(({ id }) => id);
    const made = [await split("easy", [ids[0], ids[1], ids[0]]), await split("hard", ids.slice(1))];
    await expect(split("hard", [ids[0]])).rejects.toThrow('already has a split "hard"');
    const [foreign] = (await getDataset({ client, dataset: await newDataset("another") })).examples;
    await expect(split("mixed", [ids[0], foreign.id])).rejects.toThrow(
      "exampleIds.1 is not an example of this dataset",
    );
    expect([await idsIn("easy"), await idsIn("hard")]).toEqual([ids.slice(0, 2), ids.slice(1)]);

    const chosen = { ...dataset, splits: ["hard", "easy"] };
    const { id } = await experiments.runExperiment({ client, logger, dataset: chosen, task: () => 0 });
    const { datasetSplits } = await assay.node(id, "Experiment", "datasetSplits { edges { node { id name } } }");
    expect(datasetSplits.edges.map(({ node }) => node)).toEqual(made);

    const { data } = await client.POST("/v1/datasets/{dataset_id}/experiments", {
      params: { path: { dataset_id: dataset.datasetId } },
      body: { splits: [made[0].id] },
    });
    expect(data.data.example_count).toBe(2);
  });

  test("a query that asks for an example's span is answered, with none", async () => {
    const dataset = await newDataset("untraced");
    const [first] = (await getDataset({ client, dataset })).examples;
    const found = await assay.node(first.id, "DatasetExample", "revision { input } span { spanId }");
    expect(found).toEqual({ revision: { input: { n: 1 } }, span: null });
  });

  test("examples are removed, and the dataset is deleted", async () => {
    const dataset = await newDataset("going");
    const [first] = (await getDataset({ client, dataset })).examples;
    const left = await assay.mutate("deleteDatasetExamples", { exampleIds: [first.id] }, "dataset { exampleCount }");
    expect(left).toEqual({ exampleCount: 2 });
    const { response } = await client.DELETE("/v1/datasets/{id}", { params: { path: { id: dataset.datasetId } } });
    expect(response.status).toBe(204);
    await expect(getDataset({ client, dataset })).rejects.toThrow(/404/);
  });

  test("a key sees and does only what its role and project allow", async () => {
    const dataset = await newDataset("private");
    const project = await assay.mutate("createProject", { name: "other" }, "project { id }");
    const keyed = async (input) =>
      clientWith(await assay.mutate("createApiKey", { name: input.role, ...input }, "token"));
    const viewer = await keyed({ role: "VIEWER" });
    const outsider = await keyed({ role: "EDITOR", projectId: project.id });
    await expect(getDataset({ client: clientWith("wrong"), dataset })).rejects.toThrow("401");
    await expect(appendDatasetExamples({ client: viewer, dataset, examples: [sum(4)] })).rejects.toThrow("403");
    await expect(getDataset({ client: outsider, dataset })).rejects.toThrow("404");

    await createDataset({ client: outsider, name: "private", description: "", examples: [sum(9)] });
    expect((await getDataset({ client, dataset: { datasetName: "private" } })).id).toBe(dataset.datasetId);
  });
});

describe("experiments", () => {
  test("run, show live, take more evaluations, and compare", async () => {
    const dataset = await newDataset("compared");
    const run = (task, options = {}) =>
      experiments.runExperiment({ client, logger, dataset, task, evaluators: [correct], ...options });
    const doubled = await run(({ input }) => input.n * 2, { experimentName: "doubled", repetitions: 2 });
    await using activity = assay.subscribe("subscription { activity { experiment { name } executedCount } }");
    const squared = await run(
      async ({ input }) => {
        await expect
          .poll(() => activity.events)
          .toContainEqual({ experiment: { name: "squared" }, executedCount: input.n - 1 });
        return input.n ** 2;
      },
      { experimentName: "squared", concurrency: 1 },
    );
    expect(doubled).toMatchObject({ exampleCount: 3, successfulRunCount: 6, missingRunCount: 0 });

    const evaluators = [evaluator("large", ({ output }) => ({ score: output > 5 })), evaluator("silent", () => ({}))];
    await experiments.evaluateExperiment({ client, logger, experiment: squared, evaluators });
    await expect
      .poll(() => summariesOf(squared.id))
      .toEqual({
        correct: { meanScore: 1 / 3, count: 3, errorCount: 0 },
        large: { meanScore: 1 / 3, count: 3, errorCount: 0 },
        silent: { meanScore: null, count: 3, errorCount: 3 },
      });

    const { compareExperiments } = await assay.query(`{
      compareExperiments(baseExperimentId: "${doubled.id}", compareExperimentIds: ["${squared.id}"]) {
        edges { node { repeatedRunGroups { runs { output } } } }
      }
    }`);
    const outputs = compareExperiments.edges[2].node.repeatedRunGroups.map(({ runs }) =>
      runs.map(({ output }) => output),
    );
    expect(outputs).toEqual([[6, 6], [9]]);

    const fetched = await experiments.getExperiment({ client, experimentId: squared.id });
    expect(fetched.runs).toEqual(squared.runs);
    await experiments.deleteExperiment({ client, experimentId: doubled.id });
    expect(await experiments.listExperiments({ client, ...dataset })).toMatchObject([{ id: squared.id }]);
  });

  test("resume runs only what is missing or failed", async () => {
    const dataset = await newDataset("resumed");
    const { id: experimentId } = await experiments.createExperiment({ client, ...dataset, repetitions: 2 });
    const options = { client, logger, experimentId, pageSize: 2 };
    const seen = [];
    const taskFailingOn =
      (bad) =>
      ({ input }) => {
        seen.push(input.n);
        if (input.n === bad) throw new Error("Unlucky");
        return input.n * 2;
      };
    await experiments.resumeExperiment({ ...options, task: taskFailingOn(2) });
    expect(await experiments.getExperimentInfo(options)).toMatchObject({ successfulRunCount: 4, failedRunCount: 2 });
    await experiments.resumeExperiment({ ...options, task: taskFailingOn(null) });
    expect(seen.join("")).toBe("11223322");

    const judged = [];
    const judgeFailingOn = (bad) =>
      evaluator("judge", ({ output }) => {
        judged.push(output);
        if (output === bad) throw new Error("Unlucky");
        return { score: 1 };
      });
    await experiments.resumeEvaluation({ ...options, evaluators: [judgeFailingOn(6)] });
    expect(await summariesOf(experimentId)).toEqual({ judge: { meanScore: 1, count: 6, errorCount: 2 } });
    await experiments.resumeEvaluation({ ...options, evaluators: [judgeFailingOn(null)] });
    expect(judged.join("")).toBe("22446666");
    expect(await summariesOf(experimentId)).toEqual({ judge: { meanScore: 1, count: 6, errorCount: 0 } });
  });

  test.each([true, false])(
    "model spans are priced and credited (sent in batches: %s)",
    async (useBatchSpanProcessor) => {
      function task() {
        const attributes = {
          "openinference.span.kind": "LLM",
          "llm.system": "openai",
          "llm.model_name": "gpt-4.1",
          "llm.token_count.prompt": 1000,
          "llm.token_count.prompt_details.cache_read": 800,
          "llm.token_count.completion": 100,
        };
        for (const name of ["draft", "revise"]) trace.getTracer("app").startSpan(name, { attributes }).end();
        return "done";
      }
      const dataset = await newDataset("traced");
      const { id } = await experiments.runExperiment({ client, logger, dataset, task, useBatchSpanProcessor });
      const { costSummary } = await assay.node(id, "Experiment", "costSummary { total { tokens cost } }");
      expect(costSummary.total).toEqual({ tokens: 6600, cost: expect.closeTo(6 * 0.0016, 12) });
    },
  );
});
