/** A conversation and a schema, in the form of Google's API. */
import type { getGoogleLanguageModelEntry } from "@ai-sdk/google/internal";
import { isJsonObject, orderedObject, type Json, type JsonObject } from "../../base/json.ts";
import type { ChatMessage } from "../../base/shapes.ts";
import { contentParts, imageData } from "../../formats/images.ts";
import type { ModelRequest } from "../provider.ts";
import { detailProblem, groupResults, withoutDeveloper } from "../wire.ts";

export async function lookUp(model: string): Promise<ReturnType<typeof getGoogleLanguageModelEntry>> {
  return (await import("@ai-sdk/google/internal")).getGoogleLanguageModelEntry(model);
}

/** From Gemini 3 on, a call must bear the model's signature. Google documents this one for calls made elsewhere. */
const UNSIGNED = { thoughtSignature: "skip_thought_signature_validator" };

function writeParts(isSigned: boolean, message: ChatMessage): JsonObject[] {
  const { content, toolCalls = [], resultOf } = message;
  if (resultOf) {
    const { id, name, isError } = resultOf;
    return [{ functionResponse: { id, name, response: { [isError ? "error" : "output"]: content } } }];
  }
  const parts = contentParts(message).map((part): JsonObject => {
    if (typeof part === "string") return { text: part };
    const { mediaType, data } = imageData(part.url);
    return { inlineData: { mimeType: mediaType, data } };
  });
  const calls = toolCalls.map(({ id, name, arguments: args }) => ({ functionCall: { id, name, args } }));
  return [...parts, ...calls.map((call) => (isSigned ? { ...call, ...UNSIGNED } : call))];
}

/** Older models pair results with calls by their order. */
function inOrderOfCalls(results: ChatMessage[], { toolCalls = [] }: Partial<ChatMessage> = {}): ChatMessage[] {
  const placeOf = ({ resultOf }: ChatMessage) => toolCalls.findIndex(({ id }) => id === resultOf?.id);
  return results.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function messageProblem(messages: ChatMessage[]): string | null {
  const isSystem = withoutDeveloper(messages).map(({ role }) => role === "SYSTEM");
  return isSystem.some((is, at) => is && isSystem[at - 1] === false)
    ? "Gemini takes system messages only at the start of a conversation. Move them there."
    : detailProblem("Gemini", messages);
}

export async function writeMessages({ model, messages: given }: ModelRequest): Promise<JsonObject> {
  const messages = withoutDeveloper(given);
  const system = messages.filter(({ role }) => role === "SYSTEM").map(({ content }) => ({ text: content }));
  const turns = messages.slice(system.length);
  const { capabilities, requestConfig } = await lookUp(model);
  const isSigned = capabilities.language.tools.thoughtSignatures;
  const contents = groupResults(turns).map((group, at, all) => ({
    role: group[0]?.role === "ASSISTANT" ? "model" : "user",
    parts: inOrderOfCalls(group, all[at - 1]?.[0]).flatMap((message) => writeParts(isSigned, message)),
  }));
  if (system.length === 0) return { contents };
  const [first] = contents;
  // Gemma takes no system instruction.
  if (first?.role !== "user" || requestConfig.language.systemInstruction === "system") {
    return { systemInstruction: { parts: system }, contents };
  }
  first.parts.unshift({ text: system.map(({ text }) => `${text}\n\n`).join("") });
  return { contents };
}

/** A response schema here has no `const`. */
export function withoutConst(schema: Json): Json {
  if (!isJsonObject(schema)) return Array.isArray(schema) ? schema.map(withoutConst) : schema;
  const keywords = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    if (keyword === "const") return ["enum", [value]];
    if (/^(items|prefixItems|additionalProperties|anyOf|oneOf)$/.test(keyword)) return [keyword, withoutConst(value)];
    if (!/^(properties|\$defs|definitions)$/.test(keyword) || !isJsonObject(value)) return [keyword, value];
    return [keyword, orderedObject(Object.entries(value).map(([name, each]) => [name, withoutConst(each)]))];
  });
  return orderedObject(keywords);
}
