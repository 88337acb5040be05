/** One amount in two units. */
import { isWithin, readNumber } from "./numbers.ts";
import { splitUnit, unitsAgree, type Quantity } from "./units.ts";

/** Each unit's size among those that measure the same thing. A bare number is a hundred percent. */
const SIZES: Record<string, number>[] = [
  { "%": 1, "": 100 },
  { cent: 1, usd: 100, "": 100 },
  { nanometer: 1e-6, micrometer: 1e-3, mm: 1, cm: 10, m: 1e3, km: 1e6, in: 25.4, ft: 304.8, yd: 914.4, mi: 1_609_344 },
  { mg: 1, g: 1e3, kg: 1e6, oz: 28_349.523_125, lb: 453_592.37 },
  { "km h": 1000, "mi h": 1609.344, "m s": 3600 },
  { "° c": 9, k: 9, "° f": 5 },
  { ml: 1, l: 1e3 },
  { ms: 0.001, s: 1, min: 60, h: 3600, day: 86_400, week: 604_800 },
  { month: 1, year: 12 },
];
const ABOVE_ABSOLUTE_ZERO: Record<string, number> = { "° c": 273.15, "° f": 459.67 };

/** In the smallest of `sizes`, counted from the unit's own zero and from the absolute one. NaN for another unit. */
function measureIn(sizes: Record<string, number>, { value, unit }: Quantity) {
  const [number, name] = [readNumber(value), [...unit].join(" ")];
  const size = Number(sizes[name]);
  const shown = (Number(number?.above) / Number(number?.below)) * size;
  return { size, shown, absolute: shown + (ABOVE_ABSOLUTE_ZERO[name] ?? 0) * size };
}

/** One amount in two units, such as 120 minutes and 2 hours. `slack` is the share by which they may differ. */
export function isConversion(one: Quantity, other: Quantity, slack = 1e-13): boolean {
  if (one.unit.symmetricDifference(other.unit).size === 0) return false;
  return SIZES.some((sizes) => {
    const [a, b] = [measureIn(sizes, one), measureIn(sizes, other)];
    return Math.abs(a.absolute - b.absolute) < slack * Math.max(Math.abs(a.shown), Math.abs(b.shown));
  });
}

/** One amount in two forms: 1,500 and 1.5k, or a conversion. */
export function isSameAmount(one: Quantity, other: Quantity, slack: number): boolean {
  const [a, b] = [readNumber(one.value), readNumber(other.value)];
  return isConversion(one, other, slack) || Boolean(a && b && isWithin(a, b) && unitsAgree(one, other));
}

const IN_TWO_PARTS = /(?<![\d.,/])(\d{1,9} [a-z]{1,7}) (?:and )?(\d{1,3} ([a-z]{1,11}))\b/g;

/** "2 hours and 15 minutes" becomes "135 minutes". */
export function withPartsAdded(text: string): string {
  return text.replaceAll(IN_TWO_PARTS, (all, first: string, second: string, unit: string) => {
    const parts = [splitUnit(first), splitUnit(second)] as const;
    if (parts.some((part) => part.unit.size === 0)) return all;
    const sums = SIZES.flatMap((sizes) => {
      const [large, small] = [measureIn(sizes, parts[0]), measureIn(sizes, parts[1])];
      return small.absolute < large.size ? `${Math.round((large.shown + small.shown) / small.size)} ${unit}` : [];
    });
    return sums[0] ?? all;
  });
}
