import { z } from "zod";
import type { Json, JsonObject } from "../../base/json.ts";
import type { ExampleContent, Verdict } from "../../base/shapes.ts";
import { asJson, flag, outputOption, referenceOf, referenceOption, ScoringError } from "../subject.ts";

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

/** Scores against the reference, or against each of its alternatives. */
export function againstReference(
  options: { reference?: string | undefined; alternatives: boolean },
  compareWith: (reference: Json) => (prediction: Json) => Verdict,
): ExampleScorer {
  return (example) => {
    const reference = referenceOf(example, options.reference);
    if (!options.alternatives) return compareWith(reference);
    const list = asJson(reference);
    const comparisons = (Array.isArray(list) ? list : [reference]).map(compareWith);
    if (comparisons.length === 0) throw new ScoringError("The example's list of acceptable answers is empty.");
    return (prediction) =>
      comparisons
        .map((compare) => compare(prediction))
        .reduce((best, verdict) => ((verdict.score ?? 0) > (best.score ?? 0) ? verdict : best));
  };
}
