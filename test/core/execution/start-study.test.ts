import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../../support/fake-provider.ts";
import {
  agreeable,
  callsTo,
  ended,
  expectWhole,
  gate,
  judgeOn,
  runsOf,
  start,
  SIDE_BY_SIDE,
} from "../../support/running.ts";
import { draftStudy } from "../../support/studies.ts";

const assay = await assayForFile();

test("runs every candidate on every example and repetition, and ends with a leaderboard", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => (model === "good" ? prompt : "no idea"));
  const candidates = [{ name: "bad" }, { name: "good", metadata: { branch: "main" } }];
  const study = await draftStudy(assay, { fake, examples: 40, candidates });
  expect(await start(assay, study, { repetitions: 2 })).toMatchObject({ status: "RUNNING" });

  const { experiments, leaderboard, endReason } = await expectWhole(assay, study);
  expect(fake.callCount).toBe(160);
  expect(endReason).toBeNull();
  expect(experiments).toMatchObject([
    { name: "bad", runCount: 80, job: { status: "COMPLETED" }, annotationSummaries: [{ meanScore: 0 }] },
    { name: "good", runCount: 80, job: { status: "COMPLETED" }, annotationSummaries: [{ meanScore: 1 }] },
  ]);
  expect(leaderboard.entries.map((entry) => entry.candidate.name)).toEqual(["good", "bad"]);
  expect(await assay.node(experiments[1].id, "Experiment", "metadata job { durationMs }")).toEqual({
    metadata: { branch: "main" },
    job: { durationMs: expect.toSatisfy((ms) => ms > 0) },
  });
  expect(await assay.node(study.id, "Study", "options { repetitions maxCostUsd reuseOutputs }")).toEqual({
    options: { repetitions: 2, maxCostUsd: null, reuseOutputs: false },
  });
});

test("starting twice at once starts once", async () => {
  await using fake = await startFakeProvider();
  const study = await draftStudy(assay, { fake });
  const starts = await Promise.allSettled([start(assay, study), start(assay, study), start(assay, study)]);
  expect(starts.flatMap((each) => (each.status === "rejected" ? each.reason.code : []))).toEqual([
    "CONFLICT",
    "CONFLICT",
  ]);
  await expectWhole(assay, study);
  expect(fake.callCount).toBe(4);
});

test.each([
  [{ repetitions: 0 }, "BAD_INPUT", "repetitions"],
  [{ repetitions: 101 }, "LIMIT_EXCEEDED", "repetitions"],
  [{ maxCostUsd: 0 }, "BAD_INPUT", "maxCostUsd"],
  [{ earlyStopping: { alpha: 1 } }, "BAD_INPUT", "earlyStopping.alpha"],
])("refuses %j, and the study stays a draft", async (options, code, field) => {
  const study = await draftStudy(assay);
  await expect(start(assay, study, options)).rejects.toMatchObject({ code, field });
  expect(await assay.node(study.id, "Study", "status options { repetitions }")).toEqual({
    status: "DRAFT",
    options: null,
  });
});

test("a study whose plan has a problem makes no call", async () => {
  await using fake = await startFakeProvider();
  const study = await draftStudy(assay, { fake, candidates: [{}, { prompt: "{{nowhere}}" }] });
  await expect(start(assay, study)).rejects.toThrow(/cannot start.*nowhere/);
  expect(fake.callCount).toBe(0);
});

test("an output is stored before a judge sees it", async () => {
  const judging = gate();
  await using fake = await startFakeProvider(async (request) => {
    if (request.model === "judge") await judging.opened;
    return agreeable(request);
  });
  const study = await draftStudy(assay, { fake, runtime: SIDE_BY_SIDE, evaluators: [{}, judgeOn(fake)] });
  await start(assay, study);
  await expect.poll(() => callsTo(fake, "judge")).toHaveLength(4);
  expect(await assay.node(study.id, "Study", "progress { executedCount evaluatedCount }")).toEqual({
    progress: { executedCount: 4, evaluatedCount: 0 },
  });

  judging.open();
  const { experiments } = await expectWhole(assay, study);
  expect((await runsOf(assay, experiments[0]))[0].annotations).toMatchObject([
    { name: "exact_match", score: 1, annotatorKind: "CODE" },
    { name: "correctness", score: 1, annotatorKind: "LLM" },
  ]);
});

test("scores of 1, 1, 1 on one example, and 0 and two judge errors on another, have a mean of 0.5", async () => {
  const replies = ['{"score":0}', "Looks fine to me.", '{"score":7}'];
  await using fake = await startFakeProvider((request) =>
    request.model === "judge" && request.prompt.includes("q1") ? replies.pop() : agreeable(request),
  );
  const study = await draftStudy(assay, { fake, examples: 2, evaluators: [judgeOn(fake)] });
  await start(assay, study, { repetitions: 3 });
  expect((await ended(assay, study)).experiments).toMatchObject([
    { progress: { evaluatedCount: 6 }, annotationSummaries: [{ meanScore: 0.5, count: 6, errorCount: 2 }] },
  ]);
});

test("6 right and 4 wrong ranks above 3 right and 7 failed calls", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => {
    const number = Number(prompt.slice(1));
    if (model === "A") return number < 6 ? prompt : "wrong";
    return number < 3 ? prompt : CONTEXT_OVERFLOW;
  });
  const study = await draftStudy(assay, { fake, examples: 10, candidates: [{ name: "B" }, { name: "A" }] });
  await start(assay, study);
  const { status, leaderboard, experiments } = await ended(assay, study);
  expect(status).toBe("COMPLETED");
  expect(experiments[0]).toMatchObject({ errorRate: 0.7, job: { status: "COMPLETED" } });
  expect(leaderboard.entries).toMatchObject([
    { candidate: { name: "A" }, overallScore: 0.6 },
    { candidate: { name: "B" }, overallScore: 0.3 },
  ]);
});
