import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../src/base/json.ts";
import { parseRequestJson } from "../../src/base/request-json.ts";

const awkwardText = fc.string({
  unit: fc.constantFrom("[", "]", "{", "}", '"', "\\", "a"),
  maxLength: 300,
  size: "max",
});
const nest = (value, depth) => (depth === 0 ? value : nest([value], depth - 1));

test("only real nesting counts, whatever the strings hold", () => {
  const property = fc.property(awkwardText, awkwardText, fc.integer({ min: 75, max: 85 }), (key, value, depth) => {
    const text = JSON.stringify({ [key]: value, deep: nest(value, depth - 1) });
    if (depth <= 80) expect(parseRequestJson(text, "The body")).toEqual(parseJson(text));
    else expect(() => parseRequestJson(text, "The body")).toThrow("64 levels");
  });
  fc.assert(property, { seed: 1 });
});

test.each(["", '{"a', '{"a": 1,}', '"\\'])("%j is refused by name", (text) => {
  expect(() => parseRequestJson(text, "The body")).toThrow("The body is not valid JSON");
});
