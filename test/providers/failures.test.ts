import { afterEach, expect, test, vi } from "vitest";
import { CONTEXT_OVERFLOW, OUT_OF_QUOTA, rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { callFake } from "../support/model-calls.ts";

afterEach(() => vi.unstubAllEnvs());

async function failureOf(provider, reply, call = {}) {
  await using fake = await startFakeProvider(() => reply);
  const result = await callFake(fake, provider, call);
  expect(fake.callCount).toBe(1);
  return result.failure;
}

const refusal = (status, error, headers = {}) => ({ status, headers, body: { error } });
const googleQuota = (quotaId) =>
  refusal(429, {
    message: "You exceeded your current quota, please check your plan and billing details.",
    details: [{ violations: [{ quotaId }] }, { retryDelay: "7s" }],
  });

test.each([
  ["throttled", "OPENAI", "a rate limit", rateLimited()],
  ["throttled", "GOOGLE", "a quota per minute", googleQuota("GenerateRequestsPerMinutePerProjectPerModel")],
  ["throttled", "OPENAI_COMPATIBLE", "a rate limit inside a 200", refusal(200, { code: 429, message: "Slow down" })],
  ["overloaded", "ANTHROPIC", "a 529", refusal(529, { type: "overloaded_error" })],
  ["overloaded", "OPENAI_COMPATIBLE", "a full queue", { status: 503 }],
  ["retry", "OPENAI", "a 500", { status: 500 }],
  ["retry", "OPENAI", "a 408", { status: 408 }],
  ["retry", "OPENAI", "a proxy's error page", { status: 502, fault: "html" }],
  ["retry", "OPENAI", "a web page", { fault: "html" }],
  ["retry", "OPENAI", "a reset", { fault: "reset" }],
  ["retry", "OPENAI", "a 400 that asks for a retry", refusal(400, {}, { "x-should-retry": "true" })],
  ["retry", "OPENAI_COMPATIBLE", "no choices", { body: { choices: [] } }],
  ["retry", "OPENAI_COMPATIBLE", "a failed choice", { body: { choices: [{ message: {}, error: { code: 502 } }] } }],
  ["retry", "ANTHROPIC", "another API's reply", { body: { choices: [] } }],
  ["retry", "GOOGLE", "another API's reply", { body: { choices: [] } }],
  ["fail", "OPENAI", "a 500 that forbids a retry", refusal(500, {}, { "x-should-retry": "false" })],
  ["fail", "OPENAI", "a context overflow", CONTEXT_OVERFLOW],
  ["fail", "OPENAI", "a filtered prompt", refusal(400, { code: "content_filter" })],
  ["fail", "OPENAI", "a request above the allowance", refusal(429, { message: "Request too large for gpt-4.1" })],
  ["fail", "OPENAI", "100 MB", { fault: "huge" }],
  ["fail", "OPENAI_COMPATIBLE", "an overflow as a 500", refusal(500, { type: "exceed_context_size_error" })],
  ["fail", "OPENAI_COMPATIBLE", "moderation", refusal(403, { metadata: { flagged_input: "..." } })],
  ["fail", "ANTHROPIC", "an overflow", refusal(400, { message: "prompt is too long: 250000 tokens" })],
  ["fail", "HTTP", "a refused example", { status: 422 }],
  ["fail", "HTTP", "no output", { body: { answer: 4 } }],
  ["fail", "HTTP", "deep nesting", { body: `{"output":${"[".repeat(99)}${"]".repeat(99)}}` }],
  ["halt", "OPENAI", "no quota", OUT_OF_QUOTA],
  ["halt", "OPENAI", "an unknown model", refusal(404, { code: "model_not_found" })],
  ["halt", "OPENAI", "an unsupported value", refusal(400, { code: "unsupported_value" })],
  ["halt", "OPENAI_COMPATIBLE", "no credit", refusal(402, { code: 402 })],
  ["halt", "ANTHROPIC", "a spend cap", refusal(429, { details: { error_code: "enforced_spend_limit_reached" } })],
  ["halt", "ANTHROPIC", "no credit", refusal(400, { message: "Your credit balance is too low" })],
  ["halt", "GOOGLE", "a quota per day", googleQuota("GenerateRequestsPerDayPerProjectPerModel")],
  ["halt", "GOOGLE", "a bad key", refusal(400, { details: [{ reason: "API_KEY_INVALID" }] })],
  ["halt", "HTTP", "a bad key", { status: 401 }],
])("%s: %s answers with %s", async (kind, provider, _, reply) => {
  expect(await failureOf(provider, reply)).toMatchObject({ kind });
});

test("a refusal that names a parameter halts only where that parameter was sent", async () => {
  const reply = refusal(400, { message: "`temperature` is deprecated for this model." });
  expect(await failureOf("ANTHROPIC", reply, { parameters: { temperature: 0 } })).toMatchObject({
    kind: "halt",
    reason: expect.stringContaining("`temperature` is deprecated"),
  });
  expect(await failureOf("ANTHROPIC", reply)).toMatchObject({ kind: "fail" });
});

test.each([
  [rateLimited(), null],
  [rateLimited(2), 2000],
  [refusal(429, {}, { "retry-after": "2", "retry-after-ms": "250" }), 250],
  [refusal(429, {}, { "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }), 0],
  [refusal(429, {}, { "retry-after": "soon" }), null],
  [googleQuota("PerMinute"), 7000],
])("reads how long to wait from %j", async (reply, retryAfterMs) => {
  expect(await failureOf("OPENAI", reply)).toMatchObject({ retryAfterMs });
});

test("a call that hangs times out, and says which setting to raise", async () => {
  await using fake = await startFakeProvider(() => ({ fault: "hang" }));
  const { failure } = await callFake(fake, "OPENAI", { endpoint: { timeoutMs: 50 } });
  expect(failure).toMatchObject({ kind: "retry", reason: expect.stringContaining("timeoutMs") });
});

test("a redirect is not followed", async () => {
  await using target = await startFakeProvider();
  const failure = await failureOf("HTTP", { status: 307, headers: { location: target.pipelineUrl } });
  expect(failure.kind).toBe("halt");
  expect(target.callCount).toBe(0);
});

test("https to a server that speaks plain http halts", async () => {
  await using fake = await startFakeProvider();
  const { failure } = await callFake(fake, "OPENAI", { endpoint: { baseUrl: fake.url.replace("http", "https") } });
  expect(failure).toMatchObject({ kind: "halt", reason: expect.stringContaining("secure connection") });
});

const KEY = "sk-proj-Zq81LmXw40TbVn77Hy9K";

test.each([200, 400, 401, 429, 500])("no part of a key that a %i echoes is kept", async (status) => {
  vi.stubEnv("ASSAY_SECRET_TEST", KEY);
  const message = `Bad: ${KEY} or "sk-proj-****Hy9K" or ...Hy9K or Zq81LmXw40T`;
  const failure = await failureOf("OPENAI", refusal(status, { message }), {
    endpoint: { secretRef: "env://ASSAY_SECRET_TEST" },
  });
  expect(failure.reason).not.toMatch(/sk-|Hy9K|Zq81/);
});

test("a key that a pipeline echoes in its output is hidden", async () => {
  vi.stubEnv("ASSAY_SECRET_TEST", KEY);
  await using fake = await startFakeProvider(({ key }) => `Called with ${key}.`);
  const reply = await callFake(fake, "HTTP", { endpoint: { secretRef: "env://ASSAY_SECRET_TEST" } });
  expect(reply.output).toBe("Called with [hidden].");
});
