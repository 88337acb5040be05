import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import type { ExampleContent, Verdict } from "../../base/shapes.ts";
import {
  asJson,
  flag,
  outputOption,
  referenceOf,
  referenceOption,
  ScoringError,
  soleValue,
  usualField,
} from "../subject.ts";

/** Finds what the example must provide, or throws a `ScoringError`; the run plan stops there, with no prediction. */
export type ExampleScorer = (example: ExampleContent) => (prediction: Json) => Verdict;

export interface BuiltinScorer {
  description: string;
  options: z.ZodType;
  /** Does once what all runs share, such as compiling a pattern. Throws a `ScoringError` where that fails. */
  configure(options: JsonObject): ExampleScorer;
}

export function defineScorer<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  configure: (options: z.output<z.ZodObject<Shape & typeof outputOption>>) => ExampleScorer,
): BuiltinScorer {
  const options = z.strictObject<Shape & typeof outputOption>({ ...shape, ...outputOption });
  return { description, options, configure: (given) => configure(z.object(options.shape).parse(given)) };
}

export const comparisonOptions = {
  ...referenceOption,
  alternatives: flag(false, "The reference is a list of acceptable answers, and the best match counts."),
};

/** A pipeline wraps its answer in an object, often beside the context, in which the reference would be found too. */
function unwrapped(prediction: Json): Json {
  if (!isJsonObject(prediction)) return prediction;
  const hasContext = usualField(prediction, "context") !== undefined;
  return (hasContext ? usualField(prediction, "answer") : soleValue(prediction)) ?? prediction;
}

/** Scores against the reference, or against each of its alternatives. */
export function againstReference(
  options: { reference?: string | undefined; alternatives: boolean },
  compareWith: (reference: Json) => (prediction: Json) => Verdict,
): ExampleScorer {
  function comparisonWith(reference: Json): (prediction: Json) => Verdict {
    const compare = compareWith(reference);
    return isJsonObject(asJson(reference)) ? compare : (prediction) => compare(unwrapped(prediction));
  }

  return (example) => {
    const reference = referenceOf(example, options.reference);
    if (!options.alternatives) return comparisonWith(reference);
    const list = asJson(reference);
    const comparisons = (Array.isArray(list) ? list : [reference]).map(comparisonWith);
    if (comparisons.length === 0) throw new ScoringError("The example's list of acceptable answers is empty.");
    return (prediction) =>
      comparisons
        .map((compare) => compare(prediction))
        .reduce((best, verdict) => ((verdict.score ?? 0) > (best.score ?? 0) ? verdict : best));
  };
}
