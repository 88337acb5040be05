/** A value that is said again in brackets: "120 minutes (2 hours)", or "1,500 (1.5k)". */
import type { Verdict } from "../../base/shapes.ts";
import { isSameAmount, withPartsAdded } from "../math/conversions.ts";
import { isMeasurement, splitUnit } from "../math/units.ts";

const AMOUNT = String.raw`(?:(?<!\d)-)?\p{Sc}?\d[\d.,/]{0,30}(?: ?[\p{L}%°/]{1,12}){0,2}`;
const BEFORE_BRACKETS = new RegExp(
  String.raw`(?<![\d.,])(${AMOUNT})(\*\*?|")? \((?:i\.e\.,? |or |about )?(${AMOUNT})\)`,
  "gu",
);

/** The share by which two forms may differ: "42.195 km (26.2 miles)" is close, and "118 minutes (2 hours)" rough. */
const SLACK = { close: 0.007, rough: 0.04 };

const digitsIn = (amount: string) => amount.replaceAll(/^\D*[0.]+|\D/g, "").length;

/** "3 (3)" is a product. */
const isRepeated = (first: string, second: string, slack: number) =>
  first !== second && isSameAmount(splitUnit(first), splitUnit(second), slack);

/** A second form that is rough and has fewer digits is only a guide. */
const isAsGood = (first: string, second: string) =>
  isRepeated(first, second, digitsIn(second) < digitsIn(first) ? SLACK.close : SLACK.rough);

/** `choose` gives the form to keep, or nothing to keep both. */
function inOneForm(text: string, choose: (first: string, second: string, all: string) => string | undefined): string {
  if (!text.includes(" (")) return text;
  return text.replaceAll(BEFORE_BRACKETS, (all, first: string, closing: string | undefined, second: string) => {
    return choose(first, second, all)?.concat(closing ?? "") ?? all;
  });
}

export const inFirstForm = (text: string) =>
  inOneForm(text, (first, second) => (isRepeated(first, second, SLACK.rough) ? first : undefined));

/** Also drops a measure in a unit that has no conversion here, as in "3 years (1,095 days)". */
export function saidOnce(text: string): string {
  return inOneForm(inFirstForm(text), (first, second, all) => {
    const [one, other] = [splitUnit(first).unit, splitUnit(second).unit];
    const isInOtherUnit = one.size > 0 && !one.isSubsetOf(other) && [first, second].every(isMeasurement);
    return isInOtherUnit && !all.includes("(or ") ? first : undefined;
  });
}

/** A reply that repeats itself may hold thousands of restatements, and its answer is at the end. */
const ENDING = 2000;

/** A reply is right where it is so with either form alone. */
export function inEitherForm(text: string, score: (text: string) => Verdict): Verdict {
  const asWritten = score(text);
  if (asWritten.score === 1 || !text.includes(" (", text.length - ENDING)) return asWritten;
  const [start, ending] = [text.slice(0, -ENDING), withPartsAdded(text.slice(-ENDING))];
  const inSecondForm = inOneForm(ending, (first, second) => (isAsGood(first, second) ? second : undefined));
  const others = [inFirstForm(ending), inSecondForm].filter((form) => form !== ending);
  return others.map((form) => score(start + form)).find((verdict) => verdict.score === 1) ?? asWritten;
}
