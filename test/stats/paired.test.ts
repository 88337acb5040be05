import { expect, test } from "vitest";
import { significantAfterHolm } from "../../src/stats/holm.ts";
import { pairedTest } from "../../src/stats/paired.ts";

const testOf = (before, after) => pairedTest(Float64Array.from(before), Float64Array.from(after));
const times = (count, value) => Array(count).fill(value);

test("209 wins against 152 of 1,319 is a real difference, by McNemar and Bonett-Price", () => {
  const result = testOf(
    [...times(209, 0), ...times(152, 1), ...times(958, 0)],
    [...times(209, 1), ...times(152, 0), ...times(958, 0)],
  );
  expect(result).toMatchObject({
    count: 1319,
    higher: 209,
    lower: 152,
    equal: 958,
    mean: expect.closeTo(0.0432, 4),
    pValue: expect.closeTo(0.00315, 5),
    confidenceInterval: { low: expect.closeTo(0.015, 4), high: expect.closeTo(0.0713, 4) },
  });
});

test("other values get the paired t test", () => {
  // The differences are 1, 2 and 3, so t = 2√3, and with two degrees of freedom p = 1 - t / √(2 + t²).
  expect(testOf([10, 20, 30], [11, 22, 33])).toMatchObject({
    mean: 2,
    pValue: expect.closeTo(1 - Math.sqrt(12 / 14), 10),
    confidenceInterval: { low: expect.closeTo(-0.4841, 4), high: expect.closeTo(4.4841, 4) },
  });
});

test("equal differences get the sign test and no interval, whatever the rounding", () => {
  const before = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6];
  const after = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
  expect(testOf(before, after)).toMatchObject({ pValue: expect.closeTo(2 / 64, 10), confidenceInterval: null });
  expect(testOf([0.2], [0.7])).toMatchObject({ pValue: 1, confidenceInterval: null });
});

test("rounding is no difference", () => {
  expect(testOf([0.3, 0.6], [0.1 + 0.2, 0.2 + 0.4])).toMatchObject({ equal: 2, mean: 0, pValue: 1 });
  expect(testOf([0.1, 0.2, 0.7], [0.2, 0.7, 0.1])).toMatchObject({ higher: 2, lower: 1, mean: 0, pValue: 1 });
});

test("only examples with both values are paired", () => {
  expect(testOf([1, NaN, 0], [NaN, 1, 1])).toMatchObject({ count: 1, higher: 1 });
  expect(testOf([1, NaN], [NaN, 1])).toBeNull();
});

test.each([
  [[0.04], [0.04]],
  [[0.04, 0.03], []],
  [
    [0.04, 0.02],
    [0.02, 0.04],
  ],
  [[0.045, 0.01, 0.03], [0.01]],
])("of the p-values %j, Holm keeps %j", (pValues, kept) => {
  const significant = significantAfterHolm(pValues.map((pValue) => ({ pValue })));
  expect([...significant].map(({ pValue }) => pValue)).toEqual(kept);
});
