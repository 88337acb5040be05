import { expect, test } from "vitest";
import { assayForFile } from "../../support/assay.ts";

const assay = await assayForFile({ worker: false });

const PRICING = "pricing { inputUsdPerMillion outputUsdPerMillion cachedInputUsdPerMillion longPromptAboveTokens }";
const PROFILE = `capabilities { temperature { min max } topP { max } maxTokens { max } } ${PRICING}`;

function create(name, provider, providerModelId, fields = {}) {
  const selection = `version { id number status model { name } ${PROFILE} }`;
  return assay.mutate("createModelVersion", { name, provider, providerModelId, ...fields }, selection);
}

test("capabilities and prices default to what is known of the model", async () => {
  const known = await create("mini", "OPENAI", "gpt-4.1-mini");
  const { modelDefaults } = await assay.query(
    `{ modelDefaults(provider: OPENAI, providerModelId: "gpt-4.1-mini") { ${PROFILE} } }`,
  );

  expect(known).toMatchObject({ number: 1, status: "DRAFT", model: { name: "mini" }, ...modelDefaults });
  expect(modelDefaults).toMatchObject({
    capabilities: { temperature: { min: 0, max: 2 } },
    pricing: { inputUsdPerMillion: 0.4, outputUsdPerMillion: 1.6, cachedInputUsdPerMillion: 0.1 },
  });
  expect((await create("thinker", "OPENAI", "gpt-5")).capabilities.temperature).toBeNull();
  expect((await create("mock", "MOCK", "echo")).pricing.inputUsdPerMillion).toBe(0);
});

test("a model that nobody lists, or that someone else serves, has no price", async () => {
  expect((await create("new", "OPENAI", "not-yet-released")).pricing).toBeNull();
  expect((await create("proxied", "OPENAI_COMPATIBLE", "gpt-4.1-mini")).pricing).toBeNull();
});

test("given capabilities and prices replace the defaults whole", async () => {
  const version = await create("own", "GOOGLE", "gemini-2.5-pro", {
    capabilities: { maxTokens: { min: 1, max: 100 } },
    pricing: { inputUsdPerMillion: 1, outputUsdPerMillion: 2 },
  });
  expect(version.capabilities).toEqual({ temperature: null, topP: null, maxTokens: { max: 100 } });
  expect(version.pricing).toMatchObject({ cachedInputUsdPerMillion: null, longPromptAboveTokens: null });
});

test("list prices that are sent back unchanged keep their surcharge for long prompts", async () => {
  const listed = await create("pro", "GOOGLE", "gemini-2.5-pro");
  const { longPromptAboveTokens, ...pricing } = listed.pricing;
  expect(longPromptAboveTokens).toBe(200_000);
  expect((await create("pro", "GOOGLE", "gemini-2.5-pro", { pricing })).id).toBe(listed.id);
});

test("equal content gives the same version, even at the same moment, and other content the next", async () => {
  const [first, second] = await Promise.all([create("same", "MOCK", "echo"), create("same", "MOCK", "echo")]);
  expect(second.id).toBe(first.id);
  expect((await create("same", "MOCK", "best-sentence")).number).toBe(2);
});

test.each([
  ["MOCK", "gpt-4", {}, "providerModelId"],
  ["GOOGLE", "../files", {}, "providerModelId"],
  ["OPENAI", " ", {}, "providerModelId"],
  ["OPENAI", "m", { capabilities: { topP: { min: 1, max: 0 } } }, "capabilities.topP"],
  ["OPENAI", "m", { pricing: { inputUsdPerMillion: -1, outputUsdPerMillion: 1 } }, "pricing.inputUsdPerMillion"],
])("%s %j with %j is refused, and nothing is stored", async (provider, modelId, fields, field) => {
  await expect(create("refused", provider, modelId, fields)).rejects.toMatchObject({ code: "BAD_INPUT", field });
  expect((await assay.query(`{ models(name: "refused") { edges { cursor } } }`)).models.edges).toEqual([]);
});
