/** One amount in two units. */
import { isWithin, readNumber } from "./numbers.ts";
import { SI_UNITS, sizesOf } from "./unit-names.ts";
import { splitUnit, unitsAgree, type Quantity } from "./units.ts";

/** Each unit's size among those that measure the same thing. A bare number is a hundred percent. */
const SIZES: Record<string, number>[] = [
  { "%": 1, "": 100 },
  { cent: 1, usd: 100, "": 100 },
  { ...sizesOf("meter"), in: 0.0254, ft: 0.3048, yd: 0.9144, mi: 1609.344 },
  { ...sizesOf("gram"), oz: 28.349_523_125, lb: 453.592_37 },
  { "km h": 1000, "mi h": 1609.344, "m s": 3600 },
  { "° c": 9, k: 9, "° f": 5 },
  { ...sizesOf("second"), min: 60, h: 3600, day: 86_400, week: 604_800 },
  { month: 1, year: 12 },
  ...SI_UNITS.map(sizesOf),
];
const ABOVE_ABSOLUTE_ZERO: Record<string, number> = { "° c": 273.15, "° f": 459.67 };

const nameOf = ({ unit }: Quantity) => [...unit].join(" ");

/** Both on one scale, counted from the unit's own zero and from the absolute one. Empty unless they have two units. */
function onOneScale(...quantities: [Quantity, Quantity]) {
  const names = quantities.map(nameOf);
  const sizes = names[0] !== names[1] && SIZES.find((each) => names.every((name) => Object.hasOwn(each, name)));
  if (!sizes) return [];
  return quantities.map((quantity) => {
    const [number, size] = [readNumber(quantity.value), Number(sizes[nameOf(quantity)])];
    const shown = (Number(number?.above) / Number(number?.below)) * size;
    return { size, shown, absolute: shown + (ABOVE_ABSOLUTE_ZERO[nameOf(quantity)] ?? 0) * size };
  });
}

/** One amount in two units, such as 120 minutes and 2 hours. `slack` is the share by which they may differ. */
export function isConversion(one: Quantity, other: Quantity, slack = 1e-13): boolean {
  const [a, b] = onOneScale(one, other);
  return Boolean(a && b && Math.abs(a.absolute - b.absolute) < slack * Math.max(Math.abs(a.shown), Math.abs(b.shown)));
}

/** One amount in two forms: 1,500 and 1.5k, or a conversion. */
export function isSameAmount(one: Quantity, other: Quantity, slack: number): boolean {
  const [a, b] = [readNumber(one.value), readNumber(other.value)];
  return isConversion(one, other, slack) || Boolean(a && b && isWithin(a, b) && unitsAgree(one, other));
}

const IN_TWO_PARTS = /(?<![\d.,/])(\d{1,9} [a-z]{1,7})(?:,| and)? (\d{1,3} ([a-z]{1,11}))\b/gi;

/** "2 hours and 15 minutes" becomes "135 minutes". */
export function withPartsAdded(text: string): string {
  return text.replaceAll(IN_TWO_PARTS, (all, first: string, second: string, unit: string) => {
    const parts = [splitUnit(first), splitUnit(second)] as const;
    const [large, small] = parts.every((part) => part.unit.size > 0) ? onOneScale(...parts) : [];
    if (!large || !small || small.absolute >= large.size) return all;
    return `${Math.round((large.shown + small.shown) / small.size)} ${unit}`;
  });
}
