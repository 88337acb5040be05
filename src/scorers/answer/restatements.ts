/** A value that is said again in brackets: "120 minutes (2 hours)", or "1,500 (1.5k)". */
import type { Verdict } from "../../base/shapes.ts";
import { isSameAmount } from "../math/conversions.ts";
import { isMeasurement, splitUnit } from "../math/units.ts";

const AMOUNT = String.raw`(?:(?<!\d)-)?\p{Sc}?\d[\d.,/]{0,30}(?: ?[\p{L}%°/]{1,12}){0,2}`;
const BEFORE_BRACKETS = new RegExp(
  String.raw`(?<![\d.,])(${AMOUNT})(\*\*?|")? \((?:i\.e\.,? |or |about )?(${AMOUNT})\)`,
  "gu",
);

/** The share by which two forms may differ: "42.195 km (26.2 miles)" is close, and "118 minutes (2 hours)" rough. */
const SLACK = { close: 0.007, rough: 0.04 };

const digitsIn = (amount: string) => amount.replaceAll(/\D/g, "").length;

/** Of a rough pair, only the more exact form counts. None counts where the amounts differ; "3 (3)" is a product. */
function formsThatCount(first: string, second: string): string[] {
  const [one, other] = [splitUnit(first), splitUnit(second)];
  if (first === second || !isSameAmount(one, other, SLACK.rough)) return [];
  const fewest = isSameAmount(one, other, SLACK.close) ? 0 : Math.max(digitsIn(first), digitsIn(second));
  return [first, second].filter((form) => digitsIn(form) >= fewest);
}

/** `choose` gives the form to keep, or nothing to keep both. */
function inOneForm(text: string, choose: (first: string, second: string, all: string) => string | undefined): string {
  if (!text.includes(" (")) return text;
  return text.replaceAll(BEFORE_BRACKETS, (all, first: string, closing: string | undefined, second: string) => {
    return choose(first, second, all)?.concat(closing ?? "") ?? all;
  });
}

export const inFirstForm = (text: string) => inOneForm(text, (first, second) => formsThatCount(first, second)[0]);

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
  if (asWritten.score === 1) return asWritten;
  const [start, ending] = [text.slice(0, -ENDING), text.slice(-ENDING)];
  const endings = [0, -1].map((at) => inOneForm(ending, (first, second) => formsThatCount(first, second).at(at)));
  const others = endings.filter((form) => form !== ending).map((form) => score(start + form));
  return others.find((verdict) => verdict.score === 1) ?? asWritten;
}
