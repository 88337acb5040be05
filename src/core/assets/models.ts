import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { ModelPricing } from "../../base/shapes.ts";
import { nameSchema, optional, validate } from "../../base/validate.ts";
import { MODEL_PROVIDERS, type ModelProvider } from "../../base/vocabulary.ts";
import { checkModelId, defaultCapabilities, defaultPricing } from "../../providers/model-defaults.ts";
import type { Context } from "../context.ts";
import { tableReader } from "../reading.ts";
import { latestVersionReader } from "./read-versions.ts";
import { createVersion } from "./versions.ts";

export const readModelVersions = tableReader("modelVersion");
export const readLatestModelVersions = latestVersionReader("Model");

const rangeSchema = optional(
  z
    .object({ min: z.number(), max: optional(z.number(), null) })
    .refine(({ min, max }) => max === null || min <= max, "The lowest is above the highest. Swap them."),
  null,
);

const priceSchema = z.number().min(0, "A price cannot be negative.").max(1_000_000);

export const pricingSchema = z.object({
  inputUsdPerMillion: priceSchema,
  outputUsdPerMillion: priceSchema,
  cachedInputUsdPerMillion: optional(priceSchema, null),
  cacheWriteUsdPerMillion: optional(priceSchema, null),
});

const identitySchema = z.object({ provider: z.enum(MODEL_PROVIDERS), providerModelId: nameSchema });

const modelSchema = identitySchema.extend({
  projectId: z.string().nullish(),
  name: nameSchema,
  capabilities: optional(z.object({ temperature: rangeSchema, topP: rangeSchema, maxTokens: rangeSchema }), null),
  pricing: optional(pricingSchema, null),
});

export async function modelDefaults(input: z.input<typeof identitySchema>) {
  const { provider, providerModelId } = validate(identitySchema, input);
  return {
    capabilities: await defaultCapabilities(provider, providerModelId),
    pricing: await defaultPricing(provider, providerModelId),
  };
}

/** A form that sends the list prices back unchanged keeps their surcharge for long prompts. */
export async function choosePricing(provider: ModelProvider, modelId: string, given: ModelPricing | null) {
  const listed = await defaultPricing(provider, modelId);
  return given === null || isDeepStrictEqual(given, pricingSchema.safeParse(listed).data) ? listed : given;
}

export async function createModelVersion(ctx: Context, input: z.input<typeof modelSchema>) {
  const { provider, providerModelId, capabilities, pricing, ...name } = validate(modelSchema, input);
  checkModelId(provider, providerModelId, "providerModelId");
  return createVersion(ctx, "Model", name, {
    provider,
    providerModelId,
    capabilities: capabilities ?? (await defaultCapabilities(provider, providerModelId)),
    pricing: await choosePricing(provider, providerModelId, pricing),
  });
}
