import { isDeepStrictEqual } from "node:util";
import { distance } from "fastest-levenshtein";
import { toText, type Json } from "../../base/json.ts";
import { getOrCreate } from "../../base/maps.ts";
import { textPartSchema } from "../../base/validate.ts";
import { clipText } from "../../formats/clip.ts";
import { hasWords, wordsOf } from "../../formats/words.ts";
import { asJson, listIn } from "../json-in-text.ts";
import { textBeside } from "../numerals.ts";
import { flag } from "../shared-options.ts";
import { ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer, type PreparedScorer } from "./define.ts";
import { againstReference, comparisonOptions } from "./references.ts";

const IGNORE_CASE = "Treat capital and small letters alike.";

/** Texts that look the same are the same: kinds of space, line endings and composed accents make no difference. */
function plain(value: Json, ignoreCase = false): string {
  const given = toText(value);
  const text = /[^\n -~]/.test(given)
    ? given
        .replaceAll(/[\u00A0\u2000-\u200A\u202F]/g, " ")
        .replaceAll(/[\u200B\uFEFF]|\r(?=\n)/g, "")
        .trim()
        .normalize()
    : given.trim();
  return ignoreCase ? text.toLowerCase() : text;
}

const quoted = (value: Json) => `"${clipText(plain(value), 200)}"`;
const asText = (value: Json) => `the text ${quoted(value)}`;

/** No reply would equal or contain a whole worked solution. */
function refuseSolution(text: string): void {
  if (/\n#### ?-?[\d,.]+$|\w \S{0,3}\\boxed\{/.test(text)) {
    throw new ScoringError("The example's reference is a worked solution. Use final_answer, which finds its answer.");
  }
}

export const exactMatch = defineScorer(
  "1 if the reply equals the reference, apart from surrounding space. The reply is kept as the label.",
  { ...comparisonOptions, ignoreCase: flag(false, IGNORE_CASE) },
  (options) =>
    againstReference(options, { readsObjects: true }, (reference) => {
      const text = plain(reference);
      refuseSolution(text);
      const expected = options.ignoreCase ? text.toLowerCase() : text;
      // The text "1.10" is not "1.1", but the number is; and JSON is equal however it is laid out.
      const structure = typeof reference !== "string" || /^[[{]/.test(expected) ? asJson(expected) : undefined;
      return {
        reading: structure === undefined ? `the text "${clipText(text, 200)}"` : `the JSON ${clipText(text, 200)}`,
        score(prediction) {
          const actual = plain(prediction, options.ignoreCase);
          const isEqual =
            actual === expected || (structure !== undefined && isDeepStrictEqual(asJson(actual), structure));
          return scored(Number(isEqual), { label: plain(prediction) });
        },
      };
    }),
);

export const contains = defineScorer(
  "1 if the reply contains the reference as whole words, or every item of a reference that is a list.",
  {
    ...comparisonOptions,
    value: textPartSchema.trim().min(1).optional().describe("Look for this text instead of the reference."),
    ignoreCase: flag(true, IGNORE_CASE),
    wholeWords: flag(true, 'Do not find "valid" in "invalid", or 5 in 2.5.'),
  },
  (options) => {
    function lookFor(items: Json[]): PreparedScorer {
      const parts = items.map((item) => plain(item, options.ignoreCase));
      if (parts.length === 0 || parts.includes("")) {
        throw new ScoringError("The example's reference is blank, and every reply would contain it.");
      }
      return {
        reading: `${parts.length > 1 ? "all of" : "the text"} ${items.map(quoted).join(", ")}`,
        score(prediction) {
          const text = plain(prediction, options.ignoreCase);
          const has = (within: string, part: string) =>
            options.wholeWords ? hasWords(within, part) : within.includes(part);
          return scored(Number(parts.every((part, at) => has(textBeside(items[at], text), part))));
        },
      };
    }
    const { value } = options;
    if (value !== undefined) return () => ({ ...lookFor([value]), reading: undefined });
    return againstReference(options, { readsLists: true }, (reference) => {
      refuseSolution(plain(reference));
      return lookFor(listIn(reference) ?? [reference]);
    });
  },
);

const ARTICLES = new Set(["a", "an", "the"]);

function f1(expected: string[], actual: string[]): number {
  const unmatched = Map.groupBy(expected, (word) => word);
  const shared = actual.filter((word) => unmatched.get(word)?.pop() !== undefined).length;
  return (2 * shared) / (expected.length + actual.length);
}

export const tokenF1 = defineScorer(
  "The overlap of words between reply and reference, ignoring case, punctuation and English articles.",
  comparisonOptions,
  (options) =>
    againstReference(options, {}, (reference) => ({
      reading: asText(reference),
      score(prediction) {
        const [expected, actual] = [wordsOf(toText(reference)), wordsOf(textBeside(reference, prediction))];
        if (expected.length === 0) return scored(Number(plain(reference) === plain(prediction)));
        // In a multiple-choice test, "A" is the whole answer.
        const isOnlyArticles = expected.every((word) => ARTICLES.has(word));
        const counts = (word: string) => isOnlyArticles || !ARTICLES.has(word);
        return scored(f1(expected.filter(counts), actual.filter(counts)));
      },
    })),
);

/** The work grows with the product of the two lengths. This much takes about a fifth of a second. */
const LONGEST_PAIR = 30_000;

/** The library counts UTF-16 units, of which an emoji has two. This spells each distinct character with one. */
function inSingleUnits(texts: [string, string]): string[] {
  if (!texts.some((text) => /[\u{10000}-\u{10FFFF}]/u.test(text))) return texts;
  const units = new Map<string, string>();
  const unitOf = (character: string) => getOrCreate(units, character, () => String.fromCharCode(units.size));
  return texts.map((text) => text.replaceAll(/./gsu, unitOf));
}

export const levenshtein = defineScorer(
  "1 minus the edit distance between reply and reference, over the length of the longer.",
  { ...comparisonOptions, ignoreCase: flag(false, IGNORE_CASE) },
  (options) =>
    againstReference(options, { readsObjects: true }, (reference) => ({
      reading: asText(reference),
      score(prediction) {
        const [expected = "", actual = ""] = inSingleUnits([
          plain(reference, options.ignoreCase),
          plain(textBeside(reference, prediction), options.ignoreCase),
        ]);
        if (expected === actual) return scored(1);
        if (expected.length * actual.length > LONGEST_PAIR ** 2) {
          throw new ScoringError(
            "Edit distance is limited to two texts of 30,000 characters. Use token_f1 for longer.",
          );
        }
        return scored(1 - distance(expected, actual) / Math.max(expected.length, actual.length));
      },
    })),
);
