import { z } from "zod";
import type { Json } from "../../base/json.ts";
import { textSchema } from "../../base/validate.ts";
import { clipText } from "../../formats/clip.ts";
import { markedAnswer } from "../answer/find-answer.ts";
import { isRightThroughout, lastNumber, MATHEMATICS } from "../answer/mathematics.ts";
import { inEitherForm } from "../answer/restatements.ts";
import { spokenText } from "../answer/spoken-text.ts";
import { bare } from "../math/notation.ts";
import { isWithin, mayBeTwoNumbers, numbersIn, readNumber, type DecimalMark } from "../math/numbers.ts";
import { pairedReadings, readingsOf, withLettersSpelled } from "../math/scales.ts";
import { splitUnit, withUnitApart } from "../math/units.ts";
import { ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";
import { referenceAnswer } from "./final-answer.ts";
import { againstReference, comparisonOptions } from "./references.ts";

const SEARCHED_CHARACTERS = 20_000;

function decimalMarkOf(locale: string | undefined): DecimalMark {
  if (locale === undefined) return ".";
  const isWellFormed = /^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-(?:[A-Z]{2}|\d{3}))?$/.test(locale);
  if (!isWellFormed || Intl.NumberFormat.supportedLocalesOf(locale).length === 0) {
    throw new ScoringError(`"${locale}" is no locale. Give one such as de or pt-BR.`);
  }
  return (0.5).toLocaleString(locale).includes(",") ? "," : ".";
}

/** Without what leads up to it, as in "x = 5". In "x = 5 or x = 6", the 5 is no lead-up. */
const resultOf = (answer: string) => answer.replaceAll(/(?<=^| or )(?:(?! or ).)*(?:=|≈|\\approx) ?/gs, "");

/** The `m` of `5m` is no variable here. */
const valueIn = (quantity: string) => splitUnit(withUnitApart(quantity)).value;

/** A reference is a number, with at most a unit or a sentence around it. */
function expectedQuantity(written: string, mark: DecimalMark): string {
  const answer = bare(withLettersSpelled(written));
  if (!/\d/.test(answer)) throw new ScoringError("The example's reference has no number in it. Use final_answer.");
  const isSentence = /^\p{L}{2,} /u.test(answer) && numbersIn(answer).length === 1;
  const quantity = isSentence ? (MATHEMATICS.search(answer, false) ?? "") : answer.replace(/^\w ?= ?/, "");
  const values = readingsOf(quantity).map(valueIn);
  const isAmbiguous = mark === "." && values.some(mayBeTwoNumbers);
  const isInOtherBase = answer.includes("_");
  if (values.some((value) => readNumber(value)) && !isAmbiguous && !isInOtherBase) return quantity;
  throw new ScoringError(
    "The example's reference is not one plain number. Use final_answer, or set options.locale for a decimal comma.",
  );
}

/** The answer that the reply marks, else its last number. */
function givenQuantity(text: string): string | undefined {
  const marked = markedAnswer(text, MATHEMATICS);
  if (marked === undefined) return lastNumber(text.slice(-SEARCHED_CHARACTERS));
  return marked && /\d/.test(marked) ? resultOf(marked) : undefined;
}

/** JSON's numbers have a decimal point in every locale. */
const numberIn = (quantity: string, source: Json, mark: DecimalMark) =>
  readNumber(valueIn(quantity), typeof source === "string" ? mark : ".");

export const numericMatch = defineScorer(
  "1 if the number that the reply marks as its answer, or else its last number, is the reference. $2,500.00 is 2500.",
  {
    ...comparisonOptions,
    tolerance: z.number().min(0).default(0).describe("The largest difference that counts as equal."),
    locale: textSchema.optional().describe("How numbers are written, such as de, where 1.500 is fifteen hundred."),
  },
  (options) => {
    const mark = decimalMarkOf(options.locale);
    const tolerance = readNumber(String(options.tolerance));
    return againstReference(options, {}, (reference, { input }) => {
      const written = referenceAnswer(reference);
      const expected = expectedQuantity(written, mark);
      const shown = clipText(expected, 100);
      return {
        reading: `the number ${shown}`,
        score: (prediction) =>
          inEitherForm(spokenText(prediction), (text) => {
            const extracted = givenQuantity(text);
            const isExpected = (form: string) =>
              pairedReadings(expected, form, { written, input }).some(([wanted, given]) => {
                const [a, b] = [numberIn(wanted, reference, mark), numberIn(given, prediction, mark)];
                return a && b && isWithin(a, b, tolerance);
              });
            if (isRightThroughout(extracted ?? "", isExpected)) return scored(1, { extracted });
            const explanation = `Expected ${shown}; found ${clipText(extracted ?? "no number", 100)}.`;
            return scored(0, { explanation, extracted });
          }),
      };
    });
  },
);
