import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { createDataset, createExperiment } from "../../support/experiments.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../../support/fake-provider.ts";
import {
  agreeable,
  callsTo,
  cancel,
  ended,
  endedScoring,
  executedCount,
  gate,
  judgeOn,
  resume,
  scoreLater,
  start,
  startScoring,
  SIDE_BY_SIDE,
} from "../../support/running.ts";
import { draftStudy, finishedStudy, newEvaluator, newRuntime, untilEnded } from "../../support/studies.ts";

const assay = await assayForFile();
const dataset = await createDataset(assay, 4);

const PROGRESS = "progress { status failureReason executedCount evaluatedCount }";
const STANDING = `${PROGRESS} job { status failureReason startedAt endedAt }`;
const SUMMARIES = "annotationSummaries { annotationName meanScore count }";
const read = (id, selection) => assay.node(id, "Experiment", selection);
const cancelJob = (id) =>
  assay.mutate("cancelScoringJob", { id }, "experiment { scoringJobs { status failureReason } }");

async function pipeline() {
  const experiment = await createExperiment(assay, dataset);
  await experiment.record([
    { example: 0, output: "a0", scores: { own: 1 } },
    { example: 1, output: "wrong" },
    { example: 2, error: "It crashed." },
  ]);
  return experiment;
}

/** A study that was cancelled with three of its four runs stored. */
async function cancelledStudy(fake, options = {}) {
  const { script } = fake;
  fake.script = (request) => (request.prompt === "q3" ? { fault: "hang" } : script(request));
  const study = await draftStudy(assay, { fake, runtime: SIDE_BY_SIDE, ...options });
  await start(assay, study);
  await expect.poll(() => executedCount(assay, study)).toBe(3);
  await cancel(assay, study);
  fake.script = script;
  return { ...study, ...(await untilEnded(assay, study.id)) };
}

test("scores a pipeline's successful runs, later only the new ones, and leaves a partial one unfinished", async () => {
  await using fake = await startFakeProvider(agreeable);
  const experiment = await pipeline();
  const before = await experiment.read(PROGRESS);
  const evaluators = [await newEvaluator(assay), await newEvaluator(assay, judgeOn(fake))];
  const first = await scoreLater(assay, experiment.id, evaluators);
  expect(first).toMatchObject({ status: "COMPLETED", failureReason: null });
  expect(before.progress.status).toBe("RUNNING");
  expect(await experiment.read(`${PROGRESS} ${SUMMARIES}`)).toMatchObject({
    ...before,
    annotationSummaries: [
      { annotationName: "correctness", meanScore: 1, count: 2 },
      { annotationName: "exact_match", meanScore: 0.5, count: 2 },
      { annotationName: "own", count: 1 },
    ],
  });

  await experiment.record([{ example: 3, output: "a3" }]);
  const second = await scoreLater(assay, experiment.id, evaluators);
  expect(fake.callCount).toBe(3);
  expect(await experiment.read("scoringJobs { id }")).toEqual({ scoringJobs: [{ id: second.id }, { id: first.id }] });
});

test("a judge out of credit halts only its job: the winner stays the winner, through a resume too", async () => {
  await using fake = await startFakeProvider(
    ({ model, prompt }) => ({ judge: OUT_OF_QUOTA, good: prompt })[model] ?? "no",
  );
  const study = await finishedStudy(assay, { fake, candidates: [{ name: "good" }, { name: "bad" }] });
  const [id] = study.experimentIds;
  const [standing, result] = [await read(id, STANDING), await ended(assay, study)];
  const judge = await newEvaluator(assay, judgeOn(fake));
  expect(await scoreLater(assay, id, [judge])).toMatchObject({
    status: "ERROR",
    failureReason: expect.stringContaining("quota"),
  });
  expect(await read(id, STANDING)).toEqual(standing);
  expect(await ended(assay, study)).toEqual(result);

  await assay.mutate("updateEvaluationProvider", { id: judge, enabled: false }, "evaluationProvider { id }");
  await resume(assay, study);
  expect(await ended(assay, study)).toMatchObject({
    status: "COMPLETED",
    leaderboard: { entries: result.leaderboard.entries },
  });
  expect(await read(id, STANDING)).toEqual(standing);

  const other = await newEvaluator(assay, { metrics: [{ name: "contains" }] });
  expect((await scoreLater(assay, id, [other])).status).toBe("COMPLETED");
});

test("a resume neither waits for a later metric nor pays for it", async () => {
  const judging = gate();
  await using fake = await startFakeProvider(async (request) => {
    if (request.model === "judge") await judging.opened;
    return agreeable(request);
  });
  const study = await cancelledStudy(fake);
  const [id] = study.experimentIds;
  const standing = await read(id, STANDING);
  const job = await startScoring(assay, id, [await newEvaluator(assay, judgeOn(fake))]);
  await expect.poll(() => callsTo(fake, "judge")).toHaveLength(3);
  expect(await read(id, STANDING)).toEqual(standing);

  await resume(assay, study);
  expect(await ended(assay, study)).toMatchObject({
    status: "COMPLETED",
    experiments: [{ progress: { evaluatedCount: 4 } }],
  });
  expect(callsTo(fake, "judge")).toHaveLength(3);
  judging.open();
  expect((await endedScoring(assay, job)).status).toBe("COMPLETED");
});

test("two jobs, or a job and its study, never pay for the same score", async () => {
  await using fake = await startFakeProvider((request) =>
    request.model === "judge" ? { fault: "hang" } : request.prompt,
  );
  const study = await cancelledStudy(fake, { evaluators: [judgeOn(fake)] });
  const [id] = study.experimentIds;
  const job = await startScoring(assay, id, study.evaluationProviderIds);
  await expect(startScoring(assay, id, study.evaluationProviderIds)).rejects.toThrow("being scored");
  await expect(resume(assay, study)).rejects.toThrow('giving this study\'s "correctness"');

  await cancelJob(job.id);
  await resume(assay, study);
  await expect(startScoring(assay, id, study.evaluationProviderIds)).rejects.toThrow("study is running");
  await cancel(assay, study);
});

test.each(["job", "experiment"])("a cancel by the %s's id aborts the calls, and keeps the scores", async (kind) => {
  await using fake = await startFakeProvider(({ prompt }) =>
    prompt.includes("wrong") ? { fault: "hang" } : '{"score":1}',
  );
  const experiment = await pipeline();
  await expect(cancelJob(experiment.id)).rejects.toMatchObject({ code: "CONFLICT" });
  const job = await startScoring(assay, experiment.id, [await newEvaluator(assay, judgeOn(fake))]);
  const judged = { annotationName: "correctness", meanScore: 1, count: 1 };
  await expect.poll(async () => (await experiment.read(SUMMARIES)).annotationSummaries).toContainEqual(judged);
  await expect.poll(() => fake.inFlight).toBe(1);

  const cancelled = { scoringJobs: [{ status: "CANCELLED", failureReason: "Cancelled on request." }] };
  expect(await cancelJob(kind === "job" ? job.id : experiment.id)).toEqual(cancelled);
  expect(await cancelJob(job.id)).toEqual(cancelled);
  await expect.poll(() => fake.inFlight).toBe(0);
  expect((await experiment.read(SUMMARIES)).annotationSummaries).toContainEqual(judged);
});

test("a scoring service's cost counts in the spend and the cap, of a study and of a job apart", async () => {
  const usage = { prompt_cost: 4, completion_cost: 1 };
  await using fake = await startFakeProvider(() => ({ body: { score: 1, usage } }));
  const service = (name) => ({
    type: "HTTP",
    baseUrl: fake.evaluatorUrl,
    metrics: [{ name, direction: "HIGHER_IS_BETTER" }],
  });
  const candidates = [{ pricing: { inputUsdPerMillion: 0, outputUsdPerMillion: 0 } }];
  const study = await finishedStudy(assay, { candidates, evaluators: [service("tone")], start: { maxCostUsd: 12 } });
  expect(await ended(assay, study)).toMatchObject({ status: "CANCELLED", spentUsd: 10 });
  await resume(assay, study, { maxCostUsd: 100 });
  expect(await ended(assay, study)).toMatchObject({ status: "COMPLETED", spentUsd: 20 });

  const [id] = study.experimentIds;
  const later = [await newEvaluator(assay, service("style"))];
  expect(await scoreLater(assay, id, later, { maxCostUsd: 17 })).toMatchObject({
    status: "CANCELLED",
    failureReason: expect.stringMatching(/cap of \$17.00.*Score the experiment again/),
    spentUsd: 15,
  });
  expect(await scoreLater(assay, id, later)).toMatchObject({ status: "COMPLETED", spentUsd: 5 });
  expect(await ended(assay, study)).toMatchObject({ status: "COMPLETED", spentUsd: 20 });
});

test("experimentProgress stays open until the job has ended, and a pipeline's `job` follows it", async () => {
  for (const id of [(await pipeline()).id, (await finishedStudy(assay)).experimentIds[0]]) {
    const judging = gate();
    await using fake = await startFakeProvider(() => judging.opened.then(() => '{"score":1}'));
    await startScoring(assay, id, [await newEvaluator(assay, judgeOn(fake))]);
    await using live = assay.subscribe(
      `subscription { experimentProgress(experimentId: "${id}") { experiment { candidate { id } job { status } scoringJobs { status } } } }`,
    );
    await expect.poll(() => live.events.at(-1)?.experiment.scoringJobs).toEqual([{ status: "RUNNING" }]);
    const { candidate, job } = live.events.at(-1).experiment;
    expect(job.status).toBe(candidate ? "COMPLETED" : "RUNNING");
    judging.open();
    await live.done;
    expect(live.events.at(-1).experiment).toMatchObject({
      job: { status: "COMPLETED" },
      scoringJobs: [{ status: "COMPLETED" }],
    });
  }
});

test("deleting the experiment ends its judge's calls", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const experiment = await pipeline();
  await newRuntime(assay, { baseUrl: fake.url, ...SIDE_BY_SIDE });
  await startScoring(assay, experiment.id, [await newEvaluator(assay, judgeOn(fake))]);
  await expect.poll(() => fake.inFlight).toBe(2);
  await assay.mutate("deleteExperiment", { id: experiment.id }, "deletedId");
  await expect.poll(() => fake.inFlight).toBe(0);
  await expect.poll(async () => (await assay.ctx.db.pool.query("select from assay_queue.job")).rowCount).toBe(0);
});

test("a delete waits for a worker that holds the job, and holds nothing that the worker needs", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const experiment = await pipeline();
  await newRuntime(assay, { baseUrl: fake.url, ...SIDE_BY_SIDE });
  await startScoring(assay, experiment.id, [await newEvaluator(assay, judgeOn(fake))]);
  await expect.poll(() => fake.inFlight).toBe(2);

  const { pool } = assay.ctx.db;
  const worker = await pool.connect();
  await worker.query("begin");
  const [{ experiment_id }] = (await worker.query("select * from execution where phase <> 'ENDED' for no key update"))
    .rows;
  const deleted = assay.mutate("deleteExperiment", { id: experiment.id }, "deletedId");
  const waiting = `select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()
    and query not like '%for no key update'`;
  await expect.poll(async () => (await pool.query(waiting)).rowCount).toBeGreaterThan(0);
  await worker
    .query("select from experiment_progress where experiment_id = $1 for update nowait", [experiment_id])
    .finally(() => worker.query("rollback").then(() => worker.release()));
  expect(await deleted).toBe(experiment.id);
});

test("scoring, cancelling and deleting at once end in a delete, with no fault", async () => {
  const evaluators = [await newEvaluator(assay)];
  for (let round = 0; round < 20; round++) {
    const { id } = await pipeline();
    const scoring = startScoring(assay, id, evaluators);
    if (round % 2 === 0) await scoring;
    const deleted = assay.mutate("deleteExperiment", { id }, "deletedId");
    for (const outcome of await Promise.allSettled([scoring, cancelJob(id), deleted])) {
      if (outcome.status === "rejected") expect(outcome.reason.code).toMatch(/NOT_FOUND|CONFLICT/);
    }
    expect(await deleted).toBe(id);
  }
});

test("refuses a taken name, a disabled provider, a cap with no price and no output, and changes nothing", async () => {
  const { id } = await pipeline();
  const clashing = await newEvaluator(assay, { metrics: [{ name: "own", scorer: "contains" }] });
  await expect(startScoring(assay, id, [clashing])).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(startScoring(assay, id, [await newEvaluator(assay, { enabled: false })])).rejects.toThrow("disabled");
  await expect(startScoring(assay, id, [])).rejects.toMatchObject({ field: "evaluationProviderIds" });
  await using fake = await startFakeProvider();
  const unpriced = [await newEvaluator(assay, judgeOn(fake))];
  await expect(startScoring(assay, id, unpriced, { maxCostUsd: 1 })).rejects.toThrow("No price is known");
  await expect(startScoring(assay, id, unpriced, { maxCostUsd: 0 })).rejects.toMatchObject({ field: "maxCostUsd" });
  expect(await read(id, "job { status } scoringJobs { id }")).toEqual({ job: null, scoringJobs: [] });

  const empty = await createExperiment(assay, dataset);
  await expect(startScoring(assay, empty.id, [await newEvaluator(assay)])).rejects.toThrow("no successful run");
});
