/**
 * Whether two expressions have the same value. Compute Engine parses and calculates. Its own `isEqual` leaves algebra
 * undecided and takes 1e-12 for 2e-12, so both are worked out exactly, with numbers in place of their variables.
 */
import { createRequire } from "node:module";
import type * as Library from "@cortex-js/compute-engine";
import { readNumber } from "./numbers.ts";

type Engine = Library.ComputeEngine;
type Value = ReturnType<Engine["number"]>;

// The library takes 150 ms to load and most answers never need it, and scoring is synchronous.
const require = createRequire(import.meta.url);
let sharedEngine: Engine | undefined;

const LONGEST_EXPRESSION = 500;
const DIGITS = 60;
const NEGLIGIBLE = 1e-30;
/** The largest exponent, and the largest argument of a function. Larger ones could take minutes. */
const LARGEST_ARGUMENT = 3000;
const MOST_DIGITS = 10_000;

/** Only these are calculated. The library would also assign, integrate, loop and draw random numbers. */
const ARITHMETIC = new Set("Add Subtract Negate Multiply Divide Rational Abs Floor Ceil Degrees".split(" "));
const ROOTS_AND_LOGARITHMS = new Set("Sqrt Root Ln Log Lb Lg".split(" "));
const GROWING = /^(?:Power|Exp|Factorial|Binomial|(?:Arc)?(?:sin|cos|tan|cot|sec|csc)h?)$/i;
const CONSTANTS = new Map(Object.entries({ Pi: "Pi", e: "ExponentialE", i: "ImaginaryUnit" }));

const SYMBOLS: [RegExp, string][] = [
  [/(?<![\\a-z])(?=(?:sqrt|pi|(?:arc)?(?:sin|cos|tan)|cot|sec|csc|ln|log|exp)(?![a-z]))/g, "\\"],
  [/\\(sin|cos|tan)\^\{-1\}/g, "\\arc$1"],
  [/\\sqrt ?\(((?:[^()]|\([^()]*\))*)\)/g, "\\sqrt{$1}"],
  [/\^ ?\(([^()]*)\)/g, "^{$1}"],
  [/(\^|\\sqrt) ?(-?\d+(?:\.\d+)?)/g, "$1{$2}"],
  [/(?<!\\sqrt)\[([^[\]]*)\]/g, "($1)"],
  [/(?<![\d.^_])(\d+) ?(\\frac ?(?:\{\d+\}|\d) ?(?:\{\d+\}|\d))/g, "($1+$2)"],
  [/(\\log_|\\frac ?)(\d)/g, "$1{$2}"],
  // The library would read "1 2" as 12.
  [/(?<=\d) (?=\d)/g, " ? "],
  [/°/g, "^\\circ"],
];

class Incalculable extends Error {}

/** These are tried at whole numbers, and at many, since floors and ceilings can agree at a few by chance. */
const COUNTING = /!|binom|choose|floor|ceil/;

function hashOf(name: string, seed: number): number {
  return Array.from(name).reduce((hash, character) => (hash * 613 + character.charCodeAt(0) ** 2) % 1009, seed);
}

/** A variable's value at a point, as a fraction. It is the same for a name in every expression. */
type Point = (name: string) => [number, number];

/** The third point is negative, which tells `x` from `|x|`. */
const FRACTIONS = [1, 1, -1].map((sign, at): Point => (name) => [
  sign * (103 + hashOf(name, 7 + at * 389)),
  101 + 6 * at,
]);
const WHOLE_NUMBERS = Array.from({ length: 12 }, (_, at): Point => (name) => [3 + (hashOf(name, 7 + at * 83) % 37), 1]);

function isAffordable(operator: string, operands: Value[]): boolean {
  if (ARITHMETIC.has(operator)) return operands.map(String).join().length <= 2 * MOST_DIGITS;
  const [first, second] = operands.map((operand) => operand.N()).map(({ re, im }) => Math.hypot(re, im));
  if (first === undefined || !Number.isFinite(first)) return false;
  if (ROOTS_AND_LOGARITHMS.has(operator)) return operator !== "Root" || (second ?? 0) <= LARGEST_ARGUMENT;
  if (!GROWING.test(operator) || !((second ?? 0) <= LARGEST_ARGUMENT)) return false;
  if (operator !== "Power") return first <= LARGEST_ARGUMENT;
  return String(operands[0]).length * (second ?? 0) <= MOST_DIGITS;
}

function calculate(engine: Engine, tree: unknown, variable: (name: string) => Value): Value {
  if (typeof tree === "string") {
    if (!/^[a-z]\w*$/i.test(tree) || /Infinity|Nothing|NaN/.test(tree)) throw new Incalculable();
    const constant = CONSTANTS.get(tree);
    return constant ? engine.symbol(constant) : variable(tree);
  }
  if (!Array.isArray(tree)) {
    const numeral = typeof tree === "number" ? String(tree) : String((tree as { num?: string } | null)?.num);
    const ratio = readNumber(numeral);
    if (ratio) return engine.number([ratio.above, ratio.below]);
    // The library writes 0.\overline{3} as 0.(3).
    const [, whole, fixed = "", repeated] = /^(-?\d+)\.(\d*)\((\d+)\)$/.exec(numeral) ?? [];
    if (!repeated) throw new Incalculable();
    const above = BigInt(whole + fixed + repeated) - BigInt(whole + fixed);
    return engine.number([above, BigInt("9".repeat(repeated.length) + "0".repeat(fixed.length))]);
  }
  const [head, ...children] = tree as [string, ...unknown[]];
  if (head === "Delimiter") return calculate(engine, children[0], variable);
  const operator = head === "InvisibleOperator" ? "Multiply" : head;
  const operands = children.map((child) => calculate(engine, child, variable));
  if (typeof operator !== "string" || !isAffordable(operator, operands)) throw new Incalculable();
  return engine.function(operator, operands).evaluate();
}

function sizeOf(value: Value): number {
  const { re, im } = value.N();
  return Math.hypot(re, im);
}

function areClose(engine: Engine, a: Value, b: Value, tolerance: number): boolean {
  if (a.isFinite === false || b.isFinite === false) return false;
  const gap = engine.function("Subtract", [a, b]).evaluate();
  if (gap.isSame(0)) return true;
  const size = sizeOf(gap);
  if (tolerance > 0) return size <= tolerance;
  // Only what cannot be worked out exactly, such as a logarithm, is left with an error of rounding.
  return gap.isRational !== true && size < NEGLIGIBLE * Math.min(1, sizeOf(a));
}

interface ExpressionPair {
  expressions: [string, string];
  /** One may be a multiple of the other, as the two forms of an equation are. */
  upToFactor?: boolean;
  tolerance?: number;
}

function compare(
  engine: Engine,
  trees: unknown[],
  { expressions, upToFactor, tolerance = 0 }: ExpressionPair,
): boolean {
  const times = (a: Value, b: Value) => engine.function("Multiply", [a, b]).evaluate();
  let first: [Value, Value] | undefined;
  for (const point of expressions.some((text) => COUNTING.test(text)) ? WHOLE_NUMBERS : FRACTIONS) {
    let hasVariables = false;
    const variable = (name: string) => {
      hasVariables = true;
      return engine.number(point(name));
    };
    const [a, b] = trees.map((tree) => calculate(engine, tree, variable)) as [Value, Value];
    if (!hasVariables) return areClose(engine, a, b, tolerance);
    // Roots and logarithms of negative numbers break rules that hold wherever they are real.
    if (point === FRACTIONS[2] && (a.N().im !== 0 || b.N().im !== 0)) break;
    first ??= [a, b];
    if (upToFactor && (a.isSame(0) || b.isSame(0))) return false;
    const [left, right] = upToFactor ? [times(a, first[1]), times(b, first[0])] : [a, b];
    if (!areClose(engine, left, right, 0)) return false;
  }
  return true;
}

export function haveSameValue(pair: ExpressionPair): boolean {
  if (pair.expressions.some((text) => text.length > LONGEST_EXPRESSION)) return false;
  const { ComputeEngine, parseLatex } = require("@cortex-js/compute-engine") as typeof Library;
  sharedEngine ??= new ComputeEngine({ precision: DIGITS, tolerance: Number.MIN_VALUE });
  const parse = (text: string) => parseLatex(SYMBOLS.reduce((latex, [from, to]) => latex.replaceAll(from, to), text));
  try {
    return compare(sharedEngine, pair.expressions.map(parse), pair);
  } catch {
    // What cannot be worked out, by our rules or the library's, is not known to be equal.
    return false;
  }
}
