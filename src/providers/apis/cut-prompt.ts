/**
 * Ollama cuts a prompt that does not fit its context, answers as if nothing had happened, and counts what was left.
 * `context` is the one that it states, or null where only /v1 can be reached.
 */
import type { JsonObject } from "../../base/json.ts";
import type { ChatMessage } from "../../base/shapes.ts";
import { CallError, type CallFailure } from "../attempt.ts";
import { promptTokensAtMost } from "../prompt-size.ts";
import type { ModelRequest, Probe, Probing } from "../provider.ts";
import { asObject, sumOf } from "../wire.ts";
import { contextOf, isBrokenOff, isOllama, LOADED_MODELS_PATH } from "./ollama.ts";

/** Tokenizers give about one token or more for each of these. In Indic scripts a word's vowels are marks. */
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{1,2}|\p{L}[\p{L}\p{M}]{0,7}|\p{N}{1,3}/gu;

/** A count under this share of the fewest tokens shows a cut by itself. Text of nothing but long words just reaches it. */
const SURE_CUT_SHARE = 0.5;

/** Ollama keeps at least half of its context, and none of its defaults is under 2,048 tokens. */
const SHORTEST_CUT_TOKENS = 1000;

/** Ollama is not asked for its context after a call that is shorter than any context in use. */
const SHORTEST_CONTEXT_TOKENS = 500;

/** One token, so that it fits beside any prompt that leaves room for a reply. */
const ADDED_WORD = " a";

const FIX = "Give the model a longer context; for Ollama, set OLLAMA_CONTEXT_LENGTH and restart it.";

/** People set the context to a multiple of 1,024 or 1,000. These are the first such that hold the tokens. */
const likelyContexts = (tokens: number) => [1024, 1000].map((step) => Math.max(2, Math.ceil(tokens / step)) * step);

/** It cuts to its context or to half of it, give or take a few tokens. */
function isWhereOllamaCuts(tokens: number, context: number | null): boolean {
  const halves = context === null ? [512, 500] : [context / 2];
  return tokens >= SHORTEST_CUT_TOKENS && halves.some((half) => (tokens + 1) % half <= 4);
}

/** Ollama drops a turn only where it would pass the context, which then ends within one turn's length of the count. */
function mayHaveLostTurn(tokens: number, messages: ChatMessage[], context: number | null): boolean {
  const room = (context ?? Math.min(...likelyContexts(tokens))) - tokens;
  const droppable = messages.slice(0, -1).filter(({ role }) => role !== "SYSTEM");
  return droppable.some((turn) => promptTokensAtMost({ messages: [turn] }, []) > room);
}

const fewestTokens = (messages: ChatMessage[]) => sumOf(messages.map(({ content }) => content.match(TOKEN)?.length));

function countedTokens(body: JsonObject): number {
  const usage = asObject(body["usage"]);
  const cached = asObject(usage["prompt_tokens_details"])["cached_tokens"];
  return Math.max(sumOf([usage["prompt_tokens"]]), sumOf([cached]));
}

const completionTokens = (body: JsonObject) => sumOf([asObject(body["usage"])["completion_tokens"]]);

/** The count can be the larger, since a model may bring a system prompt of its own. */
const uncutTokensAtMost = (body: JsonObject, request: ModelRequest) =>
  Math.max(countedTokens(body), promptTokensAtMost(request, []));

function cutPrompt(counted: number): CallError {
  return new CallError("fail", `The server cut the prompt: it read only ${counted} tokens. ${FIX}`);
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

/** A prompt that fills the context may be cut, and a reply that passes its end makes Ollama drop the oldest tokens. */
function refuseOverflow(body: JsonObject, context: number | null): void {
  if (context === null || countedTokens(body) + completionTokens(body) <= context) return;
  throw new CallError("fail", `The prompt and its reply do not fit in the context of ${context} tokens. ${FIX}`);
}

function isDoubtful(counted: number, messages: ChatMessage[], context: number | null): boolean {
  const fewest = fewestTokens(messages);
  const isLow = fewest >= SHORTEST_CUT_TOKENS && counted < fewest;
  return isLow || isWhereOllamaCuts(counted, context) || mayHaveLostTurn(counted, messages, context);
}

/** Ollama drops the oldest text, so a word added there raises the count only if nothing was cut. */
function withAddedWord(request: ModelRequest): ModelRequest {
  const { messages, parameters } = request;
  const oldest = messages.find(({ role }) => role !== "SYSTEM") ?? messages[0];
  const longer = messages.map((each) => (each === oldest ? { ...each, content: each.content + ADDED_WORD } : each));
  return { ...request, messages: longer, parameters: { ...parameters, maxTokens: 1 } };
}

const probeTokensAtMost = (promptTokens: number) =>
  promptTokens < SHORTEST_CUT_TOKENS ? null : promptTokens + ADDED_WORD.length;

/** Settles a doubtful count. A reply that was broken off has none, so it stands only if the probe's leaves no doubt. */
function probeForCut(body: JsonObject, request: ModelRequest, loaded: JsonObject): Probe | null {
  if (!isOllama(body)) return null;
  const { messages, model } = request;
  const context = contextOf(model, loaded);
  refuseOverflow(body, context);
  const counted = countedTokens(body);
  const needsProbe = isBrokenOff(body) || (counted > 0 && isDoubtful(counted, messages, context));
  // A cap sets no money aside to probe a short prompt.
  if (!needsProbe || probeTokensAtMost(uncutTokensAtMost(body, request)) === null) return null;
  return {
    request: withAddedWord(request),
    check(probed) {
      if (!probed.ok) throw unchecked(probed.failure);
      const recounted = countedTokens(probed.body);
      if (recounted === 0) throw unchecked({ reason: "Its reply counts no tokens.", retryAfterMs: null });
      if (recounted <= counted) throw cutPrompt(counted);
      if (counted > 0) return;
      refuseOverflow(probed.body, context);
      if (!isDoubtful(recounted, messages, context)) return;
      throw new CallError("fail", `The server broke its reply off, and may have cut the prompt. ${FIX}`);
    },
  };
}

export const CUT_PROBING: Probing = {
  statusPath(body, request) {
    const isLong = uncutTokensAtMost(body, request) + completionTokens(body) > SHORTEST_CONTEXT_TOKENS;
    return isOllama(body) && isLong ? LOADED_MODELS_PATH : null;
  },
  after: probeForCut,
  tokensAtMost: probeTokensAtMost,
};
