/** Gemini's `generateContent`. */
import { isJsonObject, type JsonObject } from "../../base/json.ts";
import type { ChatMessage, RuntimeParameters } from "../../base/shapes.ts";
import { contentParts, imageData } from "../../formats/images.ts";
import { toolCall } from "../../formats/tools.ts";
import { CallError } from "../attempt.ts";
import { priceUsage, scalePrices } from "../cost.ts";
import type { ModelRequest, ProviderApi } from "../provider.ts";
import {
  ACCOUNT_FAULT,
  asName,
  asObject,
  asObjects,
  asText,
  capabilitiesOf,
  groupResults,
  joinTexts,
  knownTotals,
  namedParameters,
  NO_CREDIT,
  outputOf,
  sumOf,
  valueForModel,
  withoutDeveloper,
  wrongFormat,
} from "../wire.ts";

const NAMES = { temperature: "temperature", topP: "topP", maxTokens: "maxOutputTokens" };

/** It becomes part of a URL's path. */
const MODEL_ID = /^(\w+\/)?\w[\w.@-]*$/;

/** From Google's model pages. Thinking counts against them. */
const OUTPUT_LIMITS: [RegExp, number][] = [
  [/gemini-(1\.5|2\.0)-/, 8192],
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

async function lookUp(model: string) {
  return (await import("@ai-sdk/google/internal")).getGoogleLanguageModelEntry(model);
}

/** From Gemini 3 on, a call must bear the model's signature. Google documents this one for calls made elsewhere. */
const UNSIGNED = { thoughtSignature: "skip_thought_signature_validator" };

function writeParts(model: string, message: ChatMessage): JsonObject[] {
  const { content, toolCalls = [], resultOf } = message;
  if (resultOf) return [{ functionResponse: { name: resultOf.name, response: { output: content } } }];
  const parts = contentParts(message).map((part): JsonObject => {
    if (typeof part === "string") return { text: part };
    const { mediaType, data } = imageData(part.url);
    return { inlineData: { mimeType: mediaType, data } };
  });
  const signature = !/gemini-[12]\b/.test(model) && UNSIGNED;
  return [...parts, ...toolCalls.map(({ name, arguments: args }) => ({ functionCall: { name, args }, ...signature }))];
}

/** Google pairs results with calls by their order. */
function inOrderOfCalls(results: ChatMessage[], { toolCalls = [] }: Partial<ChatMessage> = {}): ChatMessage[] {
  const placeOf = ({ resultOf }: ChatMessage) => toolCalls.findIndex(({ id }) => id === resultOf?.id);
  return results.toSorted((a, b) => placeOf(a) - placeOf(b));
}

async function writeMessages({ model, messages: given }: ModelRequest): Promise<JsonObject> {
  const messages = withoutDeveloper(given);
  const system = messages.filter(({ role }) => role === "SYSTEM").map(({ content }) => ({ text: content }));
  const turns = messages.slice(system.length);
  if (turns.some(({ role }) => role === "SYSTEM")) {
    throw new CallError("fail", "Gemini takes system messages only at the start of a conversation. Move them there.", {
      wasFree: true,
    });
  }
  const contents = groupResults(turns).map((group, at, all) => ({
    role: group[0]?.role === "ASSISTANT" ? "model" : "user",
    parts: inOrderOfCalls(group, all[at - 1]?.[0]).flatMap((message) => writeParts(model, message)),
  }));
  if (system.length === 0) return { contents };
  const [first] = contents;
  // Gemma takes no system instruction.
  if (first?.role !== "user" || (await lookUp(model)).requestConfig.language.systemInstruction === "system") {
    return { systemInstruction: { parts: system }, contents };
  }
  first.parts.unshift({ text: system.map(({ text }) => `${text}\n\n`).join("") });
  return { contents };
}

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
    const { model, parameters, replySchema, responseSchema, tools } = request;
    const schema = responseSchema ?? (TAKES_SCHEMAS.test(model) ? replySchema : undefined);
    const format = schema && { responseMimeType: "application/json", responseJsonSchema: schema };
    const functionDeclarations = tools?.map(({ parameters: parametersJsonSchema, ...tool }) => ({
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
