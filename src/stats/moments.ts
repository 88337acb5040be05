import { compareValues } from "../base/numbers.ts";
import type { Interval } from "../base/shapes.ts";
import { addExactly, addProductExactly, productError, RunningSum, sumValue, type ExactSum } from "./exact-sum.ts";
import { clip, studentInterval, unitInterval, type Scale } from "./intervals.ts";

/** All that a mean and its interval need to know of some values, as plain JSON. */
export interface Moments {
  count: number;
  sum: ExactSum;
  sumOfSquares: ExactSum;
  /** How many lie outside [0, 1]. */
  outsideUnitCount: number;
}

export function emptyMoments(): Moments {
  return { count: 0, sum: [], sumOfSquares: [], outsideUnitCount: 0 };
}

/** Changes `moments` in place. `times` of -1 takes out a value that was added before. Sizes stay below 1e100. */
export function addValue(moments: Moments, value: number, times = 1): void {
  moments.count += times;
  if (value === 0) return;
  addExactly(moments.sum, times * value);
  addProductExactly(moments.sumOfSquares, times * value, value);
  if (value < 0 || value > 1) moments.outsideUnitCount += times;
}

/** Adds all the values behind `other`, or with a `sign` of -1 takes them out. */
export function addMoments(moments: Moments, other: Moments, sign: 1 | -1): void {
  moments.count += sign * other.count;
  for (const part of other.sum) addExactly(moments.sum, sign * part);
  for (const part of other.sumOfSquares) addExactly(moments.sumOfSquares, sign * part);
  moments.outsideUnitCount += sign * other.outsideUnitCount;
}

/** Passes over NaN, which stands for a missing value. */
export function momentsOf(values: ArrayLike<number>): Moments {
  const sum = new RunningSum();
  const sumOfSquares = new RunningSum();
  let count = 0;
  let outsideUnitCount = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? NaN;
    if (Number.isNaN(value)) continue;
    count++;
    sum.add(value);
    sumOfSquares.add(value * value);
    sumOfSquares.add(productError(value, value));
    if (value < 0 || value > 1) outsideUnitCount++;
  }
  return { count, sum: sum.total(), sumOfSquares: sumOfSquares.total(), outsideUnitCount };
}

export function meanOf(moments: Moments): number | null {
  return moments.count === 0 ? null : sumValue(moments.sum) / moments.count;
}

/** Divided by the count. n·Σx² - (Σx)² is worked out exactly: rounded, it would be noise for values that are close. */
export function varianceOf({ count, sum, sumOfSquares }: Moments): number {
  const scaled: ExactSum = [];
  for (const part of sumOfSquares) addProductExactly(scaled, count, part);
  for (const a of sum) for (const b of sum) addProductExactly(scaled, -a, b);
  return Math.max(0, sumValue(scaled)) / count ** 2;
}

/** `unitInterval` for scores in [0, 1]. Anything else gets the t interval, which needs two values that differ. */
export function meanInterval(moments: Moments, scale: Scale = "score"): Interval | null {
  const { count } = moments;
  const mean = meanOf(moments);
  if (mean === null) return null;
  const variance = varianceOf(moments);
  if (scale === "score" && moments.outsideUnitCount === 0) return unitInterval(mean, variance, count);
  if (compareValues(mean, mean + Math.sqrt(variance)) === 0) return null;
  const interval = studentInterval(mean, Math.sqrt(variance / (count - 1)), count);
  return scale === "amount" ? clip(interval, 0, Infinity) : interval;
}
