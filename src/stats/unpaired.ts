import { studentTails } from "./distributions.ts";

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Compares two groups of unrelated examples. The variance is that of all the values together, as if they had been dealt
 * out by chance, so a group whose values are all equal is not taken for a certainty. Null where a group is empty.
 */
export function unpairedTest(before: readonly number[], after: readonly number[]) {
  if (before.length === 0 || after.length === 0) return null;
  const all = [...before, ...after];
  const mean = meanOf(all);
  const variance = meanOf(all.map((value) => (value - mean) ** 2)) * (all.length / (all.length - 1));
  const means = { before: meanOf(before), after: meanOf(after) };
  const isConstant = all.every((value) => value === all[0]);
  const t = (means.after - means.before) / Math.sqrt(variance * (1 / before.length + 1 / after.length));
  return { ...means, pValue: isConstant ? 1 : studentTails(t, all.length - 1) };
}
