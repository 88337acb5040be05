import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { draftStudy, finishedStudy, newEvaluator } from "../../support/studies.ts";

const assay = await assayForFile();

async function compare(baseline, comparison) {
  const document = `query ($a: ID!, $b: ID!) {
    result: compareCandidates(baselineCandidateId: $a, comparisonCandidateId: $b) {
      baseline { name } comparison { name } configuration { field baseline comparison changed }
      metrics { name baselineValue comparisonValue change warnings }
    }
  }`;
  return (await assay.query(document, { a: baseline.id, b: comparison.id })).result;
}

test("two candidates' settings and metrics stand side by side", async () => {
  const shared = await newEvaluator(assay, { name: "shared" });
  const own = (name, metrics) => newEvaluator(assay, { name, metrics });
  const strict = await own("strict", [{ name: "quality", scorer: "exact_match" }, { name: "token_f1" }]);
  const lenient = await own("lenient", [{ name: "quality", scorer: "contains" }]);
  const { candidates } = await finishedStudy(assay, {
    candidates: [
      { name: "plain", evaluationProviderIds: [shared, strict] },
      {
        name: "wordy",
        prompt: "Say {{question}}",
        evaluationProviderIds: [shared, lenient],
        parameters: { maxTokens: 50 },
      },
    ],
  });
  const { configuration, metrics, ...names } = await compare(candidates[0], candidates[1]);

  expect(names).toEqual({ baseline: { name: "plain" }, comparison: { name: "wordy" } });
  expect(configuration).toMatchObject([
    { field: "prompt", baseline: expect.stringMatching(/^asset \w+ v1$/), changed: true },
    { field: "model", changed: true },
    { field: "dataset", changed: false },
    { field: "runtime", baseline: null, changed: false },
    { field: "evaluation providers", baseline: "shared, strict", comparison: "shared, lenient", changed: true },
    { field: "temperature", changed: false },
    { field: "top-p", changed: false },
    { field: "max tokens", baseline: null, comparison: "50", changed: true },
    { field: "extra", changed: false },
  ]);
  expect(metrics.slice(0, 3)).toMatchObject([
    { name: "exact_match", baselineValue: 1, comparisonValue: 0, change: "REGRESSED", warnings: [] },
    { name: "quality", warnings: [expect.stringContaining("different evaluators")] },
    { name: "token_f1", baselineValue: 1, comparisonValue: null, change: "UNAVAILABLE" },
  ]);
});

test("it takes two different candidates of one dataset that have finished", async () => {
  const [a, b] = (await draftStudy(assay, { candidates: [{}, {}] })).candidates;
  await expect(compare(a, a)).rejects.toMatchObject({ code: "BAD_INPUT", message: "Pick two different candidates." });
  const [own, stranger] = [await finishedStudy(assay), await finishedStudy(assay)];
  await expect(compare(own.candidates[0], stranger.candidates[0])).rejects.toThrow("different datasets");
  await expect(compare(a, b)).rejects.toMatchObject({ code: "CONFLICT", field: "baselineCandidateId" });
});

test("candidates of two studies on one dataset are compared", async () => {
  const before = await finishedStudy(assay);
  const { datasetVersionId } = before;
  const after = await finishedStudy(assay, { datasetVersionId, candidates: [{ prompt: "Say {{question}}" }] });
  const { metrics } = await compare(before.candidates[0], after.candidates[0]);
  expect(metrics[0]).toMatchObject({ name: "exact_match", baselineValue: 1, comparisonValue: 0, warnings: [] });
});
