/** Servers and gateways that speak chat completions: Ollama, vLLM, llama.cpp, OpenRouter, LiteLLM and their like. */
import type { JsonObject } from "../../base/json.ts";
import { priceUsage, withTotalCost } from "../cost.ts";
import type { ProviderApi } from "../provider.ts";
import { asAmount, asObject, capabilitiesOf, FILTERED, NO_CREDIT, SETUP_FAULT, withoutDeveloper } from "../wire.ts";
import { chatAnswerCount, chatHeaders, readChatAnswer, readChatTokens, writeChat } from "./chat-completions.ts";
import { CUT_PROBING } from "./cut-prompt.ts";
import { isBrokenOff, isOllama, isOllamasList } from "./ollama.ts";

/** With the user's own upstream key, OpenRouter's `cost` is only its fee. Otherwise it includes the upstream's. */
function reportedCost(usage: JsonObject): number | null {
  const cost = asAmount(usage["cost"]);
  if (cost === null) return null;
  const upstream = asAmount(asObject(usage["cost_details"])["upstream_inference_cost"]) ?? 0;
  return (usage["is_byok"] ?? upstream > cost) ? cost + upstream : cost;
}

export const openaiCompatible: ProviderApi = {
  capabilities: async () => capabilitiesOf(true),

  async dearestCall(request) {
    return { outputLimit: null, answerCount: chatAnswerCount(request), pricing: request.pricing };
  },

  headers: chatHeaders,

  // Ollama and others ignore the new name, max_completion_tokens.
  write: async (request) => writeChat({ ...request, messages: withoutDeveloper(request.messages) }, "max_tokens"),

  // The name of a service tier says nothing here: each server prices its own, and Groq's flex is no cheaper.
  readUsage({ body }, { pricing }) {
    const usage = priceUsage(readChatTokens(body), pricing);
    const cost = reportedCost(asObject(body["usage"]));
    return cost === null ? usage : withTotalCost(usage, cost);
  },

  readAnswer(body, request) {
    const answer = readChatAnswer(body, request);
    return isBrokenOff(body) ? { ...answer, finishReason: "length", isUncounted: true } : answer;
  },

  probing: CUT_PROBING,

  swapsModels: (body) => isOllama(body) || isOllamasList(body),

  refusals: [
    // llama.cpp. Its slots share one cache, so a request that fits by itself can fail beside others.
    {
      statuses: [500],
      pattern: /Context size has been exceeded/,
      diagnosis: ["crowded", "The server's context is full"],
    },
    { statuses: [503], pattern: /Loading model/, diagnosis: ["throttled", "The server is still loading the model"] },
    // LiteLLM
    { pattern: /budget_exceeded/, diagnosis: NO_CREDIT },
    // OpenRouter
    { statuses: [429], pattern: /free-models-per-day/, diagnosis: NO_CREDIT },
    {
      statuses: [402],
      pattern: /in_flight_budget_exhausted/,
      diagnosis: ["throttled", "The open calls hold all of the account's credit"],
    },
    { statuses: [403], pattern: /flagged_input/, diagnosis: FILTERED },
    { statuses: [400], pattern: /invalid_model|not a valid model/, diagnosis: SETUP_FAULT },
  ],
};
