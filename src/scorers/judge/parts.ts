/** Finds the question, the context and the rest in an example and a reply. */
import type { Json } from "../../base/json.ts";
import { valueAtPath } from "../../formats/path.ts";
import { asJson, fieldNames, referenceOf, ScoringError, soleValue, usualField, type Subject } from "../subject.ts";
import type { JudgeMetric, JudgeOptions, Part } from "./metrics.ts";

const NO_EXAMPLE = { input: null, output: null, metadata: null };
const ORDER: Part[] = ["input", "question", "context", "reference", "answer"];

/** The example comes before the reply, so that a model cannot supply the context that it is checked against. */
function lookUp(part: "question" | "context", path: string | undefined, { example, output }: Subject) {
  const { input, metadata } = example;
  if (path !== undefined) {
    return valueAtPath(input, path) ?? valueAtPath({ input, metadata, output }, path) ?? valueAtPath(output, path);
  }
  const named = usualField(input, part) ?? usualField(output, part);
  return named ?? (part === "question" && usualField(input, "context") === undefined ? soleValue(input) : undefined);
}

/** A pipeline that returns its context is judged on its answer alone: the context would support itself. */
function answerOf({ output }: Subject, options: JudgeOptions): Json {
  if (options.output !== undefined) return valueAtPath(output, options.output) ?? null;
  const ownContext = lookUp("context", options.context, { example: NO_EXAMPLE, output });
  if (ownContext === undefined) return output;
  const answer = usualField(output, "answer");
  if (answer !== undefined) return answer;
  throw new ScoringError(
    `The reply holds a context, but no field named answer. Set options.output to one of: ${fieldNames(asJson(output) ?? null)}.`,
  );
}

function findPart(part: Part, isRequired: boolean, options: JudgeOptions, subject: Subject): Json | undefined {
  const { example } = subject;
  if (part === "input") return soleValue(example.input) ?? example.input;
  if (part === "answer") return answerOf(subject, options);
  if (part === "reference") {
    return isRequired ? referenceOf(example, options.reference) : (soleValue(example.output) ?? undefined);
  }
  return lookUp(part, options[part], subject) ?? undefined;
}

/** Before any call there is no reply. This gives a stand-in for a part that the reply may bring, else undefined. */
export type AwaitedPart = (part: Part, path: string | undefined) => string | undefined;

/** The parts to show the judge. Throws a `ScoringError` for one that is required and not there. */
export function findParts(
  metric: JudgeMetric,
  options: JudgeOptions,
  subject: Subject,
  awaited?: AwaitedPart,
): [Part, Json][] {
  return ORDER.flatMap((part): [Part, Json][] => {
    const path = part === "input" || part === "answer" ? undefined : options[part];
    const isRequired = metric.parts.includes(part) || path !== undefined;
    if (!isRequired && !metric.optionalParts.includes(part)) return [];
    const value = part === "answer" && awaited ? "[the reply]" : findPart(part, isRequired, options, subject);
    if (value !== undefined) return [[part, value]];
    if (!isRequired) return [];
    const standIn = awaited?.(part, path);
    if (standIn !== undefined) return [[part, standIn]];
    throw new ScoringError(
      `No ${part} was found${path ? ` at "${path}"` : ""}. Set options.${part} to one of the example's input fields ` +
        `(${fieldNames(subject.example.input)}), or to output.PATH for a part of the reply.`,
    );
  });
}
