/** The wire format that OpenAI and compatible servers share. */
import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import type { ChatMessage, ToolCall } from "../../base/shapes.ts";
import { contentParts } from "../../formats/images.ts";
import { toolCall } from "../../formats/tools.ts";
import { CallError, type FailureKind } from "../attempt.ts";
import type { TokenCounts } from "../cost.ts";
import type { Answer, ModelRequest, WireRequest } from "../provider.ts";
import {
  asName,
  asObject,
  asObjects,
  asText,
  bearer,
  COMMON_NAMES,
  joinTexts,
  knownTotals,
  namedParameters,
  outputOf,
  sumOf,
  wrongFormat,
} from "../wire.ts";
import { refuseCutPrompt } from "./cut-prompt.ts";

/** The server gave up part-way, so the text is not the model's answer. */
const INTERRUPTIONS = new Map<string | null, FailureKind>([
  ["abort", "retry"],
  ["error", "retry"],
  ["insufficient_system_resource", "overloaded"],
]);
export const INTERRUPTED_ENDINGS = [...INTERRUPTIONS.keys()];

/** The deployment that one of Azure's classic URLs names. */
export function azureDeployment(baseUrl: string | null): string | undefined {
  return /\/openai\/deployments\/([^/?]+)/.exec(baseUrl ?? "")?.[1];
}

export function chatHeaders(secret: string | null, baseUrl: string | null): Record<string, string> {
  // A classic URL takes a key in a header of its own, and only an Entra token, which is a JWT, as a bearer.
  const isAzureKey = secret !== null && azureDeployment(baseUrl) && !secret.startsWith("eyJ");
  return isAzureKey ? { "api-key": secret } : bearer(secret);
}

export function chatMessages(messages: ChatMessage[]): JsonObject[] {
  return messages.map((message) => {
    const { role, content, images, toolCalls, resultOf } = message;
    const parts = contentParts(message).map((part): JsonObject =>
      typeof part === "string" ? { type: "text", text: part } : { type: "image_url", image_url: part },
    );
    const calls = toolCalls?.map(({ id, name, arguments: given }) => ({
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(given) },
    }));
    return {
      role: role.toLowerCase(),
      content: images ? parts : calls ? content || null : content,
      ...(calls && { tool_calls: calls }),
      ...(resultOf && { tool_call_id: resultOf.id }),
    };
  });
}

const NOT_IN_STRICT_MODE = [
  "allOf",
  "oneOf",
  "not",
  "if",
  "dependentRequired",
  "patternProperties",
  "propertyNames",
  "uniqueItems",
];
const LOOKAROUND = /\(\?<?[=!]/;

/** Strict mode refuses a schema with an optional or an unlisted property. Without it, a schema only guides the model. */
function isClosed(schema: Json): boolean {
  if (!isJsonObject(schema)) return !Array.isArray(schema) || schema.every(isClosed);
  const { type, properties, required, additionalProperties } = schema;
  if (NOT_IN_STRICT_MODE.some((keyword) => keyword in schema)) return false;
  if (LOOKAROUND.test(asText(schema["pattern"]))) return false;
  const listsAll = Object.keys(asObject(properties)).every((name) => [required].flat().includes(name));
  if ([type].flat().includes("object") && !(additionalProperties === false && listsAll)) return false;
  return Object.values(schema).every(isClosed);
}

export function schemaFormat(schema: JsonObject): JsonObject {
  const strict = schema["type"] === "object" && isClosed(schema);
  return { type: "json_schema", json_schema: { name: "reply", strict, schema } };
}

/** The prompt's tools and schema. They may be one example's, so a refusal of them is not about the candidate. */
export function chatOffers({ tools, responseSchema }: ModelRequest): JsonObject {
  return {
    ...(tools && { tools: tools.map((tool) => ({ type: "function", function: tool })) }),
    ...(responseSchema && { response_format: schemaFormat(responseSchema) }),
  };
}

export function writeChat(request: ModelRequest, maxTokens: string): WireRequest {
  const { model, messages, parameters } = request;
  return {
    path: "/chat/completions",
    content: { model, messages: chatMessages(messages), ...chatOffers(request) },
    settings: { ...namedParameters(parameters, { ...COMMON_NAMES, maxTokens }), ...parameters.extra },
  };
}

export function chatAnswerCount({ parameters }: ModelRequest): number {
  return sumOf([parameters.extra?.["n"]]) || 1;
}

const choiceOf = (body: JsonObject) => asObject(asObjects(body["choices"])[0]);

/** Mistral sends a list of parts, with the thinking among them. */
function textOf({ content }: JsonObject): string {
  return asText(content) || joinTexts(asObjects(content).filter((part) => part["type"] === "text"));
}

export function readChatTokens(body: JsonObject): TokenCounts {
  const usage = asObject(body["usage"]);
  const prompt = sumOf([usage["prompt_tokens"]]);
  // Some compatible servers bill reasoning without counting it in completion_tokens. Their total has it.
  const completion = Math.max(sumOf([usage["completion_tokens"]]), prompt && sumOf([usage["total_tokens"]]) - prompt);
  const cache = asObject(usage["prompt_tokens_details"]);
  return {
    ...knownTotals(prompt, completion, textOf(asObject(choiceOf(body)["message"])) !== ""),
    cache_read: cache["cached_tokens"],
    cache_write: cache["cache_write_tokens"],
    reasoning: asObject(usage["completion_tokens_details"])["reasoning_tokens"],
  };
}

function readToolCall({ function: called, custom }: JsonObject): ToolCall {
  // A custom tool's input is free text, even where it reads as JSON.
  if (isJsonObject(custom)) return { name: asText(custom["name"]), arguments: asText(custom["input"]) };
  return toolCall(asObject(called)["name"], asObject(called)["arguments"]);
}

function readToolCalls({ tool_calls, function_call }: JsonObject): ToolCall[] {
  const calls = asObjects(tool_calls);
  const isLegacy = calls.length === 0 && asObject(function_call)["name"];
  return (isLegacy ? [{ function: asObject(function_call) }] : calls).map(readToolCall);
}

export function readChatAnswer(body: JsonObject, { messages }: ModelRequest): Answer {
  const choice = choiceOf(body);
  const ending = asName(choice["finish_reason"])?.toLowerCase() ?? null;
  const interruption = INTERRUPTIONS.get(ending);
  if (interruption) throw new CallError(interruption, `The server broke the answer off (finish_reason ${ending}).`);
  // An answer that was filtered or cut off may have no message. One of the old completions API has `text` instead.
  if (!isJsonObject(choice["message"]) && (ending === null || "text" in choice)) throw wrongFormat();
  refuseCutPrompt(body, messages);

  const message = asObject(choice["message"]);
  const refusal = asText(message["refusal"]);
  const finishReason = ending === "function_call" ? "tool_calls" : ending;
  return {
    output: outputOf(textOf(message) + refusal, readToolCalls(message)),
    finishReason: refusal && ending === "stop" ? "refusal" : finishReason,
    answeredModel: asName(body["model"]),
  };
}
