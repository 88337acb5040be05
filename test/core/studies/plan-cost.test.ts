import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { agreeable, expectWhole, judgeOn, start } from "../../support/running.ts";
import { priced, pricing } from "../../support/prices.ts";
import { draftStudy } from "../../support/studies.ts";

const assay = await assayForFile();

test("a cap on a model or a judge with no price is refused", async () => {
  await using fake = await startFakeProvider();
  const model = await draftStudy(assay, { fake, candidates: [{ name: "unpriced" }] });
  await expect(start(assay, model, { maxCostUsd: 1 })).rejects.toThrow(/No price.*"unpriced"/);
  const judged = await draftStudy(assay, {
    fake,
    candidates: priced(1),
    evaluators: [judgeOn(fake, { name: "Wise" })],
  });
  await expect(start(assay, judged, { maxCostUsd: 1 })).rejects.toThrow(/No price.*"Wise"/);
  expect(fake.callCount).toBe(0);
});

test("the plan refuses a cap where nothing limits a reply, and names the fix", async () => {
  await using fake = await startFakeProvider();
  const { id } = await draftStudy(assay, { fake, candidates: [{ pricing }], evaluators: [judgeOn(fake, { pricing })] });
  const plans = "free: runPlan { problems } capped: runPlan(maxCostUsd: 1) { problems }";
  expect(await assay.node(id, "Study", plans)).toEqual({
    free: { problems: [] },
    capped: {
      problems: [expect.stringMatching(/"c1".*Give it max tokens/), expect.stringContaining("option maxTokens")],
    },
  });
});

test("the plan refuses a cap that a model's own limit would leave unspent, and the cap that it names runs", async () => {
  await using fake = await startFakeProvider();
  const candidates = [{ model: "gpt-5", pricing: { inputUsdPerMillion: 0, outputUsdPerMillion: 10 } }];
  const study = await draftStudy(assay, { fake, runtime: { provider: "OPENAI" }, candidates });
  for (const maxCostUsd of [2, 2.561]) {
    await expect(start(assay, study, { maxCostUsd })).rejects.toThrow(
      /may cost \$2.56.*maxTokens\), or set a cap of \$5.12/,
    );
  }
  await start(assay, study, { maxCostUsd: 5.12 });
  await expectWhole(assay, study);
});

test("the plan estimates replies and judges from earlier runs", async () => {
  await using fake = await startFakeProvider(agreeable);
  const options = { fake, candidates: [{ name: "estimated", pricing }], evaluators: [judgeOn(fake, { pricing })] };
  const study = await draftStudy(assay, options);
  const plan = "runPlan { estimatedCost estimatedCompletionCost estimatedEvaluationCost isCostAssumed }";
  const estimate = async () => (await assay.node(study.id, "Study", plan)).runPlan;
  expect(await estimate()).toMatchObject({ estimatedCost: expect.closeTo(8 * 0.6), isCostAssumed: true });
  await start(assay, study);
  await expectWhole(assay, study);
  expect(await estimate()).toEqual({
    estimatedCost: expect.closeTo(0.08, 9),
    estimatedCompletionCost: expect.closeTo(0.04, 9),
    estimatedEvaluationCost: expect.closeTo(0.04, 9),
    isCostAssumed: false,
  });
});
