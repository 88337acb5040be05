/** Whether an answer says what a mathematical reference says. Both are without markup. */
import { haveSameValue } from "./expressions.ts";
import { isWithin, mayBeTwoNumbers, readNumber, type Ratio } from "./numbers.ts";
import { asInterval, collectionOf, inequalityOf, insideBrackets, splitOutside, type Collection } from "./structure.ts";
import { isQuantity, splitUnit, unitsAgree } from "./units.ts";

const SPELLINGS: [RegExp, string][] = [
  [/\\leq?(?:slant)?(?![a-z])|<=/g, "≤"],
  [/\\geq?(?:slant)?(?![a-z])|>=/g, "≥"],
  [/\\neq?(?![a-z])|(?<= )!=/g, "≠"],
  [/\\lt(?![a-z])/g, "<"],
  [/\\gt(?![a-z])/g, ">"],
  [/\\pm(?![a-z])|\+\/-/g, "±"],
  [/\\cup(?![a-z])|(?<=[)\]] ?)U(?= ?[([])/g, "∪"],
  [/\\approx/g, "≈"],
  [/\\equiv/g, "="],
  [/\\langle/g, "("],
  [/\\rangle/g, ")"],
  [/∞|(?<!\\)\binf(?:inity)?\b/gi, "\\infty"],
  [/(?<=^|[(,] ?)\+(?=\\infty)/g, ""],
  [/∅|\\varnothing|\\\{ ?\\\}/g, "\\emptyset"],
  [/\\mathbb ?\{?R\}?|^all real numbers$/gi, "(-\\infty,\\infty)"],
  [/^[a-z] ?(?:\\in(?![a-z])|∈) ?/g, ""],
  [/^\\\{ ?[a-z] ?(?:\||\\mid|:) ?(.*[<>≤≥].*)\\\}$/g, "$1"],
  [/(?<=,[^()]+\))\^\{?(?:T|\\top)\}?$/g, ""],
  [/^\((\w+)\)(?=_)/g, "$1"],
  [/π/g, "\\pi "],
  [/√/g, "\\sqrt"],
  [/[×·⋅]/g, "\\times "],
  [/÷/g, "/"],
];

export const inOneSpelling = (text: string) => SPELLINGS.reduce((all, [from, to]) => all.replaceAll(from, to), text);

/** Bounds the comparisons of one answer, whatever it nests. */
const DEEPEST = 6;
const MOST_ITEMS = 40;
/** Such as `x`, `a_n`, `f(x)` or `\theta`. */
const NAME = /^(?:\\?[a-z]+(?:_\{?\w+\}?)?(?:\^\{-1\}|')?(?: ?\([a-z\d, ]+\))?|\([a-z, ]+\))$/i;
/** A decimal with six or more places, which may stand for a value that has no exact decimal, such as 1/3. */
const ROUNDED = /^-?(?=[0.]*[1-9][\d.]{5})\d*\.(\d{6,})$/;

/** In a calculation such as `3 * 500 = 1,500`, it parts no items. */
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}(?!\d))/g;

const compact = (text: string) => text.replaceAll(/(?<!\d) | (?!\d)/g, "");
const hundredth = ({ above, below }: Ratio) => ({ above, below: below * 100n });

function roundingOf(a: string, b: string): number {
  const [places, ...others] = [a, b].flatMap((text) => ROUNDED.exec(text)?.[1]?.length ?? []);
  const areDecimals = [a, b].every((text) => /^-?[\d.,]+$/.test(text));
  return places === undefined || others.length > 0 || areDecimals ? 0 : 0.5 * 10 ** -Math.min(places, 15);
}

function areSameQuantity(reference: string, answer: string): boolean {
  const [expected, actual] = [splitUnit(reference), splitUnit(answer)];
  if (!unitsAgree(expected, actual)) return false;
  if (compact(expected.value) === compact(actual.value)) return true;
  const [a, b] = [readNumber(expected.value), readNumber(actual.value)];
  const tolerance = roundingOf(expected.value, actual.value);
  if (!a || !b || tolerance > 0) return haveSameValue({ expressions: [expected.value, actual.value], tolerance });
  const [isPercentA, isPercentB] = [expected.unit.has("%"), actual.unit.has("%")];
  return isWithin(a, b) || isWithin(isPercentA ? hundredth(a) : a, isPercentB ? hundredth(b) : b);
}

/** The letters that end `2 m` or `\frac{1}{2}mg` may be variables, and not a unit. */
function areSameValue(...expressions: [string, string]): boolean {
  const endsInLetter = expressions.some((text) => /[ \d}][a-z]{1,2}(?:\^\S+)?$/i.test(text));
  return areSameQuantity(...expressions) || (endsInLetter && haveSameValue({ expressions }));
}

/** Reads `3:4` as 3/4 only where the other side is a fraction, since `9:30` is no way to write 0.3. */
function ratioAsFraction(text: string, other: string): string {
  return /\/|\\frac/.test(other) ? text.replace(/^(\d+) ?: ?(\d+)$/, "$1/$2") : text;
}

function areSameCollection(expected: Collection, actual: Collection, depth: number): boolean {
  if (expected.shape === "list" && actual.shape === "()" && expected.items.every((item) => /^[a-z] ?=/.test(item))) {
    // The point (1, 2) for "x = 1, y = 2". For "x = 1, x = 2" it would be an interval.
    const isPoint = new Set(expected.items.map((item) => item[0])).size === expected.items.length;
    return isPoint && areSameCollection({ ...actual, items: expected.items }, actual, depth);
  }
  // A point may be given without its brackets.
  const isSameShape = expected.shape === actual.shape || (expected.shape === "()" && actual.shape === "list");
  if (!isSameShape || expected.items.length !== actual.items.length) return false;
  if (expected.isOrdered) return expected.items.every((item, at) => areEqual(item, actual.items[at] ?? "", depth));
  const unmatched = [...actual.items];
  return expected.items.every((item) => {
    const same = unmatched.findIndex((other) => compact(other) === compact(item));
    const at =
      same !== -1 || unmatched.length > MOST_ITEMS
        ? same
        : unmatched.findIndex((other) => areEqual(item, other, depth));
    return at !== -1 && unmatched.splice(at, 1).length > 0;
  });
}

function areSameEquation(expected: string[], actual: string[], depth: number): boolean {
  const [[left = ""], [otherLeft = ""]] = [expected, actual];
  const [right = "", otherRight = ""] = [expected.at(-1), actual.at(-1)];
  if (actual.length === 1) return NAME.test(left) && areEqual(right, otherRight, depth);
  // Working may lead up to the answer, but an equation that is still to be solved is none.
  if (expected.length === 1) {
    const isUnsolved = otherRight === "0" && !NAME.test(otherLeft) && /(?<![\\a-z])[a-z]/.test(otherLeft);
    return !isUnsolved && areEqual(right, otherRight, depth);
  }
  if (expected.length > 2) return expected.every((side, at) => areEqual(side, actual[at] ?? "", depth));
  if (compact(left) === compact(otherLeft)) return areEqual(right, otherRight, depth);
  if (!/[a-z]/i.test(left + right)) return false;
  return haveSameValue({ expressions: [`${left}-(${right})`, `${otherLeft}-(${otherRight})`], upToFactor: true });
}

function areSameInequality(reference: string, answer: string, depth: number): boolean {
  const [expected, actual] = [inequalityOf(reference), inequalityOf(answer)];
  if (!expected || !actual || expected.signs.join() !== actual.signs.join()) return false;
  if (expected.sides.every((side, at) => areEqual(side, actual.sides[at] ?? "", depth))) return true;
  const gap = ([smaller, larger]: string[]) => `${larger}-(${smaller})`;
  return expected.signs.length === 1 && haveSameValue({ expressions: [gap(expected.sides), gap(actual.sides)] });
}

/** Undefined where neither is an approximation, an equation or an inequality that decides it. */
function areSameRelation(reference: string, answer: string, depth: number): boolean | undefined {
  const [exact = "", rounded] = splitOutside(answer, /≈/y);
  if (rounded !== undefined) {
    const isRounding = !/^-?\d+$/.test(exact);
    return areEqual(reference, exact, depth) || (isRounding && areEqual(reference, rounded, depth));
  }
  const [sides, otherSides] = [splitOutside(reference, /=/y), splitOutside(answer, /=/y)];
  if (sides.length > 1 && collectionOf(reference)?.shape === "list") return false;
  if (sides.length > 1 || otherSides.length > 1) return areSameEquation(sides, otherSides, depth);
  if (areSameInequality(reference, answer, depth)) return true;
  const [interval, otherInterval] = [asInterval(reference), asInterval(answer)];
  return (interval ?? otherInterval) ? areEqual(interval ?? reference, otherInterval ?? answer, depth) : undefined;
}

function areEqual(reference: string, answer: string, outerDepth: number): boolean {
  if (compact(reference) === compact(answer)) return true;
  const depth = outerDepth + 1;
  if (depth > DEEPEST) return false;
  // 1,000 is one number, and not a list of two.
  const isScalar = isQuantity(reference) && !mayBeTwoNumbers(reference);
  if (isScalar && isQuantity(answer)) return areSameQuantity(reference, answer);
  const [group, otherGroup] = [reference, answer].map((text) =>
    text.startsWith("{") ? insideBrackets(text) : undefined,
  );
  if (group ?? otherGroup) return areEqual(group ?? reference, otherGroup ?? answer, depth);

  // Against a list, 45,135 may be two numbers after all.
  const expected = isScalar && !/^\d+,[1-9]\d\d$/.test(reference) ? undefined : collectionOf(reference);
  const actual = collectionOf(isScalar && answer.includes("=") ? answer.replaceAll(THOUSANDS_COMMA, "") : answer);
  if (expected && actual) return areSameCollection(expected, actual, depth);
  // A value that is said twice, as in "1/2 or 0.5", is no hedge.
  if (actual?.shape === "list" && !/^\D{1,10}= ?[\d,.]+$/.test(answer)) {
    return actual.items.length <= MOST_ITEMS && actual.items.every((item) => areEqual(reference, item, depth));
  }

  return (
    areSameRelation(reference, answer, depth) ?? ((isScalar || !expected) && !actual && areSameValue(reference, answer))
  );
}

export function areEqualMathematics(reference: string, answer: string): boolean {
  const [expected, actual] = [inOneSpelling(reference).trim(), inOneSpelling(answer).trim()];
  return areEqual(ratioAsFraction(expected, actual), ratioAsFraction(actual, expected), 0);
}
