/** Baselines that need no network. They read only the prompt, so a real model that cannot beat them has a problem. */
import type { ChatMessage } from "../../base/shapes.ts";
import { wordsOf } from "../../formats/words.ts";
import { CallError } from "../attempt.ts";
import { priceUsage } from "../cost.ts";
import { BYTES_PER_TOKEN, estimatePromptTokens, estimateTokens } from "../prompt-size.ts";
import type { ModelReply, ModelRequest, Provider } from "../provider.ts";
import { capabilitiesOf, outputOf } from "../wire.ts";
import { bestToolCalls } from "./mock-tools.ts";

const LABEL = /^(context|passage|document|question|answer|q|a):\s*/i;
const QUESTION_LABEL = /^(question|q):/i;

interface Reading {
  question: Set<string>;
  /** The sentences of each paragraph, without the question. */
  paragraphs: string[][];
}

/** The question is the last sentence that is labelled as one, else the last with a question mark, else the last. */
function read(messages: ChatMessage[]): Reading {
  const paragraphs = messages
    .flatMap(({ content }) => content.split(/\n\r?\n/))
    .map((paragraph) => paragraph.split(/(?<=[.!?])\s|\n/).map((sentence) => sentence.trim()));
  const sentences = paragraphs.flat().filter((sentence) => sentence.replace(LABEL, ""));
  const question =
    sentences.findLast((sentence) => QUESTION_LABEL.test(sentence)) ??
    sentences.findLast((sentence) => sentence.endsWith("?")) ??
    sentences.at(-1);
  const withoutQuestion = (paragraph: string[]) =>
    paragraph.map((sentence) => (sentence === question ? "" : sentence.replace(LABEL, ""))).filter(Boolean);
  return {
    question: new Set(wordsOf(question?.replace(LABEL, "") ?? "")),
    paragraphs: paragraphs.map(withoutQuestion),
  };
}

function best<T>(items: T[], merit: (item: T) => number): T | undefined {
  const merits = items.map(merit);
  return items[merits.indexOf(merits.reduce((most, value) => Math.max(most, value), -Infinity))];
}

function firstSentence({ paragraphs }: Reading): string {
  return best(paragraphs, (sentences) => sentences.join(" ").length)?.[0] ?? "";
}

function bestSentence({ paragraphs, question }: Reading): string {
  // Letters rather than words are counted, so that "refund" outweighs "is" and "the".
  const sharedLetters = (sentence: string) => [...question.intersection(new Set(wordsOf(sentence)))].join("").length;
  return best(paragraphs.flat(), sharedLetters) ?? "";
}

function shortAnswer(reading: Reading): string {
  const isNew = (word: string) => wordsOf(word).some((part) => !reading.question.has(part));
  return bestSentence(reading).split(/\s+/).filter(isNew).join(" ").replace(/[.!]$/, "");
}

const TOOL_CALLER = "best-tool";

const MOCKS = new Map<string, (messages: ChatMessage[]) => string>([
  ["echo", (messages) => messages.at(-1)?.content ?? ""],
  ["first-sentence", (messages) => firstSentence(read(messages))],
  ["best-sentence", (messages) => bestSentence(read(messages))],
  ["short-answer", (messages) => shortAnswer(read(messages))],
  [TOOL_CALLER, () => "No tool fits that."],
]);

const UNKNOWN_MODEL = `The mock models are ${[...MOCKS.keys()].join(", ")}.`;

function truncate(text: string, maxTokens: number | null): string {
  if (maxTokens === null || estimateTokens(text) <= maxTokens) return text;
  // A streaming decoder holds back a character that the cut has split.
  return new TextDecoder().decode(Buffer.from(text).subarray(0, maxTokens * BYTES_PER_TOKEN), { stream: true });
}

export function callMock(request: ModelRequest): ModelReply {
  const { model, messages, tools = [], parameters, pricing } = request;
  const text = MOCKS.get(model)?.(messages);
  if (text === undefined) throw new CallError("halt", UNKNOWN_MODEL);
  const calls = model === TOOL_CALLER ? bestToolCalls(tools, messages.at(-1)?.content ?? "") : [];
  const answer = calls.length > 0 ? JSON.stringify(calls) : text;
  const written = truncate(answer, parameters.maxTokens);
  const hasCalled = calls.length > 0 && written === answer;
  return {
    output: hasCalled ? outputOf("", calls) : written,
    finishReason: hasCalled ? "tool_calls" : written === answer ? "stop" : "length",
    answeredModel: null,
    usage: priceUsage({ prompt: estimatePromptTokens(request), completion: estimateTokens(written) }, pricing),
  };
}

export const mock: Provider = {
  capabilities: async () => capabilitiesOf(true),

  modelIdProblem: (model) => (MOCKS.has(model) ? null : UNKNOWN_MODEL),

  parameterProblem(_, { extra }) {
    return Object.keys(extra ?? {}).length > 0
      ? ["extra", "Mock models take no extra parameters. Leave it out."]
      : null;
  },

  // Each answers with a part of the prompt.
  dearestCall: async ({ messages, tools, pricing }) => ({
    outputLimit: estimatePromptTokens({ messages, tools }),
    answerCount: 1,
    pricing,
  }),
};
