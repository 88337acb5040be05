import { expect, test } from "vitest";
import { contentParts } from "../../src/formats/images.ts";
import { fillPrompt, renderMessages } from "../../src/formats/template.ts";
import { NO_PARAMETERS } from "../../src/providers/parameters.ts";
import { callScripted, mostCostOf } from "../support/model-calls.ts";

const parameters = { type: "object", properties: { city: { type: "string" } } };
const tool = { name: "weather", description: "Tomorrow's.", parameters };
const schema = { ...parameters, required: ["city"], additionalProperties: false };
const url = "data:image/png;base64,AAAA";
const call = (id, city) => ({
  id,
  type: "function",
  function: { name: "weather", arguments: JSON.stringify({ city }) },
});
const chat = [
  { role: "developer", content: "Be brief." },
  {
    role: "user",
    content: [
      { type: "text", text: "Here?" },
      { type: "image_url", image_url: { url } },
    ],
  },
  { role: "assistant", content: null, tool_calls: [call("a", "Oslo"), call("b", "Rome")] },
  { role: "tool", tool_call_id: "b", content: "Sun" },
  { role: "tool", tool_call_id: "a", content: "Rain" },
];

const PROMPT = { messages: [{ role: "HISTORY", content: "chat" }], tools: "{{tools}}", responseSchema: "{{schema}}" };
const filled = (input = {}) => fillPrompt(PROMPT, NO_PARAMETERS, { chat, tools: [tool], schema, ...input });

async function sent(provider, model, input = {}) {
  return (await callScripted(provider, "OK", { ...filled(input), model })).request.body;
}

test("chat completions gets an OpenAI log back as it was", async () => {
  expect(await sent("OPENAI", "gpt-4.1")).toEqual({
    model: "gpt-4.1",
    messages: chat,
    tools: [{ type: "function", function: tool }],
    response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
  });
});

test("a compatible server gets no developer role, and an open schema is not strict", async () => {
  const body = await sent("OPENAI_COMPATIBLE", "llama", { schema: parameters, tools: "" });
  expect([body.messages[0].role, body.response_format.json_schema.strict, body.tools]).toEqual([
    "system",
    false,
    undefined,
  ]);
});

test("the Responses API gets items", async () => {
  expect(await sent("OPENAI", "gpt-5-pro")).toMatchObject({
    input: [
      chat[0],
      {
        role: "user",
        content: [
          { type: "input_text", text: "Here?" },
          { type: "input_image", image_url: url },
        ],
      },
      { type: "function_call", call_id: "a", name: "weather", arguments: '{"city":"Oslo"}' },
      { type: "function_call", call_id: "b" },
      { type: "function_call_output", call_id: "b", output: "Sun" },
      { type: "function_call_output", call_id: "a", output: "Rain" },
    ],
    tools: [{ type: "function", ...tool, strict: false }],
    text: { format: { type: "json_schema", name: "reply", schema } },
  });
});

test("an image's detail is passed on, from either of OpenAI's forms", async () => {
  const parts = [
    { type: "image_url", image_url: { url, detail: "low" } },
    { type: "input_image", image_url: url, detail: "low" },
  ];
  const input = { chat: [{ role: "user", content: parts }] };
  expect((await sent("OPENAI", "gpt-4.1", input)).messages[0].content).toEqual([parts[0], parts[0]]);
  expect((await sent("OPENAI", "gpt-5-pro", input)).input[0].content).toEqual([parts[1], parts[1]]);
});

test("Anthropic gets blocks, and its own form reads back as the same turns", async () => {
  const body = await sent("ANTHROPIC", "claude-sonnet-4-5");
  expect(body).toMatchObject({
    system: [{ type: "text", text: "Be brief." }],
    messages: [
      {
        role: "user",
        content: [{ text: "Here?" }, { type: "image", source: { media_type: "image/png", data: "AAAA" } }],
      },
      { role: "assistant", content: [{ type: "tool_use", id: "a", input: { city: "Oslo" } }, { id: "b" }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "b", content: "Sun" }, { tool_use_id: "a" }] },
    ],
    tools: [{ name: "weather", input_schema: parameters }],
    output_config: { format: { type: "json_schema", schema } },
  });
  expect(filled({ chat: [chat[0], ...body.messages], tools: body.tools })).toEqual(filled());
});

test("Google gets parts, with results in the order of their calls", async () => {
  const result = (id, output) => ({ functionResponse: { id, name: "weather", response: { output } } });
  expect(await sent("GOOGLE", "gemini-3-pro")).toMatchObject({
    systemInstruction: { parts: [{ text: "Be brief." }] },
    contents: [
      { role: "user", parts: [{ text: "Here?" }, { inlineData: { mimeType: "image/png", data: "AAAA" } }] },
      {
        role: "model",
        parts: [{ functionCall: { id: "a", args: { city: "Oslo" } }, thoughtSignature: expect.any(String) }, {}],
      },
      { role: "user", parts: [result("a", "Rain"), result("b", "Sun")] },
    ],
    tools: [{ functionDeclarations: [{ name: "weather", parametersJsonSchema: parameters }] }],
    generationConfig: { responseMimeType: "application/json", responseJsonSchema: schema },
  });
});

const withCity = (city) => ({ schema: { ...schema, properties: { city } } });

test("Anthropic gets no constraint that it refuses, and as an instruction what it cannot enforce", async () => {
  const { output_config } = await sent("ANTHROPIC", "claude-sonnet-4-5", {
    schema: { type: "object", properties: { city: { type: "string", minLength: 2 } } },
  });
  expect(output_config.format.schema).toEqual({
    type: "object",
    properties: { city: { type: "string", description: "min length: 2." } },
    additionalProperties: false,
  });
  for (const [model, input] of [
    ["claude-sonnet-4-5", withCity({ type: "object" })],
    ["claude-3-haiku-20240307", { schema }],
  ] as const) {
    const body = await sent("ANTHROPIC", model, input);
    expect([body.output_config, body.system[1].text]).toEqual([
      undefined,
      expect.stringContaining(JSON.stringify(input.schema)),
    ]);
  }
});

test("Google gets a constant as an enum, and a signature only where the model asks for one", async () => {
  const properties = (constant) => ({ const: { anyOf: [constant] } });
  const body = await sent("GOOGLE", "gemini-2.5-flash", { schema: { properties: properties({ const: 1 }) } });
  expect(body.generationConfig.responseJsonSchema).toEqual({ properties: properties({ enum: [1] }) });
  expect(JSON.stringify(body)).not.toContain("thoughtSignature");
});

test.each([{ pattern: "^(?!x)" }, { propertyNames: {} }])("%j is not for OpenAI's strict mode", async (city) => {
  expect((await sent("OPENAI", "gpt-4.1", withCity(city))).response_format.json_schema.strict).toBe(false);
});

test("a tool's result stays an error where the provider can say so", async () => {
  const failed = { type: "tool_result", tool_use_id: "a", content: "Down", is_error: true };
  const input = { chat: [...chat.slice(0, 4), { role: "user", content: [failed] }] };
  expect((await sent("ANTHROPIC", "claude-sonnet-4-5", input)).messages.at(-1).content[1]).toEqual(failed);
  const [{ functionResponse }] = (await sent("GOOGLE", "gemini-3-pro", input)).contents.at(-1).parts;
  expect(functionResponse.response).toEqual({ error: "Down" });
});

test("an image inside other JSON is sent as an image", () => {
  const [message] = renderMessages([{ role: "USER", content: "{{page}}" }], { page: { scan: url } });
  expect(contentParts(message)).toEqual(['{"scan":"', { url }, '"}']);
});

test("a pipeline gets Assay's own form", async () => {
  expect(await sent("HTTP", "agent")).toMatchObject({ messages: chat, tools: [tool], response_schema: schema });
});

test("the cap holds money for tools and for each image, twice where a probe may send them again", async () => {
  const cost = (input) => mostCostOf("OPENAI_COMPATIBLE", { ...filled(input), parameters: { maxTokens: 1 } });
  const longer = { ...tool, description: tool.description + "x".repeat(1000) };
  expect((await cost({ tools: [longer] })) - (await cost({}))).toBeCloseTo(2 * 0.002, 9);
  expect((await cost({})) - (await cost({ chat: chat.with(1, { role: "user", content: "Here?" }) }))).toBeCloseTo(
    2 * 0.1,
    9,
  );
});

test.each([
  [{ tools: [{ name: "math.sqrt" }] }, /name does not suit/],
  [{ tools: [tool, tool] }, /Two tools/],
  [{ tools: [{ name: "a", params: {} }] }, /the key "params"/],
  [{ schema: "none" }, /Give a JSON Schema/],
  [{ chat: chat.slice(0, 4) }, /Follow each tool call/],
  [{ chat: chat.slice(3) }, /answers no call/],
  [{ chat: [{ role: "user", content: [{ type: "image_url", image_url: { url: "cat.png" } }] }] }, /fetches no URL/],
  [{ chat: [{ role: "user", content: [{ type: "input_audio" }] }] }, /list of parts/],
])("%j is refused", (input, fix) => {
  expect(() => filled(input)).toThrow(fix);
});
