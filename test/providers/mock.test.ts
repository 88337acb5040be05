import { expect, test } from "vitest";
import { callModel } from "../../src/providers/call-model.ts";
import { MOCK_ENDPOINT } from "../../src/providers/endpoint.ts";
import { NO_PARAMETERS } from "../../src/providers/parameters.ts";

const CONTEXT = "We opened in 2019. Refunds take 5 days. Shipping is free in the EU.";
const PROMPT = `Answer briefly.\n\nContext: ${CONTEXT}\n\nQuestion: How long do refunds take?\nAnswer:`;

function ask(model, content, maxTokens = null) {
  const parameters = { ...NO_PARAMETERS, maxTokens };
  const messages = [{ role: "USER", content }];
  return callModel({ endpoint: MOCK_ENDPOINT, model, messages, parameters, pricing: null, input: {} });
}

test.each([
  ["echo", PROMPT],
  ["first-sentence", "We opened in 2019."],
  ["best-sentence", "Refunds take 5 days."],
  ["short-answer", "5 days"],
])("%s answers from the prompt alone", async (model, output) => {
  expect(await ask(model, PROMPT)).toMatchObject({ output, finishReason: "stop" });
});

test("the question may come first, without a label", async () => {
  expect(await ask("best-sentence", `Is shipping free?\n${CONTEXT}`)).toMatchObject({
    output: "Shipping is free in the EU.",
  });
});

test("with no context there is no answer", async () => {
  expect(await ask("short-answer", "Why?")).toMatchObject({ ok: true, output: "" });
});

test("maxTokens cuts the answer between characters", async () => {
  expect(await ask("echo", "ab🙂cd", 1)).toMatchObject({ output: "ab", finishReason: "length" });
});
