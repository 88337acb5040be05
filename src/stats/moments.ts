import { compareValues } from "../base/numbers.ts";
import type { Interval } from "../base/shapes.ts";
import { addExactly, addProductExactly, sumValue, type ExactSum } from "./exact-sum.ts";
import { clip, studentInterval, wilsonInterval, type Scale } from "./intervals.ts";

/** All that a mean and its interval need to know of some values, as plain JSON. */
export interface Moments {
  count: number;
  sum: ExactSum;
  sumOfSquares: ExactSum;
  /** How many are neither 0 nor 1. */
  nonBinaryCount: number;
  /** How many lie outside [0, 1]. */
  outsideUnitCount: number;
}

export function emptyMoments(): Moments {
  return { count: 0, sum: [], sumOfSquares: [], nonBinaryCount: 0, outsideUnitCount: 0 };
}

/** Changes `moments` in place. A `sign` of -1 takes out a value that was added before. Sizes stay below 1e100. */
export function addValue(moments: Moments, value: number, sign: 1 | -1 = 1): void {
  moments.count += sign;
  if (value === 0) return;
  addExactly(moments.sum, sign * value);
  addProductExactly(moments.sumOfSquares, sign * value, value);
  if (value !== 1) moments.nonBinaryCount += sign;
  if (value < 0 || value > 1) moments.outsideUnitCount += sign;
}

/** Leaves out NaN, which stands for a missing value in a typed array. */
export function momentsOf(values: ArrayLike<number>): Moments {
  const moments = emptyMoments();
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? NaN;
    if (!Number.isNaN(value)) addValue(moments, value);
  }
  return moments;
}

export function meanOf(moments: Moments): number | null {
  return moments.count === 0 ? null : sumValue(moments.sum) / moments.count;
}

/** n·Σx² - (Σx)² is worked out exactly: rounded, it would be noise for values that are close together. */
function standardDeviation({ count, sum, sumOfSquares }: Moments): number {
  const scaled: ExactSum = [];
  for (const part of sumOfSquares) addProductExactly(scaled, count, part);
  for (const a of sum) for (const b of sum) addProductExactly(scaled, -a, b);
  return Math.sqrt(Math.max(0, sumValue(scaled)) / (count * (count - 1)));
}

/** Wilson's interval for scores that are all 0 or 1, else the t interval, which needs two values that differ. */
export function meanInterval(moments: Moments, scale: Scale = "score"): Interval | null {
  const { count } = moments;
  const mean = meanOf(moments);
  if (mean === null) return null;
  if (scale === "score" && moments.nonBinaryCount === 0) return wilsonInterval(sumValue(moments.sum), count);
  if (count < 2) return null;
  const deviation = standardDeviation(moments);
  if (compareValues(mean, mean + deviation) === 0) return null;
  const interval = studentInterval(mean, deviation / Math.sqrt(count), count);
  if (scale === "amount") return clip(interval, 0, Infinity);
  return moments.outsideUnitCount === 0 ? clip(interval, 0, 1) : interval;
}
