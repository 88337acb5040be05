import type { Interval } from "../base/shapes.ts";
import { studentCritical, Z_95 } from "./distributions.ts";

/** Every interval is at 95%, and every test at 5%. */
export const ALPHA = 0.05;

/** A score may be a pass or a fail, and may be bounded by 1. An amount of time or money never is, whatever its values. */
export type Scale = "score" | "amount";

export function clip(interval: Interval, low: number, high: number): Interval {
  return { low: Math.max(low, interval.low), high: Math.min(high, interval.high) };
}

function around(centre: number, margin: number): Interval {
  return { low: centre - margin, high: centre + margin };
}

export function wilsonInterval(successes: number, count: number): Interval {
  const padded = count + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / padded;
  const margin = (Z_95 * Math.sqrt((successes * (count - successes)) / count + Z_95 ** 2 / 4)) / padded;
  return { low: successes === 0 ? 0 : centre - margin, high: successes === count ? 1 : centre + margin };
}

export function studentInterval(mean: number, standardError: number, count: number): Interval {
  return around(mean, studentCritical(ALPHA, count - 1) * standardError);
}

/** For a difference of paired proportions, from how many of `count` pairs went up and how many down. */
export function bonettPriceInterval(higher: number, lower: number, count: number): Interval {
  const up = (higher + 1) / (count + 2);
  const down = (lower + 1) / (count + 2);
  const standardError = Math.sqrt((up + down - (up - down) ** 2) / (count + 2));
  return clip(around(up - down, Z_95 * standardError), -1, 1);
}
