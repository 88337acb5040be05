/** OpenAI, and its models on Azure. */
import { LRUCache } from "lru-cache";
import { priceUsage, scalePrices } from "../cost.ts";
import { listPrices } from "../list-prices.ts";
import type { ModelRequest, ProviderApi } from "../provider.ts";
import { asName, asObjects, capabilitiesOf, FILTERED, NO_CREDIT, SETUP_FAULT, valueForModel } from "../wire.ts";
import {
  chatAnswerCount,
  chatHeaders,
  readChatAnswer,
  readChatTokens,
  schemaFormat,
  writeChat,
} from "./chat-completions.ts";
import { isResponse, readResponsesAnswer, readResponsesTokens, writeResponses } from "./openai-responses.ts";

const PRICE_LIST_ID = "openai";

/** The most that any model of each family can write. Neither catalogue has them. */
const OUTPUT_LIMITS: [RegExp, number][] = [
  [/^gpt-4-turbo/, 4096],
  [/^gpt-4o/, 16_384],
  [/^gpt-4\.1/, 32_768],
  [/^o[134](-|$)/, 100_000],
  [/^gpt-5-pro/, 272_000],
  [/^gpt-[56]([.-]|$)/, 128_000],
];

/** The catalogue lacks most of these, and their dated snapshots. */
const RESPONSES_ONLY = /^(gpt-|o\d|codex).*\b(pro|codex|deep-research)\b|^codex-|^computer-use/;

/** The catalogue does not tell a schema from the older JSON mode, which is all that these have. */
const BEFORE_SCHEMAS = /^(gpt-3|gpt-4($|-)|gpt-4o-2024-05|chatgpt|o1-(mini|preview))/;

async function lookUp(model: string) {
  const { openaiModelCapabilities } = await import("@ai-sdk/openai");
  const { chat, responses } = openaiModelCapabilities(model)?.endpoints ?? {};
  return (chat ?? responses)?.capabilities;
}

async function withJudgeSchema(request: ModelRequest): Promise<ModelRequest> {
  const { model, parameters, judgeSchema: schema } = request;
  if (!schema || BEFORE_SCHEMAS.test(model) || (await lookUp(model))?.objectGeneration !== true) return request;
  const response_format = schemaFormat(schema);
  return { ...request, parameters: { ...parameters, extra: { response_format, ...parameters.extra } } };
}

async function needsResponses({ model, tools, parameters: { extra } }: ModelRequest): Promise<boolean> {
  if (RESPONSES_ONLY.test(model)) return true;
  if (!tools && asObjects(extra?.["tools"]).length === 0) return false;
  // Up to gpt-5.4, a model that lets its reasoning be turned off does not reason unless asked.
  const effort = extra?.["reasoning_effort"] ?? (/^gpt-5\.[1-4]\b/.test(model) ? "none" : "its default");
  const known = await lookUp(model);
  return effort !== "none" && known?.reasoning.support === true && known.tools.withReasoning === false;
}

/** The surcharge differs by model. Where the list has none, this is the usual one. */
const priorityFactors = new LRUCache<string, number>({
  max: 1000,
  async fetchMethod(model) {
    const [standard, priority] = await Promise.all(
      ["default", "priority"].map((tier) => listPrices(PRICE_LIST_ID, model, tier)),
    );
    const factor = standard && priority ? priority.outputUsdPerMillion / standard.outputUsdPerMillion : 1;
    return factor > 1 ? factor : 2;
  },
});

async function pricesAt(tier: string | null, { model, pricing }: ModelRequest) {
  // Its prices are not published.
  if (pricing === null || tier === "ultrafast") return null;
  if (tier === "priority" || tier === "fast") return scalePrices(pricing, await priorityFactors.forceFetch(model));
  return tier === "flex" ? scalePrices(pricing, 0.5) : pricing;
}

const askedTier = ({ parameters }: ModelRequest) => asName(parameters.extra?.["service_tier"]);

export const openai: ProviderApi = {
  hosted: { url: "https://api.openai.com/v1", keyVariables: ["OPENAI_API_KEY"], priceListId: PRICE_LIST_ID },

  async capabilities(model) {
    const known = (await lookUp(model))?.sampling.temperature;
    return capabilitiesOf(known === undefined ? !/^(o\d|gpt-5(-|$))/.test(model) : known !== false);
  },

  parameterProblem(_, { extra }) {
    // In the Responses API, the first would replace the messages, and the second would leave a billed call unanswered.
    const name = ["input", "background"].find((field) => extra?.[field] !== undefined);
    return name ? ["extra", `Assay sets ${name} itself. Take it out.`] : null;
  },

  async dearestCall(request) {
    const tier = askedTier(request) ?? "auto";
    // A project's settings can make "auto" the priority tier, and flex can be served at the standard one.
    const dearest = tier === "auto" ? "priority" : tier === "flex" ? "default" : tier;
    return {
      outputLimit: valueForModel(OUTPUT_LIMITS, request.model),
      answerCount: chatAnswerCount(request),
      pricing: await pricesAt(dearest, request),
    };
  },

  headers: chatHeaders,

  async write(given, baseUrl) {
    const request = await withJudgeSchema(given);
    // Reasoning models refuse the old name, max_tokens.
    return (await needsResponses(request))
      ? writeResponses(request, baseUrl)
      : writeChat(request, "max_completion_tokens");
  },

  async readUsage({ body }, request) {
    const tokens = isResponse(body) ? readResponsesTokens(body) : readChatTokens(body);
    return priceUsage(tokens, await pricesAt(asName(body["service_tier"]) ?? askedTier(request), request));
  },

  readAnswer: (body, request) => (isResponse(body) ? readResponsesAnswer(body) : readChatAnswer(body, request)),

  refusals: [
    { pattern: /insufficient_quota|"billing_\w+"/, diagnosis: NO_CREDIT },
    {
      statuses: [429],
      pattern: /"Request too large/,
      diagnosis: ["fail", "This one request exceeds the whole rate limit"],
    },
    {
      statuses: [400, 403, 422],
      pattern: /content_filter|content_policy_violation|invalid_prompt/,
      diagnosis: FILTERED,
    },
    {
      statuses: [400],
      pattern: /max_tokens or model output limit was reached/,
      diagnosis: ["fail", "The model ran out of tokens before it answered; raise maxTokens"],
    },
    {
      statuses: [400, 422],
      pattern: /model_not_found|(unsupported|unknown)_(parameter|value)/,
      diagnosis: SETUP_FAULT,
    },
  ],
};
