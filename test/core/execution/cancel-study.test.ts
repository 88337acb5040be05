import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import {
  cancel,
  ended,
  executedCount,
  expectConsistent,
  expectWhole,
  gate,
  resume,
  start,
  SIDE_BY_SIDE,
} from "../../support/running.ts";
import { draftStudy, finishedStudy } from "../../support/studies.ts";

const assay = await assayForFile();

test("aborts the calls in flight, starts no more, and keeps what finished", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 10 ? prompt : { fault: "hang" }));
  const study = await draftStudy(assay, { fake, examples: 200, runtime: { maxConcurrency: 4 } });
  await start(assay, study);
  await expect.poll(() => fake.callCount).toBe(14);

  expect(await cancel(assay, study)).toMatchObject({ status: "CANCELLED", endReason: "Cancelled on request." });
  const { experiments, leaderboard } = await ended(assay, study);
  expect(experiments).toMatchObject([{ runCount: 10, errorRate: 0, job: { status: "CANCELLED" } }]);
  expect(leaderboard).not.toBeNull();
  await expect.poll(() => fake.inFlight).toBe(0);
  expect(fake.callCount).toBe(14);

  await cancel(assay, study);
  expect((await ended(assay, study)).leaderboard.id).toBe(leaderboard.id);
});

test("cancel racing the last result ends the study once, with totals that match its runs", async () => {
  await using fake = await startFakeProvider();
  for (const delayMs of [0, 2, 5, 10, 20, 40]) {
    const last = gate();
    fake.script = async ({ prompt }) =>
      prompt === "q3" ? last.opened.then(() => ({ text: prompt, delayMs })) : prompt;
    const study = await draftStudy(assay, { fake, runtime: SIDE_BY_SIDE });
    await start(assay, study);
    await expect.poll(() => executedCount(assay, study)).toBe(3);
    last.open();
    const answer = await cancel(assay, study).catch((error) => error);

    const { status, experiments } = await ended(assay, study);
    expect(status).toBe(answer.code === "CONFLICT" ? "COMPLETED" : answer.status);
    const runs = await expectConsistent(assay, experiments[0]);
    expect(experiments[0].job.status).toBe(runs.length === 4 ? "COMPLETED" : "CANCELLED");
  }
  const { rows } = await assay.ctx.db.pool.query("select from leaderboard group by study_id having count(*) > 1");
  expect(rows).toEqual([]);
});

test("cancelling and resuming over and over loses nothing and stores nothing twice", async () => {
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, delayMs: 5 }));
  const study = await draftStudy(assay, { fake, examples: 200, runtime: { maxConcurrency: 2 } });
  await start(assay, study);
  for (const count of [10, 20, 30]) {
    await expect.poll(() => fake.callCount).toBeGreaterThan(count);
    await cancel(assay, study);
    await resume(assay, study);
  }
  await expectWhole(assay, study);
  expect(fake.callCount).toBeLessThanOrEqual(200 + 3 * 2);
});

test("only a running study can be cancelled", async () => {
  await expect(cancel(assay, await draftStudy(assay))).rejects.toMatchObject({ code: "CONFLICT" });
  const study = await finishedStudy(assay);
  await expect(cancel(assay, study)).rejects.toMatchObject({ code: "CONFLICT" });
  expect((await ended(assay, study)).status).toBe("COMPLETED");
});
