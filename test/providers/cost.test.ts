import fc from "fast-check";
import { expect, test } from "vitest";
import { costAtMost, priceUsage, totalCost } from "../../src/providers/cost.ts";
import { defaultPricing } from "../../src/providers/model-defaults.ts";
import { estimatePromptCost, promptTokensAtMost } from "../../src/providers/prompt-size.ts";
import { mostCostOf, PRICES } from "../support/model-calls.ts";

const WITH_CACHE_WRITES = { ...PRICES, cacheWriteUsdPerMillion: 2.5 };

test("cache writes have their own price, or else that of input", () => {
  const counts = { prompt: 1000, cache_write: 400, completion: 0 };
  expect(priceUsage(counts, WITH_CACHE_WRITES).promptCost).toBeCloseTo(0.0022, 12);
  expect(priceUsage(counts, PRICES).promptCost).toBeCloseTo(0.002, 12);
});

test("without a price, tokens are known and costs are not", () => {
  expect(priceUsage({ prompt: 10, cache_read: 4, completion: 5 }, null)).toEqual({
    promptTokens: 10,
    completionTokens: 5,
    promptCost: null,
    completionCost: null,
    usageDetails: { cache_read: { tokens: 4, cost: null } },
  });
});

test.each([-1, 1.5, "7", 1e300, null])("a count of %j is unknown", (prompt) => {
  expect(priceUsage({ prompt }, PRICES)).toMatchObject({ promptTokens: null, promptCost: null });
});

test("a long prompt raises the price of the whole call", async () => {
  const pricing = await defaultPricing("GOOGLE", "gemini-2.5-pro");
  expect(totalCost(priceUsage({ prompt: 200_000, completion: 1000 }, pricing))).toBeCloseTo(0.25 + 0.01, 12);
  expect(totalCost(priceUsage({ prompt: 400_000, completion: 1000 }, pricing))).toBeCloseTo(1 + 0.015, 12);
});

test("no call costs more than its worst case, and no part more than its total", () => {
  const count = fc.nat(300);
  const property = fc.property(fc.string({ unit: "binary" }), count, count, count, (content, read, written, most) => {
    const counts = { prompt: Buffer.byteLength(content) + 8, cache_read: read, cache_write: written, completion: most };
    const usage = priceUsage(counts, WITH_CACHE_WRITES);
    const worst = costAtMost(
      WITH_CACHE_WRITES,
      promptTokensAtMost({ messages: [{ role: "USER", content }] }, []),
      most,
    );
    const { cache_read, cache_write } = usage.usageDetails ?? {};
    expect(totalCost(usage)).toBeLessThanOrEqual(worst);
    expect((cache_read?.tokens ?? 0) + (cache_write?.tokens ?? 0)).toBeLessThanOrEqual(usage.promptTokens);
  });
  fc.assert(property, { seed: 1 });
});

const A_DOLLAR_A_TOKEN = { ...PRICES, inputUsdPerMillion: 0, outputUsdPerMillion: 1_000_000 };

test.each([
  [3000, "OPENAI_COMPATIBLE", "llama", { maxTokens: 1000, extra: { n: 3 } }],
  [null, "OPENAI_COMPATIBLE", "gpt-4.1", {}],
  [32_768, "OPENAI", "gpt-4.1-mini", { extra: { service_tier: "default" } }],
  [175, "OPENAI", "gpt-4.1", { maxTokens: 100 }],
  [250, "OPENAI", "gpt-5.5", { maxTokens: 100, extra: { service_tier: "fast" } }],
  [100, "OPENAI", "gpt-5", { maxTokens: 100, extra: { service_tier: "flex" } }],
  [null, "OPENAI", "gpt-5.6", { maxTokens: 100, extra: { service_tier: "ultrafast" } }],
  [null, "OPENAI", "my-deployment", {}],
  [64_000, "ANTHROPIC", "claude-sonnet-4-5", { extra: { inference_geo: "global" } }],
  [220, "ANTHROPIC", "claude-opus-5", { maxTokens: 100, extra: { speed: "fast" } }],
  [65_536, "GOOGLE", "gemini-2.5-flash", {}],
  [
    400,
    "GOOGLE",
    "gemini-2.5-flash",
    { maxTokens: 100, extra: { serviceTier: "priority", generationConfig: { candidateCount: 2 } } },
  ],
  [null, "HTTP", "mine", { maxTokens: 100 }],
])("a call costs at most %s tokens' worth: %s %s %j", async (most, provider, model, parameters) => {
  const cost = await mostCostOf(provider, { model, parameters, pricing: A_DOLLAR_A_TOKEN });
  expect(cost).toEqual(most === null ? null : expect.closeTo(most, 6));
});

test("a model's capabilities can bound its answer, a free one needs no bound, and one with no price has none", async () => {
  const capabilities = { maxTokens: { min: 1, max: 500 } };
  expect(await mostCostOf("OPENAI_COMPATIBLE", { pricing: A_DOLLAR_A_TOKEN, capabilities })).toBe(500);
  expect(await mostCostOf("OPENAI_COMPATIBLE", { pricing: { ...A_DOLLAR_A_TOKEN, outputUsdPerMillion: 0 } })).toBe(0);
  expect(await mostCostOf("OPENAI_COMPATIBLE", { pricing: null, capabilities })).toBeNull();
});

test("the estimate takes four bytes for a token", () => {
  const messages = [{ role: "USER", content: "x".repeat(3984) }];
  expect(estimatePromptCost(PRICES, { messages })).toBeCloseTo(0.002, 12);
  expect(estimatePromptCost(null, { messages })).toBeNull();
});
