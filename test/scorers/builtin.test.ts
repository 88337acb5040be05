import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { exampleProblems, scoreLocally } from "../../src/scorers/local.ts";
import { exampleOf, metricOf, verdictOf } from "../support/metrics.ts";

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
  ["exact_match", ["NYC", "New York"], "NYC", { alternatives: false }, 0],
  ["exact_match", ["a", "b"], '["a", "b"]', { alternatives: false }, 1],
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
  ["numeric_match", 2.5, "Es sind 2,5 Liter.", {}, 1],
  ["numeric_match", 1.234, "1,234", { locale: "de" }, 1],
  ["numeric_match", "1.234,5", "1234,5", { locale: "de" }, 1],
  ["numeric_match", 2, "It is 5√2", {}, 0],
  ["numeric_match", 30, "At 9:30", {}, 0],
  ["numeric_match", 1_800_000, "About 1.8 million people", {}, 1],
  ["numeric_match", "The total is 18.", "18", {}, 1],
  ["numeric_match", 18, "The answer is 17 or 18.", {}, 0],
  ["numeric_match", 19, "18 or 19", {}, 0],
  ["numeric_match", 19, "She has 18 eggs, or maybe 19.", {}, 0],
  ["numeric_match", 19, "It is between $18 and $19.", {}, 0],
  ["numeric_match", 2, "It takes 120 minutes, or 2 hours.", {}, 1],
  ["numeric_match", 0.5, "It is 1/2 or 0.5", {}, 1],
  ["numeric_match", 19, "Tea or coffee for 3 costs 19.", {}, 1],
  ["numeric_match", 18, "She makes 18.\n\nQuestion: What is 2 + 3?", {}, 1],
  ["numeric_match", 21, "She has twenty-one eggs.", {}, 1],
  ["numeric_match", "$1.5M", "1,500,000", {}, 1],
  ["numeric_match", "10k users", "About 10K.", {}, 1],
  ["numeric_match", 10, "10k", {}, 0],
  ["numeric_match", 10, "It is 10m long, or 10 M.", {}, 1],
  ["numeric_match", 18, { answer: "<think>17</think>18", context: "19" }, {}, 1],
  ["contains", "5", "It is 2.5, -5 or 5,000.", {}, 0],
  ["contains", "5", "It is 5.", {}, 1],
  ["contains", "서울", "서울입니다", {}, 1],
  ["contains", "valid", "Not invalid, but valid.", {}, 1],
  ["exact_match", { city: "Paris" }, { town: "Paris" }, {}, 0],
  ["exact_match", "x", "<thinking>a</thinking>\n<think>b</think> x", {}, 1],
  ["final_answer", 42, "The answer is 42.</think>\n", {}, 0],
  ["final_answer", 42, "<think>The answer is 42.</think>\n", {}, 0],
  ["final_answer", 42, "The answer is 41.</think>\n42", {}, 1],
  ["exact_match", "Use <think> and </think>.", "Use <think> and </think>.", {}, 1],
  ["exact_match", "7", 'Here:\n```json\n{"a": "no. 7"}\n```\nDone.', { output: "a", extract: "\\d+" }, 1],
  ["exact_match", "B", "It is (B)", { extract: "Answer: (\\w)|\\((\\w)\\)" }, 1],
  ["exact_match", "B", "Working\nB", { extract: "(.*)" }, 1],
  ["numeric_match", "18", "Answer: She has 16 eggs. She sells 9. She makes 18 dollars.", {}, 1],
  ["json_valid", "", "It is {oops}", { extract: "\\{.*\\}" }, 0],
  ["recall_at_k", "d1; d4", { ids: ["d1", "d1", "d4"] }, { k: 2, separator: ";" }, 0.5],
  ["mrr", [7], [{ id: "3" }, { id: "7" }], {}, 0.5],
  ["mrr", "d1", "No idea", {}, 0],
  [
    "mrr",
    ["d1"],
    [
      { doc_id: "d2", score: 0.9 },
      { doc_id: "d1", score: 0.2 },
    ],
    {},
    0.5,
  ],
  [
    "mrr",
    "[d1, d3]",
    [
      ["d2", 0.9],
      ["d1", 0.2],
    ],
    { separator: "," },
    0.5,
  ],
  [
    "mrr",
    [
      { id: "a", relevance: 0 },
      { id: "b", relevance: 1 },
    ],
    ["a", "b"],
    {},
    0.5,
  ],
  ["ndcg", { a: 3, b: 1, c: 0 }, ["b", "a"], {}, (1 + 3 / Math.log2(3)) / (3 + 1 / Math.log2(3))],
  ["ndcg", ["a", "b"], ["a", "c"], { k: 1 }, 1],
  ["token_f1", "the red car", "A red car!", {}, 1],
  ["token_f1", "red car", "red red bus", {}, 0.4],
  ["token_f1", "A", "B", {}, 0],
  ["token_f1", "A", "a.", {}, 1],
  ["token_f1", "你好", "你们", {}, 0.5],
  ["token_f1", "🙂", "", {}, 0],
  ["levenshtein", "kitten", "sitting", {}, 4 / 7],
  ["levenshtein", "ok 🙂", "ok 🙁", {}, 3 / 4],
  ["regex", "", "yes\n", { pattern: "^(yes|no)$" }, 1],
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
  ["token_f1", { a: "['x', 'y']" }, {}, "options.alternatives"],
  ["token_f1", { a: { text: ["x"], start: [1] } }, {}, "options.reference"],
  ["exact_match", { a: "2 + 2 = 4\n#### 4" }, {}, "final_answer"],
  ["numeric_match", { a: "7\\pi" }, {}, "final_answer"],
  ["numeric_match", { a: "4t" }, {}, "final_answer"],
  ["numeric_match", { a: "2,5" }, {}, "options.locale"],
  ["mrr", { a: "d1, d2" }, {}, "options.separator"],
  ["ndcg", { a: [{ title: "A" }] }, {}, "list of ids"],
  ["ndcg", { a: [] }, {}, "no relevant id"],
  ["numeric_match", { a: "many" }, {}, "no number"],
])("%s against %j is a problem for the plan, and an error for a run", (scorer, reference, options, cause) => {
  const [metric, example] = [metricOf("BUILTIN", scorer, options), exampleOf({}, reference)];
  expect(exampleProblems("BUILTIN", metric, [example])[0]).toContain(cause);
  expect(scoreLocally(metric, { example, output: "1" })).toMatchObject({ score: null, error: expect.any(String) });
});

test("edit distance refuses texts that would take minutes", () => {
  expect(verdictOf("levenshtein", "a".repeat(200_000), "b".repeat(200_000)).error).toContain("token_f1");
});

test("what a path finds inside a reply can always be stored", () => {
  const options = { output: "a" };
  expect(verdictOf("exact_match", "x", String.raw`{"a":"b\u0000c"}`, options).label).toBe("b\uFFFDc");
  expect(verdictOf("exact_match", "x", `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, options).error).toContain("nests");
});

test("replies that are too deep for a schema fail alone", () => {
  const [schema, deep] = [{ items: { $ref: "#" } }, "[".repeat(1e5) + "]".repeat(1e5)];
  const scores = [deep, deep, deep, "[[]]"].map((reply) => verdictOf("json_schema", "", reply, { schema }).score);
  expect(scores).toEqual([null, null, null, 1]);
});

test("what was scored is noted where it is a part of the reply", () => {
  expect(verdictOf("contains", "a", "x: a", { extract: "x: (.)" }).metadata).toEqual({ extracted: "a" });
  expect(verdictOf("numeric_match", 5, "3 and then 4").metadata).toEqual({ extracted: "4" });
  expect(verdictOf("contains", "a", "x: a").metadata).toBeUndefined();
});

test("a number with one digit changed never passes", () => {
  const forms = ["#", "0.#", "-#", "\\frac{#}{7}", "#\\sqrt{2}", "(#, 4)", "x^2+#", "#^\\circ", "2^{900}+#", "3:#"];
  const number = fc.bigInt({ min: 10n, max: 10n ** 30n });
  const property = fc.property(fc.constantFrom(...forms), number, fc.nat(), (form, value, place) => {
    const other = value + 10n ** BigInt(place % String(value).length);
    fc.pre(form !== "0.#" || String(other).length === String(value).length);
    const [reference, answer] = [value, other].map((digits) => form.replace("#", String(digits)));
    expect(verdictOf("final_answer", reference, `\\boxed{${reference}}`).score).toBe(1);
    expect(verdictOf("final_answer", reference, `\\boxed{${answer}}`).score).toBe(0);
    expect(verdictOf("numeric_match", reference, `\\boxed{${answer}}`).score).not.toBe(1);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("any mix of marks and mathematics gets a score", () => {
  const pieces = String.raw`\boxed{ } { ( ) [ ] ^ ^{ 9 99999 0 ! x \frac \sqrt \pm , = < . - $ ** <think> </think> <answer> Answer: \text{ or`;
  const reply = fc.array(fc.constantFrom(" ", "\n", ...pieces.split(" ")), { maxLength: 30 });
  const reference = fc.constantFrom("B", "no", "2", "x+1", "(1, 2)", "Paris");
  const property = fc.property(reference, reply, (answer, parts) => {
    for (const output of [parts.join(""), `\\boxed{${parts.join("")}}`]) {
      expect(verdictOf("final_answer", answer, output).error).toBeNull();
      expect(verdictOf("numeric_match", 2, output).error).toBeNull();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.for(["exact_match", "contains", "token_f1", "levenshtein", "macro_f1"])(
  "%s scores a number by its value, where the reference is one",
  (scorer) => {
    const score = (reference, reply) => verdictOf(scorer, reference, reply).score;
    for (const [reference, spelled] of [
      [10.5, "10.50"],
      [4, "4.0"],
      [-0.25, "-0.2500"],
      [1e-7, "1e-07"],
      [1500, "1.5E3"],
    ]) {
      expect(score(reference, spelled)).toBe(1);
      expect(score(reference, `It is ${spelled}.`)).toBe(score(reference, `It is ${reference}.`));
    }
    expect(score(1000.5, "1,000.50")).toBe(score(1000.5, "1,000.5"));
    for (const other of ["40", "4.01", "4.0.1", "1.4.0", "14.0"]) expect(score(4, other)).toBeLessThan(1);
    expect(score("10.5", "10.50")).toBeLessThan(1);
  },
);

test("contains reads each item of a list as the number or text that it is", () => {
  expect(verdictOf("contains", [10.5, "3.10"], "10.50 under 3.10").score).toBe(1);
  expect(verdictOf("contains", [10.5, "3.1"], "10.50 under 3.10").score).toBe(0);
});
