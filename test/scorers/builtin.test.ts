import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { exampleProblem, scoreLocally } from "../../src/scorers/score.ts";
import { exampleOf, metricOf } from "../support/metrics.ts";

function verdictOf(scorer, answer, output, options = {}) {
  return scoreLocally(metricOf("BUILTIN", scorer, options), { example: exampleOf({}, { answer }), output });
}

const PERSON = { type: "object", required: ["email"], properties: { email: { type: "string", format: "email" } } };

test.each([
  ["exact_match", "Paris", " Paris\n", {}, 1],
  ["exact_match", "Paris", "paris", {}, 0],
  ["exact_match", "Paris", "paris", { ignoreCase: true }, 1],
  ["exact_match", "café\r\nau lait", "cafe\u0301\nau lait", {}, 1],
  ["exact_match", "1.10", "1.1", {}, 0],
  ["exact_match", 1.1, "1.10", {}, 1],
  ["exact_match", { a: 1, b: [2] }, '{ "b": [2], "a": 1 }', {}, 1],
  ["exact_match", '{"a":1,"b":2}', { b: 2, a: 1 }, {}, 1],
  ["exact_match", parseJson("9007199254740993"), "9007199254740992", {}, 0],
  ["exact_match", ["NYC", "New York"], "NYC", {}, 0],
  ["exact_match", ["NYC", "New York"], "New York", { alternatives: true }, 1],
  ["exact_match", "spam", '{"result":{"label":"spam"}}', { output: "result.label" }, 1],
  ["exact_match", "spam", "spam", { output: "label" }, 0],
  ["exact_match", "Paris", { city: "Paris" }, {}, 1],
  ["exact_match", { city: "Paris" }, { city: "Paris" }, {}, 1],
  ["contains", "Paris", { answer: "Rome", context: ["The capital is Paris."] }, {}, 0],
  ["token_f1", "Paris", { answer: "Paris", context: ["The capital is Paris."] }, {}, 1],
  ["contains", "paris", "It is Paris.", {}, 1],
  ["contains", "paris", "It is Paris.", { ignoreCase: false }, 0],
  ["contains", ["red", "blue"], "Only red.", {}, 0],
  ["contains", ["red", "blue"], "Blue and red.", {}, 1],
  ["contains", "unused", "See [1].", { value: "[1]" }, 1],
  ["numeric_match", "7", "17", {}, 0],
  ["numeric_match", "2500", "3 days cost $2,500.00.", {}, 1],
  ["numeric_match", "Add 2 and 3.\n#### 5", "A: 5", {}, 1],
  ["numeric_match", -5, "It is -$5", {}, 1],
  ["numeric_match", -5, "It is −5", {}, 1],
  ["numeric_match", 5, "It is -5", {}, 0],
  ["numeric_match", 5, "pages 3-5", {}, 1],
  ["numeric_match", 3, "1,2,3", {}, 1],
  ["numeric_match", 0.5, "about .50", {}, 1],
  ["numeric_match", 5, "so...5", {}, 1],
  ["numeric_match", 100_000, "₹1,00,000", {}, 1],
  ["numeric_match", 12_000, String.raw`\boxed{12{,}000}`, {}, 1],
  ["numeric_match", 1000, "1e3", {}, 1],
  ["numeric_match", "9007199254740993", "9007199254740992", {}, 0],
  ["numeric_match", 1, "1.1", { tolerance: 0.1 }, 1],
  ["numeric_match", 70_000, "$70\u202F000", {}, 1],
  ["numeric_match", 70_000, String.raw`\boxed{70\,000}`, {}, 1],
  ["numeric_match", 300, "In 2020,\u00A0300", {}, 1],
  ["numeric_match", -5, "It is –5 °C", {}, 1],
  ["numeric_match", 5, "pages 3–5", {}, 1],
  ["numeric_match", -5, String.raw`\boxed{-\$5}`, {}, 1],
  ["numeric_match", "25 m^2", "30 m^2", {}, 0],
  ["numeric_match", 25, String.raw`25\text{ cm}^{2}`, {}, 1],
  ["numeric_match", "1/2", "3/2", {}, 0],
  ["numeric_match", 2, "It is 1/2.", {}, 0],
  ["numeric_match", -0.75, String.raw`-\frac{3}{4}`, {}, 1],
  ["numeric_match", "1/3", "2/6", {}, 1],
  ["numeric_match", 2024, "12/31/2024", {}, 1],
  ["numeric_match", 0, "none", {}, 0],
  ["token_f1", "the red car", "A red car!", {}, 1],
  ["token_f1", "red car", "red red bus", {}, 0.4],
  ["token_f1", "A", "B", {}, 0],
  ["token_f1", "A", "a.", {}, 1],
  ["token_f1", "你好", "你们", {}, 0.5],
  ["token_f1", "🙂", "", {}, 0],
  ["levenshtein", "kitten", "sitting", {}, 4 / 7],
  ["levenshtein", "ok 🙂", "ok 🙁", {}, 3 / 4],
  ["regex", "", "yes\n", { pattern: "^(yes|no)$" }, 1],
  ["levenshtein", "", "", {}, 1],
  ["regex", "", "Order A-123", { pattern: String.raw`a-\d{3}$`, ignoreCase: true }, 1],
  ["regex", "", `${"a".repeat(50_000)}!`, { pattern: "^(a+)+$" }, 0],
  ["json_valid", "", ' {"a": 1}\n', {}, 1],
  ["json_valid", "", '```json\n{"a": 1}\n```', {}, 0],
  ["json_valid", "", { from: "a pipeline" }, {}, 1],
  ["json_schema", "", '{"email":"al@example.test"}', { schema: PERSON }, 1],
  ["json_schema", "", '{"email":"al"}', { schema: PERSON }, 0],
  ["json_schema", "", "Sure!", { schema: {} }, 0],
  ["json_schema", "", "9007199254740993", { schema: { type: "integer" } }, 1],
  ["json_schema", "", '{"a":"text"}', { schema: { type: "string" }, output: "a" }, 1],
  ["json_schema", "", `"${"a".repeat(5000)}!"`, { schema: { pattern: "^(a+)+$" } }, 0],
  ["json_schema", "", '["a","b"]', { schema: { prefixItems: [{ pattern: "a" }, { pattern: "b" }] } }, 1],
  ["json_schema", "", "[1]", { schema: { $schema: "http://json-schema.org/draft-07/schema#", items: [false] } }, 0],
])("%s, case %#", (scorer, reference, output, options, score) => {
  expect(verdictOf(scorer, reference, output, options)).toMatchObject({
    score: expect.closeTo(score, 12),
    error: null,
  });
});

test("exact_match keeps the prediction as its label, clipped between characters", () => {
  expect(verdictOf("exact_match", "spam", " ham\n").label).toBe("ham");
  expect(verdictOf("exact_match", "spam", `a${"🙂".repeat(5000)}`).label).toBe(`a${"🙂".repeat(99)}…`);
  expect(verdictOf("exact_match", "spam", `${"🙂".repeat(5000)}`).label).toBe(`${"🙂".repeat(99)}…`);
});

test("a reply that is not JSON is never rewarded", () => {
  const metric = metricOf("BUILTIN", "regex", { pattern: "damn", output: "text" }, { direction: "LOWER_IS_BETTER" });
  expect(scoreLocally(metric, { example: exampleOf({}), output: "Oops" }).score).toBe(1);
});

test("text scorers give 1 to the reference itself, and from 0 to 1 to anything else", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).filter((value) => value.trim() !== "");
  const scorer = fc.constantFrom("exact_match", "contains", "token_f1", "levenshtein");
  const property = fc.property(scorer, text, text, (name, reference, other) => {
    expect(verdictOf(name, reference, reference).score).toBe(1);
    expect(verdictOf(name, reference, other).score).toSatisfy((score) => score !== null && score >= 0 && score <= 1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("numeric_match reads any amount as it is usually printed", () => {
  const property = fc.property(fc.integer({ min: -1e12, max: 1e12 }), (cents) => {
    const printed = (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
    expect(verdictOf("numeric_match", cents / 100, `For 3 of them: ${printed}.`).score).toBe(1);
    expect(verdictOf("numeric_match", (cents + 1) / 100, printed).score).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["exact_match", {}, {}, "no reference output"],
  ["exact_match", { a: 1, b: 2 }, {}, "options.reference to one of: a, b"],
  ["exact_match", { a: 1 }, { reference: "b" }, 'nothing at "b"'],
  ["exact_match", { a: null }, {}, "null"],
  ["contains", { a: " " }, {}, "blank"],
  ["numeric_match", { a: "many" }, {}, "no number"],
])("%s against %j is a problem for the plan, and an error for a run", (scorer, reference, options, cause) => {
  const [metric, example] = [metricOf("BUILTIN", scorer, options), exampleOf({}, reference)];
  expect(exampleProblem({ type: "BUILTIN" }, metric, example)).toContain(cause);
  expect(scoreLocally(metric, { example, output: "1" })).toMatchObject({ score: null, error: expect.any(String) });
});

test("a schema that takes exponential time gives an error instead of hanging", () => {
  const twice = { allOf: [{ items: { $ref: "#" } }, { items: { $ref: "#" } }] };
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(verdictOf("json_schema", "", nested(50), { schema: twice }).error).toContain("Simplify");
  expect(verdictOf("json_schema", "", nested(2), { schema: twice }).score).toBe(1);
});

test("edit distance refuses texts that would take minutes", () => {
  expect(verdictOf("levenshtein", "a".repeat(200_000), "b".repeat(200_000)).error).toContain("token_f1");
});

test("what a path finds inside a reply can always be stored", () => {
  const options = { output: "a" };
  expect(verdictOf("exact_match", "x", String.raw`{"a":"b\u0000c"}`, options).label).toBe("b\uFFFDc");
  expect(verdictOf("exact_match", "x", `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, options).error).toContain("nests");
});
