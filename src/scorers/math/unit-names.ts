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
  "usd dollar $",
  "cent ¢",
  "eur euro €",
  "rad radian",
  "c celsius centigrade coulomb",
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
  "ad ce",
  "bc bce",
  "2 square squared sq",
  "3 cubic cubed",
].map((line) => line.split(" "));
const USUAL_SPELLING = new Map(SPELLINGS.flatMap((words) => words.map((word) => [word, words[0]] as const)));

export const UNIT_WORDS = [...USUAL_SPELLING.keys()];

const namesOf = (pairs: string) => pairs.split(" ").map((pair) => pair.split(":"));
const PREFIXES = namesOf(
  "p:pico:-12 n:nano:-9 μ:micro:-6 u:micro:-6 m:milli:-3 c:centi:-2 d:deci:-1 ::0 h:hecto:2 k:kilo:3 M:mega:6 G:giga:9 T:tera:12",
);
const BASES = namesOf(
  "m:meter g:gram s:second L:liter l:liter M:molar mol:mole A:amp V:volt Ω:ohm W:watt J:joule N:newton Pa:pascal Hz:hertz " +
    "C:coulomb F:farad H:henry T:tesla Wb:weber Bq:becquerel Gy:gray eV:electronvolt",
);
/** Here letter case counts: a `mW` is no `MW`. */
const SI_NAME = new Map(
  PREFIXES.flatMap(([prefix, first]) => BASES.map(([base, second]) => [`${prefix}${base}`, `${first}${second}`])),
);
/** Symbols that are often typed in another letter case, and then mean nothing else. */
const IN_ANY_CASE = "kW kWh mAh kJ kN kV kPa MPa GPa Hz kHz MHz GHz eV keV MeV".split(" ");
const PROPER_CASE = new Map([...IN_ANY_CASE, "V", "N", "W", "J", "mA"].map((symbol) => [symbol.toLowerCase(), symbol]));

/** A pattern for the symbols that are too short to be told from variables by their form. */
export const SHORT_SYMBOL = [
  ...SI_NAME.keys(),
  inAnyCase(`mm|cm|km|mg|kg|ml|ft|lb|oz|kb|mb|gb|tb|hp|px|cc|yr|hr|${IN_ANY_CASE.join("|").toLowerCase()}`),
  "Nm|[WA]h|dB|Å|AU|IU|U|Da|ly|pc|ha|pt|qt|wk|mo|bp|pp|Rs|kr|AD|BC|CE",
].join("|");
const SYMBOL = new RegExp(`^(?:${SHORT_SYMBOL}|[kMGT]i[bB]|[kKMG]?bps|fps|rpm|psi)$`, "u");

/** Symbols that stand for several words, and spellings that vary after any prefix. */
const REWRITES: [RegExp, string][] = [
  [/(?<=[\p{L}\d}])[ ·]+(\p{L}+)\^\{?-(?:1|(\d))\}?/gu, "/$1 $2"],
  [/(?<= [mμun]?)mol(?:es?)?(?: ?\/ *| per )(?:(?:l|lit(?:er|re))\b|dm[ ^]\{?3)/gi, "M"],
  [/(?<=milli|micro|nano)moles? per lit(?:er|re)/gi, "molar"],
  [/\bper cent\b/gi, "%"],
  [/\b(?:([AB])\.([CD])(?:\.(E))?|(C)\.(E))\b/g, "$1$2$3$4$5"],
  [/\bNm\b/g, "N m"],
  [/(?<=\b[mkMG]?[WA])h\b/g, " h"],
  [/\bm\.?p\.?h\b/gi, "mi/h"],
  [/\bkm?ph\b/gi, "km/h"],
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

/** The sizes of an SI unit under each prefix, by their usual spelling. */
export const sizesOf = (base: string): Record<string, number> =>
  Object.fromEntries(PREFIXES.map(([, prefix, power]) => [usualSpelling(`${prefix}${base}`), 10 ** Number(power)]));

export const SI_UNITS = BASES.map(([, name = ""]) => name);

const inProperCase = (word: string) => (SI_NAME.has(word) ? word : (PROPER_CASE.get(word.toLowerCase()) ?? word));

const PER = /\/|\b(?:[pP]er|PER|an?|each|every) /;

/** The words before the first "per", and those after it. */
function writtenWords(unit: string): [string[], string[]] {
  if (unit.trim() === "") return [[], []];
  const text = REWRITES.reduce((all, [from, to]) => all.replaceAll(from, to), unit.replaceAll(/\w+/g, inProperCase));
  const parts = text.split(PER).map((part) => part.match(/[\p{L}\p{M}]+|\d+|[%°\p{Sc}]/gu) ?? []);
  return [parts[0] ?? [], parts.slice(1).flat()];
}

export const wordsOf = (unit: string) => new Set(writtenWords(unit).flat().map(usualSpelling));

const KNOWN = new Set([...USUAL_SPELLING.keys(), ...SI_NAME.values()]);
const isKnown = (word: string) => SYMBOL.test(word) || KNOWN.has(usualSpelling(word));

/** True for "km/h", and false for "cakes". */
export const isKnownUnit = (unit: string) => writtenWords(unit).flat().every(isKnown);

const PERIODS = ["day", "week", "month", "year"];

/** A bearing or an element, as in "5 km N" and "24 g Mg". */
const ADDITION = /(?<=\p{L}) +[A-Z][a-z]?$/u;

/** The well-known units that say what is measured: both of "kW h", and the first alone of "kg of flour" and "km/h". */
export function dimensionOf(unit: string): Set<string> {
  const [words] = writtenWords(unit.replace(ADDITION, ""));
  const end = words.findIndex((word, at) => !isKnown(word) || (at > 0 && PERIODS.includes(usualSpelling(word))));
  const known = end === -1 ? words : words.slice(0, end);
  return new Set(known.map(usualSpelling).filter((word) => word !== "°"));
}

/** The words after "per". */
export const rateOf = (unit: string) => new Set(writtenWords(unit)[1].map(usualSpelling));
