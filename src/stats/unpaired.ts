import { studentTails } from "./distributions.ts";
import { meanOf, momentsOf } from "./moments.ts";

/**
 * Compares two groups of unrelated examples. The variance is that of all the values together, as if they had been dealt
 * out by chance, so a group whose values are all equal is not taken for a certainty. Null where a group is empty.
 */
export function unpairedTest(before: readonly number[], after: readonly number[]) {
  const all = [...before, ...after];
  const [mean, meanBefore, meanAfter] = [meanOf(momentsOf(all)), meanOf(momentsOf(before)), meanOf(momentsOf(after))];
  if (mean === null || meanBefore === null || meanAfter === null) return null;
  const variance = all.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (all.length - 1);
  const isConstant = all.every((value) => value === all[0]);
  const t = (meanAfter - meanBefore) / Math.sqrt(variance * (1 / before.length + 1 / after.length));
  return { before: meanBefore, after: meanAfter, pValue: isConstant ? 1 : studentTails(t, all.length - 1) };
}
