/** The exchange with a user's own pipeline or agent. docs/own-code.md describes it for them. */
import type { JsonObject } from "../../base/json.ts";
import type { Usage } from "../../base/shapes.ts";
import { CallError } from "../attempt.ts";
import { priceUsage, type TieredPricing } from "../cost.ts";
import type { ModelRequest, ProviderApi } from "../provider.ts";
import { asAmount, asName, asObject, bearer, capabilitiesOf, COMMON_NAMES, namedParameters } from "../wire.ts";
import { chatMessages } from "./chat-completions.ts";

/** The optional `usage` of a pipeline's or evaluator's reply. Costs that it states win over the model's prices. */
export function readReportedUsage(reply: JsonObject, pricing: TieredPricing | null): Usage {
  const given = asObject(reply["usage"]);
  const counts = {
    prompt: given["prompt_tokens"],
    completion: given["completion_tokens"],
    cache_read: given["cached_tokens"],
    cache_write: given["cache_write_tokens"],
    reasoning: given["reasoning_tokens"],
  };
  const promptCost = asAmount(given["prompt_cost"]);
  const completionCost = asAmount(given["completion_cost"]);
  const priced = priceUsage(counts, pricing);
  if (promptCost === null && completionCost === null) return priced;
  // How a stated cost divides among cached and reasoning tokens is unknown, so it is not broken down.
  return {
    ...priced,
    promptCost: promptCost ?? priced.promptCost,
    completionCost: completionCost ?? priced.completionCost,
    usageDetails: null,
  };
}

export function pipelineRequest({
  model,
  messages,
  tools,
  responseSchema,
  input,
  parameters,
}: ModelRequest): JsonObject {
  return {
    model,
    messages: chatMessages(messages),
    ...(tools && { tools }),
    ...(responseSchema && { response_schema: responseSchema }),
    input,
    parameters: { ...namedParameters(parameters, COMMON_NAMES), ...parameters.extra },
  };
}

export const pipeline: ProviderApi = {
  capabilities: async () => capabilitiesOf(true),

  // It writes its own prompts and may make many calls, so its `maxTokens` bounds nothing.
  dearestCall: async () => null,

  headers: bearer,

  write: async (request) => ({ path: "", content: pipelineRequest(request), settings: {} }),

  readUsage: ({ body }, { pricing }) => readReportedUsage(body, pricing),

  readAnswer({ output, finish_reason, model }) {
    if (output !== undefined) return { output, finishReason: asName(finish_reason), answeredModel: asName(model) };
    throw new CallError("fail", 'The pipeline\'s reply has no output. Reply with a JSON object: {"output": ...}.');
  },

  refusals: [],
};
