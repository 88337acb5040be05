import { afterEach, expect, test, vi } from "vitest";
import { CONTEXT_OVERFLOW, OUT_OF_QUOTA, rateLimited, startFakeProvider } from "../support/fake-provider.ts";
import { CACHE_FULL } from "../support/local-servers.ts";
import { callFake, callScripted } from "../support/model-calls.ts";

afterEach(() => vi.unstubAllEnvs());

const failureOf = async (provider, reply, call = {}) => (await callScripted(provider, reply, call)).failure;

const refusal = (status, error, headers = {}) => ({ status, headers, body: { error } });
const brokenOff = (finish_reason) => ({ body: { choices: [{ message: { content: "The ans" }, finish_reason }] } });
const googleQuota = (quotaId) =>
  refusal(429, {
    message: "You exceeded your current quota, please check your plan and billing details.",
    details: [{ violations: [{ quotaId }] }, { retryDelay: "7s" }],
  });

test.each([
  ["throttled", "OPENAI", "a rate limit", rateLimited()],
  ["throttled", "GOOGLE", "a quota per minute", googleQuota("GenerateRequestsPerMinutePerProjectPerModel")],
  ["throttled", "OPENAI_COMPATIBLE", "a rate limit inside a 200", refusal(200, { code: 429, message: "Slow down" })],
  ["throttled", "OPENAI_COMPATIBLE", "a model that is loading", refusal(503, { code: 503, message: "Loading model" })],
  [
    "throttled",
    "OPENAI_COMPATIBLE",
    "credit held by open calls",
    refusal(402, { metadata: { reason: "in_flight_budget_exhausted" } }),
  ],
  ["crowded", "OPENAI_COMPATIBLE", "a full shared cache", CACHE_FULL],
  ["overloaded", "OPENAI_COMPATIBLE", "no resources", brokenOff("insufficient_system_resource")],
  ["retry", "OPENAI_COMPATIBLE", "an aborted answer", brokenOff("abort")],
  ["retry", "OPENAI", "an answer that ends in an error", brokenOff("error")],
  ["retry", "OPENAI", "a response that is still queued", { body: { status: "queued", output: [] } }],
  ["halt", "OPENAI_COMPATIBLE", "a spent LiteLLM budget", refusal(429, { type: "budget_exceeded", code: "429" })],
  ["halt", "OPENAI", "the same, as a gateway", refusal(400, { type: "budget_exceeded", code: "400" })],
  [
    "halt",
    "OPENAI_COMPATIBLE",
    "no free calls left",
    refusal(429, { message: "Rate limit exceeded: free-models-per-day" }),
  ],
  ["halt", "GOOGLE", "a monthly cap", refusal(429, { message: "Your project has exceeded its monthly spending cap." })],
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

test("running out of tokens fails one run, though the refusal names a parameter that was sent", async () => {
  const reply = refusal(400, {
    message: "Could not finish the message because max_tokens or model output limit was reached.",
  });
  expect(await failureOf("OPENAI_COMPATIBLE", reply, { parameters: { maxTokens: 50 } })).toMatchObject({
    kind: "fail",
  });
});

test.each(["The model is warming up", '{"error":{"message":"The model is warming up"}}'])(
  "keeps the upstream's reason %s",
  async (raw) => {
    const reply = refusal(429, { message: "Provider returned error", metadata: { raw } });
    expect((await failureOf("OPENAI_COMPATIBLE", reply)).reason).toMatch(
      /Provider returned error: The model is warming up$/,
    );
  },
);

test.each([
  [true, "a refusal", { status: 500 }],
  [true, "a rate limit inside a 200", refusal(200, { code: 429 })],
  [false, "a failure inside a 200", refusal(200, { code: 502 })],
  [false, "a gateway's timeout", { status: 504 }],
  [false, "half a reply", { body: '{"choices":[{"mess' }],
  [false, "a reset", { fault: "reset" }],
])("known to be free is %s for %s", async (wasFree, _, reply) => {
  expect(await failureOf("OPENAI", reply)).toMatchObject({ wasFree });
});

const wordsOf = (count) => [{ role: "USER", content: "some plain words here ".repeat(count / 4) }];
const counted = (prompt_tokens, system_fingerprint?) => ({
  body: {
    system_fingerprint,
    choices: [{ message: { content: "4" }, finish_reason: "stop" }],
    usage: { prompt_tokens, completion_tokens: 1 },
  },
});

test.each([
  ["20,000 words", wordsOf(20_000), counted(4096)],
  ["9,000 words, to Ollama", wordsOf(9000), counted(4096, "fp_ollama")],
  ["a history that Ollama drops", wordsOf(6000), counted(30, "fp_ollama")],
  ["Chinese", [{ role: "USER", content: "今天的天气很好".repeat(4000) }], counted(4096)],
])("a cut prompt fails its run, and is still billed: %s", async (_, messages, reply) => {
  expect(await failureOf("OPENAI_COMPATIBLE", reply, { messages })).toMatchObject({
    kind: "fail",
    reason: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
    usage: { promptTokens: reply.body.usage.prompt_tokens },
  });
});

/** A context of 4,096 tokens, one for each word or sign. Old turns are dropped, and the last is cut to `cutTo`. */
const ollama = (cutTo) => (request) => {
  const turns = request.body.messages.map(({ content }) => content.match(/[\p{L}\p{M}\d]+|\S/gu).length);
  const total = () => turns.reduce((sum, count) => sum + count);
  while (total() > 4096 && turns.length > 1) turns.shift();
  return counted(total() > 4096 ? cutTo : total(), "fp_ollama");
};

test.each([
  ["a little too long", wordsOf(4100), 4096, false, 2],
  ["half as long again", wordsOf(6000), 4096, false, 2],
  ["of long words that are one token each", [{ role: "USER", content: "information of ".repeat(1100) }], 4096, true, 2],
  ["in Hindi", [{ role: "USER", content: "किताबें पुरानी हैं ".repeat(1100) }], 4096, true, 1],
  ["of signs, cut to half", [{ role: "USER", content: "[1],".repeat(1100) }], 2050, false, 2],
  ["that loses a turn", [...wordsOf(400), ...wordsOf(3800)], 4096, false, 2],
  ["that loses a short first turn", [...wordsOf(20), { role: "USER", content: "[1],".repeat(1020) }], 4096, false, 2],
  ["whose short first turn just fits", [...wordsOf(20), ...wordsOf(4050)], 4096, true, 2],
  ["of several turns, far from any context's end", [...wordsOf(20), ...wordsOf(3300)], 4096, true, 1],
  ["that fits, with a doubtful count", wordsOf(2048), 4096, true, 2],
  ["that fits", wordsOf(3300), 4096, true, 1],
])(
  "Ollama is asked again only where its count leaves doubt: a prompt %s",
  async (_, messages, cutTo, ok, callCount) => {
    await using fake = await startFakeProvider(ollama(cutTo));
    const result = await callFake(fake, "OPENAI_COMPATIBLE", { messages });
    expect({ ok: result.ok, callCount: fake.callCount }).toEqual({ ok, callCount });
    expect((result.usage ?? result.failure.usage).completionTokens).toBe(callCount);
    if (!ok) expect(result.failure.reason).toContain("OLLAMA_CONTEXT_LENGTH");
  },
);

test.each([
  ["is refused", rateLimited(2), { retryAfterMs: 2000, reason: expect.stringMatching(/may have cut.*429/) }],
  ["is cut off", { fault: "reset" }, {}],
  ["counts nothing", { body: { ...counted(4096).body, usage: undefined } }, {}],
])("an answer that may be cut does not stand where the request that checks it %s", async (_, probed, more) => {
  await using fake = await startFakeProvider(({ body }) =>
    body.max_tokens === 1 ? probed : counted(4096, "fp_ollama"),
  );
  const { failure } = await callFake(fake, "OPENAI_COMPATIBLE", { messages: wordsOf(6000) });
  expect(failure).toMatchObject({
    kind: "retry",
    reason: expect.stringContaining("may have cut the prompt"),
    usage: { completionTokens: 1 },
    ...more,
  });
});

test.each([
  ["a token for each word", wordsOf(4100), counted(4100, "fp_ollama")],
  [
    "padding",
    [{ role: "USER", content: `${"-".repeat(80)}${" ".repeat(80)}a\n`.repeat(500) }],
    counted(2100, "fp_ollama"),
  ],
  ["a made-up count", wordsOf(20_000), counted(10)],
])("a low count is no cut prompt: %s", async (_, messages, reply) => {
  expect(await failureOf("OPENAI_COMPATIBLE", reply, { messages })).toBeUndefined();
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
  expect(failure).toMatchObject({ kind: "retry", reason: expect.stringContaining("Raise the timeout") });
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
