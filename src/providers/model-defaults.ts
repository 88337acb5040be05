/** What is known offline about a model. */
import { badField } from "../base/errors.ts";
import type { ModelCapabilities } from "../base/shapes.ts";
import type { ModelProvider } from "../base/vocabulary.ts";
import { PROVIDERS } from "./apis/all.ts";
import { FREE, type TieredPricing } from "./cost.ts";
import { listPrices } from "./list-prices.ts";

export function defaultCapabilities(provider: ModelProvider, modelId: string): Promise<ModelCapabilities> {
  return PROVIDERS[provider].capabilities(modelId);
}

/** List prices of the hosted providers. What anyone else charges for a model of the same name is unknown. */
export async function defaultPricing(provider: ModelProvider, modelId: string): Promise<TieredPricing | null> {
  if (provider === "MOCK") return FREE;
  const { hosted } = PROVIDERS[provider];
  return hosted ? listPrices(hosted.priceListId, modelId) : null;
}

export function checkModelId(provider: ModelProvider, modelId: string, field: string): void {
  const problem = PROVIDERS[provider].modelIdProblem?.(modelId);
  if (problem) throw badField(field, problem);
}
