import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { compare, resumeStudy, runStudy } from "../../src/sdk/index.ts";
import { assayForFile, startAssay } from "../support/assay.ts";
import { numbers } from "../support/own-code.ts";
import { gate } from "../support/running.ts";

const assay = await assayForFile();
const { url } = assay;
const right = { name: "right", run: ({ input }) => `${input.n}` };
const wrong = { name: "wrong", run: () => "no" };
const studyOf = (models, count, rest = {}) => ({
  name: "own",
  dataset: numbers(count),
  models,
  metrics: ["exact_match"],
  ...rest,
});

test("functions are run, repeated, scored, ranked and gated", async () => {
  const same = { name: "same", direction: "higher_is_better", score: async (call) => call.output === call.reference };
  const study = studyOf([right, wrong], 20, { metrics: [same], repetitions: 2 });
  const results = await runStudy(study, { url, baseline: "right" });
  expect(results).toMatchObject({
    verdict: "FAIL",
    study: { winner: "right" },
    candidates: [
      { runCount: 40, metrics: [{ name: "same", score: 1 }] },
      { runCount: 40, metrics: [{ name: "same", score: 0 }] },
    ],
  });
  const [better, worse] = results.candidates.map(({ experimentId }) => experimentId);
  expect((await compare(worse, better, { url })).verdict).toBe("PASS");
  expect((await compare(worse, better, { url, max: { same: 0.5 } })).verdict).toBe("FAIL");
});

test("a function gets its candidate's prompt and settings, and may say what it spent", async () => {
  const calls = [];
  function run(call) {
    calls.push(call);
    return { output: "0", usage: { prompt_cost: 0.25, completion_cost: 0.5 } };
  }
  const study = studyOf([{ name: "own", run, extra: { k: 3 } }], 1, { prompts: { ask: "Say {{n}}" } });
  expect((await runStudy(study, { url })).candidates[0].costUsd).toBe(0.75);
  expect(calls).toMatchObject([
    { input: { n: 0 }, messages: [{ role: "user", content: "Say 0" }], parameters: { k: 3 } },
  ]);
});

test("early stopping saves a loser's calls", async () => {
  const { candidates } = await runStudy(studyOf([right, wrong], 2000, { earlyStopping: { stopWhenDecided: true } }), {
    url,
  });
  expect(candidates[1].status).toBe("STOPPED");
  expect(candidates[1].runCount).toBeLessThan(2000);
});

test("maxConcurrency is reached and kept, with the worker in another server", async () => {
  await using front = await startAssay({ worker: false, databaseUrl: assay.databaseUrl });
  const full = gate();
  let [open, most] = [0, 0];
  async function run() {
    most = Math.max(most, ++open);
    if (open === 3) full.open();
    await full.opened;
    await setImmediate();
    return `${open--}`;
  }
  const { candidates } = await runStudy(studyOf([{ name: "few", run, maxConcurrency: 3 }], 40), { url: front.url });
  expect([most, candidates[0].runCount]).toEqual([3, 40]);
});

test("a metric that throws costs one score", async () => {
  function score({ input }) {
    if (input.n === 1) throw new Error("no good");
    return 1;
  }
  const { candidates } = await runStudy(studyOf([right], 3, { metrics: [{ name: "accuracy", score }] }), { url });
  expect(candidates[0]).toMatchObject({ errorCount: 0, metrics: [{ scoreCount: 2, errorCount: 1 }] });
});

test("a signal cancels a study, which holds up no other of the same code, and is resumed", async () => {
  const [cancel, stuck, release] = [new AbortController(), gate(), gate()];
  const studyWith = (name, wait) => studyOf([{ name: "waits", run: async () => (await wait(), "0") }], 300, { name });
  const first = studyWith("first", () => (stuck.open(), release.opened));
  const running = runStudy(first, { url, signal: cancel.signal });
  await stuck.opened;
  expect(
    (
      await runStudy(
        studyWith("second", () => {}),
        { url },
      )
    ).study.status,
  ).toBe("COMPLETED");
  cancel.abort();
  expect((await running).study.status).toBe("CANCELLED");
  release.open();
  expect(await resumeStudy(first, { url })).toMatchObject({
    study: { status: "COMPLETED" },
    candidates: [{ runCount: 300 }],
  });
});

test.each([
  [{ repetition: 2 }, 'repetition: Unknown key. Write "repetitions".'],
  [{ name: undefined }, "name: Missing."],
  [{ models: ["mock/echo"] }, "prompts: Give at least one prompt."],
  [{ models: [{ ...right, model: "mock/echo" }] }, "models[0].model: Your own code has none."],
  [{ metrics: [{ name: "exact_match", run: () => 1 }] }, "run: A function can only be"],
])("a mistake rejects: %o", async (change, message) => {
  await expect(runStudy(studyOf([right], 1, change), { url })).rejects.toThrow(message);
});

test("under a cap, a function that is free at first passes it by at most one call", async () => {
  const pricing = { inputUsdPerMillion: 0, outputUsdPerMillion: 0 };
  let billUsd = 0;
  async function run({ input }) {
    const usd = input.n < 100 ? 0 : 0.75;
    billUsd += usd;
    await setImmediate();
    return { output: `${input.n}`, usage: { prompt_cost: usd, completion_cost: 0 } };
  }
  const same = { name: "same", direction: "higher_is_better", score: (call) => call.output === call.reference };
  const study = studyOf([{ name: "cached", run, pricing }], 200, { metrics: [same], maxCostUsd: 2 });
  expect(await runStudy(study, { url })).toMatchObject({ study: { status: "CANCELLED" } });
  expect(billUsd).toBe(1.5);
});

test.each([
  [{ output: NaN }, "NaN"],
  [{ output: new Set(["a"]) }, "Set"],
  [{ output: [Promise.resolve("a")] }, "Promise"],
  [{ output: new RangeError("a") }, "RangeError"],
  [{ output: Buffer.from("a") }, "Buffer"],
  [{ output: "0", score: 0, error: "No quota" }, "No quota"],
])("the reply %o is a failure, and no run or score", async (reply, reason) => {
  const metrics = [{ name: "toxicity", score: () => reply }];
  const { candidates } = await runStudy(studyOf([{ name: "odd", run: () => reply }, right], 1, { metrics }), { url });
  const commonestReason = expect.stringContaining(reason);
  expect(candidates.map(({ troubles }) => troubles)).toMatchObject([
    [{ kind: "FAILED_CALL", commonestReason }],
    [{ kind: "FAILED_SCORE", commonestReason }],
  ]);
});

test("a typed array is a list, and a cost too large to add up is unknown", async () => {
  const run = () => ({ output: new Float32Array([0.5]), usage: { prompt_cost: 1e308, completion_cost: 1e308 } });
  const metrics = [{ name: "recall", score: ({ output: [first] }) => first }];
  const { candidates } = await runStudy(studyOf([{ name: "dear", run }], 1, { metrics }), { url });
  expect(candidates).toMatchObject([{ status: "COMPLETED", costUsd: null, metrics: [{ score: 0.5 }] }]);
});
