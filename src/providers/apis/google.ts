/** Gemini's `generateContent`. */
import { isJsonObject, type JsonObject } from "../../base/json.ts";
import type { RuntimeParameters } from "../../base/shapes.ts";
import { toolCall } from "../../formats/tools.ts";
import { priceUsage, scalePrices } from "../cost.ts";
import type { ProviderApi } from "../provider.ts";
import {
  ACCOUNT_FAULT,
  asName,
  asObject,
  asObjects,
  asText,
  capabilitiesOf,
  joinTexts,
  knownTotals,
  namedParameters,
  NO_CREDIT,
  outputOf,
  sumOf,
  valueForModel,
  wrongFormat,
} from "../wire.ts";
import { lookUp, messageProblem, withoutConst, writeMessages } from "./google-request.ts";

const NAMES = { temperature: "temperature", topP: "topP", maxTokens: "maxOutputTokens" };

/** It becomes part of a URL's path. */
const MODEL_ID = /^(\w+\/)?\w[\w.@-]*$/;

/** The most that any model of each family can write. Thinking counts against them. */
const OUTPUT_LIMITS: [RegExp, number][] = [
  [/gemini-(1\.5-|2\.0-flash$)/, 8192],
  [/gemini-(2\.5|3)[.-]/, 65_536],
];

/** As multiples of the standard prices. */
const TIER_FACTORS = new Map([
  ["flex", 0.5],
  ["priority", 1.8],
]);
/** Google's own range for the priority tier goes up to this. */
const DEAREST_PRIORITY_FACTOR = 2;

const TAKES_SCHEMAS = /^(models\/)?gemini-(2\.5|[3-9])/;

const FILTERS = /^(safety|image_safety|recitation|blocklist|prohibited_content|spii)$/;

const generationConfigOf = ({ extra }: RuntimeParameters) => asObject(extra?.["generationConfig"]);

/** Google takes a field's name in either style. */
const askedTier = ({ extra }: RuntimeParameters) => asText(extra?.["serviceTier"] ?? extra?.["service_tier"]);

const candidateOf = (body: JsonObject) => asObject(asObjects(body["candidates"])[0]);
const partsOf = (body: JsonObject) => asObjects(asObject(candidateOf(body)["content"])["parts"]);
const textOf = (body: JsonObject) => joinTexts(partsOf(body).filter(({ thought }) => thought !== true));

function readFinishReason(body: JsonObject, hasToolCalls: boolean): string | null {
  const ending = asName(candidateOf(body)["finishReason"])?.toLowerCase();
  if (ending === undefined) {
    const block = asText(asObject(body["promptFeedback"])["blockReason"]);
    return block && !block.endsWith("UNSPECIFIED") ? "content_filter" : null;
  }
  if (ending === "stop") return hasToolCalls ? "tool_calls" : "stop";
  // To continue takes another request, which is billed for the prompt and the answer so far.
  if (ending === "max_tokens" || ending === "continuation") return "length";
  return FILTERS.test(ending) ? "content_filter" : ending;
}

export const google: ProviderApi = {
  hosted: {
    url: "https://generativelanguage.googleapis.com/v1beta",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    priceListId: "google",
  },

  capabilities: async (model) =>
    capabilitiesOf((await lookUp(model)).capabilities.language.sampling.temperature !== false),

  modelIdProblem: (model) =>
    MODEL_ID.test(model) ? null : "Give the id as Google writes it, such as gemini-2.5-flash.",

  messageProblem,

  parameterProblem(_, { extra }) {
    const { generationConfig = {}, generation_config } = extra ?? {};
    if (isJsonObject(generationConfig) && generation_config === undefined) return null;
    return ["extra", "Give Google's generation settings as an object named generationConfig."];
  },

  async dearestCall({ model, pricing, parameters }) {
    const { candidateCount, candidate_count } = generationConfigOf(parameters);
    const isPriority = askedTier(parameters).toLowerCase() === "priority";
    return {
      outputLimit: valueForModel(OUTPUT_LIMITS, model),
      answerCount: sumOf([candidateCount, candidate_count]) || 1,
      pricing: pricing && scalePrices(pricing, isPriority ? DEAREST_PRIORITY_FACTOR : 1),
    };
  },

  headers: (secret) => ({ ...(secret !== null && { "x-goog-api-key": secret }) }),

  async write(request) {
    const { model, parameters, judgeSchema, responseSchema, tools } = request;
    const schema = responseSchema ?? (TAKES_SCHEMAS.test(model) ? judgeSchema : undefined);
    const format = schema && { responseMimeType: "application/json", responseJsonSchema: withoutConst(schema) };
    const functionDeclarations = tools?.map(({ parameters: parametersJsonSchema, ...tool }) => ({
      description: "",
      ...tool,
      parametersJsonSchema,
    }));
    const generationConfig = { ...namedParameters(parameters, NAMES), ...format, ...generationConfigOf(parameters) };
    return {
      path: `/${model.includes("/") ? model : `models/${model}`}:generateContent`,
      content: {
        ...(await writeMessages(request)),
        ...(functionDeclarations && { tools: [{ functionDeclarations }] }),
      },
      settings: { ...parameters.extra, ...(Object.keys(generationConfig).length > 0 && { generationConfig }) },
    };
  },

  readUsage({ body, headers }, { pricing, parameters }) {
    const usage = asObject(body["usageMetadata"]);
    const prompt = sumOf([usage["promptTokenCount"], usage["toolUsePromptTokenCount"]]);
    const completion = sumOf([usage["candidatesTokenCount"], usage["thoughtsTokenCount"]]);
    const tokens = {
      ...knownTotals(prompt, completion, textOf(body) !== ""),
      cache_read: usage["cachedContentTokenCount"],
      reasoning: usage["thoughtsTokenCount"],
    };
    const tier = asText(usage["serviceTier"] ?? headers["x-gemini-service-tier"]) || askedTier(parameters);
    return priceUsage(tokens, pricing && scalePrices(pricing, TIER_FACTORS.get(tier.toLowerCase()) ?? 1));
  },

  readAnswer(body) {
    const calls = partsOf(body)
      .map((part) => part["functionCall"])
      .filter(isJsonObject);
    const output = outputOf(
      textOf(body),
      calls.map(({ name, args }) => toolCall(name, args)),
    );
    const finishReason = readFinishReason(body, calls.length > 0);
    // Every field of the reply is optional, so any JSON object would pass for an empty answer.
    if (output === "" && finishReason === null) throw wrongFormat();
    return { output, finishReason, answeredModel: asName(body["modelVersion"]) };
  },

  refusals: [
    {
      statuses: [429],
      pattern: /"quotaId":"[^"]*PerDay|spending cap|prepayment credits are depleted/,
      diagnosis: NO_CREDIT,
    },
    {
      statuses: [400],
      pattern: /API_KEY_INVALID/,
      diagnosis: ["halt", "Access was refused; check the key that the secret reference names"],
    },
    { statuses: [400], pattern: /FAILED_PRECONDITION/, diagnosis: ACCOUNT_FAULT },
  ],
};
