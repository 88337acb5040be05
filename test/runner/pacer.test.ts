import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { startWorker } from "../../src/runner/worker.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { agreeable, callsTo, cancel, expectWhole, judgeOn, start, SIDE_BY_SIDE } from "../support/running.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();
const slowly = (delayMs) => (request) => ({ text: agreeable(request), delayMs });

test("concurrency grows to the default of 64, and no further", async () => {
  await using fake = await startFakeProvider(slowly(300));
  const study = await draftStudy(assay, { fake, examples: 2000 });
  await start(assay, study);
  await expect.poll(() => fake.maxInFlight >= 64 && fake.callCount > 300).toBe(true);
  await cancel(assay, study);
  expect(fake.maxInFlight).toBe(64);
});

test("candidates and a judge on one endpoint share its maxConcurrency", async () => {
  await using fake = await startFakeProvider(slowly(5));
  const options = { fake, examples: 20, candidates: [{}, {}], evaluators: [judgeOn(fake)] };
  await finishedStudy(assay, { ...options, runtime: { maxConcurrency: 3 } });
  expect([fake.callCount, fake.maxInFlight]).toEqual([80, 3]);
});

test.for([{}, { maxConcurrency: 1 }])("the models of an Ollama server take long turns: %j", async (runtime) => {
  const open = [];
  let [mixedCount, hasReplied] = [0, false];
  await using fake = await startFakeProvider(async ({ model, prompt }) => {
    mixedCount += Number(hasReplied && open.some((other) => other !== model));
    open.push(model);
    await setTimeout(2);
    open.splice(open.indexOf(model), 1);
    hasReplied = true;
    return { body: { system_fingerprint: "fp_ollama", choices: [{ message: { content: prompt } }] } };
  });
  const study = await finishedStudy(assay, { fake, runtime, examples: 70, candidates: [{}, {}, {}] });
  const changes = fake.requests.filter(({ model }, at, all) => at > 0 && model !== all[at - 1].model);
  expect([study.status, fake.callCount, mixedCount]).toEqual(["COMPLETED", 210, 0]);
  expect(changes.length).toBeLessThan(12);
});

test("an Ollama model that is told to wait gives up its turn", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) =>
    model === "limited"
      ? rateLimited(100)
      : { body: { system_fingerprint: "fp_ollama", choices: [{ message: { content: prompt } }] } },
  );
  const free = { fake, examples: 20, candidates: [{ name: "free" }] };
  await finishedStudy(assay, free);
  const limited = await draftStudy(assay, { fake, examples: 50, candidates: [{ name: "limited" }] });
  await start(assay, limited);
  await expect.poll(() => callsTo(fake, "limited").length).toBeGreaterThan(0);
  expect((await finishedStudy(assay, free)).status).toBe("COMPLETED");
  await cancel(assay, limited);
});

test("a limit that one study gave does not have the next trust the server, under any of its names", async () => {
  await using fake = await startFakeProvider();
  await finishedStudy(assay, { fake, runtime: { maxConcurrency: 1 } });
  fake.script = () => ({ fault: "hang" });
  const studies = [];
  for (const baseUrl of [fake.url, fake.url.replace("127.0.0.1", "localhost")])
    studies.push(await draftStudy(assay, { fake, examples: 100, runtime: { baseUrl } }));
  for (const study of studies) await start(assay, study);
  for (const { id } of studies)
    await expect
      .poll(
        async () =>
          (await assay.node(id, "Study", "candidates { experiment { job { status } } }")).candidates[0].experiment.job
            .status,
      )
      .toBe("RUNNING");
  await expect.poll(() => fake.inFlight).toBe(4);
  for (const study of studies.toReversed()) await cancel(assay, study);
  expect(fake.maxInFlight).toBe(4);
});

test("what one study found of a server's slots is not the next one's start", async () => {
  await using fake = await startFakeProvider(slowly(30));
  await finishedStudy(assay, { fake, examples: 400 });
  expect(fake.maxInFlight).toBeGreaterThan(4);
  fake.script = () => ({ fault: "hang" });
  const study = await draftStudy(assay, { fake, examples: 100 });
  await start(assay, study);
  await expect.poll(() => fake.inFlight).toBe(4);
  await cancel(assay, study);
  expect(fake.callCount).toBe(404);
});

test("a small study is not starved by a large one on the same endpoint", async () => {
  await using fake = await startFakeProvider(slowly(20));
  const runtime = { maxConcurrency: 2 };
  const large = await draftStudy(assay, { fake, runtime, examples: 3000, candidates: [{ name: "large" }] });
  const small = await draftStudy(assay, { fake, runtime, examples: 10, candidates: [{ name: "small" }] });
  await start(assay, large);
  await expect.poll(() => fake.callCount).toBeGreaterThan(0);
  await start(assay, small);
  await expectWhole(assay, small);
  await cancel(assay, large);
  expect(callsTo(fake, "small").at(-1).number).toBeLessThan(500);
  expect(fake.maxInFlight).toBe(2);
});

test("a model that is told to wait says so, and holds back no other on its endpoint", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "limited" ? rateLimited(40) : prompt));
  const limited = await draftStudy(assay, { fake, examples: 50, candidates: [{ name: "limited" }] });
  await start(assay, limited);
  const waitReason = async () => (await assay.node(limited.id, "Study", "progress { waitReason }")).progress.waitReason;
  await expect.poll(waitReason).toMatch(/^"limited": Rate limited \(HTTP 429\).*a wait of 40 s/);
  expect(fake.callCount).toBeLessThan(20);

  expect((await finishedStudy(assay, { fake, examples: 50, candidates: [{ name: "free" }] })).status).toBe("COMPLETED");
  await cancel(assay, limited);
  expect(await waitReason()).toBeNull();
});

test("a study that no worker takes says so", async () => {
  await using api = await startAssay({ worker: false });
  const study = await draftStudy(api);
  await start(api, study);
  await api.ctx.db.pool.query("update experiment_progress set updated_at = now() - interval '1 minute'");
  expect((await api.node(study.id, "Study", "progress { waitReason }")).progress.waitReason).toMatch(/No worker/);
});

test("a study whose only worker has gone says so", async () => {
  await using api = await startAssay({ worker: false });
  const study = await draftStudy(api);
  await start(api, study);
  const waitReasonAfter = async (silence) => {
    const age = "update experiment_progress set job_status = 'RUNNING', updated_at = now() - $1::interval";
    await api.ctx.db.pool.query(age, [silence]);
    return (await api.node(study.id, "Study", "progress { waitReason }")).progress.waitReason;
  };
  expect(await waitReasonAfter("5 seconds")).toBeNull();
  const { events } = api.subscribe(`subscription { studyProgress(studyId: "${study.id}") { waitReason } }`);
  await expect.poll(() => events).toEqual([{ waitReason: null }]);
  expect(await waitReasonAfter("1 minute")).toMatch(/worker has stopped/);
  await expect.poll(() => events.at(-1).waitReason).toMatch(/worker has stopped/);
  await api.mutate("cancelStudy", { id: study.id }, "study { id }");
});

test("a worker's own concurrency bounds its calls to all endpoints together", async () => {
  await using api = await startAssay({ worker: false });
  await using first = await startFakeProvider(() => ({ fault: "hang" }));
  await using second = await startFakeProvider(() => ({ fault: "hang" }));
  const studies = [];
  for (const fake of [first, second]) studies.push(await draftStudy(api, { fake, runtime: SIDE_BY_SIDE }));
  for (const study of studies) await start(api, study);
  const worker = await startWorker(api.ctx, { concurrency: 6 });
  await expect.poll(() => first.inFlight + second.inFlight).toBe(6);
  const queued = "select from assay_queue.job where state < 'active'";
  await expect.poll(async () => (await api.ctx.db.pool.query(queued)).rowCount).toBe(0);
  expect(first.callCount + second.callCount).toBe(6);
  for (const study of studies) await cancel(api, study);
  await worker.close();
});
