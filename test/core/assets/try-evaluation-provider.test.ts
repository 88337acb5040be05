import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../../support/fake-provider.ts";

const assay = await assayForFile({ worker: false });
const SUBJECT = { example: { input: { question: "2 + 2?" }, output: { answer: "4" } }, output: "Answer: 4" };

const tryOn = (provider) =>
  assay.mutate(
    "tryEvaluationProvider",
    { name: "draft", ...SUBJECT, ...provider },
    "scores { name score explanation extracted error costUsd }",
  );

test("each built-in metric scores the reply, and a broken pattern is refused", async () => {
  const picked = (extract) => ({ name: "picked", scorer: "exact_match", options: { extract } });
  expect(await tryOn({ type: "BUILTIN", metrics: [{ name: "exact_match" }, picked(": (\\d+)")] })).toMatchObject([
    { name: "exact_match", score: 0, costUsd: 0 },
    { name: "picked", score: 1, extracted: "4" },
  ]);
  await expect(tryOn({ type: "BUILTIN", metrics: [picked("(")] })).rejects.toMatchObject({
    field: "metrics.0.options",
  });
});

test("a judge is asked once for each metric that it can try, and nothing is saved", async () => {
  await using fake = await startFakeProvider(({ messages }) =>
    messages[0].content.includes("Be brief") ? JSON.stringify({ reason: "It is brief.", score: 1 }) : OUT_OF_QUOTA,
  );
  const scores = await tryOn({
    type: "LLM_JUDGE",
    provider: "OPENAI_COMPATIBLE",
    baseUrl: fake.url,
    model: "judge",
    pricing: { inputUsdPerMillion: 1, outputUsdPerMillion: 1 },
    metrics: [
      { name: "rubric", options: { criteria: "Be brief" } },
      { name: "correctness" },
      { name: "preference", options: { baseline: "other" } },
    ],
  });
  expect(scores).toMatchObject([
    { score: 1, explanation: "It is brief.", error: null },
    { score: null, error: expect.stringContaining("quota") },
    { score: null, error: expect.stringContaining("only a study") },
  ]);
  expect([scores[0].costUsd > 0, fake.requests.length]).toEqual([true, 2]);
  expect(await assay.query("{ runtimes { edges { cursor } } evaluationProviders { edges { cursor } } }")).toEqual({
    runtimes: { edges: [] },
    evaluationProviders: { edges: [] },
  });
});
