/**
 * Calls OpenAI, Anthropic, Google and compatible servers. The AI SDK writes the messages and reads the reply.
 * It is given neither the key nor the parameters, which it would look up, clamp or drop: those are added on the way out.
 */
import { AISDKError, UnsupportedFunctionalityError, type LanguageModelV4GenerateResult } from "@ai-sdk/provider";
import { tryParseJson, type Json } from "../base/json.ts";
import { clipText } from "../formats/clip.ts";
import { valueAtPath } from "../formats/path.ts";
import { CallError, type Stopwatch } from "./attempt.ts";
import { priceUsage, type TokenCounts } from "./cost.ts";
import { essentialsOf } from "./essentials.ts";
import { exchangeJson, storableReply } from "./exchange.ts";
import type { ModelCall, ModelReply } from "./model-call.ts";
import { wireNames, wireParameters } from "./parameters.ts";
import { generate } from "./sdk.ts";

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

  async function send(path: string, drafted: string) {
    const body = parameterNames.length > 0 ? JSON.stringify({ ...JSON.parse(drafted), ...fields }) : drafted;
    reply = await exchangeJson({ endpoint, path, body, parameterNames, timed, signal });
    return essentialsOf(endpoint.provider, reply);
  }

  try {
    const result = await generate(call, send);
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
