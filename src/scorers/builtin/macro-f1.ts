import { toText, withoutSpelling, type Json, type JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { classKey, classReader, isSigns } from "../answer/class.ts";
import { findAnswer } from "../answer/find-answer.ts";
import { classField, classLine } from "../answer/named-class.ts";
import { spokenText } from "../answer/spoken-text.ts";
import { listIn } from "../json-in-text.ts";
import { textBeside } from "../numerals.ts";
import { referenceOption } from "../shared-options.ts";
import { referenceOf, ScoringError, soleValue } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer, type BuiltinScorer, type DatasetCheck } from "./define.ts";

export const MACRO_F1 = "macro_f1";

function requireClass(output: Json, path: string | undefined): string {
  const reference = soleValue(referenceOf({ input: {}, output, metadata: {} }, path));
  if (reference === undefined || typeof reference === "object" || listIn(reference)) {
    throw new ScoringError(
      "The example's reference is a list or an object, and macro_f1 needs one class. Set options.reference to its path.",
    );
  }
  const name = toText(reference).trim();
  if (name !== "" && name.length <= LIMITS.nameCharacters) return name;
  throw new ScoringError(
    `The example's reference is no class: give a name of 1 to ${LIMITS.nameCharacters} characters.`,
  );
}

/** The class in an example's output, as it is spelt there. Undefined where the scorer would refuse it. */
export function referenceClass(output: Json, path: string | undefined): string | undefined {
  try {
    return requireClass(withoutSpelling(output), path);
  } catch (error) {
    if (error instanceof ScoringError) return undefined;
    throw error;
  }
}

/**
 * Replies are read without the list of classes, so "no, but fixable" reads as "no" with a remark. If both are classes,
 * one would be counted as the other. Gives that problem, or null where each class reads as itself.
 */
function findClassClash(names: Iterable<string>): string | null {
  const classes = new Map([...names].map((name) => [classKey(name), name]));
  const readers = new Set([...classes.values()].map(classReader));
  for (const [key, name] of classes) {
    for (const reader of readers) {
      const other = classes.get(classKey(findAnswer(name, reader) ?? name));
      if (other === undefined || classKey(other) === key) continue;
      return `The reply "${name}" would be read as the class "${other}". Rename one of the two.`;
    }
  }
  return null;
}

/** More classes than this are ids or free text, which the check would be slow to read. */
const MOST_CLASSES_CHECKED = 1000;

function checkClasses({ reference: path }: JsonObject): DatasetCheck {
  const classes = new Set<string>();
  return {
    add({ output }) {
      const name = referenceClass(output, typeof path === "string" ? path : undefined);
      if (name !== undefined && classes.size < MOST_CLASSES_CHECKED) classes.add(name);
    },
    problem: () => findClassClash(classes),
  };
}

/** It scores one run as right or wrong. `core/scores` makes macro-F1 of the labels. */
const classMatch = defineScorer(
  "For classification: the unweighted mean of F1 over the references' classes. Each run's label is its predicted class.",
  referenceOption,
  ({ reference: path }) =>
    (example) => {
      const reference = soleValue(referenceOf(example, path));
      const expected = requireClass(example.output, path);
      const key = classKey(expected);
      const reading = `the class "${expected}"`;
      const isVerbatim = (text: string) =>
        text.length <= 2 * LIMITS.nameCharacters && (isSigns(text) || classKey(text) === key);
      return {
        reading,
        score(prediction) {
          const spoken = textBeside(reference, spokenText(classField(prediction)));
          const said = isVerbatim(spoken) ? spoken : (classLine(spoken) ?? spoken);
          const answer = isVerbatim(said) ? said : findAnswer(said, classReader(expected));
          if (answer === undefined) return scored(0, { explanation: "The reply commits to no class." });
          if (classKey(answer) === key) return scored(1, { label: expected, extracted: answer });
          return scored(0, { label: answer, extracted: answer, explanation: `Expected ${reading}.` });
        },
      };
    },
);

export const macroF1: BuiltinScorer = {
  ...classMatch,
  checkDataset: checkClasses,
  perExampleRefusal: "Macro-F1 reads all examples alike. Choose them with the dataset's filter.",
};
