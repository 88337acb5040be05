export const formatCount = (count: number) => count.toLocaleString("en-US");

/** "1 example", "1,319 examples". */
export const counted = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Three decimals, or as many as it takes not to show a difference as zero. */
export function formatScore(score: number): string {
  return score === 0 || Math.abs(score) >= 0.001 ? score.toFixed(3) : score.toPrecision(1);
}
