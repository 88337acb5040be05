import { expect, test } from "vitest";
import { keyOf } from "../../src/base/ids.ts";
import { startWorker } from "../../src/runner/worker.ts";
import { startAssay } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { execute } from "../support/postgres.ts";
import { callsTo, cancel, ended, expectWhole, gate, resume, start } from "../support/running.ts";
import { draftStudy } from "../support/studies.ts";

async function callsInFlight(assay) {
  const text = await (await assay.request("/metrics")).text();
  return Number(text.match(/^assay_calls_in_flight (\d+)/m)[1]);
}

async function workerOn(api, options = {}) {
  const worker = await startWorker(api.ctx, options);
  return { [Symbol.asyncDispose]: () => worker.close() };
}

test("each worker takes an equal share of maxConcurrency, and a cancel reaches them all", async () => {
  await using api = await startAssay({ worker: false });
  await using first = await startAssay({ databaseUrl: api.databaseUrl });
  await using second = await startAssay({ databaseUrl: api.databaseUrl });
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(api, { fake, examples: 200, runtime: { maxConcurrency: 10 } });
  await start(api, study);
  await expect.poll(() => Promise.all([first, second].map(callsInFlight))).toEqual([5, 5]);
  await cancel(api, study);
  await expect.poll(() => fake.inFlight).toBe(0);
  expect(fake.callCount).toBe(10);
});

test("one worker makes all the calls to a server whose slots must be found", async () => {
  await using first = await startAssay();
  await using second = await startAssay({ databaseUrl: first.databaseUrl });
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(first, { fake, examples: 200 });
  await start(first, study);
  const sorted = async () => (await Promise.all([first, second].map(callsInFlight))).toSorted();
  await expect.poll(sorted).toEqual([0, 4]);
  await cancel(first, study);
  expect(fake.callCount).toBe(4);
});

test("more workers than maxConcurrency still keep to it", async () => {
  await using api = await startAssay();
  await using _second = await startAssay({ databaseUrl: api.databaseUrl });
  await using _third = await startAssay({ databaseUrl: api.databaseUrl });
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, delayMs: 5 }));
  const study = await draftStudy(api, { fake, examples: 40, runtime: { maxConcurrency: 1 } });
  await start(api, study);
  await expectWhole(api, study);
  expect([fake.callCount, fake.maxInFlight]).toEqual([40, 1]);
});

test("a study waits for a worker, and can be cancelled without one", async () => {
  await using api = await startAssay({ worker: false });
  const study = await draftStudy(api);
  await start(api, study);
  const { experiment } = await api.node(study.candidates[0].id, "Candidate", "experiment { job { status startedAt } }");
  expect(experiment.job).toEqual({ status: "PENDING", startedAt: null });
  expect((await cancel(api, study)).status).toBe("CANCELLED");
  await resume(api, study);
  await using _worker = await workerOn(api);
  await expectWhole(api, study);
});

test("only a window of a large study's jobs is queued, and the sweep replaces those that are lost", async () => {
  await using api = await startAssay({ worker: false });
  const study = await draftStudy(api, { examples: 2200 });
  await start(api, study);
  expect(await execute(api.databaseUrl, "delete from assay_queue.job returning id")).toHaveLength(64);
  await using _worker = await workerOn(api);
  expect(await ended(api, study)).toMatchObject({ status: "COMPLETED", experiments: [{ runCount: 2200 }] });
});

test("a job of an earlier epoch makes no call", async () => {
  await using api = await startAssay({ worker: false });
  await using fake = await startFakeProvider();
  const study = await draftStudy(api, { fake });
  await start(api, study);
  await execute(api.databaseUrl, "create table stale as select * from assay_queue.job");
  await cancel(api, study);
  await resume(api, study);
  await execute(api.databaseUrl, "insert into assay_queue.job select * from stale");
  await using _worker = await workerOn(api);
  await expectWhole(api, study);
  expect(fake.callCount).toBe(4);
});

test("a result that the database refuses halts the experiment, and is not paid for again and again", async () => {
  await using api = await startAssay();
  await using fake = await startFakeProvider();
  await execute(api.databaseUrl, "alter table run add check (position <> 2)");
  const study = await draftStudy(api, { fake });
  await start(api, study);
  expect(await ended(api, study)).toMatchObject({
    status: "FAILED",
    endReason: expect.stringContaining("internal error"),
  });
  expect(fake.callCount).toBeLessThanOrEqual(4);
});

test("a worker deletes the ephemeral experiments that have expired", async () => {
  await using api = await startAssay({ worker: false });
  const experiment = await createExperiment(api, await createDataset(api), { isEphemeral: true });
  await execute(api.databaseUrl, "update experiment_progress set updated_at = now() - interval '25 hours'");
  await using _worker = await workerOn(api);
  await expect.poll(() => experiment.read("id")).toBeNull();
});

test("a worker that is kept to its own studies leaves the others' jobs alone", async () => {
  await using api = await startAssay({ worker: false });
  await using fake = await startFakeProvider();
  const foreign = await draftStudy(api, { fake });
  const own = await draftStudy(api, { examples: 100 });
  await start(api, foreign);
  await using _worker = await workerOn(api, { onlyStudyIds: new Set([keyOf("Study", own.id)]) });
  await start(api, own);
  await expectWhole(api, own);
  expect(fake.callCount).toBe(0);
  await using _other = await workerOn(api);
  await expectWhole(api, foreign);
});

async function commandRunning(api, draft) {
  const study = await draftStudy(api, draft);
  const worker = await workerOn(api, { onlyStudyIds: new Set([keyOf("Study", study.id)]) });
  await start(api, study);
  return { ...study, ...worker };
}

test("a command waits for an earlier one that calls the same local server, and says so", async () => {
  await using api = await startAssay({ worker: false });
  const { opened, open } = gate();
  await using fake = await startFakeProvider(({ prompt }) => opened.then(() => prompt));
  await using elsewhere = await startFakeProvider();
  await using first = await commandRunning(api, { fake, examples: 40, candidates: [{ name: "first" }] });
  await expect.poll(() => fake.inFlight).toBeGreaterThan(0);
  await using second = await commandRunning(api, { fake, examples: 40, candidates: [{ name: "second" }] });
  await using third = await commandRunning(api, { fake: elsewhere });
  await expectWhole(api, third);
  await expect
    .poll(async () => (await api.node(second.id, "Study", "progress { waitReason }")).progress.waitReason)
    .toMatch("Another command is calling the same server");
  expect(callsTo(fake, "second")).toEqual([]);
  open();
  for (const study of [first, second]) await expectWhole(api, study);
  expect(fake.requests.findIndex(({ model }) => model === "second")).toBe(40);
});

test("two commands share the maxConcurrency of a server that both call", async () => {
  await using api = await startAssay({ worker: false });
  const { opened, open } = gate();
  await using fake = await startFakeProvider(({ prompt }) => opened.then(() => prompt));
  const draft = (name) => ({ fake, examples: 40, runtime: { maxConcurrency: 6 }, candidates: [{ name }] });
  await using first = await commandRunning(api, draft("first"));
  await expect.poll(() => fake.inFlight).toBe(6);
  await using second = await commandRunning(api, draft("second"));
  await expect.poll(() => callsTo(fake, "second").length).toBe(3);
  open();
  for (const study of [first, second]) await expectWhole(api, study);
});
