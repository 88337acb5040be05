import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { CONTEXT_OVERFLOW, rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { ended, expectWhole, gate, runsOf, start, SIDE_BY_SIDE } from "../support/running.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();

async function runsFrom(study) {
  const runs = await runsOf(assay, { id: study.experimentIds[0] });
  return runs.toSorted((a, b) => (a.example.id < b.example.id ? -1 : 1));
}

test("waits out a Retry-After, and the run's latency leaves the wait out", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number === 1 ? rateLimited(2) : prompt));
  const study = await finishedStudy(assay, { fake, examples: 2, runtime: { maxConcurrency: 1 } });
  const [refused, next] = fake.requests;
  expect(next.receivedAt - refused.receivedAt).toBeGreaterThan(1990);
  expect(fake.callCount).toBe(3);
  const quick = { error: null, latencyMs: expect.toSatisfy((ms) => ms < 1990) };
  expect(await runsFrom(study)).toMatchObject([quick, quick]);
});

test("throttling never uses up a call's attempts", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number <= 6 ? rateLimited(0) : prompt));
  const study = await finishedStudy(assay, { fake, examples: 1 });
  expect(await runsFrom(study)).toMatchObject([{ output: "q0", error: null }]);
});

test("a provider that hangs, resets, or answers HTML or 100 MB costs only the runs that it keeps failing", async () => {
  const faults = { q0: "hang", q1: "reset", q2: "html", q3: "huge" };
  const attemptsAt = (prompt) => fake.requests.filter((request) => request.prompt === prompt).length;
  await using fake = await startFakeProvider(({ prompt }) => {
    if (prompt === "q4") return attemptsAt(prompt) < 3 ? { status: 500 } : prompt;
    return faults[prompt] ? { fault: faults[prompt] } : prompt;
  });
  const study = await finishedStudy(assay, { fake, examples: 6, runtime: { timeoutMs: 1000 } });
  expect(await ended(assay, study)).toMatchObject({
    status: "COMPLETED",
    experiments: [{ progress: { errorCount: 4 } }],
  });
  const runs = await runsFrom(study);
  expect(runs.flatMap((run) => run.output ?? []).toSorted()).toEqual(["q4", "q5"]);
  expect(["q0", "q1", "q2", "q4", "q5"].map(attemptsAt)).toEqual([4, 4, 4, 3, 1]);
  expect(runs.map((run) => run.error)).toContain("The reply is over the limit of 8 MiB.");
});

test("an output with a NUL in it is stored whole", async () => {
  await using fake = await startFakeProvider(() => "a\u0000b");
  expect(await runsFrom(await finishedStudy(assay, { fake, examples: 1 }))).toMatchObject([{ output: "a\uFFFDb" }]);
});

test("parameters that were not set are never sent", async () => {
  await using fake = await startFakeProvider(({ body, prompt }) =>
    Object.keys(body).some((name) => /temperature|tokens|top_p/.test(name)) ? { status: 400 } : prompt,
  );
  const study = await finishedStudy(assay, { fake });
  expect((await ended(assay, study)).experiments).toMatchObject([{ errorRate: 0 }]);
});

test("a long unbroken series of failures halts the experiment", async () => {
  await using fake = await startFakeProvider(() => ({ status: 400 }));
  const study = await finishedStudy(assay, { fake, examples: 500, runtime: { maxConcurrency: 1 } });
  expect(await ended(assay, study)).toMatchObject({
    status: "FAILED",
    experiments: [{ job: { status: "ERROR", failureReason: expect.stringMatching(/20 calls failed in a row.*400/) } }],
  });
  expect(fake.callCount).toBeLessThanOrEqual(21);
});

test("quick refusals among slow replies are no series", async () => {
  const replies = gate();
  await using fake = await startFakeProvider(({ number, prompt }) => {
    if (number === 50) replies.open();
    return number % 5 === 0 ? replies.opened.then(() => prompt) : CONTEXT_OVERFLOW;
  });
  const study = await finishedStudy(assay, { fake, examples: 50, runtime: { maxConcurrency: 32 } });
  expect(await ended(assay, study)).toMatchObject({ status: "COMPLETED", experiments: [{ errorRate: 0.8 }] });
});

test("one call that hangs holds up no other", async () => {
  const last = gate();
  await using fake = await startFakeProvider(({ number, prompt }) => {
    if (number === 600) last.open();
    return number === 1 ? last.opened.then(() => prompt) : prompt;
  });
  const study = await draftStudy(assay, { fake, examples: 600 });
  await start(assay, study);
  expect((await expectWhole(assay, study)).status).toBe("COMPLETED");
});

test("disabling a runtime halts the studies that are using it", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const study = await draftStudy(assay, { fake, runtime: { name: "Costly", ...SIDE_BY_SIDE } });
  await start(assay, study);
  await expect.poll(() => fake.inFlight).toBe(4);
  await assay.mutate("updateRuntime", { id: study.runtimeId, enabled: false }, "runtime { id }");
  expect((await ended(assay, study)).endReason).toContain('"Costly" has been disabled');
});

test("an endpoint that was working and goes away for a while fails no run", async () => {
  const attempts = new Map();
  let isBack = false;
  await using fake = await startFakeProvider(({ number, prompt }) => {
    if (number <= 5 || isBack) return prompt;
    attempts.set(prompt, (attempts.get(prompt) ?? 0) + 1);
    isBack = attempts.get(prompt) === 4;
    return { status: 502 };
  });
  const study = await finishedStudy(assay, { fake, examples: 30 });
  expect((await ended(assay, study)).experiments).toMatchObject([{ runCount: 30, errorRate: 0 }]);
});

test("every billed attempt is counted on its run and in the study's spend, whether or not it answered", async () => {
  const billed = { body: { choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } } };
  const hopeless = { status: 400, body: { ...CONTEXT_OVERFLOW.body, usage: billed.body.usage } };
  const attemptsAt = (prompt) => fake.requests.filter((request) => request.prompt === prompt).length;
  await using fake = await startFakeProvider(({ prompt }) => {
    if (prompt === "q0") return hopeless;
    return attemptsAt(prompt) === 1 ? billed : prompt;
  });
  const pricing = { inputUsdPerMillion: 100_000, outputUsdPerMillion: 0 };
  const study = await finishedStudy(assay, { fake, examples: 2, candidates: [{ pricing }] });
  expect(await runsFrom(study)).toMatchObject([
    { output: null, costSummary: { total: { cost: 1 } } },
    { output: "q1", costSummary: { total: { cost: 2 } } },
  ]);
  expect((await ended(assay, study)).spentUsd).toBe(3);
});

test("Anthropic is asked to cache the messages before the first variable", async () => {
  await using fake = await startFakeProvider();
  const prompt = ["Be brief.", "Be kind.", "{{question}}"].map((content, at) => ({
    role: at < 2 ? "SYSTEM" : "USER",
    content,
  }));
  await finishedStudy(assay, { fake, examples: 1, runtime: { provider: "ANTHROPIC" }, candidates: [{ prompt }] });
  expect(fake.requests[0].rawBody.match(/"[^"]*","cache_control"/g)).toEqual(['"Be kind.","cache_control"']);
});
