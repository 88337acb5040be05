import { MAX_INTEGER } from "../base/ids.ts";
import type { ChatMessage, ModelPricing, RuntimeParameters, Usage, UsageDetails } from "../base/shapes.ts";
import { valueAtPath } from "../formats/path.ts";

/** Some models charge more for the whole of a call whose prompt is long. */
export interface TieredPricing extends ModelPricing {
  longPrompt?: ModelPricing & { aboveTokens: number };
}

/** The cache counts are parts of `prompt`, and `reasoning` is part of `completion`. */
export type TokenCounts = Partial<Record<"prompt" | "completion" | keyof UsageDetails, unknown>>;

const MILLION = 1_000_000;
export const BYTES_PER_TOKEN = 4;
/** Role markers and the like. The bound is generous, since chat templates add text of their own. */
const MESSAGE_OVERHEAD = { typical: 4, atMost: 64 };

function ratesFor(pricing: TieredPricing, promptTokens: number): ModelPricing {
  return pricing.longPrompt && promptTokens > pricing.longPrompt.aboveTokens ? pricing.longPrompt : pricing;
}

function toCount(value: unknown): number | null {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_INTEGER ? value : null;
}

function costOf(tokens: number | null, usdPerMillion: number | undefined): number | null {
  if (usdPerMillion === 0) return 0;
  return tokens === null || usdPerMillion === undefined ? null : (tokens * usdPerMillion) / MILLION;
}

/** Counts come from outside: one that is no whole number is unknown, and a part never exceeds its total. */
export function priceUsage(counts: TokenCounts, pricing: TieredPricing | null): Usage {
  const promptTokens = toCount(counts.prompt);
  const completionTokens = toCount(counts.completion);
  const rates = pricing ? ratesFor(pricing, promptTokens ?? 0) : undefined;
  const inputRate = rates?.inputUsdPerMillion;
  const details: UsageDetails = {};

  function takePart(name: keyof UsageDetails, available: number | null, rate: number | undefined) {
    const tokens = Math.min(toCount(counts[name]) ?? 0, available ?? 0);
    const cost = costOf(tokens, rate);
    if (tokens > 0) details[name] = { tokens, cost };
    return { left: available === null ? null : available - tokens, cost: cost ?? 0 };
  }
  const read = takePart("cache_read", promptTokens, rates?.cachedInputUsdPerMillion ?? inputRate);
  const written = takePart("cache_write", read.left, rates?.cacheWriteUsdPerMillion ?? inputRate);
  takePart("reasoning", completionTokens, rates?.outputUsdPerMillion);
  const uncachedCost = costOf(written.left, inputRate);

  return {
    promptTokens,
    completionTokens,
    promptCost: uncachedCost === null ? null : uncachedCost + read.cost + written.cost,
    completionCost: costOf(completionTokens, rates?.outputUsdPerMillion),
    usageDetails: Object.keys(details).length > 0 ? details : null,
  };
}

/** Null where either half is unknown. */
export function totalCost({ promptCost, completionCost }: Usage): number | null {
  return promptCost === null || completionCost === null ? null : promptCost + completionCost;
}

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimatePromptTokens(messages: ChatMessage[]): number {
  return messages.reduce((sum, { content }) => sum + estimateTokens(content) + MESSAGE_OVERHEAD.typical, 0);
}

/** Null without a price. */
export function estimatePromptCost(pricing: TieredPricing | null, messages: ChatMessage[]): number | null {
  return priceUsage({ prompt: estimatePromptTokens(messages) }, pricing).promptCost;
}

/** The most that one call can cost, given that no token is shorter than a byte. Null without a price or `maxTokens`. */
export function worstCaseCost(
  pricing: TieredPricing | null,
  messages: ChatMessage[],
  { maxTokens, extra }: RuntimeParameters,
): number | null {
  if (pricing === null || maxTokens === null) return null;
  // Tools and response schemas in `extra` are billed as part of the prompt.
  const texts = [...messages.map(({ content }) => content), ...(extra ? [JSON.stringify(extra)] : [])];
  const promptTokens = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + MESSAGE_OVERHEAD.atMost, 0);
  const answers = toCount(valueAtPath(extra, "n") ?? valueAtPath(extra, "generationConfig.candidateCount")) ?? 1;
  const rates = ratesFor(pricing, promptTokens);
  const inputRate = Math.max(rates.inputUsdPerMillion, rates.cacheWriteUsdPerMillion ?? 0);
  return (promptTokens * inputRate + answers * maxTokens * rates.outputUsdPerMillion) / MILLION;
}
