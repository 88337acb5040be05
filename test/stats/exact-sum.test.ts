import fc from "fast-check";
import { expect, test } from "vitest";
import { addExactly, sumValue } from "../../src/stats/exact-sum.ts";

const value = fc.double({ min: -1e100, max: 1e100, noNaN: true });

function sumOf(values) {
  const sum = [];
  for (const each of values) addExactly(sum, each);
  return sum;
}

test("small values survive beside large ones", () => {
  expect(sumValue(sumOf([1e100, 1, -1e100]))).toBe(1);
  expect(sumValue(sumOf(Array(10).fill(0.1)))).toBe(1);
});

test("what looks like a tie is rounded by the parts below it", () => {
  expect(sumValue(sumOf([2 ** 53, 1]))).toBe(2 ** 53);
  expect(sumValue(sumOf([2 ** 53, 1, 2 ** -60]))).toBe(2 ** 53 + 2);
});

test("a sum of whole numbers is the nearest double to the true one", () => {
  fc.assert(
    fc.property(fc.array(value.map(Math.trunc)), (values) => {
      expect(sumValue(sumOf(values))).toBe(Number(values.reduce((total, each) => total + BigInt(each), 0n)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("values that are added and taken out again leave no trace, across a trip through JSON", () => {
  fc.assert(
    fc.property(fc.array(value), fc.array(value), (kept, passing) => {
      const sum = JSON.parse(JSON.stringify(sumOf([...passing, ...kept])));
      for (const each of passing) addExactly(sum, -each);
      expect(sumValue(sum)).toBe(sumValue(sumOf(kept.toReversed())));
    }),
    { seed: 2, numRuns: 500 },
  );
});
