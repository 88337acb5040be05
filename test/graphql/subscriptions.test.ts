import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { countStatements } from "../support/statements.ts";

const assay = await assayForFile({ worker: false });
const dataset = await createDataset(assay, 450);

const PROGRESS = `subscription ($id: ID!) {
  experimentProgress(experimentId: $id) { status executedCount experiment { dataset { name } annotationSummaries { count } } }
}`;
const RUNS = `subscription ($id: ID!, $after: String) { experimentRuns(experimentId: $id, after: $after) { cursor node { id output } } }`;

const range = (from, to) => Array.from({ length: to - from }, (_, at) => ({ example: from + at, output: from + at }));
const end = (client, { id }) => client.mutate("endExperiment", { id }, "experiment { id }");

test("a late subscriber gets the stored state, then changes with fresh nested fields, until the end", async () => {
  const experiment = await createExperiment(assay, dataset);
  const [runId] = await experiment.record(range(0, 2));
  await using progress = assay.subscribe(PROGRESS, experiment);
  await expect.poll(() => progress.events).toMatchObject([{ status: "RUNNING", executedCount: 2 }]);

  await experiment.annotate(runId, { name: "f1", score: 1 });
  await expect.poll(() => progress.events.at(-1).experiment.annotationSummaries).toEqual([{ count: 1 }]);
  await end(assay, experiment);
  await progress.done;
  expect(progress.events.at(-1).status).toBe("COMPLETED");
});

test("deleting an experiment completes its subscriptions, and an unknown one is refused", async () => {
  const experiment = await createExperiment(assay, dataset);
  await using progress = assay.subscribe(PROGRESS, experiment);
  await expect.poll(() => progress.events.length).toBe(1);
  await assay.mutate("deleteExperiment", { id: experiment.id }, "deletedId");
  await progress.done;
  await expect(assay.subscribe(PROGRESS, experiment).done).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("runs stream in the order recorded, across servers, and resume from a cursor with no gap", async () => {
  const experiment = await createExperiment(assay, dataset);
  await experiment.record([{ example: 449, error: "failed" }, ...range(0, 249)]);
  let after;
  {
    await using other = await startAssay({ worker: false, databaseUrl: assay.databaseUrl });
    await using runs = other.subscribe(RUNS, experiment);
    await Promise.all(range(249, 300).map((run) => experiment.record([run])));
    await expect.poll(() => runs.events.length).toBe(301);
    const { runs: stored } = await experiment.read("runs(first: 1000) { edges { cursor node { id output } } }");
    expect(runs.events).toEqual(stored.edges);
    after = runs.events.at(-1).cursor;
  }
  await experiment.record(range(300, 450));
  await end(assay, experiment);

  await using restarted = await startAssay({ worker: false, databaseUrl: assay.databaseUrl });
  await using rest = restarted.subscribe(RUNS, { id: experiment.id, after });
  await rest.done;
  expect(rest.events.map((edge) => edge.node.output)).toEqual(range(300, 450).map((run) => run.output));
});

test("activity starts with what is running, then follows every experiment", async () => {
  await using alone = await startAssay({ worker: false });
  const small = await createDataset(alone, 2);
  await (await createExperiment(alone, small, { name: "finished" })).record(range(0, 2));
  const running = await createExperiment(alone, small, { name: "running" });
  await running.record(range(0, 1));

  await using activity = alone.subscribe("subscription { activity { status experiment { name } } }");
  const seen = () => activity.events.map((event) => `${event.experiment.name} ${event.status}`);
  await expect.poll(seen).toEqual(["running RUNNING"]);
  await running.record(range(1, 2));
  await expect.poll(seen).toEqual(["running RUNNING", "running COMPLETED"]);
  await createExperiment(alone, small, { name: "new" });
  await expect.poll(seen).toEqual(["running RUNNING", "running COMPLETED", "new PENDING"]);
});

test("subscriptions work over server-sent events", async () => {
  const experiment = await createExperiment(assay, dataset);
  const response = await assay.request("/graphql", {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify({ query: RUNS, variables: { id: experiment.id } }),
  });
  await experiment.record(range(0, 3));
  await end(assay, experiment);
  const text = await response.text();
  expect([...text.matchAll(/"output":(\d+)/g)].map(([, output]) => output)).toEqual(["0", "1", "2"]);
  expect(text).toContain("event: complete");
});

test("a change costs the database no more for forty subscribers than for a few", async () => {
  const experiment = await createExperiment(assay, dataset);
  await using stack = new AsyncDisposableStack();
  const subscribers = Array.from({ length: 40 }, () => stack.use(assay.subscribe(PROGRESS, experiment)));
  const allAt = (count) => subscribers.every(({ events }) => events.at(-1)?.executedCount === count);
  await expect.poll(() => allAt(0)).toBe(true);

  const statements = await countStatements(assay, async () => {
    await experiment.record(range(0, 1));
    await expect.poll(() => allAt(1)).toBe(true);
  });
  expect(statements).toBeLessThan(subscribers.length / 2);
});
