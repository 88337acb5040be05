import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { compareAll, compareMetrics, experimentWith } from "../../support/comparisons.ts";
import { createDataset } from "../../support/experiments.ts";
import { cancel } from "../../support/running.ts";
import { scriptedStudies } from "../../support/verdicts.ts";

const assay = await assayForFile();
const { begin, read, run, service, fake } = await scriptedStudies(assay);

const SUMMARY = "annotationSummaries { score meanScore caveat }";
const experimentOf = (id, selection) => assay.node(id, "Experiment", selection);

test("a candidate whose wrong answers go unscored has no score, and no winner is named", async () => {
  const study = await run({ a: (n) => Number(n % 5 > 0), b: (n) => (n % 2 ? 1 : "unscored") });
  expect(study).toMatchObject({ verdict: "CANNOT_TELL", winner: null });
  expect(study.summary).toMatch(/"b" lacks 50.0% of its quality scores.* Commonest reason: .*no score/);
  expect(study.entries).toMatchObject([
    { name: "a", rank: 1, overallScore: 0.8 },
    { name: "b", rank: 2, overallScore: null, isTiedWithLeader: false, isParetoOptimal: false },
  ]);
  const [a, b] = study.experimentIds.map((id) => ({ id }));
  expect((await experimentOf(b.id, SUMMARY)).annotationSummaries).toEqual([
    { score: null, meanScore: 1, caveat: expect.stringContaining("lacks 50.0%") },
  ]);
  expect((await compareMetrics(assay, a, b)).quality).toMatchObject({ verdict: "CANNOT_TELL" });
});

test("a winner is named once perfect scores could not save the one that lacks them, or 5% at most are missing", async () => {
  const study = await run({ a: (n) => (n < 2 ? "unscored" : 1), b: (n) => (n < 4 ? "unscored" : 0) });
  expect(study).toMatchObject({ verdict: "WINNER", winner: { name: "a" } });
  expect(study.entries[0].reason).toContain("Left out: 2 missing scores.");
});

test("the few scores that may be missing put nobody above a candidate that beat it", async () => {
  const worse = (n) => (n >= 190 ? "unscored" : Number(n >= 7 && n < 160));
  const study = await run({ worse, good: (n) => Number(n < 160) }, { examples: 200 });
  expect(study).toMatchObject({ verdict: "WINNER", winner: { name: "good" } });
  expect(study.entries.map(({ overallScore }) => overallScore)).toEqual([0.8, 153 / 190]);
});

test.for([{}, { tolerance: 0.01 }])("failures that set in after a drop leave no verdict: %j", async (earlyStopping) => {
  let callCount = 0;
  const late = () => (++callCount > 100 && callCount % 5 > 0 ? "fails" : 1);
  const candidates = { dropped: () => 0.6, late, alike: late };
  const options = { examples: 300, runtime: { maxConcurrency: 1 } };
  const study = await run(candidates, { ...options, start: { earlyStopping: { ...earlyStopping, alpha: 0.5 } } });
  expect(study).toMatchObject({ verdict: "CANNOT_TELL", winner: null });
  expect(study.summary).toMatch(/failed calls left "\w+" below "dropped", which was stopped early/);
});

test("a rival's outage makes no winner, but does not save one that is beaten anyway", async () => {
  const isOut = (n) => n % 10 === 0;
  const outage = (scoreOf) => (n) => (isOut(n) ? { status: 500 } : scoreOf(n));
  const [even, onHardOnes, beaten] = await Promise.all(
    [
      { a: () => 1, b: outage(() => 1) },
      { a: (n) => Number(!isOut(n)), b: outage((n) => Number(n % 10 !== 1)) },
      { a: () => 1, b: outage(() => 0) },
    ].map((candidates) => run(candidates, { examples: 70 })),
  );
  const doubted = { verdict: "CANNOT_TELL", summary: expect.stringContaining("only because of 7 failed calls") };
  expect([even, onHardOnes, beaten]).toMatchObject([doubted, doubted, { verdict: "WINNER", winner: { name: "a" } }]);
});

test("a dropped candidate's cost is set against the leader's on the same examples", async () => {
  const [pricing, met] = [{ inputUsdPerMillion: 1000, outputUsdPerMillion: 0 }, new Set()];
  const costing = (text, factor) => (n) => {
    if (met.size < 60) met.add(n);
    return { text, usage: { prompt: factor * (met.has(n) ? 100 : 10), completion: 1 } };
  };
  const candidates = { weak: costing("0", 2), strong: costing("1", 1) };
  const { entries } = await run(candidates, { examples: 200, pricing, start: { earlyStopping: {} } });
  expect(entries[1].reason).toContain("100% more expensive");
});

test("a job that fills in a study's own scores ranks it again", async () => {
  const study = await run({ a: () => 0.5, b: () => "unscored" }, { examples: 10 });
  const { script } = fake;
  fake.script = () => ({ body: { score: 1 } });
  const input = { experimentId: study.experimentIds[1], evaluationProviderIds: study.evaluationProviderIds };
  await assay.mutate("evaluateExperiment", input, "experiment { id }");
  await expect.poll(async () => (await read(study)).winner).toEqual({ name: "b" });
  fake.script = script;
});

test("a rival's missing score does not turn a tie into a win", async () => {
  const b = (n) => (n === 0 ? "unscored" : Number(n < 7));
  expect((await run({ a: (n) => Number(n < 8), b }, { examples: 10 })).verdict).toBe("CANNOT_TELL");
});

test("with no score at all, one failed call makes no leader", async () => {
  const study = await run({ a: (n) => (n === 0 ? "fails" : "unscored"), b: () => "unscored" });
  expect(study).toMatchObject({ status: "FAILED", verdict: "CANNOT_TELL", overview: { bestScore: null } });
  expect(study.entries).toMatchObject(Array(2).fill({ overallScore: null, isTiedWithLeader: false }));
});

test("where every call fails, it says so and why", async () => {
  const study = await run({ a: () => "fails", b: () => "fails" }, { examples: 10 });
  expect(study.verdict).toBe("CANNOT_TELL");
  expect(study.overview).toMatchObject({
    successRate: 0,
    latestOutcome: expect.stringMatching(/^Every call failed. .*Refused/),
  });
  expect(study.entries).toMatchObject(
    Array(2).fill({ reason: "Every call failed. 10 failed calls scored 0.", isTiedWithLeader: false }),
  );
});

test("after a drop and a cancel, all are ranked, the dropped one last, and none wins", async () => {
  let isStalled = false;
  const unlessStalled = (scoreOf) => (n) => (isStalled ? { fault: "hang" } : scoreOf(n));
  const candidates = { worst: () => 0, best: unlessStalled(() => 1), near: unlessStalled((n) => (n % 2 ? 1 : 0.98)) };
  const begun = await begin(candidates, { examples: 2000, start: { earlyStopping: {} } });
  const statuses = async () => (await assay.node(begun.id, "Study", "progress { experiments { status } }")).progress;
  await expect.poll(async () => (await statuses()).experiments[0].status).toBe("STOPPED");
  isStalled = true;
  await cancel(assay, begun);
  const study = await read(begun);
  expect(study).toMatchObject({ verdict: "CANNOT_TELL", overview: { bestScore: 1 } });
  expect(study.entries).toMatchObject([
    { name: "best", rank: 1, isUnfinished: true, sharedScore: 1 },
    { name: "near", rank: 2, isUnfinished: true },
    { name: "worst", rank: 3, isUnfinished: false, isTiedWithLeader: false },
  ]);
});

test("a failed call is the worst score, and no part of the latency, wherever they show", async () => {
  const dataset = await createDataset(assay, 2);
  const right = { scores: { accuracy: 1 }, latencyMs: 400 };
  const failed = { error: "no", latencyMs: 0 };
  const placed = (runs) => runs.map((each, at) => ({ ...each, example: at >> 1, repetitionNumber: 1 + (at % 2) }));
  const base = await experimentWith(assay, dataset, placed([right, right, right, right]), { repetitions: 2 });
  const next = await experimentWith(assay, dataset, placed([right, failed, failed, failed]), { repetitions: 2 });
  const breakdown = `breakdown(by: "metadata", annotationName: "accuracy") { score meanScore }`;
  expect(await next.read(`latencyMs averageRunLatencyMs ${SUMMARY} ${breakdown}`)).toEqual({
    latencyMs: 400,
    averageRunLatencyMs: 100,
    annotationSummaries: [{ score: 0.25, meanScore: 1, caveat: null }],
    breakdown: [{ score: 0.25, meanScore: 1 }],
  });
  const change = { metric: "accuracy", kind: "REGRESSED" };
  const listed = await compareAll(assay, [base, next], "repeatedRunGroups { latencyMs scores { score } }", { change });
  expect(listed.map(({ repeatedRunGroups }) => repeatedRunGroups[1])).toEqual([
    { latencyMs: 400, scores: [{ score: 0.5 }] },
    { latencyMs: null, scores: [{ score: 0 }] },
  ]);
});

test("a partial experiment says so beside its score", async () => {
  const experiment = await experimentWith(assay, await createDataset(assay, 4), [{ scores: { accuracy: 1 } }]);
  await assay.mutate("endExperiment", { id: experiment.id }, "experiment { id }");
  expect(await experiment.read(`isPartial ${SUMMARY}`)).toEqual({
    isPartial: true,
    annotationSummaries: [{ score: 1, meanScore: 1, caveat: "Partial: 1 of 4 runs." }],
  });
});

test("each kind of trouble is counted, with its commonest reason and a filter that picks it", async () => {
  const tooLong = (n) => ({ status: 400, body: { error: { message: `Request req_${n} is too long.` } } });
  const outcomes = ["fails", tooLong(1), tooLong(2), "unscored", "unscored"];
  const finishes = ["length", "length", "length", "length", "content_filter"].map((finish) => ({ text: "1", finish }));
  const { experimentIds } = await run({ a: (n) => [...outcomes, ...finishes][n] ?? 1 });
  const [id] = experimentIds;
  const { troubles, finishReasons, progress } = await experimentOf(
    id,
    "troubles { kind count commonestReason filterCondition } finishReasons { label count } progress { failedScoreCount }",
  );
  expect(troubles).toMatchObject([
    { kind: "FAILED_CALL", count: 3, commonestReason: expect.stringContaining("is too long") },
    { kind: "FAILED_SCORE", count: 2, commonestReason: expect.stringContaining("no score") },
    { kind: "CUT_OFF", count: 4 },
    { kind: "FILTERED", count: 1 },
  ]);
  for (const { filterCondition, count } of troubles) {
    const { runs } = await experimentOf(
      id,
      `runs(filterCondition: ${JSON.stringify(filterCondition)}) { edges { cursor } }`,
    );
    expect(runs.edges).toHaveLength(count);
  }
  expect(finishReasons.map(({ label, count }) => `${label} ${count}`)).toEqual([
    "stop 32",
    "length 4",
    "content_filter 1",
  ]);
  expect(progress.failedScoreCount).toBe(2);
});

test("what a scoring service reports is part of the evaluation's cost", async () => {
  const { script } = fake;
  const usage = { prompt_cost: 4, completion_cost: 1 };
  fake.script = (request) => (request.format === "evaluator" ? { body: { score: 1, usage } } : script(request));
  const { experimentIds } = await run({ a: () => 1 }, { examples: 4, evaluators: [service()] });
  fake.script = script;
  const { evaluationCostSummary } = await experimentOf(experimentIds[0], "evaluationCostSummary { total { cost } }");
  expect(evaluationCostSummary.total.cost).toBe(20);
});
