/** The earlier turns of a conversation, as OpenAI's chat completions or Anthropic's messages have them. */
import { AssayError } from "../base/errors.ts";
import { isJsonObject, toText, type Json, type JsonObject } from "../base/json.ts";
import type { ChatMessage } from "../base/shapes.ts";
import { hashIn, isReference } from "./image-references.ts";
import { imagePart, messageOf, type ContentPart } from "./images.ts";
import { listInCell, readToolCall } from "./tools.ts";

const ROLES = ["SYSTEM", "DEVELOPER", "USER", "ASSISTANT", "TOOL"] as const;
const TURN_FORM =
  'Each turn is {"role": "system", "developer", "user", "assistant" or "tool", "content": "some text"}.';
const PARTS_FORM = "A turn's content is text, or a list of parts: text, image_url, image, tool_use or tool_result.";
const UNANSWERED = 'Follow each tool call at once with its result: {"role": "tool", "tool_call_id", "content"}.';

function refuse(fix: string): never {
  throw new AssayError("BAD_INPUT", fix);
}

function readPart(part: Json): ContentPart {
  const fields = isJsonObject(part) ? part : refuse(PARTS_FORM);
  const { type, text, image_url: image = null, source } = fields;
  if (typeof text === "string") return text;
  if (type === "image_url" || type === "input_image") {
    const { url = null, detail } = isJsonObject(image) ? image : { url: image, detail: fields["detail"] };
    return { ...imagePart(toText(url)), ...(detail && detail !== "auto" && { detail: toText(detail) }) };
  }
  if (type !== "image" || !isJsonObject(source)) refuse(PARTS_FORM);
  const [mediaType, data] = [toText(source["media_type"] ?? ""), toText(source["data"] ?? "")];
  return imagePart(
    isReference(data) ? `assay:${mediaType};sha256,${hashIn(data)}` : `data:${mediaType};base64,${data}`,
  );
}

function readContent(content: Json | undefined): ContentPart[] {
  if (typeof content === "string") return [content];
  return Array.isArray(content) ? content.map(readPart) : refuse(TURN_FORM);
}

/** A tool may give any JSON, and a list of it need not be one of parts. */
function readResult(content: Json = ""): ContentPart[] {
  const isPart = (part: Json) => isJsonObject(part) && /^(text|image|image_url)$/.test(toText(part["type"] ?? ""));
  return Array.isArray(content) && content.length > 0 && content.every(isPart)
    ? readContent(content)
    : [toText(content)];
}

function blocksOf(content: Json | undefined, type: string): JsonObject[] {
  return Array.isArray(content) ? content.filter(isJsonObject).filter((block) => block["type"] === type) : [];
}

/** Throws where the value is no list of turns, with the fix as its message. */
export function readHistory(value: Json | undefined): ChatMessage[] {
  const messages: ChatMessage[] = [];
  const unanswered: { id: string; name: string }[] = [];
  let callCount = 0;

  function addResult(id: Json | undefined, content: Json | undefined, isError = false): void {
    const at = unanswered.findIndex((call) => (id ?? call.id) === call.id);
    const [resultOf] = at === -1 ? [] : unanswered.splice(at, 1);
    if (!resultOf) refuse("A tool's result answers no call. Give it the id of a call in the turn before it.");
    messages.push({
      ...messageOf("TOOL", readResult(content)),
      resultOf: { ...resultOf, ...(isError && { isError }) },
    });
  }

  function readCall(given: Json) {
    const call = readToolCall(given);
    if (!isJsonObject(given) || !isJsonObject(call?.arguments)) {
      refuse('Each tool call is {"id", "name", "arguments"}, and its arguments are a JSON object.');
    }
    callCount += 1;
    const id = typeof given["id"] === "string" ? given["id"] : `call${String(callCount).padStart(5, "0")}`;
    unanswered.push({ id, name: call.name });
    return { id, ...call };
  }

  function addTurn({ role: given, content, tool_calls, tool_call_id, function_call }: JsonObject): void {
    const role = ROLES.find((known) => known === toText(given ?? "").toUpperCase()) ?? refuse(TURN_FORM);
    if (role === "TOOL") return addResult(tool_call_id, content);
    const [uses, results] = [blocksOf(content, "tool_use"), blocksOf(content, "tool_result")];
    for (const result of results) addResult(result["tool_use_id"], result["content"], result["is_error"] === true);
    const blocks = new Set<Json>([...uses, ...results]);
    const rest = Array.isArray(content) ? content.filter((part) => !blocks.has(part)) : content;
    if (Array.isArray(content) && results.length > 0 && results.length === content.length) return;
    if (unanswered.length > 0) refuse(UNANSWERED);

    const listed =
      listInCell(tool_calls ?? (function_call ? [function_call] : [])) ?? refuse("Give tool_calls as a list.");
    const toolCalls = [...listed, ...uses].map(readCall);
    if (toolCalls.length === 0) messages.push(messageOf(role, readContent(rest)));
    else if (role === "ASSISTANT") messages.push({ ...messageOf(role, readContent(rest ?? "")), toolCalls });
    else refuse("Only an assistant's turn can hold tool calls.");
  }

  for (const turn of listInCell(value) ?? refuse(TURN_FORM)) addTurn(isJsonObject(turn) ? turn : refuse(TURN_FORM));
  return unanswered.length > 0 ? refuse(UNANSWERED) : messages;
}
