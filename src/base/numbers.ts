export const RELATIVE_TOLERANCE = 1e-9;

/** -1, 0 or 1. Values within one part in a billion are equal, so the order of a sum never decides a comparison. */
export function compareValues(a: number, b: number): number {
  const isEqual = Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.max(Math.abs(a), Math.abs(b));
  return isEqual ? 0 : Math.sign(a - b);
}

/** "1,319", or with a noun "1 example" and "1,319 examples". */
export function formatCount(count: number, noun?: string): string {
  const number = count.toLocaleString("en-US");
  return noun ? `${number} ${noun}${count === 1 ? "" : "s"}` : number;
}
