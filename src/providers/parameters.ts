import { z } from "zod";
import { badField } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { ModelCapabilities, PromptTemplate, RuntimeParameters } from "../base/shapes.ts";
import { jsonObjectSchema, optional } from "../base/validate.ts";
import type { ModelProvider } from "../base/vocabulary.ts";
import { PROVIDERS } from "./apis/all.ts";
import { asObject, NAMED_PARAMETERS, settingNames } from "./wire.ts";

export const NO_PARAMETERS: RuntimeParameters = { temperature: null, topP: null, maxTokens: null, extra: null };

export const parametersSchema = z.strictObject({
  temperature: optional(z.number(), null),
  topP: optional(z.number(), null),
  maxTokens: optional(z.int32().positive(), null),
  extra: optional(jsonObjectSchema, null),
});

/** Spelt without underscores or capitals, since Google takes both styles. */
const NAMED_SPELLINGS = /^(temperature|topp|max(completion|output)?tokens)$/;
const OWN_FIELDS = /^(model|messages|contents|system|systeminstruction|stream|streamoptions)$/;

function refuse(name: string, problem: string): never {
  throw badField(`parameters.${name}`, problem);
}

function checkExtra(extra: JsonObject): void {
  for (const name of settingNames(extra)) {
    const spelling = name.replaceAll("_", "").toLowerCase();
    if (NAMED_SPELLINGS.test(spelling)) refuse("extra", `Give ${name} as temperature, topP or maxTokens instead.`);
    if (OWN_FIELDS.test(spelling)) refuse("extra", `Assay sets ${name} itself. Take it out.`);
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
  for (const name of NAMED_PARAMETERS) {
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
  const problem = PROVIDERS[provider].parameterProblem?.(providerModelId, parameters);
  if (problem) refuse(...problem);
  if (parameters.extra) checkExtra(parameters.extra);
}

/** Where `extra` would replace the prompt's tools or schema, in any provider's words. */
export function clashProblems({ tools, responseSchema }: PromptTemplate, { extra }: RuntimeParameters): string[] {
  const { tools: ownTools, text, output_config } = extra ?? {};
  const hasFormat =
    settingNames(extra ?? {}).some((name) => /^response_?(format|(json_?)?schema|mime_?type)$/i.test(name)) ||
    [text, output_config].some((field) => "format" in asObject(field));
  return [
    tools !== null && ownTools !== undefined && "It has tools, and so has extra. Keep one of the two.",
    responseSchema !== null &&
      hasFormat &&
      "It has a response schema, and extra sets a format too. Keep one of the two.",
  ].filter((problem) => problem !== false);
}
