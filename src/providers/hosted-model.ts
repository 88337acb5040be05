/**
 * Calls OpenAI, Anthropic, Google and compatible servers. The AI SDK writes the messages and reads the reply.
 * It is given neither the key nor the parameters, which it would look up, clamp or drop: those are added on the way out.
 */
import { AISDKError, UnsupportedFunctionalityError } from "@ai-sdk/provider";
import type { LanguageModelV4, LanguageModelV4GenerateResult, LanguageModelV4Message } from "@ai-sdk/provider";
import { tryParseJson, type Json } from "../base/json.ts";
import type { ChatMessage } from "../base/shapes.ts";
import { clipText } from "../formats/clip.ts";
import { valueAtPath } from "../formats/path.ts";
import { CallError, type Stopwatch } from "./attempt.ts";
import { priceUsage, type TokenCounts } from "./cost.ts";
import { exchangeJson, storableReply } from "./exchange.ts";
import type { ModelCall, ModelReply } from "./model-call.ts";
import { wireNames, wireParameters } from "./parameters.ts";

/** Stands for the endpoint's URL in what the SDK asks to fetch. */
const SDK_BASE_URL = "http://endpoint.invalid";

let anthropic: Promise<typeof import("@ai-sdk/anthropic")> | undefined;
let google: Promise<typeof import("@ai-sdk/google")> | undefined;
let compatible: Promise<typeof import("@ai-sdk/openai-compatible")> | undefined;

async function sdkModel({ endpoint, model }: ModelCall, fetch: typeof globalThis.fetch): Promise<LanguageModelV4> {
  const settings = { baseURL: SDK_BASE_URL, apiKey: "unused", fetch };
  if (endpoint.provider === "ANTHROPIC") {
    const { createAnthropic } = await (anthropic ??= import("@ai-sdk/anthropic"));
    return createAnthropic(settings).languageModel(model);
  }
  if (endpoint.provider === "GOOGLE") {
    const { createGoogle } = await (google ??= import("@ai-sdk/google"));
    return createGoogle(settings).languageModel(model);
  }
  // For OpenAI as well: its own SDK rewrites the roles of messages by model name.
  const { OpenAICompatibleChatLanguageModel } = await (compatible ??= import("@ai-sdk/openai-compatible"));
  return new OpenAICompatibleChatLanguageModel(model, { provider: "assay", url: ({ path }) => path, fetch });
}

function toSdkMessage({ role, content }: ChatMessage): LanguageModelV4Message {
  if (role === "SYSTEM") return { role: "system", content };
  return { role: role === "USER" ? "user" : "assistant", content: [{ type: "text", text: content }] };
}

function readOutput({ content }: LanguageModelV4GenerateResult): Json {
  const text = content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("");
  const toolCalls = content
    .filter((part) => part.type === "tool-call")
    .filter((part) => !part.providerExecuted)
    .map(({ toolName, input }) => ({ name: toolName, arguments: tryParseJson(input) ?? input }));
  return toolCalls.length > 0 ? storableReply({ text, tool_calls: toolCalls }) : text;
}

function readFinishReason({ finishReason: { unified, raw } }: LanguageModelV4GenerateResult): string | null {
  // A refusal that OpenAI gives in a field of its own still ends with "stop".
  if (unified === "content-filter" && (raw === "refusal" || raw === "stop")) return "refusal";
  if (unified !== "other" && unified !== "error") return unified.replace("-", "_");
  return raw ? clipText(raw.toLowerCase(), 100) : null;
}

function readTokens({ usage }: LanguageModelV4GenerateResult, body: Json, output: Json): TokenCounts {
  const { inputTokens, outputTokens } = usage;
  // The SDK reads an absent count as 0, which no prompt and no answer with text in it can be.
  const prompt = inputTokens.total || null;
  // Some compatible servers bill reasoning without counting it in completion_tokens. Their total has it.
  const total = valueAtPath(body, "usage.total_tokens");
  const completion = Math.max(outputTokens.total ?? 0, prompt && typeof total === "number" ? total - prompt : 0);
  return {
    prompt,
    completion: completion || (prompt && output === "" ? 0 : null),
    cache_read: inputTokens.cacheRead,
    cache_write: inputTokens.cacheWrite,
    reasoning: outputTokens.reasoning,
  };
}

const wrongFormat = () =>
  new CallError("retry", "The reply is not in the provider's format. Check the provider and baseUrl.");

function sdkFailure(error: unknown): unknown {
  if (UnsupportedFunctionalityError.isInstance(error)) {
    return new CallError("fail", `The provider cannot take these messages: ${error.functionality}.`);
  }
  return AISDKError.isInstance(error) ? wrongFormat() : error;
}

export async function callHostedModel(call: ModelCall, timed: Stopwatch, signal?: AbortSignal): Promise<ModelReply> {
  const { endpoint } = call;
  const fields = wireParameters(endpoint.provider, call.parameters);
  const parameterNames = wireNames(fields);
  let reply: Json = null;

  const model = await sdkModel(call, async (url, init) => {
    const drafted = init?.body as string;
    const body = parameterNames.length > 0 ? JSON.stringify({ ...JSON.parse(drafted), ...fields }) : drafted;
    const path = (url as string).replace(SDK_BASE_URL, "");
    reply = await exchangeJson({ endpoint, path, body, parameterNames, timed, signal });
    return Response.json(reply);
  });
  try {
    const result = await model.doGenerate({ prompt: call.messages.map(toSdkMessage) });
    const output = readOutput(result);
    const finishReason = readFinishReason(result);
    const usage = priceUsage(readTokens(result, reply, output), call.pricing);
    // Every field of Google's reply is optional, so any JSON object would pass for an empty answer.
    if (output === "" && finishReason === null && usage.promptTokens === null) throw wrongFormat();
    return { output, finishReason, usage };
  } catch (error) {
    signal?.throwIfAborted();
    throw sdkFailure(error);
  }
}
