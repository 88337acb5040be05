import { z } from "zod";
import { toText, type Json } from "../../base/json.ts";
import { compareValues } from "../../base/numbers.ts";
import { clipText } from "../../formats/clip.ts";
import { ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { againstReference, comparisonOptions, defineScorer } from "./define.ts";

/** After a word, a digit or a bracket, a dash is a hyphen or a subtraction. */
const SIGN = String.raw`(?<![a-z\d)\]%-])-(?:\\?\p{Sc})?`;
const WHOLE = String.raw`\d{1,3}(?:,\d\d){0,8}(?:,\d{3}){1,30}(?!\d)|\d+`;
const DECIMAL = String.raw`(?:(?:${WHOLE})(?:\.\d+)?|(?<![\p{L}\d.)])\.\d+)(?:e[+-]?\d{1,3}\b)?`;
/** Not a part of a date. */
const FRACTION = String.raw`(?<!/)\d{1,15}/[1-9]\d{0,14}(?![.,/]?\d)`;
/** As in `25 m^2` and `\text{ cm}^{3}`. */
const POWER_OF_A_UNIT = /(?<=[a-z]\}?)\^\{?[23]\b/gi;
const NUMBER = new RegExp(`(?:${SIGN})?(?:${FRACTION}|${DECIMAL})`, "giu");

/** Models that do sums write LaTeX, and typographers' dashes and spaces. */
function inPlainNotation(text: string): string {
  return text
    .replaceAll(/\{,\}|,\\!|(?:\\,|[\u00A0\u2009\u202F])(?=\d{3})/g, ",")
    .replaceAll(/[\u2011\u2013\u2212]/g, "-")
    .replaceAll(/\\[dt]?frac\{(-?\d+)\}\{(\d+)\}/g, "$1/$2")
    .replaceAll(POWER_OF_A_UNIT, "");
}

function lastNumber(value: Json): string | undefined {
  return inPlainNotation(toText(value))
    .match(NUMBER)
    ?.at(-1)
    ?.replaceAll(/[,\\\p{Sc}]/gu, "");
}

function toNumber(text: string): number {
  const [above, below = 1] = text.split("/");
  return Number(above) / Number(below);
}

function isWithin(expected: string, actual: string, tolerance: number): boolean {
  const [a, b] = [expected, actual].map((text) => /^(-?\d{1,400})(\.0+)?$/.exec(text)?.[1]);
  // Doubles cannot tell long integers apart.
  const gap = Math.abs(a && b ? Number(BigInt(a) - BigInt(b)) : toNumber(expected) - toNumber(actual));
  return gap <= tolerance || (Number.isFinite(gap) && compareValues(gap, tolerance) === 0);
}

export const numericMatch = defineScorer(
  "1 if the last number in the reply equals the last number in the reference. $2,500.00 is 2500.",
  {
    ...comparisonOptions,
    tolerance: z.number().min(0).default(0).describe("The largest difference that counts as equal."),
  },
  (options) =>
    againstReference(options, (reference) => {
      const expected = lastNumber(reference);
      if (expected === undefined) throw new ScoringError("The example's reference has no number in it.");
      return (prediction) => {
        const actual = lastNumber(prediction);
        if (actual !== undefined && isWithin(expected, actual, options.tolerance)) return scored(1);
        const explanation = `Expected ${clipText(expected, 100)}; found ${clipText(actual ?? "no number", 100)}.`;
        return scored(0, { explanation });
      };
    }),
);
