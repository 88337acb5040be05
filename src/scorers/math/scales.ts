/**
 * The letter after a number may be a scale or a unit: `1.5 M` is a sum of money or a concentration. The words around it
 * decide first, and then the reference.
 */
import { toText, type Json } from "../../base/json.ts";
import { SCALE } from "./numbers.ts";
import { splitUnit, unitReadings } from "./units.ts";

const SCALE_OF = new Map(
  Object.entries({
    thousand: "k K",
    million: "m M mm MM Mn MN mil Mil MIL mill Mill mio Mio",
    crore: "cr Cr CR",
    billion: "b B bil Bil BIL",
    trillion: "t T tn Tn TN",
  }).flatMap(([scale, letters]) => letters.split(" ").map((letter) => [letter, scale] as const)),
);

interface Unit {
  name: string;
  /** What this unit measures, where the sentence names it before the number. */
  topic?: RegExp;
  /** What follows this unit, and never a scale. */
  cue?: RegExp;
}

const UNIT_OF = new Map<string, Unit>([
  ["K", { name: "kelvin", topic: /\btemperature\b[^\d.,;\n]*$/i }],
  ["B", { name: "bytes" }],
  ["m", { name: "metres", cue: /^(?:long|tall|wide|high|deep|away)\b/ }],
  [
    "M",
    {
      name: "molar",
      topic: /\b(?:concentration|molarity)\b[^\d.,;\n]*$/i,
      cue: /^(?:solution\b|(?:of )?(?:H|Na|K|Ca|Mg|NH|Ag|Cu)[\d_₂-₄]{0,2}(?:Cl|OH|Br|NO|SO|CO|PO))/,
    },
  ],
]);

const CODE = "USD|EUR|GBP|JPY|CNY|INR|CAD|AUD|CHF";
/** A `$` that opens or closes a formula is no dollar sign. */
const OPENS_FORMULA = String.raw`[^$\n]{0,200}(?:[^$\s\\]\$(?!\d)| \$(?! ?[\w\\]))`;
const DOLLAR = String.raw`\\\$|(?<![a-z\}$])\$(?! |${OPENS_FORMULA})|(?<!\$[^$\n]{0,200})\$(?= )(?!${OPENS_FORMULA})`;
const CURRENCY = String.raw`(?:${DOLLAR}|(?!\$)\p{Sc}|\b(?:${CODE}|Rs\.?))`;
/** Money, and what is commonly counted in thousands and more. */
const COUNTED = String.raw`(?:(?!\$)\p{Sc}|(?:${CODE}|people|copies|yen|yuan|(?:${[
  "dollar|euro|pound|rupee|resident|inhabitant|user|customer|subscriber|follower|visitor|viewer|view|download",
  "employee|job|vote|unit|share|token|parameter|year",
].join("|")})s)\b)`;
/** Spaces and markup, within a line. */
const GAP = String.raw`(?:[^\S\n]|\\[,;: ]|[~*\{\}]|\\(?:text|math)[a-z]{0,6}){0,8}`;
const NUMERAL = String.raw`\d(?:[\d,.]{0,40}\d)?`;

/** Not the start of a word such as T-shirt or b/c, a prefix of ohms, a term of a sum, or the next option's letter. */
const LETTER_ENDS = String.raw`(?![\p{L}\d^²³]|[-&']\p{L}|(?<=b)/c\b| ?(?:\\Omega|Ω|[oO]hm)| ?\+ ?\d|[).] \p{Sc}\d)`;
const LETTERED = new RegExp(
  String.raw`(?<amount>(?<currency>${CURRENCY}${GAP}-?)?(?<![\d.,])${NUMERAL})(?<gap>${GAP})` +
    String.raw`(?<letter>${[...SCALE_OF.keys()].join("|")})${LETTER_ENDS}(?=${GAP}(?<next>.{0,20}))`,
  "gu",
);
const STARTS_COUNTED = new RegExp(`^${COUNTED}`, "iu");
const STARTS_SCALE = new RegExp(`^${SCALE}`, "u");

/** Spells out each letter whose meaning the text settles. Call it before `withoutMarkup`, which drops each `$`. */
export function withLettersSpelled(text: string): string {
  return text.replaceAll(LETTERED, (all, ...match: unknown[]) => {
    const { amount, currency, gap = "", letter = "", next = "" } = match.at(-1) as Record<string, string | undefined>;
    const spelled = (word = "") => `${amount}${gap}${/\s$/.test(gap) ? "" : " "}${word}`;
    const isScale = currency !== undefined || STARTS_COUNTED.test(next);
    if (isScale) return STARTS_SCALE.test(gap + letter) ? all : spelled(SCALE_OF.get(letter));
    const unit = UNIT_OF.get(letter);
    const at = Number(match.at(-3));
    const isUnit = unit?.cue?.test(next) || unit?.topic?.test(text.slice(Math.max(0, at - 60), at));
    return isUnit ? spelled(unit?.name) : all;
  });
}

/** The letters that only the reference may settle. The others are a scale only where the text says so. */
const OPEN_LETTER = " ?[kKmMB]";
const STARTS_OPEN_LETTER = new RegExp(`^${OPEN_LETTER}(?!/)${LETTER_ENDS}`, "u");
const QUANTITY = new RegExp(
  String.raw`^(?<number>(?:[^=≈]*[=≈] ?)?-?[\d.][\d,. ]{0,60}?)(?<mark>${OPEN_LETTER})(?<words>(?: \p{L}{2,})*)$`,
  "u",
);

/** The scale or unit of one letter that starts the text after a number, with any space before it. */
export const leadingLetter = (after: string) => STARTS_OPEN_LETTER.exec(after)?.[0] ?? "";

const MONEY = new RegExp(String.raw`${CURRENCY}${GAP}-?\d`, "u");
const COUNT = new RegExp(String.raw`\d(?:${SCALE}| ?${COUNTED})`, "u");

interface Lettered {
  asScale: string;
  /** Undefined for `5 k`, which has no unit, and for `5M`, which is a scale unless something says otherwise. */
  asUnit: string | undefined;
  /** With its letter as a unit, where the other text names the same one. */
  inUnitOf(other: string): string | undefined;
  /** False for `5 m`, which is a length unless something says otherwise. */
  mayBeScale: boolean;
}

function lettered(quantity: string): Lettered | undefined {
  const { number, mark = "", words } = QUANTITY.exec(quantity)?.groups ?? {};
  if (!mark) return undefined;
  const unit = UNIT_OF.get(mark.trim());
  const spelled = (word?: string) => `${number} ${word}${words}`;
  const isNamedIn = (other: string) => splitUnit(`1 ${unit?.name}`).unit.isSubsetOf(splitUnit(other).unit);
  return {
    asScale: spelled(SCALE_OF.get(mark.trim())),
    asUnit: unit && !STARTS_SCALE.test(mark) ? spelled(mark.trim()) : undefined,
    inUnitOf: (other) => (unit && isNamedIn(other) ? spelled(unit.name) : undefined),
    mayBeScale: mark !== " m",
  };
}

/** A reference as it is written, and with its letter as a scale where it may be one. */
export function readingsOf(reference: string): string[] {
  const letter = lettered(reference);
  return letter?.mayBeScale ? [reference, letter.asScale] : [reference];
}

function answerReadings(answer: string, reference: string, isMoney: boolean): string[] {
  const letter = lettered(answer);
  if (!letter) return [answer];
  const inSameUnit = letter.inUnitOf(reference);
  if (inSameUnit) return [inSameUnit];
  if (isMoney || COUNT.test(reference) || lettered(reference)) return [letter.asScale];
  return [letter.asUnit ?? answer, ...(letter.mayBeScale ? [letter.asScale] : [])];
}

/** Where a reference comes from. */
export interface Source {
  /** The reference with its markup, where a dollar sign shows. */
  written: string;
  input: Json;
}

const SCALE_NAME = "thousand|lakh|crore|(?:m|b|tr)illion";
const SHORT_SCALE = "k|m[mn]?|bn?|'?000s?";
const OF_MONEY = String.raw`(?:(?:${CODE}) |(?:US)?\p{Sc} ?)`;
const COUNTED_IN = String.raw`(?:(?:\bin |\(|\bhow many )${OF_MONEY}?(${SCALE_NAME})s?|(?:[£€]|(?:\bin |\()${OF_MONEY})(${SHORT_SCALE}))\b`;
/** How an input shows its scale, the surest first: it asks for one, a heading names one, or its amounts have one. */
const SCALE_OF_INPUT = [
  String.raw`${COUNTED_IN}(?:(?<=\b(?:answer|express|give)\b[^.?]{0,60})|[^.?]{0,80}\?)`,
  // What follows the first scale, such as "shares in thousands", is an exception.
  String.raw`${COUNTED_IN}(?:[^.?()]{0,120}\))?`,
  String.raw`\d (${SCALE_NAME})s?\b|\p{Sc}[\d.,]{1,20} ?(?=[kmb])(${SHORT_SCALE})\b`,
].map((pattern) => new RegExp(pattern, "giu"));

/** Where the input counts in millions, the reference 12.5 is also 12.5 million. */
function inAskedScales(reference: string, input: Json): string[] {
  if (!/^-?[\d.,]+$/.test(reference)) return [];
  const text = toText(input).replaceAll("\\n", " ");
  const found = SCALE_OF_INPUT.values()
    .map((pattern) => [...text.matchAll(pattern)])
    .find((matches) => matches.length > 0);
  const scales = found?.map(([, name, short = ""]) => name ?? SCALE_OF.get(short.charAt(0)) ?? "thousand");
  return [...new Set(scales)].map((scale) => `${reference} ${scale}`);
}

/** Each way to read a reference and an answer that are without markup. The answer is right if any pair is equal. */
export function pairedReadings(reference: string, answer: string, { written, input }: Source): [string, string][] {
  const references = [
    ...readingsOf(reference),
    lettered(reference)?.inUnitOf(answer),
    ...inAskedScales(reference, input),
  ].filter((one) => one !== undefined);
  const isMoney = MONEY.test(written);
  return references.flatMap((one) => answerReadings(answer, one, isMoney).flatMap((other) => unitReadings(one, other)));
}
