import { afterEach, expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { createDataset, createExperiment } from "../support/experiments.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { callsTo, ended, expectConsistent, judgeOn, resume, scoreLater, start } from "../support/running.ts";
import { draftStudy, newEvaluator } from "../support/studies.ts";
import { expectNumbersMatchRows } from "../support/numbers.ts";

const assay = await assayForFile();
afterEach(() => expectNumbersMatchRows(assay.databaseUrl));

const PREFERENCE = { name: "preference", options: { baseline: "current", maxTokens: 20 } };
const REFUSAL = { status: 400, body: { error: { message: "No." } } };
const choose = (label) => JSON.stringify({ reason: `I say ${label}.`, label });

/** The judge likes a higher rank, and between equal ranks whichever comes first. */
function judge({ prompt }) {
  const [first, second] = [...prompt.matchAll(/rank (\d)/g)].map(([, rank]) => rank);
  return choose(first >= second ? "first" : "second");
}

/** Each model answers with its rank, unless `instead` gives something. */
function ranked(ranks, instead = (_request): any => undefined) {
  return startFakeProvider(
    (request) =>
      instead(request) ??
      (request.model === "judge"
        ? judge(request)
        : `${request.model} on ${request.prompt}: rank ${ranks[request.model]}`),
  );
}

function studyOf(fake, names, { pricing, ...options } = {} as any) {
  const candidates = names.map((name) => ({ name, pricing, ...(pricing && { parameters: { maxTokens: 20 } }) }));
  return draftStudy(assay, {
    fake,
    candidates,
    evaluators: [judgeOn(fake, { metrics: [PREFERENCE], pricing })],
    ...options,
  });
}

async function run(study, options?) {
  await start(assay, study, options);
  return ended(assay, study);
}

async function copyOf({ candidates }, change = (input) => input) {
  const copy = await assay.mutate("createStudy", { name: "again" }, "study { id }");
  for (const { input } of candidates) {
    await assay.mutate("addCandidate", { ...change(input), studyId: copy.id }, "candidate { id }");
  }
  return copy;
}

const meansOf = ({ experiments }) => experiments.map(({ annotationSummaries }) => annotationSummaries[0]?.meanScore);

async function gateOf(experiment, baseline) {
  const input = { experimentId: experiment.id, baselineId: baseline.id };
  return (await assay.query("query ($input: GateInput!) { gate(input: $input) { verdict } }", { input })).gate.verdict;
}

test("the judge is asked in both orders, and a second study reuses its verdicts", async () => {
  const copies = ({ model, prompt }) => (model === "copy" ? `current on ${prompt}: rank 5` : undefined);
  await using fake = await ranked({ better: 9, current: 5, level: 5, worse: 1 }, copies);
  const study = await studyOf(fake, ["better", "current", "level", "worse", "copy"], { examples: 12 });
  const { runPlan } = await assay.node(study.id, "Study", "runPlan { evaluatorCallCount }");
  const result = await run(study);
  expect(meansOf(result)).toEqual([1, 0.5, 0.5, 0, 0.5]);
  expect([runPlan.evaluatorCallCount, callsTo(fake, "judge").length]).toEqual([12 * 4 * 2, 12 * 3 * 2]);
  expect(result.leaderboard.entries[0].candidate.name).toBe("better");

  const [better, current, level, worse] = result.experiments;
  const troublesOf = async ({ id }) => (await assay.node(id, "Experiment", "troubles { message }")).troubles;
  expect(await troublesOf(level)).toEqual([{ message: "preference: its two orders disagreed on 12 of 12 runs." }]);
  expect(await troublesOf(better)).toEqual([]);
  expect([await gateOf(better, current), await gateOf(worse, current)]).toEqual(["PASS", "FAIL"]);

  const again = await run(await copyOf(study), { reuseOutputs: true });
  expect([meansOf(again), callsTo(fake, "judge").length]).toEqual([meansOf(result), 72]);
  expect(await gateOf(again.experiments[0], better)).toBe("PASS");

  const hotter = (input) => (input.name === "current" ? { ...input, parameters: { temperature: 1 } } : input);
  const overAnother = await run(await copyOf(study, hotter));
  expect(await gateOf(overAnother.experiments[0], better)).toBe("CANNOT_TELL");
});

test.each([
  [choose("tie"), 0.5, 0],
  ['{"reason": "Good.", "score": 1}', null, 2],
  [choose("both"), null, 2],
])("a judge that replies %s gives %s", async (reply, meanScore, errorCount) => {
  await using fake = await ranked({}, ({ model }) => (model === "judge" ? reply : undefined));
  const { experiments } = await run(await studyOf(fake, ["new", "current"], { examples: 2 }));
  expect(experiments[0].annotationSummaries).toMatchObject([{ meanScore, errorCount }]);
});

test("a win over the baseline's failed call lasts only until that call is retried", async () => {
  let isDown = true;
  const fails = ({ model, prompt }) => (isDown && model === "current" && /q[01]/.test(prompt) ? REFUSAL : undefined);
  await using fake = await ranked({ current: 5, worse: 1 }, fails);
  const study = await studyOf(fake, ["worse", "current"]);
  expect([meansOf(await run(study))[0], callsTo(fake, "judge").length]).toEqual([0.5, 4]);
  await resume(assay, study);
  expect(meansOf(await ended(assay, study))[0]).toBe(0.5);

  isDown = false;
  await resume(assay, study);
  const result = await ended(assay, study);
  expect([meansOf(result), callsTo(fake, "judge").length]).toEqual([[0, 0.5], 8]);
  await expectConsistent(assay, result.experiments[0]);
});

test("a halted baseline gives nobody a win, and a resume scores what it held up", async () => {
  let isDown = true;
  const halts = ({ model }) => (isDown && model === "current" ? { ...REFUSAL, status: 404 } : undefined);
  await using fake = await ranked({ current: 5, worse: 1 }, halts);
  const study = await studyOf(fake, ["worse", "current"]);
  expect((await run(study)).experiments[0].annotationSummaries).toMatchObject([{ meanScore: null, errorCount: 4 }]);
  isDown = false;
  await resume(assay, study);
  expect(meansOf(await ended(assay, study))).toEqual([0, 0.5]);
});

test("the cap holds, and a resume finishes", async () => {
  await using fake = await ranked({ better: 9, current: 5 });
  const pricing = { inputUsdPerMillion: 100, outputUsdPerMillion: 100 };
  const study = await studyOf(fake, ["better", "current"], { examples: 30, pricing });
  const capped = await run(study, { maxCostUsd: 0.3 });
  expect(capped.status).toBe("CANCELLED");
  expect(capped.spentUsd).toBeLessThanOrEqual(0.3);
  expect(capped.experiments[0].annotationSummaries).toMatchObject([{ meanScore: 1, errorCount: 0 }]);
  await resume(assay, study, { maxCostUsd: 100 });
  const whole = await ended(assay, study);
  expect(whole.experiments[0].annotationSummaries).toMatchObject([{ meanScore: 1, count: 30, errorCount: 0 }]);
});

test.each([false, true])(
  "a baseline that has lost runs while it is needed (stopWhenDecided: %s)",
  async (stopWhenDecided) => {
    await using fake = await ranked({ better: 9, current: 5, worse: 1 });
    const study = await studyOf(fake, ["better", "current", "worse"], { examples: 200 });
    const statusesOf = ({ experiments }) => experiments.map(({ job }) => job.status);
    let result = await run(study, { earlyStopping: { stopWhenDecided } });
    if (stopWhenDecided) {
      expect(statusesOf(result)).toEqual(["COMPLETED", "STOPPED", "STOPPED"]);
      expect(result.experiments[0].runCount).toBeLessThan(200);
      await resume(assay, study);
      result = await ended(assay, study);
    }
    expect(statusesOf(result)).toEqual(["COMPLETED", "COMPLETED", "STOPPED"]);
    expect(result.experiments[0].annotationSummaries).toMatchObject([{ meanScore: 1, count: 200, errorCount: 0 }]);
    expect((await assay.node(study.id, "Study", "leaderboard { winner { name } }")).leaderboard.winner.name).toBe(
      "better",
    );
  },
);

test("it can be given later, but only where the baseline is a candidate", async () => {
  await using fake = await ranked({ better: 9, current: 5 });
  await expect(start(assay, await studyOf(fake, ["a", "b"]))).rejects.toThrow('No candidate is named "current"');

  const evaluatorId = await newEvaluator(assay, judgeOn(fake, { metrics: [PREFERENCE] }));
  const outside = await createExperiment(assay, await createDataset(assay));
  await outside.record([{}]);
  await expect(scoreLater(assay, outside.id, [evaluatorId])).rejects.toThrow("this experiment is in none");

  const [better] = (await run(await studyOf(fake, ["better", "current"], { evaluators: [{}] }))).experiments;
  await scoreLater(assay, better.id, [evaluatorId]);
  const { annotationSummaries } = await assay.node(better.id, "Experiment", "annotationSummaries { score }");
  expect(annotationSummaries).toEqual([{ score: 0 }, { score: 1 }]);
});
