/** The AI SDK rejects a whole reply for one field that it did not expect, and that reply has been paid for. */
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import type { ModelProvider } from "../base/vocabulary.ts";

/** Some servers send no message at all for an answer that was filtered or cut off. */
function ofChatCompletion({ choices, usage = null }: JsonObject): Json {
  const [choice] = Array.isArray(choices) ? choices : [];
  if (!isJsonObject(choice)) return {};
  const { message, finish_reason = null } = choice;
  // A server of the old completions API has its answer in `text`, which must not pass for an empty one.
  if (!isJsonObject(message) && (finish_reason === null || "text" in choice)) return {};
  const said = isJsonObject(message) ? message : {};
  return { choices: [{ message: { ...said, role: "assistant" }, finish_reason }], usage };
}

/** New kinds of block arrive before the SDK knows them. */
function ofAnthropicMessage(reply: JsonObject): Json {
  const { content } = reply;
  const isAnswer = (block: Json) => isJsonObject(block) && (block["type"] === "text" || block["type"] === "tool_use");
  return Array.isArray(content) ? { ...reply, content: content.filter(isAnswer) } : reply;
}

/** The parts of a reply that Assay reads. */
export function essentialsOf(provider: ModelProvider, reply: Json): Json {
  if (!isJsonObject(reply) || provider === "GOOGLE") return reply;
  return provider === "ANTHROPIC" ? ofAnthropicMessage(reply) : ofChatCompletion(reply);
}
