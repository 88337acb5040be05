import { compareValues, isClose } from "../base/numbers.ts";
import type { Interval } from "../base/shapes.ts";
import { fairCoinTails, studentCritical, studentTails } from "./distributions.ts";
import { bonettPriceInterval, clip, studentInterval, type Scale } from "./intervals.ts";

/** One value for each example, lined up with the other side's. NaN stands for no value. */
export type ExampleValues = Float64Array;

/** Comparison minus baseline, over the examples that have a value on both sides. */
export interface PairedTest {
  count: number;
  higher: number;
  lower: number;
  equal: number;
  mean: number;
  /** Whether every value is 0 or 1, and whether every value lies from 0 to 1. */
  isBinary: boolean;
  isInUnitRange: boolean;
  /** Null where every difference is the same, which says nothing of how much they vary. */
  standardError: number | null;
  confidenceInterval: Interval | null;
  /** Two-sided, before any correction. */
  pValue: number;
}

/** `after - before`, and exactly 0 where they are equal within the tolerance. */
export function difference(after: number, before: number): number {
  return isClose(after, before) ? 0 : after - before;
}

function summarisePairs(baseline: ExampleValues, comparison: ExampleValues, scale: Scale) {
  let [count, higher, lower, mean, squares, smallest, largest] = [0, 0, 0, 0, 0, Infinity, -Infinity];
  let [isBinary, isInUnitRange] = [scale === "score", scale === "score"];
  for (let at = 0; at < baseline.length; at++) {
    const before = baseline[at] ?? NaN;
    const after = comparison[at] ?? NaN;
    if (Number.isNaN(after - before)) continue;
    const gain = difference(after, before);
    const surprise = gain - mean;
    mean += surprise / ++count;
    squares += surprise * (gain - mean);
    higher += Number(gain > 0);
    lower += Number(gain < 0);
    if (gain < smallest) smallest = gain;
    if (gain > largest) largest = gain;
    isBinary &&= (before === 0 || before === 1) && (after === 0 || after === 1);
    isInUnitRange &&= before >= 0 && before <= 1 && after >= 0 && after <= 1;
  }
  // Gains and losses that cancel leave rounding noise, which must not read as a change.
  const span = largest - smallest;
  if (compareValues(span, span + mean * count) === 0) mean = 0;
  const isConstant = compareValues(smallest, largest) === 0;
  return { count, higher, lower, mean, squares, isBinary, isInUnitRange, isConstant };
}

/**
 * Exact McNemar where all scores are 0 or 1, the sign test where every difference is the same, else the paired t test.
 * Null with no pairs.
 */
export function pairedTest(
  baseline: ExampleValues,
  comparison: ExampleValues,
  scale: Scale = "score",
): PairedTest | null {
  const { count, higher, lower, mean, squares, ...values } = summarisePairs(baseline, comparison, scale);
  if (count === 0) return null;
  const { isBinary, isInUnitRange } = values;
  const tally = { count, higher, lower, equal: count - higher - lower, isBinary, isInUnitRange };
  const standardError = values.isConstant ? null : Math.sqrt(squares / (count - 1) / count);
  if (isBinary) {
    const confidenceInterval = bonettPriceInterval(higher, lower, count);
    const pValue = fairCoinTails(higher, lower);
    return { ...tally, mean: (higher - lower) / count, standardError, confidenceInterval, pValue };
  }
  if (!standardError) {
    return { ...tally, mean, standardError: null, confidenceInterval: null, pValue: fairCoinTails(higher, lower) };
  }
  const interval = studentInterval(mean, standardError, count);
  const confidenceInterval = isInUnitRange ? clip(interval, -1, 1) : interval;
  return { ...tally, mean, standardError, confidenceInterval, pValue: studentTails(mean / standardError, count - 1) };
}

/**
 * The true difference that a test at level `alpha` finds four times in five, on data as noisy as this. Null where there
 * are too few examples to find any, or nothing shows how noisy they are.
 */
export function detectableDifference(test: PairedTest, alpha: number): number | null {
  const { count, standardError, isBinary, isInUnitRange } = test;
  const eightiethPercentile = 0.4;
  const byNoise =
    standardError &&
    (studentCritical(alpha, count - 1) + studentCritical(eightiethPercentile, count - 1)) * standardError;
  if (!isInUnitRange) return byNoise;
  // However quiet the data, an exact test needs this many examples to go one way.
  const byCount = Math.ceil(Math.log2(2 / alpha)) / count;
  const size = isBinary ? Math.max(byNoise ?? 0, byCount) : (byNoise ?? byCount);
  return size > 1 ? null : size;
}
