/** What a scorer looks at, and how it finds the reference and the prediction in it. */
import { isJsonObject, type Json } from "../base/json.ts";
import type { ExampleContent } from "../base/shapes.ts";
import { clipText } from "../formats/clip.ts";
import { valueAtPath } from "../formats/path.ts";
import { asJson } from "./json-in-text.ts";

export interface Subject {
  example: ExampleContent;
  /** The model's or pipeline's reply. */
  output: Json;
}

/** Why a run cannot be scored. It becomes the annotation's error, or a problem in the run plan. */
export class ScoringError extends Error {
  override readonly name = "ScoringError";
}

export const isBlankText = (value: Json) => typeof value === "string" && value.trim() === "";

export function fieldNames(value: Json): string {
  const names = isJsonObject(value) ? Object.keys(value) : [];
  return names.length > 0 ? clipText(names.join(", "), 200) : "none";
}

/** The value itself, or its field where it is an object with exactly one. */
export function soleValue(value: Json): Json | undefined {
  if (!isJsonObject(value)) return value;
  const values = Object.values(value);
  return values.length === 1 ? values[0] : undefined;
}

export function referenceOf({ output }: ExampleContent, path: string | undefined): NonNullable<Json> {
  const reference = path === undefined ? soleValue(output) : valueAtPath(output, path);
  if (reference === null) throw new ScoringError("The example's reference is null. Give it one, or remove it.");
  if (reference !== undefined && isBlankText(reference)) {
    throw new ScoringError("The example's reference is blank. Give it one, or remove it.");
  }
  if (reference !== undefined) return reference;
  if (isJsonObject(output) && Object.keys(output).length === 0) {
    throw new ScoringError("The example has no reference output. Mark a column as output in a new dataset version.");
  }
  const cause = path === undefined ? "has several fields" : `has nothing at "${path}"`;
  throw new ScoringError(`The example's output ${cause}. Set options.reference to one of: ${fieldNames(output)}.`);
}

/** In order of preference, and spelt without capitals, spaces, hyphens or underscores. */
const USUAL_NAMES = {
  question: ["question", "query", "userinput", "input", "prompt", "q"],
  context: ["context", "contexts", "retrievedcontext", "retrievedcontexts", "documents", "passage", "passages"],
  answer: ["finalanswer", "answer", "response", "output", "text"],
};

export function usualField(holder: Json, part: keyof typeof USUAL_NAMES): Json | undefined {
  const object = asJson(holder);
  if (!isJsonObject(object)) return undefined;
  const fields = new Map(
    Object.entries(object).map(([key, value]) => [key.toLowerCase().replaceAll(/[ _-]/g, ""), value]),
  );
  return USUAL_NAMES[part].map((name) => fields.get(name)).find((value) => value !== undefined);
}

/** A pipeline wraps its answer in an object, often beside the context, in which the reference would be found too. */
export function unwrapped(prediction: Json): Json {
  if (!isJsonObject(prediction)) return prediction;
  const hasContext = usualField(prediction, "context") !== undefined;
  return (hasContext ? usualField(prediction, "answer") : soleValue(prediction)) ?? prediction;
}
