import fc from "fast-check";
import { expect, test } from "vitest";
import { estimatePromptCost, priceUsage, totalCost, worstCaseCost } from "../../src/providers/cost.ts";
import { defaultPricing } from "../../src/providers/model-defaults.ts";
import { NO_PARAMETERS } from "../../src/providers/parameters.ts";
import { PRICES } from "../support/model-calls.ts";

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
    const worst = worstCaseCost(WITH_CACHE_WRITES, [{ role: "USER", content }], { ...NO_PARAMETERS, maxTokens: most });
    const { cache_read, cache_write } = usage.usageDetails ?? {};
    expect(totalCost(usage)).toBeLessThanOrEqual(worst);
    expect((cache_read?.tokens ?? 0) + (cache_write?.tokens ?? 0)).toBeLessThanOrEqual(usage.promptTokens);
  });
  fc.assert(property, { seed: 1 });
});

test("the worst case counts every answer asked for, and is unknown without a token limit", () => {
  const free = { ...PRICES, inputUsdPerMillion: 0 };
  expect(worstCaseCost(free, [], { ...NO_PARAMETERS, maxTokens: 1000, extra: { n: 3 } })).toBeCloseTo(0.024, 12);
  expect(worstCaseCost(PRICES, [], NO_PARAMETERS)).toBeNull();
});

test("the estimate takes four bytes for a token", () => {
  const messages = [{ role: "USER", content: "x".repeat(3984) }];
  expect(estimatePromptCost(PRICES, messages)).toBeCloseTo(0.002, 12);
  expect(estimatePromptCost(null, messages)).toBeNull();
});
