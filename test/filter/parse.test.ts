import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCondition, parsePath } from "../../src/filter/parse.ts";

const USE = { experimentCount: 2, field: "filterCondition" };
const parse = (text): any => parseCondition(text, USE);

/** The tree's logic, with each comparison as its operator. */
function shapeOf(node) {
  return node.kind === "comparison" ? node.operator : `${node.kind}(${[node.of].flat().map(shapeOf).join(" ")})`;
}

test.each([
  ["not 1 < 2 and 1 > 2", "and(not(<) >)"],
  ["1 < 2 or 1 > 2 and 1 == 2", "or(< and(> ==))"],
  ["not (1 < 2 or 1 > 2)", "not(or(< >))"],
  ["0 < latency_ms <= 5", "and(< <=)"],
  ['"a" not in output', "not(in)"],
  ["error is not None", "not(==)"],
  ["not(error!=None)or(1<2)", "or(not(not(==)) <)"],
])("%s has Python's precedence", (text, shape) => {
  expect(shapeOf(parse(text))).toBe(shape);
});

test("literals keep their exact value", () => {
  const rightOf = (literal) => parse(`output == ${literal}`).right;
  expect(rightOf("9007199254740993").digits).toBe("9007199254740993");
  expect(rightOf("-1_000.5e-2").digits).toBe("-1000.5e-2");
  expect(rightOf(String.raw`'it\'s "é" \u00e9\n\d'`).value).toBe(`it's "é" é\n\\d`);
  expect(rightOf(String.raw`"a\x00\ud800"`).value).toBe("a\uFFFD\uFFFD");
});

test("a path names an experiment, a field and its steps", () => {
  expect(parsePath(` experiments[1].input["a b"][-1] `, USE)).toMatchObject({
    experiment: 1,
    field: { name: "input", steps: ["a b", -1] },
  });
  expect(() => parsePath("latency_ms > 1", USE)).toThrow("Give one name alone");
});

test("a blank text filters nothing", () => {
  expect(parse(" \n")).toBeNull();
});

test.each([
  ["latency_ms = 5", 12, "Compare with =="],
  ["latency > 5", 1, "There is no name latency. The names are"],
  ["output == hello", 11, "Put text in quotes"],
  ["error == null", 10, "Write None, not null"],
  ["latency_ms >", 13, "A value is missing"],
  ["1 < 2 and", 10, "A value is missing"],
  ["1 < 2 && 2 < 3", 7, "with and"],
  ["1 < 2 OR 2 < 3", 7, "with or"],
  ["(1 < 2", 7, "Add )"],
  ["1 < 2)", 6, "never opened"],
  ['output == "abc', 11, 'Add the closing "'],
  ["output == “abc”", 11, "straight quotes"],
  ['"🙂" in input.question', 13, 'Write ["question"]'],
  ['output.startswith("a")', 7, "no methods"],
  ["input[question] == 1", 6, "a key in quotes"],
  ['evals["f1"] > 0.5', 1, ".score, .label"],
  ["experiments[2].error is None", 1, "Pick 0 to 1"],
  ["experiments.error is None", 1, "by its number"],
  ['evals["f1"].score > "0.5"', 19, "compares a number with text"],
  ['"5" in latency_ms', 5, "text inside text"],
  ['output in ["a", "b"]', 11, "no lists"],
  ["output < True", 8, "no order"],
  ["-error < 1", 1, "Only a number"],
  ["error is 1", 10, "Only None"],
  ["latency_ms + 1 > 2", 12, "no arithmetic"],
  ["latency_ms > 1e999", 14, "1e100"],
  ["error", 1, "not a condition"],
  ["(1 < 2) == True", 4, "not a value"],
  ["(".repeat(3000), 66, "nests 64 deep"],
])("a slip gets its position and its fix (%#)", (text, position, fix) => {
  expect(() => parse(text)).toThrow(`At position ${position}: `);
  expect(() => parse(text)).toThrow(fix);
});

test("a filter over the limit is refused", () => {
  expect(() => parse(`"${"a".repeat(4000)}" in output`)).toThrow("The limit is 4,000 characters");
});

test("any jumble of tokens parses or gets a message of ours", () => {
  const tokens = `output input error evals experiments .score . [ ] ( ) 0 - 1e "a" ' \\ not and or in is None < == ! é`;
  const jumble = fc.array(fc.constantFrom(...tokens.split(" "), " "), { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(jumble, (text) => {
      try {
        parse(text);
      } catch (error) {
        expect(error).toMatchObject({
          code: "BAD_INPUT",
          message: expect.stringMatching(/^At position \d+: (?!Expected)/),
        });
      }
    }),
    { seed: 3, numRuns: 5000 },
  );
});
