/**
 * Random filters, each as its text and as a plain function, with none of the project's own parsing.
 * `read(experiment)` gives the chosen { example, run, runs } of an experiment; null asks for the one of bare names.
 */
import fc from "fast-check";

const isContainer = (value) => typeof value === "object" && value !== null;

function child(parent, step) {
  if (typeof parent === "string") {
    try {
      parent = JSON.parse(parent);
    } catch {
      return null;
    }
  }
  if (!isContainer(parent) || Array.isArray(parent) !== (typeof step === "number")) return null;
  return (typeof step === "number" ? parent.at(step) : parent[step]) ?? null;
}

const annotationOf = (run, name) => run?.annotations.find((annotation) => annotation.name === name);

function meanScore(runs, name) {
  const scores = runs.flatMap((run) => annotationOf(run, name)?.score ?? []);
  return scores.length === 0 ? null : scores.reduce((total, score) => total + score) / scores.length;
}

const FIELDS = {
  json: {
    input: ({ example }) => example.input,
    reference_output: ({ example }) => example.output,
    metadata: ({ example }) => example.metadata,
    output: ({ run }) => run?.output,
  },
  number: {
    latency_ms: ({ run }) => run?.latencyMs,
    'evals["x"].score': ({ run }) => annotationOf(run, "x")?.score,
    "evals['y'].score": ({ run }) => annotationOf(run, "y")?.score,
    'evals["x"].mean': ({ runs }) => meanScore(runs, "x"),
    'evals["absent"].score': () => null,
  },
  text: {
    error: ({ run }) => run?.error,
    'evals["x"].label': ({ run }) => annotationOf(run, "x")?.label,
    'evals["y"].explanation': ({ run }) => annotationOf(run, "y")?.explanation,
  },
};

export const TEXTS = ["", "a", "B", "ab", "a%", "_", "é'\"\\", "1", "{broken"];
export const NUMBERS = [0, 1, -1, 0.1, 0.2, 0.3, 0.5, 2];

function pathOf(type, experimentCount) {
  const steps = fc.array(fc.constantFrom<any>("a", "a", "b", 0, -1), { maxLength: type === "json" ? 2 : 0 });
  const experiment = fc.option(fc.nat(experimentCount - 1), { freq: 2 });
  return fc
    .tuple(experiment, fc.constantFrom<any>(...Object.entries(FIELDS[type])), steps)
    .map(([index, [name, get], keys]) => ({
      text: `${index === null ? "" : `experiments[${index}].`}${name}${keys.map((key) => `[${JSON.stringify(key)}]`).join("")}`,
      value: (read) => keys.reduce(child, get(read(index)) ?? null),
    }));
}

const SPELLINGS = { null: "None", true: "True", false: "False" };
const literalOf = (...values) =>
  fc.constantFrom(...values).map((value) => ({ text: SPELLINGS[value] ?? JSON.stringify(value), value: () => value }));

const negativeOf = ({ text, value }) => ({
  text: `-${text}`,
  value: (read) => (typeof value(read) === "number" ? -value(read) : null),
});

/** NaN where the two have no order. */
function orderOf(a, b) {
  if (typeof a !== typeof b) return NaN;
  if (typeof a === "number") return Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b)) ? 0 : a - b;
  return typeof a === "string" ? Number(a > b) - Number(a < b) : NaN;
}

function isEqual(a, b) {
  if (!isContainer(a) || !isContainer(b)) return a === b || orderOf(a, b) === 0;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => key in b && isEqual(a[key], b[key]));
}

const holdsText = (whole, needle) =>
  isContainer(whole)
    ? Object.values(whole).some((part) => holdsText(part, needle))
    : typeof whole === "string" && whole.includes(needle);

function isIn(needle, whole) {
  if (typeof needle !== "string") return false;
  return holdsText(whole, needle) || (isContainer(whole) && !Array.isArray(whole) && Object.hasOwn(whole, needle));
}

const EQUALITIES = { "==": isEqual, "!=": (a, b) => !isEqual(a, b) };
const ORDERS = {
  ...EQUALITIES,
  "<": (a, b) => orderOf(a, b) < 0,
  "<=": (a, b) => orderOf(a, b) <= 0,
  ">": (a, b) => orderOf(a, b) > 0,
  ">=": (a, b) => orderOf(a, b) >= 0,
};

function comparisonOf(left, operators, right) {
  return fc.tuple<any[]>(left, fc.constantFrom(...Object.entries(operators)), right).map(([a, [sign, holds], b]) => ({
    text: `${a.text} ${sign} ${b.text}`,
    level: 3,
    holds: (read) => holds(a.value(read), b.value(read)),
  }));
}

/** Parentheses only where Python's precedence needs them. */
const within = (level, part) => (part.level < level ? `(${part.text})` : part.text);

export function filtersFor(experimentCount): fc.Arbitrary<{ text: string; holds: (read) => boolean }> {
  const [json, number, text] = ["json", "number", "text"].map((type) => pathOf(type, experimentCount));
  const numeric = fc.oneof(json, number, number, literalOf(...NUMBERS), fc.oneof(json, number).map(negativeOf));
  const textual = fc.oneof(json, text, literalOf(...TEXTS));
  const anything = fc.oneof(numeric, textual);
  const comparison = fc.oneof(
    comparisonOf(number, ORDERS, numeric),
    comparisonOf(numeric, ORDERS, numeric),
    comparisonOf(textual, ORDERS, textual),
    comparisonOf(textual, { in: isIn, "not in": (a, b) => !isIn(a, b) }, textual),
    comparisonOf(json, EQUALITIES, fc.oneof(json, literalOf(true, false))),
    comparisonOf(anything, { ...ORDERS, is: EQUALITIES["=="], "is not": EQUALITIES["!="] }, literalOf(null)),
  );
  return fc.letrec<any>((tie) => ({
    filter: fc.oneof({ maxDepth: 2 }, comparison, tie("not"), tie("and"), tie("or")),
    not: tie("filter").map((a) => ({ text: `not ${within(2, a)}`, level: 2, holds: (read) => !a.holds(read) })),
    and: fc.tuple(tie("filter"), tie("filter")).map(([a, b]) => ({
      text: `${within(1, a)} and ${within(1, b)}`,
      level: 1,
      holds: (read) => a.holds(read) && b.holds(read),
    })),
    or: fc.tuple(tie("filter"), tie("filter")).map(([a, b]) => ({
      text: `${a.text} or ${b.text}`,
      level: 0,
      holds: (read) => a.holds(read) || b.holds(read),
    })),
  })).filter;
}
