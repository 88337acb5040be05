import { ALPHA } from "./intervals.ts";

/** The tests that stay significant under Holm's correction, which keeps the chance of any false alarm at 5%. */
export function significantAfterHolm<Test extends { pValue: number }>(tests: readonly Test[]): Set<Test> {
  const ordered = tests.toSorted((a, b) => a.pValue - b.pValue);
  const firstMiss = ordered.findIndex((test, index) => test.pValue > ALPHA / (ordered.length - index));
  return new Set(firstMiss === -1 ? ordered : ordered.slice(0, firstMiss));
}
