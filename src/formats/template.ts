import { LRUCache } from "lru-cache";
import { AssayError } from "../base/errors.ts";
import { isJsonObject, orderedObject, toText, type Json } from "../base/json.ts";
import type { ChatMessage, FilledPrompt, PromptMessage, PromptTemplate, RuntimeParameters } from "../base/shapes.ts";
import { readHistory } from "./history.ts";
import { splitAtImages } from "./image-references.ts";
import { imagePart, isImage, messageOf, type ContentPart } from "./images.ts";
import { valueAtPath } from "./path.ts";
import { listInCell, readResponseSchema, readTools } from "./tools.ts";

/** A name holds no brace or line break and starts with no quote, so JSON in a prompt is never taken for one. */
const PLACEHOLDER = /(\\{0,2})\{\{[ \t]*([^{}\s"'][^{}\r\n]*)\}\}/g;
const ESCAPE = "\\";
/** A statement of Jinja or Liquid, such as `{% if x %}`. */
const STATEMENT = /(\\?)\{%[-+]?\s{0,20}[a-z][^%]{0,500}%\}/g;
const PLACEHOLDER_OR_ESCAPE = new RegExp(`${PLACEHOLDER.source}|\\\\(?=${STATEMENT.source})`, "g");

/** Those that are not escaped. Templates have no statements, so each would be sent as text. */
export function templateStatements(text: string): string[] {
  return [...text.matchAll(STATEMENT)].filter(([, escape]) => !escape).map(([statement]) => statement);
}

/** The names in a text's placeholders, each once, in order. */
function templateVariables(text: string): string[] {
  const placeholders = [...text.matchAll(PLACEHOLDER)].filter(([, backslashes]) => backslashes !== ESCAPE);
  return [...new Set(placeholders.map(([, , name = ""]) => name.trim()))];
}

/** A HISTORY message names its field with or without braces. */
function historyVariable(content: string): string {
  return templateVariables(content)[0] ?? content.trim();
}

function promptVariables(messages: readonly PromptMessage[]): string[] {
  const names = messages.flatMap(({ role, content }) =>
    role === "HISTORY" ? [historyVariable(content)] : templateVariables(content),
  );
  return [...new Set(names)];
}

/** The variables in a JSON value's texts and keys, each once, in order. */
export function jsonVariables(value: Json): string[] {
  if (typeof value === "string") return templateVariables(value);
  const parts = isJsonObject(value) ? Object.entries(value).flat() : Array.isArray(value) ? value : [];
  return [...new Set(parts.flatMap(jsonVariables))];
}

/** Those of the messages, then of the tools, the schema and `extra`. */
export function allVariables({ messages, tools, responseSchema }: PromptTemplate, extra: Json = null): string[] {
  return [...new Set([...promptVariables(messages), ...jsonVariables([tools, responseSchema, extra])])];
}

/** How many of the first messages are the same for every example. */
export function sharedMessageCount({ messages, tools, responseSchema }: PromptTemplate): number {
  // A provider puts these before the messages.
  if (jsonVariables([tools, responseSchema]).length > 0) return 0;
  const firstVarying = messages.findIndex((message) => promptVariables([message]).length > 0);
  return firstVarying === -1 ? messages.length : firstVarying;
}

/** An input that has no fields, such as a bare string, goes by the name `input`. */
export function variableValue(input: Json, name: string): Json | undefined {
  return valueAtPath(isJsonObject(input) ? input : { input }, name);
}

type ValueOf = (name: string) => Json | undefined;

function requireValue(valueOf: ValueOf, name: string): Json {
  const value = valueOf(name);
  if (value === undefined) throw new AssayError("BAD_INPUT", `The example has no value for {{${name}}}.`);
  return value;
}

type Piece = string | { name: string };

/** A run plan fills the same few texts for every example. */
const piecesByText = new LRUCache<string, Piece[]>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (_, text) => text.length + 100,
  memoMethod: splitTemplate,
});

/** `\{{name}}` stays `{{name}}`, and `\\{{name}}` is a backslash and the value. `\{% if %}` loses its backslash too. */
function splitTemplate(text: string): Piece[] {
  let end = 0;
  const pieces = [...text.matchAll(PLACEHOLDER_OR_ESCAPE)].flatMap((match) => {
    const [placeholder, backslashes = ESCAPE, name = ""] = match;
    const before = text.slice(end, match.index);
    end = match.index + placeholder.length;
    if (backslashes === ESCAPE) return [before + placeholder.slice(1)];
    return [before + backslashes.slice(1), { name: name.trim() }];
  });
  return [...pieces, text.slice(end)];
}

/** Fills each `{{name}}` once, with no escaping: text as it is, anything else as JSON. */
function fillParts<Part>(text: string, valueOf: ValueOf, write: (value: Json) => Part[]): (string | Part)[] {
  const parts: (string | Part)[] = [];
  for (const piece of piecesByText.memo(text)) {
    if (typeof piece === "string") parts.push(piece);
    else for (const part of write(requireValue(valueOf, piece.name))) parts.push(part);
  }
  return parts;
}

const fillText = (text: string, valueOf: ValueOf) => fillParts(text, valueOf, (value) => [toText(value)]).join("");

/** The name, where the text is one placeholder and nothing else. */
export function soleVariable(text: string): string | undefined {
  return /^\{\{[^{}]+\}\}$/.test(text) ? templateVariables(text)[0] : undefined;
}

/** Fills every text and key. A text that is one placeholder takes the value's own type. */
export function fillJson(template: Json, valueOf: ValueOf): Json {
  if (Array.isArray(template)) return template.map((item) => fillJson(item, valueOf));
  if (isJsonObject(template)) {
    return orderedObject(
      Object.entries(template).map(([key, item]) => [fillText(key, valueOf), fillJson(item, valueOf)]),
    );
  }
  if (typeof template !== "string") return template;
  const name = soleVariable(template);
  return name === undefined ? fillText(template, valueOf) : requireValue(valueOf, name);
}

/** An image, or a list of images, goes in as such. One inside other JSON has its place in that text. */
function partsOfValue(value: Json): ContentPart[] {
  const items = Array.isArray(value) ? value : [value];
  if (items.length > 0 && items.every((item): item is string => typeof item === "string" && isImage(item)))
    return items.map(imagePart);
  return splitAtImages(toText(value)).map((piece, at) => (at % 2 ? imagePart(piece) : piece));
}

/** What the model is sent for one example. Refuses an input that `checkPrompt` would have reported. */
export function renderMessages(messages: readonly PromptMessage[], input: Json): ChatMessage[] {
  const valueOf = (name: string) => variableValue(input, name);
  const rendered: ChatMessage[] = [];
  for (const { role, content } of messages) {
    if (role === "HISTORY") for (const turn of readHistory(valueOf(historyVariable(content)))) rendered.push(turn);
    else rendered.push(messageOf(role, fillParts(content, valueOf, partsOfValue)));
  }
  return rendered;
}

function plainTurn(turn: Json): PromptMessage {
  const { role, content } = isJsonObject(turn) ? turn : {};
  return { role: toText(role ?? "").toUpperCase() as PromptMessage["role"], content: toText(content ?? "") };
}

/**
 * `renderMessages` for a stored run. An input that is refused today can only have been run by the first release, so its
 * messages are rebuilt as that sent them: text alone, with only the role and content of each turn.
 */
export function sentMessages(messages: readonly PromptMessage[], input: Json): (ChatMessage | PromptMessage)[] {
  try {
    return renderMessages(messages, input);
  } catch (error) {
    if (!(error instanceof AssayError)) throw error;
    const valueOf = (name: string) => variableValue(input, name);
    return messages.flatMap(({ role, content }) =>
      role === "HISTORY"
        ? (listInCell(valueOf(historyVariable(content))) ?? []).map(plainTurn)
        : { role, content: fillText(content, valueOf) },
    );
  }
}

/** `renderMessages`, with all else that the example decides. */
export function fillPrompt(prompt: PromptTemplate, parameters: RuntimeParameters, input: Json): FilledPrompt {
  const fill = (template: Json) => fillJson(template, (name) => variableValue(input, name));
  const [tools, extra] = [readTools(fill(prompt.tools) ?? []), fill(parameters.extra)];
  return {
    messages: renderMessages(prompt.messages, input),
    ...(tools.length > 0 && { tools }),
    ...(prompt.responseSchema !== null && { responseSchema: readResponseSchema(fill(prompt.responseSchema)) }),
    parameters: isJsonObject(extra) ? { ...parameters, extra } : parameters,
  };
}
