export const RELATIVE_TOLERANCE = 1e-9;

/** Of a score or a cost, since sums of squares must stay finite. */
export const LARGEST_NUMBER = 1e100;

/** Values within one part in a billion are equal, so the order of a sum never decides a comparison. */
export function isClose(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  return gap <= RELATIVE_TOLERANCE * Math.abs(a) || gap <= RELATIVE_TOLERANCE * Math.abs(b);
}

/** -1, 0 or 1. */
export function compareValues(a: number, b: number): number {
  return isClose(a, b) ? 0 : Math.sign(a - b);
}

/** "1,319", or with a noun "1 example" and "1,319 examples". */
export function formatCount(count: number, noun?: string): string {
  const number = count.toLocaleString("en-US");
  return noun ? `${number} ${noun}${count === 1 ? "" : "s"}` : number;
}

/** Rounds as the pages do. `toFixed` would take 0.8875 down, since the nearest double is a little less. */
function withDecimals(value: number, digits: number): string {
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString("en-US", { ...decimals, useGrouping: false, signDisplay: "negative" });
}

const ROUNDINGS = {
  up: (value: number) => Math.ceil(value * (1 - RELATIVE_TOLERANCE / 2)),
  down: (value: number) => Math.floor(value * (1 + RELATIVE_TOLERANCE / 2)),
};

/** Cents, except that a small amount keeps two digits. `up` never gives less than the amount, and `down` never more. */
export function formatUsd(usd: number, rounding: "nearest" | "up" | "down" = "nearest"): string {
  const digits = usd > 0 && usd < 0.1 ? Math.min(20, 1 - Math.floor(Math.log10(usd))) : 2;
  const shown = rounding === "nearest" ? usd : ROUNDINGS[rounding](usd * 10 ** digits) / 10 ** digits;
  return `$${withDecimals(shown, digits)}`;
}

/** Three decimals, except that a small value keeps two digits rather than reading as zero. A dash where unknown. */
export function formatValue(value: number | null): string {
  if (value === null) return "-";
  return value !== 0 && Math.abs(value) < 0.001 ? value.toPrecision(2) : withDecimals(value, 3);
}

/** `formatValue`, with more decimals where it would hide on which side of `limit` the value is. */
export function formatBeside(value: number, limit: number): string {
  const closer = Array.from({ length: 17 }, (_, more) => withDecimals(value, 4 + more));
  const isTrue = (text: string) => compareValues(Number(text), limit) === compareValues(value, limit);
  return [formatValue(value), ...closer].find(isTrue) ?? String(value);
}
