import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { CONTEXT_OVERFLOW, startFakeProvider } from "../../support/fake-provider.ts";
import { agreeable, ended, judgeOn, resume, start } from "../../support/running.ts";
import { activeDataset, draftStudy, finishedStudy, numberedExamples } from "../../support/studies.ts";

const assay = await assayForFile();

/** A dollar a call. */
const pricing = { inputUsdPerMillion: 100_000, outputUsdPerMillion: 0 };

async function resumePlan({ id }, args = "retryFailed: true") {
  const fields = "candidateCount modelInvocationCount evaluatorCallCount estimatedCost problems";
  return (await assay.node(id, "Study", `resumePlan(${args}) { ${fields} }`)).resumePlan;
}

test("a plan that was confirmed before a candidate was added does not start", async () => {
  const study = await draftStudy(assay);
  const checksum = async () => (await assay.node(study.id, "Study", "runPlan { checksum }")).runPlan.checksum;
  const planChecksum = await checksum();
  await expect(start(assay, study, { planChecksum, repetitions: 2 })).rejects.toMatchObject({ code: "CONFLICT" });
  await assay.mutate(
    "addCandidate",
    { ...study.candidates[0].input, studyId: study.id, name: "late" },
    "candidate { id }",
  );
  await expect(start(assay, study, { planChecksum })).rejects.toThrow("has changed since its plan was read");
  expect(await resumePlan(study)).toBeNull();
  await start(assay, study, { planChecksum: await checksum() });
  expect((await ended(assay, study)).experiments).toHaveLength(2);
});

test("the plan of a resume counts the calls that it then makes", async () => {
  await using fake = await startFakeProvider((request) => {
    if (request.prompt === "q1") return CONTEXT_OVERFLOW;
    return request.model === "judge" && request.prompt.includes("q2") ? "Hmm." : agreeable(request);
  });
  const study = await finishedStudy(assay, { fake, evaluators: [judgeOn(fake)] });
  const nothing = { candidateCount: 0, modelInvocationCount: 0, evaluatorCallCount: 0, estimatedCost: 0 };
  expect(await resumePlan(study, "retryFailed: false")).toMatchObject(nothing);
  expect(await resumePlan(study)).toMatchObject({
    modelInvocationCount: 1,
    evaluatorCallCount: 2,
    estimatedCost: null,
  });
  const before = fake.callCount;
  fake.script = agreeable;
  await resume(assay, study);
  await ended(assay, study);
  expect(fake.callCount - before).toBe(3);
});

test("a cap with no room for a call is refused, with one that has", async () => {
  await using fake = await startFakeProvider(({ prompt }) => prompt);
  const study = await finishedStudy(assay, {
    fake,
    examples: 10,
    candidates: [{ pricing }],
    start: { maxCostUsd: 3.5 },
  });
  const before = fake.callCount;
  const { problems } = await resumePlan(study);
  expect(problems).toEqual([expect.stringMatching(/no room for another call.*at least \$/)]);
  for (const maxCostUsd of [null, 1]) await expect(resume(assay, study, { maxCostUsd })).rejects.toThrow(problems[0]);
  expect(await resumePlan(study, "maxCostUsd: 20")).toMatchObject({ modelInvocationCount: 10 - before, problems: [] });
  await resume(assay, study, { maxCostUsd: Number(/at least \$([\d.]+\d)/.exec(problems[0])[1]) });
  await ended(assay, study);
  expect(fake.callCount).toBeGreaterThan(before);
});

test("the plan of a spec starts the study that it makes, unless its dataset has grown since", async () => {
  const specOf = (dataset) => ({
    dataset,
    prompts: { new: "Say {{question}}" },
    models: ["mock/echo"],
    metrics: ["contains"],
  });
  const planOf = async (spec) => (await assay.mutate("planStudy", { spec }, "runPlan { checksum }")).checksum;
  const startAs = async (spec, planChecksum) =>
    start(assay, await assay.mutate("applyStudy", { spec }, "study { id }"), { planChecksum });

  const inline = specOf({ name: "growing", examples: numberedExamples(3), limit: 2 });
  await startAs(inline, await planOf(inline));
  const named = specOf("growing");
  const confirmed = await planOf(named);
  expect(confirmed).not.toBe(await planOf(inline));
  await activeDataset(assay, 6, { name: "growing" });
  await expect(startAs(named, confirmed)).rejects.toMatchObject({ code: "CONFLICT" });
});

test("a resume is estimated from what its runs have cost, as the cap that it suggests is", async () => {
  await using fake = await startFakeProvider(({ prompt }) => prompt);
  const study = await finishedStudy(assay, {
    fake,
    examples: 40,
    candidates: [{ pricing }],
    start: { maxCostUsd: 10 },
  });
  const { modelInvocationCount, estimatedCost } = await resumePlan(study);
  expect(modelInvocationCount).toBeLessThan(40);
  expect(estimatedCost).toBeCloseTo(modelInvocationCount, 9);
});
