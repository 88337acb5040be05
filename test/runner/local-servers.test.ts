import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { BusySpell } from "../../src/runner/pacing/busy-spell.ts";
import { assayForFile } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { BROKEN_OFF, CACHE_FULL, ollamaReply, REPETITION } from "../support/local-servers.ts";
import { priced } from "../support/prices.ts";
import { ended, expectWhole, gate, runsOf, start } from "../support/running.ts";
import { draftStudy, finishedStudy } from "../support/studies.ts";

const assay = await assayForFile();
const ONE_AT_A_TIME = { maxConcurrency: 1 };
const GENERATION_MS = 50;
const SPENDING = "status spentUsd possiblyBilledUsd";

async function retriedCount() {
  const metrics = await (await assay.request("/metrics")).text();
  return Number(/outcome="retry"} (\d+)/.exec(metrics)?.[1] ?? 0);
}

test("a reply that Ollama breaks off is scored as cut off, and a capped study goes on", async () => {
  await using fake = await startFakeProvider(({ number }) => (number === 1 ? BROKEN_OFF : ollamaReply(10, 5)));
  const candidates = priced(1, { maxTokens: 20 });
  const study = await finishedStudy(assay, { fake, examples: 4, candidates, start: { maxCostUsd: 1 } });
  expect(await assay.node(study.id, "Study", SPENDING)).toEqual({
    status: "COMPLETED",
    spentUsd: expect.closeTo(0.03, 9),
    possiblyBilledUsd: expect.closeTo(0.04, 9),
  });
  await expectWhole(assay, study);
  const [id] = study.experimentIds;
  expect(await runsOf(assay, { id })).toContainEqual(expect.objectContaining({ output: REPETITION, error: null }));
  expect(await assay.node(id, "Experiment", "troubles { kind count }")).toEqual({
    troubles: [{ kind: "CUT_OFF", count: 1 }],
  });
});

test("replies that Ollama breaks off use up the cap, and never pass it", async () => {
  await using fake = await startFakeProvider(() => BROKEN_OFF);
  const study = await finishedStudy(assay, { fake, examples: 30, candidates: priced(1), start: { maxCostUsd: 0.1 } });
  expect(await assay.node(study.id, "Study", SPENDING)).toEqual({
    status: "CANCELLED",
    spentUsd: 0,
    possiblyBilledUsd: expect.closeTo(0.1, 9),
  });
  expect(fake.callCount).toBe(10);
});

test("an Ollama whose whole replies count no tokens halts a capped study", async () => {
  await using fake = await startFakeProvider(() => ollamaReply(0, 0));
  const study = await finishedStudy(assay, { fake, candidates: priced(1), start: { maxCostUsd: 1 } });
  expect((await ended(assay, study)).endReason).toContain("did not report its usage");
});

test("a restart fails no run, though calls go one at a time", async () => {
  const reached = gate();
  const first = await startFakeProvider(({ number, prompt }) => {
    if (number < 3) return prompt;
    reached.open();
    return { fault: "hang" };
  });
  const study = await draftStudy(assay, { fake: first, examples: 6, runtime: ONE_AT_A_TIME });
  const before = await retriedCount();
  await start(assay, study);
  await reached.opened;
  await first.close();
  await expect.poll(retriedCount, { timeout: 20_000 }).toBeGreaterThanOrEqual(before + 8);
  await using _second = await startFakeProvider(undefined, { port: Number(new URL(first.url).port) });
  expect((await ended(assay, study)).experiments).toMatchObject([{ runCount: 6, errorRate: 0 }]);
});

test("nor does a restart behind a gateway", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) =>
    number < 3 || number > 10 ? prompt : { status: 502, fault: "html" },
  );
  const study = await finishedStudy(assay, { fake, examples: 6, runtime: ONE_AT_A_TIME });
  expect((await ended(assay, study)).experiments).toMatchObject([{ runCount: 6, errorRate: 0 }]);
});

test("bad inputs in a row are no outage, though calls go one at a time", async () => {
  await using fake = await startFakeProvider(({ number, prompt }) => (number < 3 ? prompt : { status: 500 }));
  const study = await finishedStudy(assay, { fake, examples: 4, runtime: ONE_AT_A_TIME });
  expect((await ended(assay, study)).experiments).toMatchObject([{ runCount: 4, errorRate: 0.5 }]);
  expect(fake.callCount).toBe(2 + 2 * 4);
});

test("calls that overflow a shared cache are sent again with fewer open, and fail only alone", async () => {
  // llama.cpp fails every call that is open when its cache overflows.
  const crowded = new Set();
  const open = new Set();
  let aloneCount = 0;
  await using fake = await startFakeProvider(async ({ number, prompt }) => {
    open.add(number);
    if (open.size > 1) for (const each of open) crowded.add(each);
    await setTimeout(GENERATION_MS);
    open.delete(number);
    if (prompt === "q0" && !crowded.has(number)) aloneCount++;
    return prompt === "q0" || crowded.has(number) ? CACHE_FULL : prompt;
  });
  const study = await finishedStudy(assay, { fake, examples: 30, runtime: { maxConcurrency: 4 } });
  expect((await ended(assay, study)).experiments).toMatchObject([{ runCount: 30, progress: { errorCount: 1 } }]);
  expect(aloneCount).toBe(4);
  expect(crowded.size).toBeLessThan(16);
});

test("calls go side by side again once the shared cache has room", async () => {
  const together = gate();
  await using fake = await startFakeProvider(({ number, prompt }) => {
    if (number === 4) together.open();
    if (number <= 4) return together.opened.then(() => CACHE_FULL);
    if (number === 5) fake.maxInFlight = 0;
    return { text: prompt, delayMs: GENERATION_MS };
  });
  await expectWhole(assay, await finishedStudy(assay, { fake, examples: 100, runtime: { maxConcurrency: 4 } }));
  expect(fake.maxInFlight).toBe(4);
});

test("a model is loaded before its turn's first call, so that no latency holds the load", async () => {
  const events = [];
  const onLoad = async (model) => void events.push(`load ${await setTimeout(GENERATION_MS, model)}`);
  const script = ({ model }) => (events.push(model), ollamaReply(10));
  await using fake = await startFakeProvider(script, { onLoad });
  await finishedStudy(assay, { fake, examples: 3, candidates: [{ name: "a" }, { name: "b" }] });
  const models = fake.requests.map(({ model }) => model);
  const isNewTurn = (at) => at > 0 && models[at] !== models[at - 1];
  expect(models.toSorted()).toEqual(["a", "a", "a", "b", "b", "b"]);
  expect(events).toEqual(models.flatMap((model, at) => (isNewTurn(at) ? [`load ${model}`, model] : [model])));
});

test.for([
  [{ id: "a:latest", owned_by: "library" }, ["load a", "a"]],
  [{ id: "hf.co/team/Some-GGUF:Q4", owned_by: "team" }, ["load a", "a"]],
  [{ id: "team/model:Q4", owned_by: "llamacpp" }, ["a"]],
  [{ id: "openai/gpt-oss", owned_by: "openai" }, ["a"]],
])("a server that lists %j gets %j, though it has not answered yet", async ([model, expected]) => {
  const events = [];
  const onLoad = async (name) => void events.push(`load ${name}`);
  await using fake = await startFakeProvider(() => (events.push("a"), "4"), {
    onLoad,
    list: () => ({ body: { data: [model] } }),
  });
  await finishedStudy(assay, { fake, examples: 1, candidates: [{ name: "a" }] });
  expect(events).toEqual(expected);
});

test("a server whose list is away is asked again only until it has answered a call", async () => {
  let [isAway, askCount] = [false, 0];
  const list = () => (isAway ? (askCount++, { status: 502 }) : { body: { data: [] } });
  await using fake = await startFakeProvider(({ number, prompt }) => (number === 1 ? { status: 502 } : prompt), {
    list,
  });
  const study = await draftStudy(assay, { fake, examples: 30, runtime: ONE_AT_A_TIME });
  isAway = true;
  await start(assay, study);
  await ended(assay, study);
  expect(askCount).toBeGreaterThan(1);
  expect(askCount).toBeLessThan(5);
});

test("a restart fails no run of a model that has had no turn yet", async () => {
  let failedCount = 0;
  const list = () => ({ body: { data: [{ id: "a:latest", owned_by: "library" }] } });
  await using fake = await startFakeProvider(
    ({ model }) => (model !== fake.requests[0].model && ++failedCount <= 8 ? { status: 502 } : ollamaReply(10)),
    { list },
  );
  const study = await finishedStudy(assay, { fake, examples: 2, candidates: [{ name: "a" }, { name: "b" }] });
  expect((await ended(assay, study)).experiments).toMatchObject([{ errorRate: 0 }, { errorRate: 0 }]);
});

test("only the work since the process last rested can have kept a reply waiting", () => {
  const spell = new BusySpell();
  const readings = [
    [10, 0],
    [30, 0],
    [35, 4],
    [37, 4],
  ];
  expect(readings.map(([now, idleMs]) => spell.msAt(now, idleMs))).toEqual([10, 30, 1, 3]);
});
