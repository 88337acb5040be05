/** OpenAI's second wire format, for the models and requests that chat completions does not serve. */
import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import type { ChatMessage, ToolCall } from "../../base/shapes.ts";
import { contentParts } from "../../formats/images.ts";
import { toolCall } from "../../formats/tools.ts";
import { CallError } from "../attempt.ts";
import type { TokenCounts } from "../cost.ts";
import type { Answer, ModelRequest, WireRequest } from "../provider.ts";
import {
  asName,
  asObject,
  asObjects,
  asText,
  COMMON_NAMES,
  joinTexts,
  knownTotals,
  namedParameters,
  outputOf,
  sumOf,
  wrongFormat,
} from "../wire.ts";
import { azureDeployment, chatOffers } from "./chat-completions.ts";

const NAMES = { ...COMMON_NAMES, maxTokens: "max_output_tokens" };

/** Chat completions nests the fields of a tool, a tool choice or a format under its type. This API does not. */
function unnest(value: Json): Json {
  if (!isJsonObject(value)) return value;
  const { [asText(value["type"])]: nested, ...rest } = value;
  return isJsonObject(nested) ? { ...rest, ...nested } : value;
}

/** A function is strict by default here, and lenient in chat completions. */
function writeTool(tool: JsonObject): Json {
  return unnest("function" in tool ? { ...tool, strict: false } : tool);
}

/** `extra` may be written for either API, since users do not choose which one is called. */
function translateExtra(extra: JsonObject): JsonObject {
  const { reasoning_effort: effort, response_format: format, verbosity, ...fields } = extra;
  const { tools, tool_choice: choice } = fields;
  if (effort) fields["reasoning"] = { ...asObject(fields["reasoning"]), effort };
  if (format) fields["text"] = { ...asObject(fields["text"]), format: unnest(format) };
  if (verbosity) fields["text"] = { ...asObject(fields["text"]), verbosity };
  if (Array.isArray(tools)) fields["tools"] = asObjects(tools).map(writeTool);
  if (choice) fields["tool_choice"] = unnest(choice);
  return fields;
}

function writeItems(message: ChatMessage): JsonObject[] {
  const { role, content, images, toolCalls = [], resultOf } = message;
  if (resultOf) return [{ type: "function_call_output", call_id: resultOf.id, output: content }];
  const parts = contentParts(message).map((part): JsonObject =>
    typeof part === "string"
      ? { type: "input_text", text: part }
      : { type: "input_image", image_url: part.url, detail: part.detail ?? "auto" },
  );
  const calls = toolCalls.map(({ id, name, arguments: given }) => ({
    type: "function_call",
    call_id: id,
    name,
    arguments: JSON.stringify(given),
  }));
  return parts.length === 0 ? calls : [{ role: role.toLowerCase(), content: images ? parts : content }, ...calls];
}

export function writeResponses(request: ModelRequest, baseUrl: string | null): WireRequest {
  const { model, messages, parameters } = request;
  const { tools, ...format } = chatOffers(request);
  const offered = tools ? translateExtra({ tools }) : {};
  const deployment = azureDeployment(baseUrl);
  return {
    // Azure serves this API beside its deployments, and takes the deployment's name as the model.
    path: deployment ? "/../../responses" : "/responses",
    // Unless told, OpenAI keeps each response. It keeps no chat completion.
    content: { model: deployment ?? model, input: messages.flatMap(writeItems), ...offered, store: false },
    settings: { ...namedParameters(parameters, NAMES), ...translateExtra({ ...format, ...parameters.extra }) },
  };
}

export const isResponse = (body: JsonObject) => "output" in body || body["object"] === "response";

/** Commentary is what a model says on the way to its answer. */
function partsOf(body: JsonObject): JsonObject[] {
  const messages = asObjects(body["output"]).filter(({ type }) => type === "message");
  const answers = messages.filter(({ phase }) => phase !== "commentary");
  return (answers.length > 0 ? answers : messages).flatMap(({ content }) => asObjects(content));
}

export function readResponsesTokens(body: JsonObject): TokenCounts {
  const usage = asObject(body["usage"]);
  const cache = asObject(usage["input_tokens_details"]);
  return {
    ...knownTotals(sumOf([usage["input_tokens"]]), sumOf([usage["output_tokens"]]), partsOf(body).length > 0),
    cache_read: cache["cached_tokens"],
    cache_write: cache["cache_write_tokens"],
    reasoning: asObject(usage["output_tokens_details"])["reasoning_tokens"],
  };
}

function readToolCalls(item: JsonObject): ToolCall[] {
  if (item["type"] === "function_call") return [toolCall(item["name"], item["arguments"])];
  return item["type"] === "custom_tool_call" ? [{ name: asText(item["name"]), arguments: asText(item["input"]) }] : [];
}

export function readResponsesAnswer(body: JsonObject): Answer {
  const status = asName(body["status"]) ?? "completed";
  if (status !== "completed" && status !== "incomplete") {
    throw new CallError("retry", `The response was not finished (status ${status}).`);
  }
  if (!Array.isArray(body["output"])) throw wrongFormat();
  const parts = partsOf(body);
  const refusal = joinTexts(parts, "refusal");
  const toolCalls = asObjects(body["output"]).flatMap(readToolCalls);
  const cutOff = asName(asObject(body["incomplete_details"])["reason"]);
  const ending = toolCalls.length > 0 ? "tool_calls" : refusal ? "refusal" : "stop";
  return {
    output: outputOf(joinTexts(parts) + refusal, toolCalls),
    finishReason: cutOff === "max_output_tokens" ? "length" : (cutOff ?? ending),
    answeredModel: asName(body["model"]),
  };
}
