import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import studentCdf from "@stdlib/stats-base-dists-t-cdf";
import studentQuantile from "@stdlib/stats-base-dists-t-quantile";
import { expect, test } from "vitest";
import { fairCoinTails, studentCritical, studentTails } from "../../src/stats/distributions.ts";

const DEGREES = [1, 2, 3, 9, 19, 99, 999, 99_999, 999_999];

function expectClose(actual, expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-7 * expected);
}

test.each(DEGREES)("Student's tails agree with @stdlib, far out too, at %i degrees of freedom", (degrees) => {
  for (const t of [0, 0.01, 0.5, 1, 1.73, 1.96, 3, 8, 20]) {
    expectClose(studentTails(t, degrees), 2 * studentCdf(-t, degrees));
    expect(studentTails(-t, degrees)).toBe(studentTails(t, degrees));
  }
});

test.each(DEGREES)("critical values agree with @stdlib at %i degrees of freedom", (degrees) => {
  for (const alpha of [0.4, 0.05, 0.001, 1e-5]) {
    expectClose(studentCritical(alpha, degrees), -studentQuantile(alpha / 2, degrees));
  }
});

test("a t too large to square has no tails", () => {
  expect(studentTails(1e200, 5)).toBe(0);
});

test.each([
  [0, 0],
  [1, 0],
  [5, 5],
  [6, 0],
  [3, 12],
  [209, 152],
  [0, 500],
  [49_000, 50_000],
  [500_100, 499_900],
])("a fair coin's tails agree with @stdlib at %i against %i", (heads, tails) => {
  expectClose(fairCoinTails(heads, tails), Math.min(1, 2 * binomialCdf(Math.min(heads, tails), heads + tails, 0.5)));
});
