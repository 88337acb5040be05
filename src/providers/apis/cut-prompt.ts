/** Ollama cuts a prompt that does not fit its context, answers as if nothing had happened, and counts what was left. */
import type { JsonObject } from "../../base/json.ts";
import type { ChatMessage } from "../../base/shapes.ts";
import { CallError, type CallFailure } from "../attempt.ts";
import { promptTokensAtMost } from "../prompt-size.ts";
import type { ModelRequest, Probe, Probing } from "../provider.ts";
import { asObject, sumOf } from "../wire.ts";

/** Tokenizers give about one token or more for each of these. In Indic scripts a word's vowels are marks. */
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{1,2}|\p{L}[\p{L}\p{M}]{0,7}|\p{N}{1,3}/gu;

/** A count under this share of the fewest tokens shows a cut by itself. Text of nothing but long words just reaches it. */
const SURE_CUT_SHARE = 0.5;

/** Ollama keeps at least half of its context, and none of its defaults is under 2,048 tokens. */
const SHORTEST_CUT_TOKENS = 1000;

const ADDED_WORDS = " one two three";

/** It cuts to its context or to half of it, give or take a few tokens. People set that to a multiple of 1,024 or 1,000. */
const isWhereOllamaCuts = (tokens: number) => [512, 500].some((step) => (tokens + 1) % step <= 4);

/** Ollama drops a turn only where it would pass the context, which then ends within one turn's length of the count. */
function mayHaveLostTurn(tokens: number, messages: ChatMessage[]): boolean {
  const contexts = [1024, 1000].map((step) => Math.max(2, Math.ceil(tokens / step)) * step);
  const droppable = messages.slice(0, -1).filter(({ role }) => role !== "SYSTEM");
  return droppable.some((turn) => tokens + promptTokensAtMost({ messages: [turn] }, []) > Math.min(...contexts));
}

export const isOllama = (body: JsonObject) => body["system_fingerprint"] === "fp_ollama";
const fewestTokens = (messages: ChatMessage[]) => sumOf(messages.map(({ content }) => content.match(TOKEN)?.length));

function countedTokens(body: JsonObject): number {
  const usage = asObject(body["usage"]);
  const cached = asObject(usage["prompt_tokens_details"])["cached_tokens"];
  return Math.max(sumOf([usage["prompt_tokens"]]), sumOf([cached]));
}

function cutPrompt(counted: number): CallError {
  return new CallError(
    "fail",
    `The server cut the prompt: it read only ${counted} tokens. ` +
      "Give the model a longer context; for Ollama, set OLLAMA_CONTEXT_LENGTH and restart it.",
  );
}

function unchecked({ reason, retryAfterMs, wasFree, usage }: Omit<CallFailure, "kind">): CallError {
  const explained = `The server may have cut the prompt, and the request that checks this failed. ${reason}`;
  return new CallError("retry", explained, { retryAfterMs, isPartlyUnanswered: !wasFree && !usage });
}

export function refuseCutPrompt(body: JsonObject, messages: ChatMessage[]): void {
  const counted = countedTokens(body);
  // Another server's count may be made up, or leave something out, so a small one is no evidence.
  if (counted < (isOllama(body) ? 1 : SHORTEST_CUT_TOKENS)) return;
  const fewest = fewestTokens(messages);
  if (fewest >= SHORTEST_CUT_TOKENS && counted < fewest * SURE_CUT_SHARE) throw cutPrompt(counted);
}

/** Settles a doubtful count. Ollama drops the oldest text, so words added there raise the count only if nothing was cut. */
function probeForCut(body: JsonObject, request: ModelRequest): Probe | null {
  const { messages, parameters } = request;
  const counted = countedTokens(body);
  if (!isOllama(body) || counted === 0) return null;
  const fewest = fewestTokens(messages);
  const isLow = fewest >= SHORTEST_CUT_TOKENS && counted < fewest;
  const isAtCut = counted >= SHORTEST_CUT_TOKENS && isWhereOllamaCuts(counted);
  if (!isLow && !isAtCut && !mayHaveLostTurn(counted, messages)) return null;
  const oldest = messages.find(({ role }) => role !== "SYSTEM") ?? messages[0];
  const longer = messages.map((each) => (each === oldest ? { ...each, content: each.content + ADDED_WORDS } : each));
  return {
    request: { ...request, messages: longer, parameters: { ...parameters, maxTokens: 1 } },
    check(probed) {
      if (!probed.ok) throw unchecked(probed.failure);
      const recounted = countedTokens(probed.body);
      if (recounted === 0) throw unchecked({ reason: "Its reply counts no tokens.", retryAfterMs: null });
      if (recounted === counted) throw cutPrompt(counted);
    },
  };
}

export const CUT_PROBING: Probing = {
  after: probeForCut,
  tokensAtMost: (promptTokens) => (promptTokens < SHORTEST_CUT_TOKENS ? null : promptTokens + ADDED_WORDS.length),
};
