/** Prices, and what a count of tokens costs at them. */
import { MAX_INTEGER } from "../base/ids.ts";
import type { ModelPricing, Usage, UsageDetails } from "../base/shapes.ts";

/** Some models charge more for the whole of a call whose prompt is long. */
export interface TieredPricing extends ModelPricing {
  longPrompt?: ModelPricing & { aboveTokens: number };
}

/** The cache counts are parts of `prompt`, and `reasoning` is part of `completion`. */
export type TokenCounts = Partial<Record<"prompt" | "completion" | keyof UsageDetails, unknown>>;

const MILLION = 1_000_000;

export const FREE: ModelPricing = {
  inputUsdPerMillion: 0,
  outputUsdPerMillion: 0,
  cachedInputUsdPerMillion: null,
  cacheWriteUsdPerMillion: null,
};

/** Changes the prices of long prompts too. */
export function changePrices(pricing: TieredPricing, change: (rates: ModelPricing) => ModelPricing): TieredPricing {
  const { longPrompt, ...rates } = pricing;
  return { ...change(rates), ...(longPrompt && { longPrompt: { ...longPrompt, ...change(longPrompt) } }) };
}

export function scalePrices(pricing: TieredPricing, factor: number): TieredPricing {
  return changePrices(pricing, (rates) => ({
    inputUsdPerMillion: rates.inputUsdPerMillion * factor,
    outputUsdPerMillion: rates.outputUsdPerMillion * factor,
    cachedInputUsdPerMillion: rates.cachedInputUsdPerMillion && rates.cachedInputUsdPerMillion * factor,
    cacheWriteUsdPerMillion: rates.cacheWriteUsdPerMillion && rates.cacheWriteUsdPerMillion * factor,
  }));
}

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

const add = (a: number | null, b: number | null) => (a === null || b === null ? null : a + b);

/** Null where either half is unknown. */
export function totalCost({ promptCost, completionCost }: Pick<Usage, "promptCost" | "completionCost">): number | null {
  return add(promptCost, completionCost);
}

export function isBilled(usage: Usage): boolean {
  return Boolean(usage.promptTokens || usage.completionTokens || usage.promptCost || usage.completionCost);
}

/** Divides a reported total between the halves as the model's prices do, or else as the tokens do. */
export function withTotalCost(usage: Usage, usd: number): Usage {
  const { promptCost, promptTokens, completionTokens, usageDetails } = usage;
  const priced = totalCost(usage);
  const promptShare = priced
    ? (promptCost ?? 0) / priced
    : (promptTokens ?? 0) / ((promptTokens ?? 0) + (completionTokens ?? 0) || 1);
  const parts = Object.entries(usageDetails ?? {}).map(([name, { tokens }]) => [name, { tokens, cost: null }]);
  return {
    ...usage,
    promptCost: usd * promptShare,
    completionCost: usd - usd * promptShare,
    usageDetails: usageDetails && Object.fromEntries(parts),
  };
}

/** What is unknown in either is unknown in the sum. */
export function addUsages(a: Usage, b: Usage): Usage {
  const usageDetails: UsageDetails = {};
  for (const name of ["cache_read", "cache_write", "reasoning"] as const) {
    const parts = [a, b].flatMap((usage) => usage.usageDetails?.[name] ?? []);
    if (parts.length === 0) continue;
    usageDetails[name] = parts.reduce((x, y) => ({ tokens: x.tokens + y.tokens, cost: add(x.cost, y.cost) }));
  }
  return {
    promptTokens: add(a.promptTokens, b.promptTokens),
    completionTokens: add(a.completionTokens, b.completionTokens),
    promptCost: add(a.promptCost, b.promptCost),
    completionCost: add(a.completionCost, b.completionCost),
    usageDetails,
  };
}

/** Null where the answer has no limit and is not free. */
export function costAtMost(
  pricing: TieredPricing,
  promptTokens: number,
  completionTokens: number | null,
): number | null {
  const rates = ratesFor(pricing, promptTokens);
  const inputRate = Math.max(rates.inputUsdPerMillion, rates.cacheWriteUsdPerMillion ?? 0);
  return add(costOf(promptTokens, inputRate), costOf(completionTokens, rates.outputUsdPerMillion));
}
