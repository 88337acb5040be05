/** The pieces from which each provider's file writes requests and reads replies. No reader here throws on a shape. */
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import { LARGEST_NUMBER } from "../base/numbers.ts";
import type { ChatMessage, ModelCapabilities, RuntimeParameters, ToolCall } from "../base/shapes.ts";
import { clipText } from "../formats/clip.ts";
import { CallError } from "./attempt.ts";
import type { TokenCounts } from "./cost.ts";
import type { Diagnosis } from "./provider.ts";

export const NAMED_PARAMETERS = ["temperature", "topP", "maxTokens"] as const;

export const COMMON_NAMES = { temperature: "temperature", topP: "top_p", maxTokens: "max_tokens" };

export const NO_CREDIT: Diagnosis = [
  "halt",
  "The account is out of credit or quota; raise it, or wait for it to renew",
];
export const ACCOUNT_FAULT: Diagnosis = ["halt", "The account cannot make calls; check its billing and limits"];
export const SETUP_FAULT: Diagnosis = [
  "halt",
  "The provider refused the model or a parameter; add a candidate that it accepts",
];
export const FILTERED: Diagnosis = ["fail", "The provider's content filter blocked the prompt"];

export function capabilitiesOf(
  takesSampling: boolean,
  maxTemperature = 2,
  maxTokens: number | null = null,
): ModelCapabilities {
  return {
    temperature: takesSampling ? { min: 0, max: maxTemperature } : null,
    topP: takesSampling ? { min: 0, max: 1 } : null,
    maxTokens: { min: 1, max: maxTokens },
  };
}

/** The value of the first row whose pattern fits the model's id. */
export function valueForModel<T>(rows: [RegExp, T][], model: string): T | null {
  return rows.find(([pattern]) => pattern.test(model))?.[1] ?? null;
}

/** The named parameters that are set, under a provider's names for them. */
export function namedParameters(parameters: RuntimeParameters, names: typeof COMMON_NAMES): JsonObject {
  const set = NAMED_PARAMETERS.filter((name) => parameters[name] !== null);
  return Object.fromEntries(set.map((name) => [names[name], parameters[name]]));
}

/** The names of a request's settings. Google keeps most of its own one level down. */
export function settingNames(settings: JsonObject): string[] {
  return [...Object.keys(settings), ...Object.keys(asObject(settings["generationConfig"]))];
}

/** For the providers that have no developer role. */
export function withoutDeveloper(messages: ChatMessage[]): ChatMessage[] {
  return messages.map((message) => (message.role === "DEVELOPER" ? { ...message, role: "SYSTEM" } : message));
}

/** For the providers that have no such setting. */
export function detailProblem(provider: string, messages: ChatMessage[]): string | null {
  const hasDetail = messages.some(({ images = [] }) => images.some(({ detail }) => detail));
  return hasDetail ? `${provider} takes no detail for an image. Remove it from the history, or make it "auto".` : null;
}

/** Anthropic and Google want the results of one turn's calls in one turn. */
export function groupResults(messages: ChatMessage[]): ChatMessage[][] {
  const turns: ChatMessage[][] = [];
  for (const [at, message] of messages.entries()) {
    if (message.resultOf && messages[at - 1]?.resultOf) turns.at(-1)?.push(message);
    else turns.push([message]);
  }
  return turns;
}

export function bearer(secret: string | null): Record<string, string> {
  return secret === null ? {} : { authorization: `Bearer ${secret}` };
}

type Field = Json | undefined;

export const asObject = (value: Field): JsonObject => (isJsonObject(value) ? value : {});
export const asObjects = (value: Field): JsonObject[] => (Array.isArray(value) ? value.filter(isJsonObject) : []);
export const asText = (value: Field): string => (typeof value === "string" ? value : "");
export const asAmount = (value: Field): number | null =>
  typeof value === "number" && value >= 0 && value <= LARGEST_NUMBER ? value : null;
/** A model's id or a finish reason: short text, or null. */
export const asName = (value: Field): string | null => clipText(asText(value), 100) || null;

export function sumOf(counts: Field[]): number {
  return counts.reduce<number>((sum, count) => sum + (asAmount(count) ?? 0), 0);
}

export function joinTexts(parts: JsonObject[], field = "text"): string {
  return parts.map((part) => asText(part[field])).join("");
}

/**
 * Servers that do not count tokens send 0 or nothing. A prompt, or an answer with text, never has 0, so that is
 * unknown.
 */
export function knownTotals(prompt: number, completion: number, hasText: boolean): TokenCounts {
  return { prompt: prompt || null, completion: completion || (prompt && !hasText ? 0 : null) };
}

export function outputOf(text: string, toolCalls: ToolCall[]): Json {
  return toolCalls.length > 0 ? { text, tool_calls: toolCalls } : text;
}

export function wrongFormat(): CallError {
  return new CallError("retry", "The reply is not in the provider's format. Check the provider and its URL.");
}
