import { z } from "zod";
import { AssayError } from "../base/errors.ts";
import { isJsonObject, type JsonObject } from "../base/json.ts";
import type { ModelCapabilities, RuntimeParameters } from "../base/shapes.ts";
import { jsonObjectSchema, optional } from "../base/validate.ts";
import type { ModelProvider } from "../base/vocabulary.ts";

export const NO_PARAMETERS: RuntimeParameters = { temperature: null, topP: null, maxTokens: null, extra: null };

export const parametersSchema = z.strictObject({
  temperature: optional(z.number(), null),
  topP: optional(z.number(), null),
  maxTokens: optional(z.int32().positive(), null),
  extra: optional(jsonObjectSchema, null),
});

const NAMED = ["temperature", "topP", "maxTokens"] as const;

const COMMON_NAMES = { temperature: "temperature", topP: "top_p", maxTokens: "max_tokens" };
const WIRE_NAMES: Partial<Record<ModelProvider, typeof COMMON_NAMES>> = {
  // OpenAI's reasoning models refuse the old name; Ollama and other compatible servers ignore the new one.
  OPENAI: { ...COMMON_NAMES, maxTokens: "max_completion_tokens" },
  GOOGLE: { temperature: "temperature", topP: "topP", maxTokens: "maxOutputTokens" },
};

/** Spelt without underscores or capitals, since Google takes both styles. */
const NAMED_SPELLINGS = /^(temperature|topp|max(completion|output)?tokens)$/;
const OWN_FIELDS = /^(model|messages|contents|system|systeminstruction|stream|streamoptions)$/;

function generationConfig(extra: JsonObject | null): JsonObject {
  const config = extra?.["generationConfig"];
  return isJsonObject(config) ? config : {};
}

/** The fields that the parameters add to a request's body. What is not set is not there. */
export function wireParameters(provider: ModelProvider, parameters: RuntimeParameters): JsonObject {
  const names = WIRE_NAMES[provider] ?? COMMON_NAMES;
  const set = NAMED.filter((name) => parameters[name] !== null);
  const named = Object.fromEntries(set.map((name) => [names[name], parameters[name]]));
  if (provider !== "GOOGLE" || set.length === 0) return { ...named, ...parameters.extra };
  return { ...parameters.extra, generationConfig: { ...named, ...generationConfig(parameters.extra) } };
}

/** Every name by which a refusal might mention one of these fields. */
export function wireNames(fields: JsonObject): string[] {
  const names = [...Object.keys(fields), ...Object.keys(generationConfig(fields))];
  return names.flatMap((name) => [name, name.replaceAll(/[A-Z]/g, "_$&").toLowerCase()]);
}

function refuse(name: string, problem: string): never {
  throw new AssayError("BAD_INPUT", `parameters.${name}: ${problem}`, `parameters.${name}`);
}

function checkExtra(provider: ModelProvider, extra: JsonObject): void {
  for (const name of [...Object.keys(extra), ...Object.keys(generationConfig(extra))]) {
    const spelling = name.replaceAll("_", "").toLowerCase();
    if (provider === "MOCK") refuse("extra", "Mock models take no extra parameters. Leave it out.");
    if (NAMED_SPELLINGS.test(spelling)) refuse("extra", `Give ${name} as temperature, topP or maxTokens instead.`);
    if (OWN_FIELDS.test(spelling)) refuse("extra", `Assay sets ${name} itself. Take it out.`);
  }
  const isMisshapen = "generationConfig" in extra && !isJsonObject(extra["generationConfig"]);
  if (provider === "GOOGLE" && (isMisshapen || "generation_config" in extra)) {
    refuse("extra", "Give Google's generation settings as an object named generationConfig.");
  }
}

export interface ModelProfile {
  provider: ModelProvider;
  providerModelId: string;
  capabilities: ModelCapabilities;
}

/** Refuses parameters that could not be sent exactly as they are. */
export function checkParameters(model: ModelProfile, parameters: RuntimeParameters): void {
  const { provider, providerModelId, capabilities } = model;
  for (const name of NAMED) {
    const value = parameters[name];
    const range = capabilities[name];
    if (value === null) continue;
    if (range === null) {
      refuse(name, `${providerModelId} does not take ${name}. Leave it out, or give the model other capabilities.`);
    }
    if (value < range.min || value > (range.max ?? Infinity)) {
      const allowed = range.max === null ? `${range.min} or more` : `${range.min} to ${range.max}`;
      refuse(name, `${providerModelId} takes ${allowed}, and this is ${value}.`);
    }
  }
  const refusesBoth = provider === "ANTHROPIC" && /^claude-\w+-4-[156](?!\d)/.test(providerModelId);
  if (refusesBoth && parameters.temperature !== null && parameters.topP !== null) {
    refuse("topP", `${providerModelId} takes temperature or topP, not both. Leave one out.`);
  }
  if (parameters.extra) checkExtra(provider, parameters.extra);
}
