import { afterEach, describe, expect, test, vi } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { UNKNOWN_USAGE } from "../../src/base/shapes.ts";
import { totalCost } from "../../src/providers/cost.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { callFake } from "../support/model-calls.ts";

afterEach(() => vi.unstubAllEnvs());

describe.each(["OPENAI", "OPENAI_COMPATIBLE", "ANTHROPIC", "GOOGLE", "HTTP"])("%s", (provider) => {
  test("sends the conversation as it is, and gives the answer", async () => {
    await using fake = await startFakeProvider(() => "你好 café 🙂");
    const turns = ["SYSTEM", "USER", "ASSISTANT", "USER"].map((role, at) => ({ role, content: ` a<b && "${at}"\n` }));

    const reply = await callFake(fake, provider, { messages: turns });

    expect(reply).toMatchObject({ ok: true, output: "你好 café 🙂", finishReason: "stop" });
    expect(fake.requests).toMatchObject([
      { model: "model-1", messages: turns.map(({ role, content }) => ({ role: role.toLowerCase(), content })) },
    ]);
  });

  test("counts cached and reasoning tokens once", async () => {
    const usage = { prompt: 1000, cached: 800, completion: 100, reasoning: 60 };
    await using fake = await startFakeProvider(() => ({ text: "4", usage }));

    const reply = await callFake(fake, provider);

    expect(reply.output).toBe("4");
    expect(reply.usage).toMatchObject({
      promptTokens: 1000,
      completionTokens: 100,
      usageDetails: { cache_read: { tokens: 800, cost: 0.0004 }, reasoning: { tokens: 60, cost: 0.00048 } },
    });
    expect(totalCost(reply.usage)).toBeCloseTo(0.0016, 12);
  });

  test("a reply without usage has an unknown cost", async () => {
    await using fake = await startFakeProvider(() => ({ text: "4", usage: null }));
    expect((await callFake(fake, provider)).usage).toEqual(UNKNOWN_USAGE);
  });

  test("keeps an answer that was cut off before it began, with its cost", async () => {
    const usage = { prompt: 10, completion: 50, reasoning: 50 };
    await using fake = await startFakeProvider(() => ({ text: "", finish: "length", usage }));
    const reply = await callFake(fake, provider);
    expect(reply).toMatchObject({ ok: true, output: "", finishReason: "length", usage: { completionTokens: 50 } });
  });

  test("an answer with NUL or half an emoji can be stored, and is not cut short", async () => {
    await using fake = await startFakeProvider(() => "a\0b\uD83Dc");
    expect((await callFake(fake, provider)).output).toBe("a\uFFFDb\uFFFDc");
  });

  test("sends no parameter that was not set", async () => {
    await using fake = await startFakeProvider();
    await callFake(fake, provider);
    const sent = fake.requests[0].rawBody.match(/temperature|top_?p|max_?\w*tokens/gi) ?? [];
    // Anthropic's API requires a limit.
    expect(sent).toEqual(provider === "ANTHROPIC" ? ["max_tokens"] : []);
  });

  test("sends extra with its key order and large integers", async () => {
    await using fake = await startFakeProvider();
    const fields = '"seed":9007199254740993,"logit_bias":{"50256":-100,"11":5}';
    await callFake(fake, provider, { parameters: { extra: parseJson(`{${fields}}`) } });
    expect(fake.requests[0].rawBody).toContain(fields);
  });

  test("sends the key that the reference names, and none without one", async () => {
    for (const name of [
      "OPENAI_API_KEY",
      "ANTHROPIC_API_KEY",
      "ANTHROPIC_AUTH_TOKEN",
      "GOOGLE_GENERATIVE_AI_API_KEY",
    ]) {
      vi.stubEnv(name, "ambient");
    }
    vi.stubEnv("ASSAY_SECRET_TEST", "chosen");
    await using fake = await startFakeProvider();

    await callFake(fake, provider);
    await callFake(fake, provider, { endpoint: { secretRef: "env://ASSAY_SECRET_TEST" } });

    expect(fake.requests.map(({ key }) => key)).toEqual([undefined, "chosen"]);
    expect(JSON.stringify(fake.requests)).not.toContain("ambient");
  });

  test("an abort ends the request and rejects with its reason", async () => {
    await using fake = await startFakeProvider(() => ({ fault: "hang" }));
    const controller = new AbortController();
    const call = callFake(fake, provider, { signal: controller.signal });
    await expect.poll(() => fake.inFlight).toBe(1);

    controller.abort("cancelled");

    await expect(call).rejects.toBe("cancelled");
    await expect.poll(() => fake.requests[0].aborted).toBe(true);
  });
});

const SAMPLING = { temperature: 0, top_p: 0.5 };

test.each([
  ["OPENAI", "gpt-5", { ...SAMPLING, max_completion_tokens: 200_000 }],
  ["OPENAI_COMPATIBLE", "llama3.2", { ...SAMPLING, max_tokens: 200_000 }],
  ["ANTHROPIC", "claude-opus-5", { ...SAMPLING, max_tokens: 200_000 }],
  ["GOOGLE", "gemini-2.5-flash", { generationConfig: { temperature: 0, topP: 0.5, maxOutputTokens: 200_000 } }],
  ["HTTP", "mine", { parameters: { ...SAMPLING, max_tokens: 200_000 } }],
])("%s gets the parameters of %s unclamped, under its own names", async (provider, model, expected) => {
  await using fake = await startFakeProvider();
  await callFake(fake, provider, { model, parameters: { temperature: 0, topP: 0.5, maxTokens: 200_000 } });
  expect(fake.requests[0].body).toMatchObject(expected);
});

test("Google's extra generation settings join the named ones", async () => {
  await using fake = await startFakeProvider();
  const thinking = { thinkingConfig: { thinkingBudget: 0 } };
  await callFake(fake, "GOOGLE", { parameters: { temperature: 1, extra: { generationConfig: thinking } } });
  expect(fake.requests[0].body.generationConfig).toEqual({ temperature: 1, ...thinking });
});

test("a base URL may end in a slash and carry a query", async () => {
  await using fake = await startFakeProvider();
  await callFake(fake, "OPENAI", { endpoint: { baseUrl: `${fake.url}/?api-version=preview` } });
  expect(fake.requests[0].url).toBe("/v1/chat/completions?api-version=preview");
});

const chat = (message, finish_reason, usage?) => ({ choices: [{ message, finish_reason }], usage });
const toolCall = { id: "1", type: "function", function: { name: "add", arguments: '{"a":1}' } };

test.each([
  ["OPENAI", chat({ content: null, refusal: "No." }, "stop"), { output: "No.", finishReason: "refusal" }],
  ["OPENAI", chat({ content: null }, "content_filter"), { output: "", finishReason: "content_filter" }],
  [
    "OPENAI",
    chat({ content: null, tool_calls: [toolCall] }, "tool_calls"),
    { output: { text: "", tool_calls: [{ name: "add", arguments: { a: 1 } }] }, finishReason: "tool_calls" },
  ],
  ["OPENAI_COMPATIBLE", chat({ content: "4", reasoning: "Hm." }, null), { output: "4", finishReason: null }],
  ["OPENAI_COMPATIBLE", chat({ content: "4" }, "eos"), { finishReason: "eos" }],
  ["OPENAI_COMPATIBLE", chat({ content: "4" }, "stop", { prompt_tokens: 7 }), { usage: { completionCost: null } }],
  [
    "OPENAI_COMPATIBLE",
    chat({ content: "4" }, "stop", { prompt_tokens: 7, completion_tokens: 1, total_tokens: 40 }),
    { usage: { completionTokens: 33 } },
  ],
  [
    "ANTHROPIC",
    { type: "message", content: [], stop_reason: "refusal", usage: { input_tokens: 7, output_tokens: 0 } },
    { output: "", finishReason: "refusal", usage: { completionCost: 0 } },
  ],
  [
    "GOOGLE",
    { promptFeedback: { blockReason: "SAFETY" }, usageMetadata: { promptTokenCount: 7 } },
    { output: "", finishReason: "content_filter", usage: { promptTokens: 7, completionTokens: 0 } },
  ],
  ["GOOGLE", { candidates: [{ finishReason: "RECITATION" }] }, { output: "", finishReason: "content_filter" }],
  [
    "HTTP",
    { output: null, usage: { prompt_tokens: 5, prompt_cost: 0.25, completion_cost: 0.5 } },
    { output: null, finishReason: null, usage: { promptTokens: 5, promptCost: 0.25, completionCost: 0.5 } },
  ],
])("%s: keeps the reply %j", async (provider, body, expected) => {
  await using fake = await startFakeProvider(() => ({ body }));
  expect(await callFake(fake, provider)).toMatchObject({ ok: true, ...expected });
});

test("a pipeline gets the example's input, and its output comes back, both exactly", async () => {
  const json = '{"b":9007199254740993,"2024":"007"}';
  await using fake = await startFakeProvider(() => ({ body: `{"output":${json}}` }));
  const reply = await callFake(fake, "HTTP", { input: parseJson(json) });
  expect(fake.requests[0].rawBody).toContain(`"input":${json}`);
  expect(JSON.stringify(reply.output)).toBe(json);
});

test("calls in flight together each reach their own endpoint, and get their own answer", async () => {
  await using slow = await startFakeProvider(({ prompt }) => ({ text: `slow ${prompt}`, delayMs: 20 }));
  await using quick = await startFakeProvider(({ prompt }) => `quick ${prompt}`);
  const ask = (fake, content) => callFake(fake, "OPENAI", { messages: [{ role: "USER", content }] });
  const replies = await Promise.all([ask(slow, "a"), ask(quick, "b"), ask(slow, "c")]);
  expect(replies.map(({ output }) => output)).toEqual(["slow a", "quick b", "slow c"]);
});

const USAGE = { prompt_tokens: 3, completion_tokens: 2, input_tokens: 3, output_tokens: 2 };
const TEXT = { type: "text", text: "4" };

test.each([
  ["OPENAI_COMPATIBLE", { choices: [{ finish_reason: "content_filter" }] }, ""],
  ["OPENAI_COMPATIBLE", { choices: [{ message: null, finish_reason: "length" }] }, ""],
  ["OPENAI_COMPATIBLE", { id: 7, created: "today", choices: [{ message: { role: "model", content: "4" } }] }, "4"],
  ["ANTHROPIC", { type: "message", content: [{ type: "newly_invented" }, TEXT], stop_reason: "end_turn" }, "4"],
])("%s: a paid reply is kept though it is unusual, case %#", async (provider, body, output) => {
  await using fake = await startFakeProvider(() => ({ body: { ...body, usage: USAGE } }));
  expect(await callFake(fake, provider)).toMatchObject({ ok: true, output, usage: { completionTokens: 2 } });
});

test("an answer in the old completions format does not pass for an empty one", async () => {
  await using fake = await startFakeProvider(() => ({ body: { choices: [{ text: "4", finish_reason: "stop" }] } }));
  expect((await callFake(fake, "OPENAI_COMPATIBLE")).failure.reason).toContain("not in the provider's format");
});
