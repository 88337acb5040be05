import { z } from "zod";
import { toText, type Json } from "../../base/json.ts";
import { clipText } from "../../formats/clip.ts";
import { choiceKind } from "../answer/choice.ts";
import { findAnswer } from "../answer/find-answer.ts";
import type { AnswerKind } from "../answer/kind.ts";
import { mathematicsKind } from "../answer/mathematics.ts";
import { optionsIn, withIndexAsLetter, withLetterAsIndex } from "../answer/options.ts";
import { inEitherForm } from "../answer/restatements.ts";
import { spokenText } from "../answer/spoken-text.ts";
import { statementsIn } from "../answer/statements.ts";
import { textKind } from "../answer/text.ts";
import { yesNoKind } from "../answer/yes-no.ts";
import { bare } from "../math/notation.ts";
import { ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";
import { againstReference, comparisonOptions } from "./references.ts";

const LONGEST_REFERENCE = 500;

/** The answer in a reference, which may be a worked solution that marks it. It keeps its markup. */
export function referenceAnswer(reference: Json): string {
  const text = toText(reference).trim();
  const statements = statementsIn(text);
  const answer = (statements.findLast(({ isEnclosed }) => isEnclosed) ?? statements.at(-1))?.text ?? text;
  if (answer.length <= LONGEST_REFERENCE) return answer;
  throw new ScoringError(
    "The example's reference is a long text that marks no answer. Give the answer alone, or use a judge's correctness.",
  );
}

/** Tries `wrongAnswers` too, since a wrong class with no label would be missing from a breakdown's false positives. */
function answerIn(text: string, kind: AnswerKind): string | undefined {
  const answer = findAnswer(text, kind);
  if (!kind.wrongAnswers || (answer !== undefined && kind.isRight(answer))) return answer;
  const other = findAnswer(text, kind.wrongAnswers);
  return other === undefined || kind.isRight(other) ? answer : other;
}

const plainly = (answer: string) => bare(answer) || answer;

function kindOf(written: string, input: Json): AnswerKind {
  const expected = plainly(written);
  return (
    choiceKind(expected, () => optionsIn(input)) ??
    yesNoKind(expected) ??
    mathematicsKind({ written, input }) ??
    textKind(expected)
  );
}

export const finalAnswer = defineScorer(
  "1 if the answer that the reply commits to is the reference: a choice, a yes or no, a number, mathematics or text.",
  {
    ...comparisonOptions,
    firstIndex: z
      .literal([0, 1, false])
      .optional()
      .describe(
        "For a reference that is an option's index: 0 or 1, whichever stands for A. False if it is a number. " +
          "Options are found in an input list named choices or options, in fields named A, B and so on, or as (A) in text.",
      ),
  },
  (options) =>
    againstReference(options, { readsIntervals: true }, (given, { input }) => {
      const written = toText(given).trim();
      const reference = withIndexAsLetter(written, input, options.firstIndex);
      const expected = referenceAnswer(reference);
      const kind = kindOf(expected, input);
      const reading = clipText(kind.description, 200);
      function score(text: string) {
        const isVerbatim = text === reference;
        const answer = isVerbatim ? (kind.read(plainly(expected)) ?? plainly(expected)) : answerIn(text, kind);
        if (answer === undefined) return scored(0, { explanation: "The reply commits to no answer." });
        // A breakdown compares labels with the references as written, so an index is labelled as an index.
        const label = reference === written ? answer : withLetterAsIndex(answer, Number(options.firstIndex));
        const notes = { label, extracted: answer };
        if (isVerbatim || kind.isRight(answer)) return scored(1, notes);
        return scored(0, { ...notes, explanation: `Expected ${reading}.` });
      }
      return { reading, score: (prediction) => inEitherForm(spokenText(prediction), score) };
    }),
);
