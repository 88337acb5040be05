/** How many tokens a prompt has before any provider has counted them: an estimate, and an upper bound. */
import type { FilledPrompt } from "../base/shapes.ts";
import { priceUsage, type TieredPricing } from "./cost.ts";

export const BYTES_PER_TOKEN = 4;
/** Role markers and the like. The bound is generous, since chat templates add text of their own. */
const MESSAGE_OVERHEAD = { typical: 4, atMost: 64 };

/** Providers scale a large image down. Most then count about a thousand tokens, and gpt-4o-mini up to 48,169. */
const IMAGE_TOKENS = { typical: 1000, atMost: 50_000 };
/** Anthropic adds instructions of its own to a prompt with tools or a schema, of several hundred tokens. */
const INSTRUCTION_TOKENS_AT_MOST = 1000;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

type Prompt = Omit<FilledPrompt, "parameters">;

/** Calls, tools and schemas are billed as part of the prompt. */
function billedTexts({ messages, tools = [], responseSchema }: Prompt): string[] {
  const texts = messages.map(({ content }) => content);
  for (const { toolCalls = [] } of messages) for (const call of toolCalls) texts.push(JSON.stringify(call));
  for (const tool of tools) texts.push(JSON.stringify(tool));
  return responseSchema ? [...texts, JSON.stringify(responseSchema)] : texts;
}

const imageCount = ({ messages }: Prompt) => messages.reduce((count, { images }) => count + (images?.length ?? 0), 0);

export function estimatePromptTokens(prompt: Prompt): number {
  const tokens = billedTexts(prompt).reduce((sum, text) => sum + estimateTokens(text) + MESSAGE_OVERHEAD.typical, 0);
  return tokens + imageCount(prompt) * IMAGE_TOKENS.typical;
}

/** A low estimate: images count for nothing, since one may be tiny. Null without a price. */
export function estimatePromptCost(pricing: TieredPricing | null, prompt: Prompt): number | null {
  const tokens = estimatePromptTokens(prompt) - imageCount(prompt) * IMAGE_TOKENS.typical;
  return priceUsage({ prompt: tokens }, pricing).promptCost;
}

/** No token is shorter than a byte. `additions` are other parts of the request that may be billed as prompt. */
export function promptTokensAtMost(prompt: Prompt, additions: unknown[]): number {
  const texts = [...billedTexts(prompt), ...additions.filter(Boolean).map((addition) => JSON.stringify(addition))];
  const instructions = (prompt.tools ?? prompt.responseSchema) ? INSTRUCTION_TOKENS_AT_MOST : 0;
  const unwritten = instructions + imageCount(prompt) * IMAGE_TOKENS.atMost;
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text) + MESSAGE_OVERHEAD.atMost, unwritten);
}
