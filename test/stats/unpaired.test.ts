import { expect, test } from "vitest";
import { seededRandom } from "../../src/stats/random.ts";
import { unpairedTest } from "../../src/stats/unpaired.ts";

test("five right against five wrong are a difference, and two against two are not", () => {
  const apart = (count) => unpairedTest(Array(count).fill(1), Array(count).fill(0));
  // One of the 252 ways to choose five of ten, on either side.
  expect(apart(5)).toEqual({ before: 1, after: 0, pValue: expect.closeTo(2 / 252, 10) });
  // t = 3 on 9 degrees of freedom.
  expect(unpairedTest(Array(5).fill(0.9), Array(5).fill(0.2)).pValue).toBeCloseTo(0.01496, 4);
  expect(unpairedTest([...Array(36).fill(1), 0, 0, 0, 0], [0]).pValue).toBeCloseTo((2 * 5) / 41, 10);
  expect(apart(2).pValue).toBeGreaterThan(0.1);
  expect(unpairedTest([0.1, 0.1, 0.1], [0.1]).pValue).toBe(1);
  expect(unpairedTest([], [1])).toBeNull();
});

test.for([
  [5, 5, 0.5],
  [3, 40, 0.9],
  [40, 1, 0.9],
  [50, 50, 0.7],
])("groups of %i and %i that both score %d seldom differ", ([first, second, share]) => {
  const random = seededRandom(1);
  const draw = (length) => Array.from({ length }, () => Number(random() < share));
  const alarms = Array.from({ length: 2000 }).filter(() => unpairedTest(draw(first), draw(second)).pValue <= 0.05);
  expect(alarms.length / 2000).toBeLessThan(0.06);
});
