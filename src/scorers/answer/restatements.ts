/** A value that is said again in brackets: "120 minutes (2 hours)", or "1,500 (1.5k)". */
import type { Verdict } from "../../base/shapes.ts";
import { isMeasurement, isSameAmount, splitUnit } from "../math/units.ts";

const AMOUNT = String.raw`(?:(?<!\d)-)?\p{Sc}?\d[\d.,/]{0,30}(?: ?[\p{L}%°/]{1,12}){0,2}`;
const BEFORE_BRACKETS = new RegExp(
  String.raw`(?<![\d.,])(${AMOUNT})(\*\*?|")? \((?:i\.e\.,? |or |about )?(${AMOUNT})\)`,
  "gu",
);

/** "3 (3)" is a product. */
const isRepeated = (first: string, second: string) =>
  first !== second && isSameAmount(splitUnit(first), splitUnit(second));

/** Keeps the first form. A conversion need not be exact here, as "5 km (3.1 mi)" is not. */
export function saidOnce(text: string): string {
  return text.replaceAll(BEFORE_BRACKETS, (all, first: string, closing: string | undefined, second: string) => {
    const [one, other] = [splitUnit(first).unit, splitUnit(second).unit];
    const isInOtherUnit = one.size > 0 && !one.isSubsetOf(other) && [first, second].every(isMeasurement);
    return isRepeated(first, second) || (isInOtherUnit && !all.includes("(or ")) ? first + (closing ?? "") : all;
  });
}

/** A reply that repeats itself may hold thousands of restatements, and its answer is at the end. */
const ENDING = 2000;

function inOneForm(text: string, kept: "first" | "second"): string {
  return text.replaceAll(BEFORE_BRACKETS, (all, first: string, closing: string | undefined, second: string) =>
    isRepeated(first, second) ? { first, second }[kept] + (closing ?? "") : all,
  );
}

/** A reply is right where it is so with either form alone. */
export function inEitherForm(text: string, score: (text: string) => Verdict): Verdict {
  const asWritten = score(text);
  const [start, ending] = [text.slice(0, -ENDING), text.slice(-ENDING)];
  if (asWritten.score === 1 || !ending.includes(" (")) return asWritten;
  const endings = [inOneForm(ending, "first"), inOneForm(ending, "second")].filter((form) => form !== ending);
  return endings.map((form) => score(start + form)).find((verdict) => verdict.score === 1) ?? asWritten;
}
