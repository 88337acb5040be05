import fc from "fast-check";
import { expect, test } from "vitest";
import { sumValue } from "../../src/stats/exact-sum.ts";
import { addValue, emptyMoments, meanInterval, meanOf, momentsOf } from "../../src/stats/moments.ts";

const intervalOf = (values) => meanInterval(momentsOf(values));
const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

test.each([
  [0, 10, 0, 0.2775],
  [7, 10, 0.3968, 0.8922],
  [20, 20, 0.8389, 1],
  [742, 1319, 0.5356, 0.5891],
  [286, 1319, 0.1954, 0.2399],
])("%i right of %i gets Wilson's interval", (right, count, low, high) => {
  expect(intervalOf(Array.from({ length: count }, (_, at) => Number(at < right)))).toEqual(near(low, high));
});

test("any score in [0, 1] allows for an unseen share at either bound", () => {
  expect(intervalOf(Array(4).fill([0.9, 1, 0.95, 0.92, 0.98]).flat())).toEqual(near(0.7957, 0.9668));
  expect(intervalOf(Array(10).fill(0.5))).toEqual(near(0.3612, 0.6388));
});

test("other values get the t interval, which needs two that differ", () => {
  expect(intervalOf([2, 3, 4])).toEqual(near(0.5159, 5.4841));
  expect([[], [5], [1.1, 1.1, 1.1], [3.3, 1.1 + 2.2]].map(intervalOf)).toEqual([null, null, null, null]);
  expect(meanOf(emptyMoments())).toBeNull();
});

test("values that are close together and far from zero keep their spread", () => {
  expect(intervalOf([1e8 + 2, 1e8 + 3, 1e8 + 4])).toEqual(near(1e8 + 0.5159, 1e8 + 5.4841));
});

test("taking out the one odd value brings back the interval from before it", () => {
  const moments = momentsOf([1, 0, 1]);
  addValue(moments, 1e99);
  addValue(moments, 1e99, -1);
  expect(meanInterval(moments)).toEqual(intervalOf([1, 0, 1]));
});

test("the moments of a list are exactly those of its values added one by one", () => {
  const value = fc.oneof(fc.double({ min: -1e99, max: 1e99, noNaN: true }), fc.constantFrom(0, 1, 0.1, -1e18, 1e18));
  const rounded = ({ sum, sumOfSquares, ...counts }) => [sumValue(sum), sumValue(sumOfSquares), counts];
  const property = fc.property(fc.array(value, { maxLength: 200, size: "max" }), (values) => {
    const added = emptyMoments();
    for (const each of values) addValue(added, each);
    expect(rounded(momentsOf([NaN, ...values]))).toEqual(rounded(added));
  });
  fc.assert(property, { seed: 7 });
});
