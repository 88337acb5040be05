import { expect, test } from "vitest";
import { MAX_EXAMPLES_AHEAD } from "../../../src/stats/early-stopping.ts";
import { assayForFile } from "../../support/assay.ts";
import { CONTEXT_OVERFLOW, OUT_OF_QUOTA, startFakeProvider } from "../../support/fake-provider.ts";
import {
  callsTo,
  cancel,
  ended,
  executedCount,
  expectWhole,
  resume,
  SIDE_BY_SIDE,
  start,
} from "../../support/running.ts";
import { draftStudy, finishedStudy } from "../../support/studies.ts";

const assay = await assayForFile();
const candidates = [{ name: "weak" }, { name: "strong" }];
const onlyStrongIsRight = ({ model, prompt }) => (model.startsWith("strong") ? prompt : "wrong");
const STOPPED = 'Stopped early: "strong" had clearly outscored it after 8 examples.';

test("stops a candidate that is clearly outscored, and the other finishes", async () => {
  await using fake = await startFakeProvider(onlyStrongIsRight);
  const study = await finishedStudy(assay, { fake, examples: 300, candidates, start: { earlyStopping: {} } });
  const { status, experiments, leaderboard } = await ended(assay, study);
  expect(status).toBe("COMPLETED");
  expect(experiments).toMatchObject([
    { job: { status: "STOPPED", failureReason: STOPPED } },
    { job: { status: "COMPLETED", failureReason: null }, runCount: 300 },
  ]);
  expect(callsTo(fake, "weak").length).toBeLessThan(8 + MAX_EXAMPLES_AHEAD);
  expect(leaderboard.entries.map((entry) => entry.candidate.name)).toEqual(["strong", "weak"]);
});

test("with stopWhenDecided the survivor's score rests on a sample, until the study is resumed", async () => {
  await using fake = await startFakeProvider(onlyStrongIsRight);
  const earlyStopping = { stopWhenDecided: true };
  const study = await finishedStudy(assay, { fake, examples: 300, candidates, start: { earlyStopping } });
  const decided = await ended(assay, study);
  expect(decided).toMatchObject({ status: "COMPLETED", endReason: expect.stringContaining("rests on a sample") });
  expect(decided.experiments[1].job).toEqual({ status: "COMPLETED", failureReason: decided.endReason });
  expect(fake.callCount).toBeLessThan(2 * (8 + MAX_EXAMPLES_AHEAD));

  await resume(assay, study);
  expect((await ended(assay, study)).experiments).toMatchObject([
    { job: { status: "STOPPED" }, runCount: decided.experiments[0].runCount },
    { job: { status: "COMPLETED", failureReason: null }, runCount: 300 },
  ]);
});

test("examples count in one shuffled order, which outlives a cancel, and calls run only so far ahead", async () => {
  await using fake = await startFakeProvider((request) =>
    request.number === 1 ? { fault: "hang" } : onlyStrongIsRight(request),
  );
  const study = await draftStudy(assay, { fake, runtime: SIDE_BY_SIDE, examples: 300, candidates });
  await start(assay, study, { earlyStopping: { stopWhenDecided: true } });
  const { rows } = await assay.ctx.db.pool.query("select id from execution order by id desc limit 1");
  const queuedCount = async () =>
    (await assay.ctx.db.pool.query("select from assay_queue.job where group_id = $1", [rows[0].id])).rowCount;
  await expect.poll(queuedCount).toBe(1);
  await cancel(assay, study);

  // The hanging call is for one of the first few examples, so the test has not come to a verdict.
  const prompts = new Set(fake.requests.map((request) => request.prompt));
  expect(prompts.size).toBeLessThan(8 + MAX_EXAMPLES_AHEAD);
  expect([...prompts].some((prompt) => Number(prompt.slice(1)) > 100)).toBe(true);
  expect(await executedCount(assay, study)).toBe(2 * prompts.size - 1);

  await resume(assay, study);
  expect((await ended(assay, study)).experiments[0].job).toEqual({ status: "STOPPED", failureReason: STOPPED });
  expect(fake.callCount).toBeLessThan(2 * (8 + MAX_EXAMPLES_AHEAD));
});

test("a refused prompt counts as the worst score", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) =>
    model === "weak" && !prompt.endsWith("0") ? CONTEXT_OVERFLOW : prompt,
  );
  const options = { fake, examples: 300, candidates, runtime: { maxConcurrency: 1 } };
  const study = await finishedStudy(assay, { ...options, start: { earlyStopping: { alpha: 0.5 } } });
  expect((await ended(assay, study)).experiments[0].job.status).toBe("STOPPED");
});

test.concurrent.for([{ stopWhenDecided: true }, { tolerance: 0.05 }])(
  "an outage does not drop the best candidate: %j",
  async (earlyStopping) => {
    const lost = new Set();
    await using fake = await startFakeProvider(({ model, prompt }) => {
      if (model === "weak") return /[0-6]$/.test(prompt) ? prompt : "wrong";
      if (lost.size < 18) lost.add(prompt);
      return lost.has(prompt) ? { status: 500 } : prompt;
    });
    const options = { fake, examples: 600, candidates, runtime: SIDE_BY_SIDE };
    const study = await finishedStudy(assay, {
      ...options,
      start: { earlyStopping: { ...earlyStopping, alpha: 0.5 } },
    });
    const { experiments, leaderboard } = await ended(assay, study);
    expect(experiments[1].job.status).toBe("COMPLETED");
    expect(leaderboard.entries[0].candidate.name).toBe("strong");
  },
);

test("a study that may end early risks no more in a local server's queue than a short one", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(assay, { fake, examples: 1000, candidates });
  await start(assay, study, { earlyStopping: {} });
  const { rows } = await assay.ctx.db.pool.query("select id from execution order by id desc limit 1");
  const queued = "select from assay_queue.job where group_id = $1 and state < 'active'";
  await expect.poll(async () => (await assay.ctx.db.pool.query(queued, [rows[0].id])).rowCount).toBe(0);
  await expect.poll(() => fake.callCount).toBeGreaterThan(0);
  await cancel(assay, study);
  expect(fake.callCount).toBe(1);
});

test("equal candidates both run to the end", async () => {
  await using fake = await startFakeProvider();
  const study = await draftStudy(assay, { fake, examples: 100, candidates });
  await start(assay, study, { earlyStopping: { stopWhenDecided: true }, repetitions: 2 });
  expect((await expectWhole(assay, study)).endReason).toBeNull();
  expect(fake.callCount).toBe(400);
});

test("a candidate that halts leaves the test, and decides nothing", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "weak" ? OUT_OF_QUOTA : prompt));
  const earlyStopping = { stopWhenDecided: true };
  const study = await finishedStudy(assay, { fake, examples: 100, candidates, start: { earlyStopping } });
  expect(await ended(assay, study)).toMatchObject({
    status: "FAILED",
    experiments: [{ job: { status: "ERROR" } }, { job: { status: "COMPLETED" }, runCount: 100 }],
  });

  fake.script = onlyStrongIsRight;
  await resume(assay, study);
  await expectWhole(assay, study);
});

test("with a tolerance, equal candidates end early, and nobody is said to have won", async () => {
  await using fake = await startFakeProvider();
  const options = { fake, examples: 400, candidates, start: { earlyStopping: { tolerance: 0.1 } } };
  const study = await finishedStudy(assay, options);
  const { status, endReason, experiments, leaderboard } = await ended(assay, study);
  const promise = 'But for a chance of 5%, "weak" is within 0.1 of the best score that a full run would give.';
  expect([status, endReason]).toEqual(["COMPLETED", expect.stringContaining("rests on a sample")]);
  expect(fake.callCount).toBeLessThan(250);
  expect(JSON.stringify([experiments, leaderboard])).not.toMatch(/outscored|interval|Best overall/);

  const selection = "leaderboard { verdict summary winner { id } entries { confidenceInterval { low } } }";
  expect((await assay.node(study.id, "Study", selection)).leaderboard).toEqual({
    verdict: "WITHIN_TOLERANCE",
    summary: `${promise} That is no claim of a significant difference.`,
    winner: null,
    entries: [{ confidenceInterval: null }, { confidenceInterval: null }],
  });
});

test("with a tolerance, nobody is called the pick while a candidate is unfinished", async () => {
  await using fake = await startFakeProvider((request) =>
    request.model === "broken" ? OUT_OF_QUOTA : onlyStrongIsRight(request),
  );
  const options = { fake, examples: 200, candidates: [...candidates, { name: "broken" }] };
  const study = await finishedStudy(assay, { ...options, start: { earlyStopping: { tolerance: 0.1 } } });
  const { leaderboard } = await assay.node(study.id, "Study", "leaderboard { verdict entries { reason } }");
  expect(leaderboard.verdict).toBe("CANNOT_TELL");
  expect(leaderboard.entries[1].reason).toContain("more than 0.1 ahead");
  expect(JSON.stringify(leaderboard)).not.toMatch(/pick|outscored/i);
});
