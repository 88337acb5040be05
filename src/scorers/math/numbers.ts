/** Numbers as people and models write them, read exactly. Every text here is without markup. */
export interface Ratio {
  above: bigint;
  /** Positive. */
  below: bigint;
}

export type DecimalMark = "." | ",";

const SCALE_WORDS = {
  thousand: 3,
  lakh: 5,
  million: 6,
  crore: 7,
  billion: 9,
  trillion: 12,
  万: 4,
  萬: 4,
  亿: 8,
  億: 8,
};
const SCALES = new Map(Object.entries({ ...SCALE_WORDS, k: 3, m: 6, mn: 6, mln: 6, b: 9, bn: 9, bln: 9, trn: 12 }));
/** Node 22 has no inline flags, and Node 24 misapplies them once a process has compiled many patterns. */
export const inAnyCase = (words: string) =>
  words.replaceAll(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
const SCALE_WORD = inAnyCase(`(?:${Object.keys(SCALE_WORDS).join("|")})s?`);
/** With a capital, `mn` may be manganese or a force. */
const SHORTENED = `mn|${inAnyCase("mln|bl?n|trn")}`;
/** A single letter must touch the digits, as in `5M`. `scales.ts` reads `5 M` and `5m`, which may have a unit. */
export const SCALE = String.raw`(?:[ -]?${SCALE_WORD}(?![a-zA-Z])|(?:[kKMB]| ?(?:${SHORTENED}))(?![\p{L}\d]))`;

// Every repetition is bounded, so that a megabyte of digits is no number and takes no time.
const DIGITS = String.raw`\d{1,400}`;
const NUMERAL = `(?:${[
  String.raw`[1-9]\d{0,2}(?:,\d\d){0,8}(?:,\d{3}){1,30}(?:\.${DIGITS})?`,
  String.raw`[1-9]\d{0,2}(?:[ ']\d{3}){1,30}(?:[.,]${DIGITS})?`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3}){1,30}(?:,${DIGITS})?`,
  String.raw`(?<!\d,)${DIGITS},${DIGITS}(?![,.]\d)`,
  String.raw`${DIGITS}(?:\.${DIGITS})?`,
  String.raw`(?<![\p{L}.)])\.${DIGITS}`,
].join("|")})(?!\\d)`;
/** After a word, a digit or a bracket, a dash is a hyphen or a subtraction. */
const SIGN = String.raw`(?<![a-zA-Z\d)\]}%-])(?<sign>-)\p{Sc}?`;
/** Not a part of a date. */
const FRACTION = String.raw`(?:(?<whole>\d{1,15}) )?(?<![/\d])(?<top>\d{1,30})/(?<bottom>[1-9]\d{0,29})(?![.,/]?\d)`;
const exponent = (name: string) => String.raw`[{(]?(?<${name}>[+-]?\d{1,3})(?![.,/]?\d)[})]?`;
const TIMES = String.raw` ?(?:[×xX*·⋅]|\\times|\\cdot) ?`;
const SUFFIX = [
  String.raw`[eE](?<e>[+-]?\d{1,3})\b`,
  String.raw`${TIMES}10\^${exponent("tens")}`,
  String.raw`\^${exponent("power")}`,
  `(?<scale>${SCALE})`,
].join("|");
const NUMBER = String.raw`(?:${SIGN})?(?<!\d)(?:${FRACTION}|(?<numeral>${NUMERAL})(?:${SUFFIX})?)`;
const ONLY_A_NUMBER = new RegExp(`^\\+?${NUMBER}$`, "u");
const EVERY_NUMBER = new RegExp(NUMBER, "gu");

/** As in `25 m^2`. Raised, its digit is no number. */
const POWER_OF_A_UNIT = /(?<=[a-z])\^\{?([23]|-[123])\b\}?/gi;
const RAISED: Record<string, string> = { 2: "²", 3: "³", "-1": "⁻¹", "-2": "⁻²", "-3": "⁻³" };
const CHEMICAL =
  /(?<=[\d}] ?(?:[mk]?(?:g|L|mol)|grams?|moles?|molecules|atoms|lit(?:er|re)s?|M)) {1,2}(?:of {1,2})?(?:[A-Z][A-Za-z()]{0,8}_?\{?\d\d?\}? ?){1,6}?(?:[A-Z][a-z]?)?(?![\w(])|(?<=[a-z]) \((?=[A-Za-z]{1,6}\d)(?:[A-Z][a-z]?\d{0,2}){1,6}\)/g;

/** The 2 of "18 g of CO2" or "water (H2O)" is no number. */
export const withoutChemicals = (text: string) => text.replaceAll(CHEMICAL, "");

const LATEX_FRACTION = /(\d ?)?\\frac ?(?:\{ ?(-?\d{1,30}) ?\}|(\d)) ?(?:\{ ?(\d{1,30}) ?\}|(\d))/g;

function withPlainFractions(text: string): string {
  return text
    .replaceAll(/(?<![\d.])(\d{1,15}) and a half\b/g, "$1.5")
    .replaceAll(LATEX_FRACTION, (_all, whole?: string, ...[a, b, c, d]: (string | undefined)[]) => {
      return `${whole ? `${whole.trim()} ` : ""}${a ?? b}/${c ?? d}`;
    });
}

/**
 * The last separator is the decimal mark, unless it is a space or an apostrophe, is repeated, or groups thousands in
 * this locale.
 */
function readNumeral(numeral: string, mark: DecimalMark): Ratio {
  const separators: string[] = numeral.match(/\D/g) ?? [];
  const last = separators.at(-1) ?? " ";
  const isGrouping =
    !".,".includes(last) ||
    separators.indexOf(last) < separators.length - 1 ||
    (last !== mark && /^[1-9]\d{0,2}\D\d{3}$/.test(numeral));
  const places = isGrouping ? 0 : numeral.length - numeral.lastIndexOf(last) - 1;
  return { above: BigInt(numeral.replaceAll(/\D/g, "")), below: 10n ** BigInt(places) };
}

function raised({ above, below }: Ratio, power: number): Ratio {
  const times = BigInt(Math.abs(power));
  return power < 0 && above > 0n
    ? { above: below ** times, below: above ** times }
    : { above: above ** times, below: below ** times };
}

function valueOf({ groups = {} }: RegExpExecArray, mark: DecimalMark): Ratio {
  const { sign, whole = 0, top = 0, bottom = 1, numeral, e, tens, power = 1, scale = "" } = groups;
  const base = numeral
    ? raised(readNumeral(numeral, mark), Number(power))
    : { above: BigInt(whole) * BigInt(bottom) + BigInt(top), below: BigInt(bottom) };
  const scaleName = scale.toLowerCase().replaceAll(/^[ -]|s$/g, "");
  const factor = raised({ above: 10n, below: 1n }, Number(e ?? tens ?? SCALES.get(scaleName) ?? 0));
  return { above: (sign ? -1n : 1n) * base.above * factor.above, below: base.below * factor.below };
}

/** Undefined unless the text is one number and nothing else. */
export function readNumber(text: string, mark: DecimalMark = "."): Ratio | undefined {
  const match = ONLY_A_NUMBER.exec(withPlainFractions(text.replace(/^- /, "-")));
  return match ? valueOf(match, mark) : undefined;
}

/** `2,5` has a decimal comma, or is a list. */
export const mayBeTwoNumbers = (text: string) => /^-?\d+,(?:\d\d?|\d{4,})$/.test(text);

/** What makes a number a part of something else: a root, a power, a time of day, a multiple of π or of a variable. */
const BOUND_BEFORE = /(?:[\^_√]|\d:|\\(?!approx|times|cdot|div)[a-z]+ ?|sqrt|\}(?=\{))[{([]?$/;
const BOUND_AFTER = /^(?:[\^√]|:\d| ?(?:\\(?:pi|sqrt)|[π√])|[a-cinrtx-z](?![\p{L}.]))/u;

/** Before an `s`, these are years, where 2400 is seconds. */
export const DECADE = String.raw`(?:1[5-9]|20)\d0`;
const STARTS_DECADE = new RegExp(String.raw`^${DECADE}'?s\b`);

export interface WrittenNumber {
  text: string;
  before: string;
  after: string;
  /** False for the 2 of `\sqrt{2}`, and the like. */
  standsAlone: boolean;
}

export function numbersIn(text: string): WrittenNumber[] {
  const plain = withPlainFractions(withoutChemicals(text)).replaceAll(
    POWER_OF_A_UNIT,
    (all, power: string) => RAISED[power] ?? all,
  );
  return [...plain.matchAll(EVERY_NUMBER)].flatMap(({ 0: written, index }) => {
    const before = plain.slice(Math.max(0, index - 20), index);
    const after = plain.slice(index + written.length, index + written.length + 60);
    if (STARTS_DECADE.test(written + after) && /\b(?:the|early|late|mid|and|or|to)[ -]$/i.test(before)) return [];
    const standsAlone = !BOUND_BEFORE.test(before) && !BOUND_AFTER.test(after.replace(/^\^\{?\\circ/, ""));
    return { text: written, before, after, standsAlone };
  });
}

export function isWithin(a: Ratio, b: Ratio, tolerance: Ratio = { above: 0n, below: 1n }): boolean {
  const gap = a.above * b.below - b.above * a.below;
  return (gap < 0n ? -gap : gap) * tolerance.below <= tolerance.above * a.below * b.below;
}
