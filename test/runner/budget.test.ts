import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../support/assay.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../support/fake-provider.ts";
import {
  agreeable,
  callsTo,
  cancel,
  ended,
  expectWhole,
  judgeOn,
  resume,
  start,
  SIDE_BY_SIDE,
} from "../support/running.ts";
import { priced, pricedJudge, pricing } from "../support/prices.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();

test("with maxTokens the cap is exact across workers, and a higher one lets the study go on", async () => {
  await using _second = await startAssay({ databaseUrl: assay.databaseUrl });
  await using fake = await startFakeProvider(({ model, prompt }) => ({
    text: prompt,
    delayMs: model === "c1" ? 30 : 0,
  }));
  const study = await draftStudy(assay, {
    fake,
    runtime: SIDE_BY_SIDE,
    examples: 100,
    candidates: priced(3, { maxTokens: 20 }),
  });
  await start(assay, study, { maxCostUsd: 1 });

  const { status, endReason, spentUsd, experiments } = await ended(assay, study);
  expect(status).toBe("CANCELLED");
  expect(endReason).toMatch(
    /cap of \$1.00 .* up to \$0.040. \$0.97 is spent. .* at least \$1.01 to go on; about \$3.\d\d should/,
  );
  // The 98th call could have cost four cents, with three left.
  expect(fake.callCount).toBe(97);
  expect(spentUsd).toBeCloseTo(0.97, 9);
  const counts = experiments.map((experiment) => experiment.runCount);
  expect(counts.reduce((sum, count) => sum + count)).toBe(97);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);

  await expect(resume(assay, study)).rejects.toThrow("a cap of at least $1.01");

  await resume(assay, study, { maxCostUsd: 10 });
  expect((await expectWhole(assay, study)).spentUsd).toBeCloseTo(3, 9);
  expect(fake.callCount).toBe(300);
});

test("the cap that should finish a study does, though some calls failed for free", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 10 ? CONTEXT_OVERFLOW : prompt));
  const study = await finishedStudy(assay, { fake, examples: 40, candidates: priced(1), start: { maxCostUsd: 0.1 } });
  const [, enough] = /about \$([\d.]+) should finish/.exec((await ended(assay, study)).endReason);
  await resume(assay, study, { maxCostUsd: Number(enough) });
  expect(await ended(assay, study)).toMatchObject({ status: "COMPLETED", spentUsd: expect.closeTo(0.4, 9) });
});

test("the cap covers candidates and judges together, and keeps money back for judging", async () => {
  await using fake = await startFakeProvider(agreeable);
  const evaluators = [pricedJudge(fake)];
  const options = { fake, examples: 100, candidates: priced(2), evaluators };
  const { status, spentUsd, experiments } = await ended(
    assay,
    await finishedStudy(assay, { ...options, start: { maxCostUsd: 0.805 } }),
  );
  expect(status).toBe("CANCELLED");
  expect(fake.callCount).toBe(80);
  expect(spentUsd).toBeCloseTo(0.8, 9);
  expect(callsTo(fake, "judge")).toHaveLength(40);
  expect(Math.abs(experiments[0].runCount - experiments[1].runCount)).toBeLessThanOrEqual(1);
});

test("a pipeline's maxTokens does not bound its cost", async () => {
  const body = { output: "", usage: { prompt_cost: 0.09, completion_cost: 0.01 } };
  await using fake = await startFakeProvider(() => ({ body, delayMs: 20 }));
  const runtime = { provider: "HTTP", baseUrl: fake.pipelineUrl };
  const candidates = [{ pricing, parameters: { maxTokens: 1 } }];
  const study = await finishedStudy(assay, { fake, runtime, examples: 100, candidates, start: { maxCostUsd: 1 } });
  expect((await ended(assay, study)).spentUsd).toBeCloseTo(1, 9);
});

test("a provider that bills beyond maxTokens is no longer taken at its word", async () => {
  const usage = { prompt: 10, completion: 50 };
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, usage, delayMs: 20 }));
  const options = { fake, examples: 600, candidates: priced(1, { maxTokens: 1 }), start: { maxCostUsd: 1 } };
  const study = await finishedStudy(assay, { ...options, runtime: { maxConcurrency: 4 } });
  expect((await ended(assay, study)).spentUsd).toBeCloseTo(1, 9);
  await resume(assay, study, { maxCostUsd: 1.2 });
  expect((await ended(assay, study)).spentUsd).toBeCloseTo(1.2, 9);
});

test("a cap that is just enough completes the study", async () => {
  await using fake = await startFakeProvider();
  const options = { fake, examples: 30, candidates: priced(1, { maxTokens: 5 }), start: { maxCostUsd: 0.3 } };
  expect((await finishedStudy(assay, options)).status).toBe("COMPLETED");
});

test("a call that got no reply may have been billed, so it counts against the cap", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 2 ? { fault: "reset" } : prompt));
  const options = { fake, examples: 30, candidates: priced(1, { maxTokens: 5 }), start: { maxCostUsd: 0.1 } };
  const { id } = await finishedStudy(assay, options);
  expect(fake.callCount).toBe(10);
  expect(await assay.node(id, "Study", "spentUsd heldUsd possiblyBilledUsd endReason")).toEqual({
    spentUsd: expect.closeTo(0.08, 9),
    heldUsd: 0,
    possiblyBilledUsd: expect.closeTo(0.02, 9),
    endReason: expect.stringMatching(
      /\$0.080 is spent, and \$0.020 is held for calls whose cost never came back.*at least \$0.11 /,
    ),
  });
});

test("what open calls hold is possibly billed after a cancel, and the study can go on under the same cap", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(assay, { fake, examples: 20, candidates: priced(1, { maxTokens: 100 }) });
  const money = () => assay.node(study.id, "Study", "spentUsd heldUsd possiblyBilledUsd progress { waitReason }");
  await start(assay, study, { maxCostUsd: 1 });
  await expect.poll(money).toEqual({
    spentUsd: 0,
    heldUsd: 0.4,
    possiblyBilledUsd: 0,
    progress: { waitReason: expect.stringContaining("each holds up to $0.20") },
  });
  await cancel(assay, study);
  expect(await money()).toMatchObject({ spentUsd: 0, heldUsd: 0, possiblyBilledUsd: 0.4 });

  fake.script = agreeable;
  await resume(assay, study);
  await expectWhole(assay, study);
});

const pipelineAt = (fake) => ({ provider: "HTTP", baseUrl: fake.pipelineUrl, maxConcurrency: 16 });
const costing = (usd) => ({ output: "", usage: { prompt_cost: usd, completion_cost: 0 } });

test.each([0.02, 0])(
  "pipelines that go from %d to 2 dollars a call pass the cap by at most one call",
  async (firstUsd) => {
    await using _second = await startAssay({ databaseUrl: assay.databaseUrl });
    let billUsd = 0;
    await using fake = await startFakeProvider(({ number }) => {
      const usd = number <= 10 ? firstUsd : 2;
      billUsd += usd;
      return { body: costing(usd), delayMs: 5 };
    });
    const options = {
      fake,
      runtime: { ...pipelineAt(fake), ...SIDE_BY_SIDE },
      examples: 100,
      candidates: [{ pricing }, { pricing }],
    };
    const study = await finishedStudy(assay, { ...options, start: { maxCostUsd: 8 } });
    expect(billUsd).toBeGreaterThan(6);
    expect(billUsd).toBeLessThanOrEqual(10);
    expect((await ended(assay, study)).spentUsd).toBeCloseTo(billUsd, 9);
  },
);

test("under a cap, a pipeline has one call open, and the study says why", async () => {
  await using fake = await startFakeProvider(({ number }) => (number <= 20 ? { body: costing(0) } : { fault: "hang" }));
  const study = await draftStudy(assay, { fake, runtime: pipelineAt(fake), examples: 100, candidates: [{ pricing }] });
  await start(assay, study, { maxCostUsd: 100 });
  await expect.poll(() => fake.callCount).toBe(21);
  await expect
    .poll(() => assay.node(study.id, "Study", "progress { waitReason }"))
    .toEqual({ progress: { waitReason: expect.stringContaining("one at a time") } });
  expect(fake.inFlight).toBe(1);
  await cancel(assay, study);
});

test("a pipeline that never answers is not taken to be free", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "reset" }));
  const options = { fake, runtime: pipelineAt(fake), examples: 100, candidates: [{ pricing }] };
  expect((await finishedStudy(assay, { ...options, start: { maxCostUsd: 1 } })).status).toBe("CANCELLED");
  expect(fake.callCount).toBe(4);
});

test("a cap well above the cost holds back no call", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(assay, {
    fake,
    runtime: { maxConcurrency: 30 },
    examples: 200,
    candidates: priced(1),
  });
  await start(assay, study, { maxCostUsd: 10 });
  await expect.poll(() => fake.inFlight).toBe(30);
  await cancel(assay, study);
});

test("a cap given on resume counts what was spent without one", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 5 ? prompt : { status: 402 }));
  const options = { fake, examples: 30, candidates: priced(1), runtime: { maxConcurrency: 1 } };
  const study = await finishedStudy(assay, options);
  fake.script = agreeable;
  await resume(assay, study, { maxCostUsd: 0.08 });
  expect(await ended(assay, study)).toMatchObject({ status: "CANCELLED", experiments: [{ runCount: 8 }] });
});

test("what failed runs and scores cost stays in the totals when a resume replaces them", async () => {
  const refused = {
    status: 400,
    body: { error: { message: "No." }, usage: { prompt_tokens: 10, completion_tokens: 5 } },
  };
  await using fake = await startFakeProvider(() => refused);
  const study = await finishedStudy(assay, {
    fake,
    examples: 2,
    candidates: priced(1),
    evaluators: [pricedJudge(fake)],
  });
  for (const script of [() => ({ status: 400 }), ({ prompt }) => `Unsure of ${prompt.length}`, agreeable]) {
    await ended(assay, study);
    fake.script = script;
    await resume(assay, study);
  }
  const { spentUsd, experiments } = await expectWhole(assay, study);
  expect(spentUsd).toBeCloseTo(0.08, 9);
  const costs = "costSummary { total { cost } } evaluationCostSummary { total { cost } }";
  expect(await assay.node(experiments[0].id, "Experiment", costs)).toEqual({
    costSummary: { total: { cost: expect.closeTo(0.04, 9) } },
    evaluationCostSummary: { total: { cost: expect.closeTo(0.04, 9) } },
  });
});

test.for([null, "reset"])("the cap covers the request that checks Ollama for a cut prompt: %s", async (fault) => {
  let billUsd = 0;
  await using fake = await startFakeProvider(({ body }) => {
    const isProbe = body.max_tokens === 1;
    const usage = { prompt_tokens: isProbe ? 2051 : 2048, completion_tokens: 1 };
    billUsd += usage.prompt_tokens * 1e-5;
    if (isProbe && fault) return { fault };
    return { body: { system_fingerprint: "fp_ollama", choices: [{ message: { content: "4" } }], usage } };
  });
  const candidate = {
    prompt: `${"7".repeat(2046)}{{question}}`,
    pricing: { inputUsdPerMillion: 10, outputUsdPerMillion: 0 },
    parameters: { maxTokens: 5 },
  };
  const study = await finishedStudy(assay, { fake, examples: 40, candidates: [candidate], start: { maxCostUsd: 0.4 } });
  const { spentUsd, possiblyBilledUsd } = await assay.node(study.id, "Study", "spentUsd possiblyBilledUsd");
  expect(spentUsd).toBeCloseTo(fault ? (fake.callCount / 2) * 0.02048 : billUsd, 9);
  expect(billUsd).toBeLessThanOrEqual(spentUsd + possiblyBilledUsd + 1e-9);
  expect(spentUsd + possiblyBilledUsd).toBeLessThanOrEqual(0.4);
  expect(billUsd).toBeGreaterThan(0.3);
});

test("a reply with no usage is kept, and halts a capped study", async () => {
  await using fake = await startFakeProvider(({ prompt }) => ({ text: prompt, usage: null }));
  const options = { fake, examples: 30, candidates: priced(1), runtime: { maxConcurrency: 1 } };
  const study = await finishedStudy(assay, { ...options, start: { maxCostUsd: 1 } });
  expect(await ended(assay, study)).toMatchObject({
    status: "FAILED",
    endReason: expect.stringContaining("did not report its usage"),
    spentUsd: null,
    experiments: [{ runCount: 1, job: { status: "ERROR" } }],
  });
  expect(fake.callCount).toBe(1);
});

test("a call that could not connect costs nothing", async () => {
  const gone = await startFakeProvider();
  const study = await draftStudy(assay, { fake: gone, candidates: priced(1, { maxTokens: 5 }) });
  await gone.close();
  await start(assay, study, { maxCostUsd: 0.04 });
  await expect.poll(async () => (await assay.request("/metrics")).text()).toMatch(/outcome="retry"} ([4-9]|\d\d)/);
  await using _back = await startFakeProvider(undefined, { port: Number(new URL(gone.url).port) });
  expect((await expectWhole(assay, study)).spentUsd).toBeCloseTo(0.04, 9);
});

test.each([{ fault: "reset" }, { body: { usage: { prompt_tokens: 10, completion_tokens: 5 } } }])(
  "a call that cannot afford another attempt after %j ends the study, though its judge is still due",
  async (reply: any) => {
    await using fake = await startFakeProvider(() => reply);
    const options = {
      fake,
      examples: 1,
      candidates: priced(1, { maxTokens: 5 }),
      evaluators: [pricedJudge(fake)],
    };
    expect((await finishedStudy(assay, { ...options, start: { maxCostUsd: 0.015 } })).status).toBe("CANCELLED");
    expect(fake.callCount).toBe(1);
  },
);

test("a judge that does not fit ends the study, though another's score was reused", async () => {
  await using fake = await startFakeProvider(agreeable);
  const known = { name: "correctness", options: { maxTokens: 5 } };
  const dear = { name: "answer_relevance", options: { maxTokens: 1000 } };
  const options = { fake, examples: 1, candidates: priced(1) };
  await finishedStudy(assay, { ...options, evaluators: [pricedJudge(fake)] });
  const evaluators = [judgeOn(fake, { pricing, metrics: [known, dear] })];
  const study = await finishedStudy(assay, { ...options, evaluators, start: { maxCostUsd: 0.5, reuseOutputs: true } });
  expect(study.status).toBe("CANCELLED");
  expect(callsTo(fake, "judge")).toHaveLength(1);
});
