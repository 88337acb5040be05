/** The exchange with a user's own pipeline or agent. docs/providers.md describes it for them. */
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import type { Usage } from "../base/shapes.ts";
import { clipText } from "../formats/clip.ts";
import { CallError, type Stopwatch } from "./attempt.ts";
import { priceUsage, type TieredPricing } from "./cost.ts";
import { exchangeJson } from "./exchange.ts";
import type { ModelCall, ModelReply } from "./model-call.ts";
import { wireParameters } from "./parameters.ts";

function toCost(value: Json | undefined): number | null {
  return typeof value === "number" && value >= 0 ? value : null;
}

/** The optional `usage` of a pipeline's or evaluator's reply. Costs that it states win over the model's prices. */
export function readReportedUsage(reply: JsonObject, pricing: TieredPricing | null): Usage {
  const given = isJsonObject(reply["usage"]) ? reply["usage"] : {};
  const counts = {
    prompt: given["prompt_tokens"],
    completion: given["completion_tokens"],
    cache_read: given["cached_tokens"],
    cache_write: given["cache_write_tokens"],
    reasoning: given["reasoning_tokens"],
  };
  const promptCost = toCost(given["prompt_cost"]);
  const completionCost = toCost(given["completion_cost"]);
  if (promptCost === null && completionCost === null) return priceUsage(counts, pricing);
  // How a stated cost divides among cached and reasoning tokens is unknown, so it is not broken down.
  const priced = priceUsage(counts, pricing);
  return {
    ...priced,
    promptCost: promptCost ?? priced.promptCost,
    completionCost: completionCost ?? priced.completionCost,
    usageDetails: null,
  };
}

export function pipelineRequest({ model, messages, input, parameters }: Omit<ModelCall, "endpoint" | "pricing">) {
  return {
    model,
    messages: messages.map(({ role, content }) => ({ role: role.toLowerCase(), content })),
    input,
    parameters: wireParameters("HTTP", parameters),
  };
}

export async function callPipeline(call: ModelCall, timed: Stopwatch, signal?: AbortSignal): Promise<ModelReply> {
  const body = JSON.stringify(pipelineRequest(call));
  const reply = await exchangeJson({ endpoint: call.endpoint, body, timed, signal });
  if (!isJsonObject(reply) || reply["output"] === undefined) {
    throw new CallError("fail", 'The pipeline\'s reply has no output. Reply with a JSON object: {"output": ...}.');
  }
  const finishReason = reply["finish_reason"];
  return {
    output: reply["output"],
    finishReason: typeof finishReason === "string" ? clipText(finishReason, 100) : null,
    usage: readReportedUsage(reply, call.pricing),
  };
}
