import { expect, test } from "vitest";
import { scoreRemotely } from "../../src/scorers/enquiry.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { exampleOf, metricOf } from "../support/metrics.ts";

async function ask(reply): Promise<any> {
  await using fake = await startFakeProvider(() => reply);
  const evaluator = { type: "HTTP", provider: null, baseUrl: fake.evaluatorUrl, secretRef: null, timeoutMs: 30_000 };
  const metric = metricOf("HTTP", "tone", { output: "text", strict: true }, { scorer: "politeness" });
  const subject = { example: exampleOf({ q: "Hi?" }, { a: "Hello" }), output: '{"text":"Yo"}' };
  return { ...(await scoreRemotely(evaluator, metric, subject)), sent: fake.requests[0].body };
}

test("a scoring service gets the metric, the example and the output", async () => {
  const { sent, verdict, usage } = await ask({ body: { score: 0.25, label: "curt", explanation: "Too short." } });

  expect(sent).toEqual({
    metric: "tone",
    scorer: "politeness",
    options: { output: "text", strict: true },
    input: { q: "Hi?" },
    output: "Yo",
    reference: "Hello",
    reference_output: { a: "Hello" },
    metadata: {},
  });
  expect(verdict).toEqual({
    score: 0.25,
    label: "curt",
    explanation: "Too short.",
    error: null,
    metadata: { extracted: "Yo" },
  });
  expect(usage).toMatchObject({ promptCost: 0, completionCost: 0 });
});

test("what a service says it spent is counted", async () => {
  const { usage } = await ask({
    body: { score: 1, usage: { prompt_tokens: 9, prompt_cost: 0.5, completion_cost: 0 } },
  });
  expect(usage).toMatchObject({ promptTokens: 9, promptCost: 0.5, completionCost: 0 });
});

test.each([{ score: 1.5 }, { score: null }, [1]])("the reply %j is a scoring error", async (body) => {
  expect((await ask({ body })).verdict).toMatchObject({ score: null, explanation: JSON.stringify(body) });
});

test.each([
  [true, { score: 1, label: null }],
  [0.5, { score: 0.5 }],
  [
    { score: false, label: "rude" },
    { score: 0, label: "rude" },
  ],
  [{ label: "curt" }, { score: null, label: "curt" }],
  ['"curt"', { score: null, label: "curt" }],
])("the reply %j is taken", async (body, verdict) => {
  expect((await ask({ body })).verdict).toMatchObject({ ...verdict, error: null });
});

test("a service that fails is retried, and its message is kept", async () => {
  const { failure } = await ask({ status: 500, body: { detail: "Model not loaded" } });
  expect(failure).toMatchObject({ kind: "retry", reason: expect.stringContaining("Model not loaded") });
});
