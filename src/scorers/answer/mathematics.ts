/** Answers that are a number or a mathematical expression. */
import { isConversion, withPartsAdded } from "../math/conversions.ts";
import { areEqualMathematics, inOneSpelling } from "../math/equal.ts";
import { bare, withoutMarkup } from "../math/notation.ts";
import { withCountsInDigits, withDigits } from "../math/number-words.ts";
import { isWithin, numbersIn, readNumber, withoutChemicals, type WrittenNumber } from "../math/numbers.ts";
import { leadingLetter, pairedReadings, readingsOf, withLettersSpelled, type Source } from "../math/scales.ts";
import { isMeasurement, isQuantity, splitUnit, withUnitApart } from "../math/units.ts";
import { isYear, withoutNumbersInNames, withYearsAlone } from "./dates.ts";
import type { AnswerKind, AnswerReader } from "./kind.ts";
import { inFirstForm, saidOnce } from "./restatements.ts";
import { ALTERNATIVE, beforeReasons, DOUBT, soleEmphasis, UNSURE, withoutOptionLetter } from "./sentences.ts";

/** Runs of letters that are notation, and must not pass for words. */
const NOTATION =
  /\\(?:begin|end)\{\w+\}(?:\{[lcr]+\})?|\\[a-zA-Z]+|sqrt|(?<![a-z])(?:(?:arc)?(?:sin|cos|tan)|log)(?![a-z]{2})|_\{[^{}]*\}/g;
const WORD = /\p{L}{4}|(?<![\p{L}\d])\p{L}{2,} [\p{L}\d]|^\p{L}{3}$|[\p{L}--[\p{sc=Latin}\p{sc=Greek}]]/v;
const ROUGHLY = /^(?:approximately|approx\.?|about|around|roughly|exactly|equal to|an?(?= [\d.]+%)|大?约) ?/i;
const DELIMITED = /\$\$([^$]+)\$\$|\$(?! )([^$]*[^$ \\])\$(?!\d)|\\\((.+?)\\\)|\\\[([^]+?)\\\]/g;
const SECOND_CANDIDATE = new RegExp(
  String.raw`\d.{0,40}?${ALTERNATIVE} ?(?:\p{L}+ ){0,2}[-\\\p{Sc}]?(?:\d|frac|sqrt)|(?<!:\d)\d (?:to|and) \d|\d.{0,60}\botherwise,? \d|\d or (?:more|less|fewer)`,
  "iu",
);
const OR = /,? \(?or /i;
/** As in "The number of those that are not odd is 5", where the "not" casts no doubt on the answer. */
const DEFINITION = /^the (?!.*\b(?:if|whether|either|but|(?:is|are) -?\d.* (?:is|are))\b).* (?:is|are):? (.+)$/i;
/** What a sentence says last that something is, or else the result of its last calculation. */
const OUTCOMES = [/^.*(?:\b(?:is|are|be|equals|get):?|(?<!\d):|[=是为]) ?(.+)$/, /^.*= ?(.+)$/];
/** As in "1/3, or about 0.33". */
const IN_ROUND_FIGURES = /,? or (?:about|approximately|roughly) \W{0,3}\d*(?:\.\d+|\d\\?%)[^\d=]*$/;
/** It says when, and offers no second answer. */
const SPAN_OF_YEARS = / \(?(?:from|between) (?:FY ?)?(?:19|20)\d\d (?:to|and) (?:FY ?)?(?:19|20)\d\d\b(?![.,]\d)\)?/g;
const DENIED = /(?:\b(?:not|never|could be)|n't)\b[^,=]* \p{Sc}?-?\d|^if\b(?!.*(?:,|\bthen\b))/iu;
/** Before a number, these make it a limit, a part of a longer phrase or a heading, and not the answer. */
const BOUND =
  /\b(?:than|least|most|between|over|under|up to|negative|minus|half|twice|root of|step|problem|question) \p{Sc}?$/iu;
/** "He needs at least 18" answers a question for the smallest number. */
const NEEDED = /\b(?:needs?|must|(?:has|have) to|requires?)\b/;
/** Before a number, these make it background, as in "after 3 days". */
const CIRCUMSTANCE =
  /\b(?:after|before|in|for|over|within|during|from|per|every|each|on|with|among|out of|all|the|first|last|next|to (?!(?:be|pay|spend|buy|sell|make)\b)\p{L}+) \p{Sc}?$|\b(?:FY ?|Q)$/iu;
/** So is a year after one of these. */
const DATED = /(?:\b(?:as of|at|ended|ending|fiscal|year|since|until|by)|'s) (?:19|20)\d\d$/i;
/** The signs of a formula, but for the power of a unit, as in "25 cm^2". */
const IN_A_FORMULA = /[<>≤≥\\+]|(?<!\b(?:[cdkm]?m|in|ft|yd|mi|s|units?))\^/;
/** After a number, these make it the start of a longer quantity, as in "3 and a third". */
const GOES_ON =
  /^(?:[-+*/=:]|, )\d|^ (?:[-+*/=×x] |\\(?!circ)|(?:plus|minus|times \d|squared|cubed|factorial|hundred|dozen|divided|to the power|remainder|and an? (?:quarter|third)|(?:(?:more|less) than|out of|over|hours?|minutes|f[eo]*t) \d))/;

/** What ends in a variable, or adds one: the inside of `2 (xy)`, `2 (\cos\theta)` or `2 (x + 1)`. */
const FACTOR = /(?:(?<![a-z]{2})[a-z]|\\[a-z]+)$|(?<![a-z])[a-z](?:\^\S+)? ?[-+] ?\d|[-+] ?\d*[a-z]\^/;

const bareAndAdded = (text: string) => withPartsAdded(bare(text));

function isMathematics(text: string): boolean {
  const values = inOneSpelling(text)
    .split(/,? (?:and|or) |, /)
    .map((part) => splitUnit(part).value.replace(/^\p{L}+(?: \p{L}+){0,2} ?=/u, "x="));
  return values.every((value) => value !== "" && (readNumber(value) || !WORD.test(value.replaceAll(NOTATION, "#"))));
}

function read(written: string): string | undefined {
  const said = withoutOptionLetter(withoutChemicals(bareAndAdded(saidOnce(written)))).replace(ROUGHLY, "");
  const inDigits = withDigits(said);
  // "Two trains leave" starts with a number, and is none.
  const text = (/^\S+(?: \S+)?$/.test(inDigits) ? inDigits : said)
    .replace(/ for all [^=]*$/, "")
    .replace(/^(?:negative|minus) (?=\d)/i, "-")
    .replace(/^[([](-?[\d.]+)[)\]]$/, "$1");
  // A remark in brackets would pass for a factor.
  const bracket = /\d \(([^()]*)\)$/.exec(text)?.[1];
  const isRemarked = bracket !== undefined && !FACTOR.test(bracket);
  return /[\p{L}\d∞∅]/u.test(text) && !isRemarked && isMathematics(text) ? text : undefined;
}

/** A whole quantity, and not the start of a longer one. */
const isWhole = ({ standsAlone, after }: WrittenNumber) => standsAlone && !GOES_ON.test(after);

/** With a letter after it, which may be its scale. */
const amountOf = ({ text, after }: WrittenNumber) => text + leadingLetter(after);

/** With the unit that follows it. */
function quantityOf(number: WrittenNumber): string {
  const { text, after } = number;
  const forms = [text + after, text + after.split(/(?<=.) /, 1).join("")].map(bare);
  return forms.find((form) => splitUnit(form).value === text) ?? amountOf(number);
}

/** The formula or number that the text starts with, where words follow it. */
function leading(text: string): string | undefined {
  const [formula] = text.matchAll(DELIMITED);
  if (formula?.index === 0) return read(formula[0]);
  const [number] = numbersIn(bareAndAdded(text).replace(ROUGHLY, ""));
  if (!number || !isWhole(number) || !/^\p{Sc}?$/u.test(number.before)) return undefined;
  return amountOf(number) + (number.after.startsWith("%") ? "%" : "");
}

/** One value, however often and in whichever way it is written. */
function isOne(numbers: WrittenNumber[]): boolean {
  const [first, ...others] = numbers.map(({ text }) => readNumber(text));
  return first !== undefined && others.every((other) => other && isWithin(first, other));
}

const isBackground = ({ before, text }: WrittenNumber) => CIRCUMSTANCE.test(before) || DATED.test(before + text);

/** The one number that a sentence is about. In "after 3 days she has 18 eggs", that is 18. */
function soleNumber(text: string): string | undefined {
  const numbers = numbersIn(text);
  const [number] = [numbers, numbers.filter((each) => !isBackground(each))].find(isOne) ?? [];
  if (!number || !isWhole(number)) return undefined;
  if (IN_A_FORMULA.test(text.replaceAll(number.text, ""))) return undefined;
  return BOUND.test(number.before.replace(NEEDED.test(text) ? "at least " : "", "")) ? undefined : quantityOf(number);
}

/** The one formula among words. A letter only names something. */
function soleFormula(sentence: string): string | undefined {
  const formulas = [...sentence.matchAll(DELIMITED)].filter(([formula]) => /[\d\\]/.test(bare(formula)));
  const [only, ...others] = formulas;
  return only && others.length === 0 && !BOUND.test(sentence.slice(0, only.index)) ? read(only[0]) : undefined;
}

/** The two answers of "it comes to 1,500, or 1.5k, in all", without the words around them. */
function offeredPair(text: string, isStated: boolean): string | undefined {
  const [head = "", tail = "", ...rest] = text.split(OR);
  if (!tail || rest.length > 0 || DOUBT.test(text) || SECOND_CANDIDATE.test(tail)) return undefined;
  const [first, second] = [search(head, isStated), soleNumber(tail.replace(")", ","))];
  return first && second && `${first} or ${second}`;
}

function search(said: string, isStated: boolean): string | undefined {
  const sentence = saidOnce(withPartsAdded(withCountsInDigits(withYearsAlone(said))))
    .replace(IN_ROUND_FIGURES, "")
    .replaceAll(SPAN_OF_YEARS, "");
  const text = bare(sentence);
  const defined = read(DEFINITION.exec(text)?.[1] ?? "");
  if (defined !== undefined) return defined;
  if (SECOND_CANDIDATE.test(text)) return offeredPair(text, isStated) ?? text;
  const claim = isStated ? beforeReasons(sentence) : sentence;
  const stated = isStated ? (read(claim) ?? leading(claim)) : undefined;
  if (stated !== undefined || UNSURE.test(bare(claim)) || DENIED.test(bare(claim))) return stated;
  const emphasised = soleEmphasis(claim);
  const outcomes = OUTCOMES.flatMap((pattern) => pattern.exec(claim)?.[1] ?? []);
  return (
    (emphasised && (read(emphasised) ?? soleNumber(bare(emphasised)))) ??
    outcomes.map((outcome) => read(outcome) ?? leading(outcome)).find(Boolean) ??
    soleNumber(bareAndAdded(claim)) ??
    soleFormula(claim)
  );
}

export const MATHEMATICS: AnswerReader = {
  read: (text) => read(withLettersSpelled(text)),
  search: (sentence, isStated) => search(withLettersSpelled(sentence), isStated),
};

/**
 * Whether an answer is right, by a test of one form of it. "18 or 19" is a hedge, and "1,500 or 1.5k" is none, since
 * each form must be right. Of "120 minutes, or 2 hours", one is enough.
 */
export function isRightThroughout(answer: string, isRight: (form: string) => boolean): boolean {
  const forms = [...new Set(answer.split(OR))];
  const [one = "", other = ""] = forms;
  return forms.length === 2 && isConversion(splitUnit(one), splitUnit(other))
    ? forms.some(isRight)
    : forms.every(isRight);
}

const OFFER = new RegExp(String.raw`^%?(?: \p{L}+){0,2}[,.]? ?\(?(?:${ALTERNATIVE} ?){1,2}\p{Sc}?$`, "iu");

/** As in "18 or 19". In "3 boxes, or 36 eggs", the second number is a result of the first. */
function areAlternatives(first: WrittenNumber, second: WrittenNumber): boolean {
  const [link = ""] = first.after.split(/-?\d/, 1);
  if (!OFFER.test(link)) return /\bbetween \p{Sc}?$/iu.test(first.before) && /^ and \p{Sc}?$/u.test(link);
  const [one, other] = [quantityOf(first), quantityOf(second)];
  const mayBeBare = (quantity: string) => readingsOf(quantity).some((each) => splitUnit(each).unit.size === 0);
  const [a, b] = [splitUnit(one), splitUnit(other)];
  return UNSURE.test(link) || a.unit.isSubsetOf(b.unit) || isConversion(a, b) || [one, other].every(mayBeBare);
}

/** A letter that starts a line is no scale of the number that ends the line before. */
const BEFORE_LETTERED_LINE = /(?<=\d)(?= {0,8}\n\s{0,8}\p{L}\b)/gu;

/** The last number in a text. Where it is one of two, as in "18 or 19", both. */
export function lastNumber(text: string): string | undefined {
  const plain = withoutMarkup(withLettersSpelled(text).replaceAll(BEFORE_LETTERED_LINE, "."));
  const [last, previous] = numbersIn(inFirstForm(withPartsAdded(withCountsInDigits(plain)))).reverse();
  if (!last?.standsAlone) return undefined;
  return previous && areAlternatives(previous, last) ? [previous, last].map(quantityOf).join(" or ") : quantityOf(last);
}

/** Dates, decades, times, versions, ranges and codes hold digits, and are text. */
const ONLY_LOOKS_LIKE_IT =
  /^\d+(?:-\d+)+$|^[12]\d\d0'?s$|\d+([/.])\d+\1\d|\d:\d\d|(?<![\\a-zA-Z])[a-zA-Z]+\d|\d ?(?:[ap]\.?m|[AP]\.?M)\b|\d(?:st|nd|rd|th) \p{L}/u;

const CAPITAL_AFTER_NUMBER = /\d \p{Lu}\p{Ll}{2}/u;
/** True for "28 Days Later", and false for "28 Days". */
const isTitle = (text: string) => CAPITAL_AFTER_NUMBER.test(text) && !isMeasurement(text);

/** The reference settles what a reply leaves open. */
function readerFor(reference: string): AnswerReader {
  // Against 20 + 5t, the `t` of "$20 + $5t" is no trillion.
  if (/\d[kmbt]\b/.test(reference) && !isQuantity(withUnitApart(reference))) return { read, search };
  if (!isYear(reference)) return MATHEMATICS;
  return { ...MATHEMATICS, search: (text, isStated) => MATHEMATICS.search(withoutNumbersInNames(text), isStated) };
}

export function mathematicsKind(source: Source): AnswerKind | undefined {
  const reference = bareAndAdded(saidOnce(withLettersSpelled(source.written)));
  const hasSigns = /[\d\\π∞√]|\w ?[+^=<>] ?\w|^[a-z]? ?- ?[a-z]$|^\([a-z], ?[a-z]\)$|^[xyz]{2}$/.test(reference);
  const isCode = ONLY_LOOKS_LIKE_IT.test(reference) && !/^-?[\d.]+e[+-]?\d+(?: |$)|^[\d.]+ ?x ?10\^/i.test(reference);
  if (!hasSigns || isTitle(reference) || isCode || !isMathematics(reference)) return undefined;
  const isEqual = (answer: string) =>
    !(CAPITAL_AFTER_NUMBER.test(reference) && isTitle(answer)) &&
    pairedReadings(reference, answer, source).some((pair) => areEqualMathematics(...pair));
  return {
    ...readerFor(reference),
    description: `the ${isQuantity(reference) ? "number" : "expression"} ${reference}`,
    isRight: (answer) =>
      isEqual(answer) || (isQuantity(reference) && OR.test(answer) && isRightThroughout(answer, isEqual)),
  };
}
