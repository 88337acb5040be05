import type { MetricDirection } from "../base/vocabulary.ts";

const LOWER = /_(cost|latency|error_rate|hallucinations?|toxicity)_/;
const HIGHER =
  /_(accuracy|correctness|relevance|relevancy|groundedness|faithfulness|f1|exact_match|numeric_match|json_valid|json_schema)_/;
/** Plain words that mean "higher is better" only as a whole name: `contains_profanity` is no `contains`. */
const WHOLE_NAMES = /^_(contains|levenshtein|regex|rubric)_$/;
/** `hallucination_free` and `accuracy_drop` mean the opposite of the word that they contain. */
const REVERSING = /_(no|non|not|anti|free|without|inverse|loss|drop|savings?|reduction|efficiency)_/;

/** The direction of a metric that has none configured. A name that could be read both ways is UNKNOWN. */
export function directionByName(name: string): MetricDirection {
  const words = `_${name.replaceAll(/(?<=[a-z\d])(?=[A-Z])|[^\p{L}\p{N}]+/gu, "_").toLowerCase()}_`;
  const isLower = LOWER.test(words);
  const isHigher = HIGHER.test(words) || WHOLE_NAMES.test(words);
  if (isLower === isHigher || REVERSING.test(words)) return "UNKNOWN";
  return isLower ? "LOWER_IS_BETTER" : "HIGHER_IS_BETTER";
}
