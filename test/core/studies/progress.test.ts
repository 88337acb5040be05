import { expect, test } from "vitest";
import { toId } from "../../../src/base/ids.ts";
import { assayForFile, startAssay } from "../../support/assay.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../../support/fake-provider.ts";
import { countStatements } from "../../support/statements.ts";
import { SIDE_BY_SIDE } from "../../support/running.ts";
import { draftStudy, finishedStudy } from "../../support/studies.ts";

const assay = await assayForFile();

const FIELDS = `status totalCount executedCount evaluatedCount errorCount fraction costUsd
  activeCandidates { name } experiments { status executedCount }`;
const pricing = { inputUsdPerMillion: 2, outputUsdPerMillion: 8 };
const usage = { prompt: 1000, completion: 100 };
const CALL_COST = 0.0028;

const watch = (client, id) =>
  client.subscribe(`subscription ($id: ID!) { studyProgress(studyId: $id) { ${FIELDS} } }`, { id });
const progressOf = async ({ id }) => (await assay.node(id, "Study", `progress { ${FIELDS} }`)).progress;

test("a subscriber follows a draft through its start to its end, and the counts never fall", async () => {
  await using fake = await startFakeProvider(({ prompt }) =>
    prompt === "q3" ? CONTEXT_OVERFLOW : { text: prompt, usage, delayMs: 5 },
  );
  const study = await draftStudy(assay, { fake, examples: 30, candidates: [{ pricing }, { pricing }] });
  await using progress = watch(assay, study.id);
  await expect.poll(() => progress.events).toMatchObject([{ status: "DRAFT", totalCount: 0, fraction: 0, costUsd: 0 }]);
  await assay.mutate("startStudy", { id: study.id, repetitions: 2 }, "study { id }");
  await progress.done;

  expect(progress.events.at(-1)).toEqual({
    status: "COMPLETED",
    totalCount: 120,
    executedCount: 120,
    evaluatedCount: 116,
    errorCount: 4,
    fraction: 1,
    costUsd: expect.closeTo(116 * CALL_COST, 9),
    activeCandidates: [],
    experiments: Array(2).fill({ status: "COMPLETED", executedCount: 60 }),
  });
  expect(await progressOf(study)).toEqual(progress.events.at(-1));
  const counts = progress.events.map((event) => event.executedCount);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});

test("one who joins late, on another server, gets the stored state and then the cancellation", async () => {
  await using fake = await startFakeProvider(({ prompt }) => (prompt === "q0" ? { fault: "hang" } : prompt));
  const study = await draftStudy(assay, { fake, runtime: SIDE_BY_SIDE });
  await assay.mutate("startStudy", { id: study.id }, "study { id }");
  await expect.poll(async () => (await progressOf(study)).evaluatedCount, { timeout: 10_000 }).toBe(3);

  await using other = await startAssay({ databaseUrl: assay.databaseUrl, worker: false });
  await using progress = watch(other, study.id);
  const running = { status: "RUNNING", executedCount: 3, fraction: 0.75, costUsd: null };
  await expect.poll(() => progress.events).toMatchObject([{ ...running, activeCandidates: [{ name: "c1" }] }]);
  await assay.mutate("cancelStudy", { id: study.id }, "study { id }");
  await progress.done;
  expect(progress.events.at(-1)).toMatchObject({ ...running, status: "CANCELLED", activeCandidates: [] });
});

test("an ended study sends its state once and completes", async () => {
  await using progress = watch(assay, (await finishedStudy(assay)).id);
  await progress.done;
  expect(progress.events).toMatchObject([{ status: "COMPLETED", executedCount: 4, fraction: 1 }]);
});

test("an unknown study is refused", async () => {
  await using progress = watch(assay, toId("Study", 999_999));
  await expect(progress.done).rejects.toMatchObject({ code: "NOT_FOUND", field: "studyId" });
});

test("the cost counts judges, and not the outputs that were reused", async () => {
  await using fake = await startFakeProvider(({ model, prompt }) => ({
    text: model === "judge" ? '{"label": "correct"}' : prompt,
    usage,
  }));
  const judge = { type: "LLM_JUDGE", provider: "OPENAI_COMPATIBLE", model: "judge", baseUrl: fake.url, pricing };
  const first = await finishedStudy(assay, {
    fake,
    candidates: [{ pricing }],
    evaluators: [{ ...judge, metrics: [{ name: "correctness" }] }],
  });
  expect((await progressOf(first)).costUsd).toBeCloseTo(8 * CALL_COST, 9);

  const again = { evaluators: [], candidates: [first.candidates[0].input], start: { reuseOutputs: true } };
  expect(await progressOf(await finishedStudy(assay, again))).toMatchObject({ evaluatedCount: 4, costUsd: 0 });
});

test("twenty subscribers share the reads of a change", async () => {
  await using quiet = await startAssay({ databaseUrl: assay.databaseUrl, worker: false });
  const study = await draftStudy(assay);
  await using stack = new AsyncDisposableStack();
  const subscribers = Array.from({ length: 20 }, () => stack.use(watch(quiet, study.id)));
  await expect.poll(() => subscribers.every(({ events }) => events.length === 1)).toBe(true);
  const count = await countStatements(quiet, async () => {
    await assay.mutate("archiveStudy", { id: study.id }, "study { id }");
    await Promise.all(subscribers.map(({ done }) => done));
  });
  expect(subscribers.map(({ events }) => events.at(-1).status)).toEqual(Array(20).fill("ARCHIVED"));
  expect(count).toBeLessThan(10);
});
