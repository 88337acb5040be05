/** Parts a quantity into its value and its unit. */
import { DECADE, readNumber, SCALE } from "./numbers.ts";
import { dimensionOf, isKnownUnit, rateOf, SHORT_SYMBOL, UNIT_WORDS, wordsOf } from "./unit-names.ts";

/** Words that change a value or offer another, and so are no unit. */
const NO_UNIT =
  /^(?:squared|cubed)|\b(?:or|and|to|not|is|are|was|were|plus|minus|times \w|over|than|least|most|factorial|hundred|thousand|[mb]illion|trillion|dozen|hal[fv]|thirds?|quarters? of|fourths?|fifths?|pi|sqrt|sin|cos|tan|cot|csc|log|ln)\b|[万萬亿億千百或π]/i;

const LINK = "at|on|by|for|from|with|after|before|during|when|once|because|since|as|so";
const ADVERB =
  "total|altogether|overall|combined|exactly|apiece|each|(?<!(?:unit|step|place)s? )(?:left|right)|remaining|now|today|then|here";
/** "In" belongs to the unit in "5 in long", "5 in from the wall" and "5 in metres". */
const AFTER_INCHES = `${LINK}|in|of|per|long|wide|tall|high|deep|thick|away|${UNIT_WORDS.join("|")}`;
/** Where the sentence goes on after the unit. */
const REMARK = new RegExp(String.raw`(?: (?:${ADVERB}))*(?: in (?!(?:${AFTER_INCHES})s?\b).*| (?:${LINK})\b.*|$)`);

/** Letters side by side, as in `2 m g`, are variables, but for the likes of `N m` and `m s^-1`. */
const VARIABLES = /^(?![NJWA][ ·][msh]\b)[a-zA-Z](?:\^\S+)?[ ·][a-zA-Z]\b(?!\^\{?-)/;
/** A word of scale belongs to the value, and the unit follows it. */
const AFTER_SCALE = new RegExp(String.raw`(?<=\d${SCALE})[\p{L}\p{M}\p{Sc} .'/]{0,60}$`, "u");
const ENDS_IN_SCALE = new RegExp(`${SCALE}$`, "u");

const FOREIGN_LETTER = String.raw`[\p{L}--[\p{sc=Latin}\p{sc=Greek}]]`;
const DECIMAL = String.raw`(?:[^=≈]{0,20}[=≈] ?)?-?[\d.,]{1,30}(?:[eE][+\-]?\d{1,3}| ?(?:[×x*]|\\times) {0,2}10\^\{?-?\d{1,3}\}?)?`;
const UNIT_START = [
  String.raw` ?(?:[%°\p{Sc}]|${FOREIGN_LETTER})`,
  String.raw` ?(?:[mck]m|[mk]gs?|m[lLM]|ft|lbs?|oz|mph|[kMG]?Hz|st|nd|rd|th)\b`,
  String.raw` (?:\p{L}{3}|(?:in|mi|yd|hr|ms|sq|eV|Pa|k[JNW]|[mgshlvLNJWVKAMBT])\b|μ|[kM]?Ω|an? \p{L}{3})`,
  // After a fraction or in a sum, as in `\frac{1}{2} kA^2`, the rarer symbols are variables.
  String.raw`(?<=^${DECIMAL}) (?:${SHORT_SYMBOL})(?!\p{L})`,
  String.raw`/(?:h|hr|mo|yr|kg|lb|hour|day|week|month|year)\b`,
].join("|");
const UNIT = new RegExp(
  String.raw`(?<=[\d\}\)\]π]|\\pi)(?=${UNIT_START})(?:[\p{L}\p{M}\p{Sc}%°· .'\/]|(?<=\p{L})-(?=\p{L})|\^\{?-?[1-4]\}?){1,60}$`,
  "v",
);
/** The base of a numeral, as in `1011_2`, or its modulus. */
const BASE = /(?<=^-?[\dA-F.]{1,100})_(?:\{ ?\w{1,10}\}|\d{1,2})$|(?<=^\d{1,100}) ?\\pmod ?\{?\d{1,100}\}?$/;
const DEGREES = /\^ ?(?:\{ ?\\circ ?\}|\\circ)|\\degree/g;
/** Signs that stand only in a unit where they follow a number or one of its words. */
const UNIT_SIGNS: [RegExp, string][] = [
  [/(?<=\d) ?\\frac\{ ([^{}]{1,10})\}\{ ((?:[^{}]|\^\{\d\}){1,20})\}$/, " $1/$2"],
  [/(?<=\d )\\mu (?=[a-zA-Z]{1,3}$)/, "μ"],
  [/(?<=\d [kM]?) ?\\Omega$/, "Ω"],
  [/(?<=^[\d.]+ [a-zA-Z/( ·]+) ?\\(?:cdot|times) +(?=[a-zA-Z°])/g, "·"],
  [/(?<=\d \p{L}{1,3}\/)\(([\p{L}°· ]{1,20})\)$/u, "$1"],
  [/(?<=\d \p{L}{1,20}) in an? (?=hour|minute|second)/u, " per "],
];
const ORDINAL = /\^\{ ?(st|nd|rd|th) ?\}/;
const CURRENCY = /^(-?)(\p{Sc}|USD|EUR|Rs\.?) ?/u;

export interface Quantity {
  value: string;
  /** Its words, in their usual spelling. */
  unit: Set<string>;
  /** The same as they are written. */
  writtenUnit: string;
  /** The words that follow the unit, as in "300 users in the end". */
  remark: Set<string>;
}

/** The value, and all that follows it as it is written. */
function parted(quantity: string): [value: string, unit: string] {
  const signed = UNIT_SIGNS.reduce((all, [from, to]) => all.replace(from, to), quantity);
  const text = signed.replace(CURRENCY, "$1").replaceAll(DEGREES, "°").replace(ORDINAL, "$1");
  const found = (AFTER_SCALE.exec(text) ?? BASE.exec(text) ?? UNIT.exec(text))?.[0] ?? "";
  const isAngleOfFunction = /sin|cos|tan|cot|sec|csc/.test(text.slice(0, -found.length));
  const unit = isAngleOfFunction || [NO_UNIT, VARIABLES].some((other) => other.test(found.trim())) ? "" : found;
  return [text.slice(0, text.length - unit.length).trim(), unit];
}

export function splitUnit(quantity: string): Quantity {
  const [value, unit] = parted(quantity);
  const writtenUnit = `${CURRENCY.exec(quantity)?.[2] ?? ""} ${unit.replace(REMARK, "")}`;
  return { value, unit: wordsOf(writtenUnit), writtenUnit, remark: wordsOf(REMARK.exec(unit)?.[0] ?? "") };
}

/** One number, with or without a unit. */
export const isQuantity = (text: string) => readNumber(splitUnit(text).value) !== undefined;

/** A number, with a scale or no unit but a well-known one: "5 Miles", and not "12 Angry Men". */
export function isMeasurement(text: string): boolean {
  const [value, unit] = parted(text);
  return readNumber(value) !== undefined && (ENDS_IN_SCALE.test(value) || isKnownUnit(unit));
}

/** Where letters touch a decimal, but for an exponent or a decade. */
const BEFORE_LETTERS = new RegExp(
  String.raw`(?<=\d|10\^\{-?\d+\})(?![eE][+-]?\d|x ?10|(?<=^${DECADE})s$)(?=\p{L})`,
  "u",
);

/** Reads `5g` as a weight, and not as a product. */
export function withUnitApart(text: string): string {
  const spaced = text.replace(BEFORE_LETTERS, " ");
  return spaced !== text && !isQuantity(text) && isMeasurement(spaced) ? spaced : text;
}

/** The pair as written, and with `5g` as a weight: against a number, or as the reference of an answer with a unit. */
export function unitReadings(reference: string, answer: string): [string, string][] {
  const [wanted, given] = [withUnitApart(reference), withUnitApart(answer)];
  const asWritten: [string, string] = [reference, answer];
  if (wanted === reference && given === answer) return [asWritten];
  const areUnits = wanted === reference ? isQuantity(reference) : splitUnit(given).unit.size > 0;
  return areUnits ? [asWritten, [wanted, given]] : [asWritten];
}

const isPartOfOther = (a: Set<string>, b: Set<string>) => a.isSubsetOf(b) || b.isSubsetOf(a);

/**
 * An answer may leave its unit or its rate out, or say more of them. It may not name another, or measure something
 * else, as `kW` does beside `kWh`. Its remark counts only where the reference has one, as "5 in the morning" does.
 */
export function unitsAgree(expected: Quantity, actual: Quantity): boolean {
  function partsOf({ unit, writtenUnit, remark }: Quantity) {
    const [words, rate] = [expected.remark.size > 0 ? unit.union(remark) : unit, rateOf(writtenUnit)];
    return { words, rate, counted: words.difference(rate), dimension: dimensionOf(writtenUnit) };
  }
  const [a, b] = [partsOf(expected), partsOf(actual)];
  if (a.words.size === 0 || b.words.size === 0) return true;
  const isSameDimension = a.dimension.symmetricDifference(b.dimension).size === 0;
  return (
    (isSameDimension || a.dimension.size === 0 || b.dimension.size === 0) &&
    ["2", "3"].every((power) => a.words.has(power) === b.words.has(power)) &&
    isPartOfOther(a.counted, b.counted) &&
    isPartOfOther(a.rate, b.rate)
  );
}
