/** Anthropic's Messages API. */
import type { JsonObject } from "../../base/json.ts";
import type { ChatMessage } from "../../base/shapes.ts";
import { contentParts, imageData } from "../../formats/images.ts";
import { toolCall } from "../../formats/tools.ts";
import { CallError } from "../attempt.ts";
import { changePrices, priceUsage, scalePrices, type TieredPricing } from "../cost.ts";
import type { ModelRequest, ProviderApi } from "../provider.ts";
import {
  ACCOUNT_FAULT,
  asName,
  asObject,
  asObjects,
  capabilitiesOf,
  COMMON_NAMES,
  detailProblem,
  groupResults,
  joinTexts,
  knownTotals,
  namedParameters,
  NO_CREDIT,
  outputOf,
  sumOf,
  withoutDeveloper,
  wrongFormat,
} from "../wire.ts";

const FINISH_REASONS = new Map<string | null, string>([
  ["end_turn", "stop"],
  ["stop_sequence", "stop"],
  ["pause_turn", "stop"],
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "length"],
  ["tool_use", "tool_calls"],
]);

/** As multiples of the standard prices; a write that is kept for an hour, of the price of input. */
const SURCHARGES = { fastSpeed: 2, usOnly: 1.1, hourLongWrite: 2 };

async function lookUp(model: string) {
  return (await import("@ai-sdk/anthropic/internal")).getModelCapabilities(model);
}

function writeBlocks(message: ChatMessage): JsonObject[] {
  const { content, toolCalls = [], resultOf } = message;
  if (resultOf)
    return [{ type: "tool_result", tool_use_id: resultOf.id, content, ...(resultOf.isError && { is_error: true }) }];
  const parts = contentParts(message).map((part): JsonObject => {
    if (typeof part === "string") return { type: "text", text: part };
    const { mediaType, data } = imageData(part.url);
    return { type: "image", source: { type: "base64", media_type: mediaType, data } };
  });
  return [...parts, ...toolCalls.map(({ id, name, arguments: input }) => ({ type: "tool_use", id, name, input }))];
}

function writeMessages({ messages, sharedMessageCount = 0, parameters }: ModelRequest): JsonObject {
  // A mark in `extra` is the user's own plan, and marks with different lifetimes can clash.
  const marked = JSON.stringify(parameters.extra).includes('"cache_control"') ? -1 : sharedMessageCount - 1;
  const turns = groupResults(withoutDeveloper(messages)).map((group, at, all) => {
    const role = group[0]?.resultOf ? "user" : (group[0]?.role ?? "").toLowerCase();
    // An answer that is begun for the model may not end in white space.
    const isBegun = role === "assistant" && at === all.length - 1;
    const blocks = group.flatMap((each) => writeBlocks(isBegun ? { ...each, content: each.content.trimEnd() } : each));
    const mark = (block: JsonObject) => ({ ...block, cache_control: { type: "ephemeral" } });
    return { role, content: blocks.map((block) => (at === marked && block["text"] ? mark(block) : block)) };
  });
  // The first system messages have a field of their own. Only some models take later ones, in their place.
  const start = turns.findIndex(({ role }) => role === "system");
  if (start === -1) return { messages: turns };
  const end = turns.findIndex(({ role }, at) => at > start && role !== "system");
  const system = turns.splice(start, end === -1 ? turns.length : end - start);
  return { system: system.flatMap(({ content }) => content), messages: turns };
}

/** The API refuses most constraints in a format, and closes every object. The SDK knows which schemas survive that. */
async function writeFormat({ model, responseSchema, judgeSchema }: ModelRequest): Promise<JsonObject | null> {
  const { isKnownModel, supportsStructuredOutput } = await lookUp(model);
  const schema = responseSchema ?? (isKnownModel ? judgeSchema : undefined);
  if (!schema || !supportsStructuredOutput) return null;
  const sdk = await import("@ai-sdk/anthropic/internal");
  try {
    if (!sdk.supportsNativeStructuredOutputSchema(schema)) return null;
    return { type: "json_schema", schema: sdk.sanitizeJsonSchema(schema) as JsonObject };
  } catch {
    throw new CallError("fail", "The response schema is no valid JSON Schema. Mend it.", { wasFree: true });
  }
}

/** For a schema that cannot be a format. A forced tool, the other way, is refused by a model that thinks. */
function withSchemaAsText(conversation: JsonObject, schema: JsonObject): JsonObject {
  const text = `Reply with only JSON that fits this JSON Schema: ${JSON.stringify(schema)}`;
  return { ...conversation, system: [...asObjects(conversation["system"]), { type: "text", text }] };
}

function pricesAt(pricing: TieredPricing | null, { speed, inference_geo }: JsonObject, hourLongShare: number) {
  if (pricing === null) return null;
  const withWrites = changePrices(pricing, (rates) => {
    const brief = rates.cacheWriteUsdPerMillion ?? rates.inputUsdPerMillion;
    const hourLong = rates.inputUsdPerMillion * SURCHARGES.hourLongWrite;
    return { ...rates, cacheWriteUsdPerMillion: brief + (hourLong - brief) * hourLongShare };
  });
  const factor = (speed === "fast" ? SURCHARGES.fastSpeed : 1) * (inference_geo === "us" ? SURCHARGES.usOnly : 1);
  return scalePrices(withWrites, factor);
}

/** The totals leave out the steps that compacted the conversation. */
function sumOverSteps(usage: JsonObject, name: string): number {
  const compactions = asObjects(usage["iterations"]).filter(({ type }) => type === "compaction");
  return sumOf([usage, ...compactions].map((step) => step[name]));
}

const blocksOf = (body: JsonObject, type: string) =>
  asObjects(body["content"]).filter((block) => block["type"] === type);

export const anthropic: ProviderApi = {
  hosted: { url: "https://api.anthropic.com/v1", keyVariables: ["ANTHROPIC_API_KEY"], priceListId: "anthropic" },

  async capabilities(model) {
    const { rejectsSamplingParameters, isKnownModel, maxOutputTokens } = await lookUp(model);
    return capabilitiesOf(!rejectsSamplingParameters, 1, isKnownModel ? maxOutputTokens : null);
  },

  parameterProblem(model, { temperature, topP }) {
    const isRefused = temperature !== null && topP !== null && /^claude-\w+-4-[156](?!\d)/.test(model);
    return isRefused ? ["topP", `${model} takes temperature or topP, not both. Leave one out.`] : null;
  },

  messageProblem: (messages) => detailProblem("Anthropic", messages),

  async dearestCall({ model, pricing, parameters: { extra } }) {
    const hourLongShare = JSON.stringify(extra).includes('"ttl":"1h"') ? 1 : 0;
    return {
      outputLimit: (await lookUp(model)).maxOutputTokens,
      answerCount: 1,
      // A workspace's settings can keep inference in the US where the request does not say.
      pricing: pricesAt(pricing, { inference_geo: "us", ...extra }, hourLongShare),
    };
  },

  headers: (secret) => ({ "anthropic-version": "2023-06-01", ...(secret !== null && { "x-api-key": secret }) }),

  async write(request) {
    const { model, parameters, responseSchema } = request;
    const { maxOutputTokens } = await lookUp(model);
    // The API requires a limit.
    const maxTokens = parameters.maxTokens ?? maxOutputTokens;
    const format = await writeFormat(request);
    const messages = writeMessages(request);
    const conversation = responseSchema && !format ? withSchemaAsText(messages, responseSchema) : messages;
    const tools = request.tools?.map(({ parameters: input_schema, ...tool }) => ({ ...tool, input_schema }));
    return {
      path: "/messages",
      content: { model, ...conversation, ...(tools && { tools }) },
      settings: {
        ...namedParameters({ ...parameters, maxTokens }, COMMON_NAMES),
        ...parameters.extra,
        ...(format && { output_config: { format, ...asObject(parameters.extra?.["output_config"]) } }),
      },
    };
  },

  readUsage({ body }, { pricing, parameters }) {
    const usage = asObject(body["usage"]);
    const read = sumOverSteps(usage, "cache_read_input_tokens");
    const written = sumOverSteps(usage, "cache_creation_input_tokens");
    const hourLong = sumOf([asObject(usage["cache_creation"])["ephemeral_1h_input_tokens"]]);
    // `input_tokens` leaves out what was read from the cache or written to it.
    const prompt = sumOverSteps(usage, "input_tokens") + read + written;
    const tokens = {
      ...knownTotals(prompt, sumOverSteps(usage, "output_tokens"), joinTexts(blocksOf(body, "text")) !== ""),
      cache_read: read,
      cache_write: written,
      reasoning: asObject(usage["output_tokens_details"])["thinking_tokens"],
    };
    const hourLongShare = written && Math.min(1, hourLong / written);
    return priceUsage(tokens, pricesAt(pricing, { ...parameters.extra, ...usage }, hourLongShare));
  },

  readAnswer(body) {
    if (!Array.isArray(body["content"])) throw wrongFormat();
    const toolCalls = blocksOf(body, "tool_use").map(({ name, input }) => toolCall(name, input));
    const ending = asName(body["stop_reason"]);
    return {
      output: outputOf(joinTexts(blocksOf(body, "text")), toolCalls),
      finishReason: FINISH_REASONS.get(ending) ?? ending,
      answeredModel: asName(body["model"]),
    };
  },

  refusals: [
    { pattern: /enforced_spend_limit_reached/, diagnosis: NO_CREDIT },
    { statuses: [400], pattern: /credit balance|usage limits/, diagnosis: ACCOUNT_FAULT },
  ],
};
