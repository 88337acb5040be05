/** What is known offline about a model. The catalogues are large, so each is loaded when first asked. */
import type { TieredPrices } from "@pydantic/genai-prices";
import type { ModelCapabilities, ModelPricing } from "../base/shapes.ts";
import type { ModelProvider } from "../base/vocabulary.ts";
import type { TieredPricing } from "./cost.ts";
import { HOSTED } from "./endpoint.ts";

function profile(takesSampling: boolean, maxTemperature = 2, maxTokens: number | null = null): ModelCapabilities {
  return {
    temperature: takesSampling ? { min: 0, max: maxTemperature } : null,
    topP: takesSampling ? { min: 0, max: 1 } : null,
    maxTokens: { min: 1, max: maxTokens },
  };
}

export async function defaultCapabilities(provider: ModelProvider, modelId: string): Promise<ModelCapabilities> {
  if (provider === "OPENAI") {
    const { openaiModelCapabilities } = await import("@ai-sdk/openai");
    const known = openaiModelCapabilities(modelId)?.endpoints.chat?.capabilities.sampling.temperature;
    return profile(known === undefined ? !/^(o\d|gpt-5(-|$))/.test(modelId) : known !== false);
  }
  if (provider === "ANTHROPIC") {
    const { getModelCapabilities } = await import("@ai-sdk/anthropic/internal");
    const { rejectsSamplingParameters, isKnownModel, maxOutputTokens } = getModelCapabilities(modelId);
    return profile(!rejectsSamplingParameters, 1, isKnownModel ? maxOutputTokens : null);
  }
  if (provider === "GOOGLE") {
    const { getGoogleLanguageModelEntry } = await import("@ai-sdk/google/internal");
    return profile(getGoogleLanguageModelEntry(modelId).capabilities.language.sampling.temperature !== false);
  }
  return profile(true);
}

type Prices = Record<string, number | TieredPrices | undefined>;

function ratesAt(prices: Prices, promptTokens: number): ModelPricing | null {
  const [input, output, cached, written] = ["input", "output", "cache_read", "cache_write"].map((unit) => {
    const price = prices[`${unit}_mtok`];
    if (typeof price !== "object") return price;
    return price.tiers.findLast(({ start }) => promptTokens > start)?.price ?? price.base;
  });
  if (input === undefined || output === undefined) return null;
  return {
    inputUsdPerMillion: input,
    outputUsdPerMillion: output,
    cachedInputUsdPerMillion: cached ?? null,
    cacheWriteUsdPerMillion: written ?? null,
  };
}

/** List prices of the hosted providers. What anyone else charges for a model of the same name is unknown. */
export async function defaultPricing(provider: ModelProvider, modelId: string): Promise<TieredPricing | null> {
  if (provider === "MOCK") return ratesAt({ input_mtok: 0, output_mtok: 0 }, 0);
  if (!HOSTED[provider]) return null;
  const { calcPrice } = await import("@pydantic/genai-prices");
  const known = calcPrice({}, modelId.replace(/^models\//, ""), { providerId: provider.toLowerCase() });
  const prices = known?.model_price ?? {};
  const pricing = ratesAt(prices, 0);
  const aboveTokens = typeof prices["input_mtok"] === "object" ? prices["input_mtok"].tiers[0]?.start : undefined;
  const longRates = ratesAt(prices, Infinity);
  return pricing && longRates && aboveTokens ? { ...pricing, longPrompt: { ...longRates, aboveTokens } } : pricing;
}
