/** Finds the question, the context and the rest in an example and a reply. */
import { AssayError } from "../../base/errors.ts";
import { isJsonObject, type Json } from "../../base/json.ts";
import type { ChatMessage, ExampleContent } from "../../base/shapes.ts";
import { contentParts } from "../../formats/images.ts";
import { valueAtPath } from "../../formats/path.ts";
import { readHistory } from "../../formats/history.ts";
import { jsonIn } from "../json-in-text.ts";
import type { ReplyReading } from "../reading.ts";
import { fieldNames, referenceOf, ScoringError, soleValue, usualField } from "../subject.ts";
import type { JudgeMetric, JudgeOptions, Part } from "./metrics.ts";

/** An example, and what the reading step made of the reply. */
export interface Judged extends ReplyReading {
  example: ExampleContent;
  /** The two answers of a pairwise metric, in the order shown. */
  pair?: { first: Json; second: Json };
}

const NO_EXAMPLE = { input: null, output: null, metadata: null };
const ORDER: Part[] = ["input", "conversation", "question", "context", "reference", "answer", "first", "second"];

/** The example comes before the reply, so that a model cannot supply the context that it is checked against. */
function lookUp(part: "question" | "context", path: string | undefined, { example, reply }: Judged) {
  const { input, metadata } = example;
  const output = jsonIn(reply) ?? reply;
  if (path !== undefined) {
    return valueAtPath(input, path) ?? valueAtPath({ input, metadata, output }, path) ?? valueAtPath(output, path);
  }
  const named = usualField(input, part) ?? usualField(output, part);
  return named ?? (part === "question" && usualField(input, "context") === undefined ? soleValue(input) : undefined);
}

/** A pipeline that returns its context is judged on its answer alone: the context would support itself. */
function answerOf({ reply, picked }: Judged, options: JudgeOptions): Json {
  if (picked !== undefined) return picked;
  const ownContext = lookUp("context", options.context, { example: NO_EXAMPLE, reply });
  if (ownContext === undefined) return reply;
  const output = jsonIn(reply) ?? null;
  const answer = usualField(output, "answer");
  if (answer !== undefined) return answer;
  throw new ScoringError(
    `The reply holds a context, but no field named answer. Set options.output to one of: ${fieldNames(output)}.`,
  );
}

function turnsIn(value: Json | undefined): ChatMessage[] {
  const mayBeList = typeof value !== "string" || value.trimStart().startsWith("[");
  try {
    return mayBeList ? readHistory(value) : [];
  } catch (error) {
    if (error instanceof AssayError) return [];
    throw error;
  }
}

/** An image stays a data URL here, and the judge's prompt makes it an image again. */
function turnText(turn: ChatMessage): string {
  const said = contentParts(turn).map((part) => (typeof part === "string" ? part : ` ${part.url} `));
  const calls = (turn.toolCalls ?? []).map(({ name, arguments: given }) => `[calls ${name} ${JSON.stringify(given)}]`);
  return [...said, ...calls].join("");
}

/** The question, and the turns before it. Where the input is only a conversation, its last turn is the question. */
function dialogueOf(options: JudgeOptions, judged: Judged): { question?: Json; conversation?: string } {
  const { input } = judged.example;
  const named = lookUp("question", options.question, judged) ?? undefined;
  const fields = [named, ...(isJsonObject(input) ? Object.values(input) : [])];
  const turns = fields.map(turnsIn).find((found) => found.length > 0) ?? [];
  const isUnnamed = named === undefined ? options.question === undefined : turnsIn(named).length > 0;
  const asked = isUnnamed && turns.at(-1)?.role === "USER" ? turns.pop() : undefined;
  const question = asked ? turnText(asked) : named;
  const lines = turns.map((turn) => `${turn.role.toLowerCase()}: ${turnText(turn)}`);
  return { question, conversation: lines.join("\n\n") || undefined };
}

function findPart(part: Part, isRequired: boolean, options: JudgeOptions, judged: Judged): Json | undefined {
  const { example } = judged;
  if (part === "input") return soleValue(example.input) ?? example.input;
  if (part === "answer") return answerOf(judged, options);
  if (part === "first" || part === "second") return judged.pair ? judged.pair[part] : `[the ${part} reply]`;
  if (part === "question" || part === "conversation") return dialogueOf(options, judged)[part];
  if (part === "context") return lookUp(part, options.context, judged) ?? undefined;
  if (!isRequired) return soleValue(example.output) ?? undefined;
  return referenceOf(example, options.reference);
}

/** Before any call there is no reply. This gives a stand-in for a part that the reply may bring, else undefined. */
export type AwaitedPart = (part: Part, path: string | undefined) => string | undefined;

/** The parts to show the judge. Throws a `ScoringError` for one that is required and not there. */
export function findParts(
  metric: JudgeMetric,
  options: JudgeOptions,
  judged: Judged,
  awaited?: AwaitedPart,
): [Part, Json][] {
  return ORDER.flatMap((part): [Part, Json][] => {
    if (part === "reference" && options.showReference === false) return [];
    const path = part === "question" || part === "context" || part === "reference" ? options[part] : undefined;
    const isRequired = metric.parts.includes(part) || path !== undefined;
    // The input, where it is shown, holds the conversation already.
    const isWanted = part === "conversation" ? !metric.parts.includes("input") : metric.optionalParts.includes(part);
    if (!isRequired && !isWanted) return [];
    const value = part === "answer" && awaited ? "[the reply]" : findPart(part, isRequired, options, judged);
    if (value !== undefined) return [[part, value]];
    if (!isRequired) return [];
    const standIn = awaited?.(part, path);
    if (standIn !== undefined) return [[part, standIn]];
    throw new ScoringError(
      `No ${part} was found${path ? ` at "${path}"` : ""}. Set options.${part} to one of the example's input fields ` +
        `(${fieldNames(judged.example.input)}), or to output.PATH for a part of the reply.`,
    );
  });
}
