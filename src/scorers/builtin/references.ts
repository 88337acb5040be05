/** Reads an example's reference for a scorer, and refuses one that the scorer would misread. */
import { z } from "zod";
import { isJsonObject, type Json } from "../../base/json.ts";
import type { ExampleContent } from "../../base/shapes.ts";
import { textSchema } from "../../base/validate.ts";
import { clipText } from "../../formats/clip.ts";
import { asJson, listIn } from "../json-in-text.ts";
import { referenceOption } from "../shared-options.ts";
import { fieldNames, isBlankText, referenceOf, ScoringError, unwrapped } from "../subject.ts";
import type { PreparedScorer, ExampleScorer } from "./define.ts";

export const separatorOption = {
  separator: textSchema
    .min(1)
    .max(20)
    .optional()
    .describe("What parts the items of a list that is plain text, such as ;"),
};

export const comparisonOptions = {
  ...referenceOption,
  alternatives: z
    .boolean()
    .optional()
    .describe("Whether a reference that is a list holds acceptable answers, of which the best match counts."),
  ...separatorOption,
};
type ComparisonOptions = z.output<z.ZodObject<typeof comparisonOptions>>;

/** What a scorer can make sense of, beyond one text or number. */
interface Abilities {
  readsLists?: true;
  readsObjects?: true;
  /** It reads the text `[1, 4]` as an interval, and not as a list. */
  readsIntervals?: true;
}

export function itemsOf(reference: Json, separator: string | undefined): Json[] {
  const parts = separator !== undefined && typeof reference === "string" ? reference.split(separator) : [reference];
  return (listIn(reference) ?? parts).filter((item) => item !== null && !isBlankText(item));
}

function isList(reference: Json, { readsIntervals }: Abilities): boolean {
  const list = listIn(reference);
  if (!list || !readsIntervals || typeof reference !== "string") return list !== undefined;
  return /^\s*\[\s*["']/.test(reference);
}

function comparisonWith(
  reference: Json,
  abilities: Abilities,
  compareWith: (reference: Json) => PreparedScorer,
): PreparedScorer {
  const object = typeof reference === "string" && !reference.includes("{") ? undefined : asJson(reference);
  if (!isJsonObject(object)) {
    const comparison = compareWith(reference);
    return { ...comparison, score: (prediction) => comparison.score(unwrapped(prediction)) };
  }
  const [[name, value] = ["", null], ...others] = Object.entries(object);
  if (others.length === 0 && typeof value !== "object" && !isBlankText(value)) {
    // An answer in a wrapper, such as {"city": "Paris"}. The reply may have the same wrapper, or none.
    const comparison = compareWith(value);
    function withoutWrapper(prediction: Json): Json {
      const given = asJson(prediction);
      return (isJsonObject(given) && Object.keys(given).join() === name ? given[name] : undefined) ?? prediction;
    }
    return { ...comparison, score: (prediction) => comparison.score(withoutWrapper(prediction)) };
  }
  if (abilities.readsObjects) return compareWith(reference);
  throw new ScoringError(
    `The example's reference is an object. Set options.reference to the path of one of its fields: ${fieldNames(object)}.`,
  );
}

function bestOf(comparisons: PreparedScorer[]): PreparedScorer {
  if (comparisons.length === 0) throw new ScoringError("The example's list of acceptable answers is empty.");
  return {
    reading: clipText(comparisons.map(({ reading }) => reading).join(", or "), 500),
    score: (prediction) =>
      comparisons
        .map((comparison) => comparison.score(prediction))
        .reduce((best, verdict) => ((verdict.score ?? 0) > (best.score ?? 0) ? verdict : best)),
  };
}

/** Scores against the reference, or against each of its alternatives. */
export function againstReference(
  { reference: path, alternatives, separator }: ComparisonOptions,
  abilities: Abilities,
  compareWith: (reference: Json, example: ExampleContent) => PreparedScorer,
): ExampleScorer {
  if (separator !== undefined && !alternatives) {
    throw new ScoringError("separator parts a list of acceptable answers. Set alternatives to true as well.");
  }
  return (example) => {
    const reference = referenceOf(example, path);
    const compare = (one: Json) => comparisonWith(one, abilities, (value) => compareWith(value, example));
    if (alternatives) return bestOf(itemsOf(reference, separator).map(compare));
    if (alternatives === undefined && !abilities.readsLists && isList(reference, abilities)) {
      throw new ScoringError(
        "The example's reference is a list. Set options.alternatives to true if any one item is a right answer, " +
          "or to false if the reply must be the whole list.",
      );
    }
    return compare(reference);
  };
}
