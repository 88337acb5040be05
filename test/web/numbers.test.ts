import fc from "fast-check";
import { expect, test } from "vitest";
import { numberIn, readNumber } from "../../src/web/ui/numbers.ts";

test.each([
  ["1500", 1500],
  [" 2.50 ", 2.5],
  [".5", 0.5],
  ["5.", 5],
  ["1e3", 1000],
  ["-3", -3],
  ["1,5", 1.5],
  ["0,125", 0.125],
  ["", undefined],
  ["  ", undefined],
])("%j is read as %s", (text, number) => {
  expect(numberIn(text)).toBe(number);
});

test.each(["1,500", "1,500.25", "1.500,25", "1,000,000", "1 500", "50c", "4k", "$5", ".", "-", "1e", "0x10", "1e999"])(
  "%j is refused, in words that quote it",
  (text) => {
    expect(() => numberIn(text)).toThrow(`"${text}"`);
  },
);

test("a number outside its field's rule is refused, and never moved into it", () => {
  expect(readNumber("1.5", { isWhole: true })).toEqual({ problem: "Give a whole number." });
  expect(readNumber("0", { min: 1 })).toEqual({ problem: "Give 1 or more." });
  expect(readNumber("0.6", { max: 0.5 })).toEqual({ problem: "Give 0.5 or less." });
  expect(readNumber("1", { min: 1, max: 1, isWhole: true })).toEqual({ number: 1 });
});

test("any stored number comes back from its field unchanged", () => {
  const stored = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(stored, (number) => numberIn(number) === number),
    { seed: 1 },
  );
});
