import { hypergeometricTail, studentTails } from "./distributions.ts";
import { meanOf, momentsOf, varianceOf } from "./moments.ts";

const countOnes = (values: readonly number[]) => values.filter((value) => value === 1).length;

function fisherTails(lower: readonly number[], all: readonly number[]): number {
  return Math.min(1, 2 * hypergeometricTail(countOnes(lower), lower.length, countOnes(all), all.length));
}

/**
 * Compares two groups of unrelated examples: by Fisher's exact test where all scores are 0 or 1, else by a t test. Its
 * variance is that of all the values together, as if they had been dealt out by chance, so a group whose values are all
 * equal is not taken for a certainty. Null where a group is empty.
 */
export function unpairedTest(before: readonly number[], after: readonly number[]) {
  const all = [...before, ...after];
  const [meanBefore, meanAfter] = [meanOf(momentsOf(before)), meanOf(momentsOf(after))];
  if (meanBefore === null || meanAfter === null) return null;
  const means = { before: meanBefore, after: meanAfter };
  if (all.every((value) => value === all[0])) return { ...means, pValue: 1 };
  if (all.every((value) => value === 0 || value === 1))
    return { ...means, pValue: fisherTails(meanAfter < meanBefore ? after : before, all) };

  const variance = (varianceOf(momentsOf(all)) * all.length) / (all.length - 1);
  const t = (meanAfter - meanBefore) / Math.sqrt(variance * (1 / before.length + 1 / after.length));
  return { ...means, pValue: studentTails(t, all.length - 1) };
}
