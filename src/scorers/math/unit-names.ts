/** The symbols and names of units, and one spelling for each. */
import { inAnyCase } from "./numbers.ts";

/** Each line is one unit, whatever the letter case. */
const SPELLINGS = [
  "% percent pct",
  "° degree deg",
  "mm millimeter",
  "cm centimeter",
  "m meter",
  "km kilometer",
  "in inch inche",
  "ft foot feet",
  "yd yard",
  "mi mile",
  "microgram mcg",
  "mg milligram",
  "g gram",
  "kg kilogram",
  "lb pound £",
  "oz ounce",
  "ml milliliter",
  "l liter",
  "tsp teaspoon",
  "tbsp tablespoon",
  "ms millisecond",
  "s sec second",
  "min minute",
  "h hr hour",
  "day",
  "week wk",
  "month mo",
  "year yr",
  "usd dollar",
  "eur euro €",
  "rad radian",
  "c celsius coulomb",
  "f fahrenheit farad",
  "k kelvin",
  "mol mole",
  "atm atmosphere",
  "kcal cal calorie kilocalorie",
  "hp horsepower",
  "db decibel",
  "px pixel",
  "b byte",
  "kb kilobyte",
  "mb megabyte",
  "gb gigabyte",
  "tb terabyte",
  "2 square squared sq",
  "3 cubic cubed",
].map((line) => line.split(" "));
const USUAL_SPELLING = new Map(SPELLINGS.flatMap((words) => words.map((word) => [word, words[0]] as const)));

export const UNIT_WORDS = [...USUAL_SPELLING.keys()];

const namesOf = (pairs: string) => pairs.split(" ").map((pair) => pair.split(":"));
const PREFIXES = namesOf("p:pico n:nano μ:micro u:micro m:milli c:centi d:deci : h:hecto k:kilo M:mega G:giga T:tera");
const BASES = namesOf(
  "m:meter g:gram s:second L:liter M:molar mol:mole A:amp V:volt Ω:ohm W:watt J:joule N:newton Pa:pascal Hz:hertz " +
    "C:coulomb F:farad H:henry T:tesla Wb:weber Bq:becquerel Gy:gray eV:electronvolt",
);
/** Here letter case counts: a `mW` is no `MW`. */
const SI_NAME = new Map(
  PREFIXES.flatMap(([prefix, first]) => BASES.map(([base, second]) => [`${prefix}${base}`, `${first}${second}`])),
);

/** A pattern for the symbols that are too short to be told from variables by their form. */
export const SHORT_SYMBOL = [
  ...SI_NAME.keys(),
  inAnyCase("mm|cm|km|mg|kg|ml|ft|lb|oz|kb|mb|gb|tb|hp|px|cc|yr|hr"),
  "Nm|[WA]h|dB|Å|AU|IU|U|Da|ly|pc|ha|pt|qt|wk|mo|bp|pp|Rs|kr",
].join("|");
const SYMBOL = new RegExp(`^(?:${SHORT_SYMBOL}|[kMGT]i[bB]|[kKMG]?bps|fps|rpm|psi)$`, "u");

/** Symbols that stand for several words, and spellings that vary after any prefix. */
const REWRITES: [RegExp, string][] = [
  [/(?<= )mol(?:es?)?(?:\/| per )(?:[lL]|lit(?:er|re))\b|(?<= )mol[ ·]L\^\{?-1\}?/g, "M"],
  [/\bNm\b/g, "N m"],
  [/(?<=\b[mkMG]?[WA])h\b/g, " h"],
  [/\bmph\b/gi, "mi h"],
  [/\bkm?ph\b/gi, "km h"],
  [/(?<=met|lit)re(?=s?\b)/gi, "er"],
  [/(?<=amp)ere(?=s?\b)/gi, ""],
];

function usualSpelling(written: string): string {
  // "5 ML" is seldom megalitres.
  const isInCapitals = /^[A-Z]{2}$/.test(written) && USUAL_SPELLING.has(written.toLowerCase());
  const word = ((isInCapitals ? undefined : SI_NAME.get(written)) ?? written).toLowerCase();
  const singular = word.replace(/(?<=..)s$/, "");
  return USUAL_SPELLING.get(word) ?? USUAL_SPELLING.get(singular) ?? singular;
}

function writtenWords(unit: string): string[] {
  const text = REWRITES.reduce((all, [from, to]) => all.replaceAll(from, to), unit);
  return (text.match(/[\p{L}\p{M}]+|\d+|[%°\p{Sc}]/gu) ?? []).filter((word) => word.toLowerCase() !== "per");
}

export const wordsOf = (unit: string) => new Set(writtenWords(unit).map(usualSpelling));

const KNOWN = new Set([...USUAL_SPELLING.keys(), ...SI_NAME.values()]);

/** True for "km/h", and false for "cakes". */
export const isKnownUnit = (unit: string) =>
  writtenWords(unit).every((word) => SYMBOL.test(word) || KNOWN.has(usualSpelling(word)));
