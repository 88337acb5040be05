/** Pairs the examples that left a dataset with those that entered it, whatever the order of their rows. */
import { shuffledOrder } from "../../stats/random.ts";
import type { Aggregate } from "../scores/aggregate.ts";

export interface Turnover {
  /** Positions in the baseline. */
  left: number[];
  /** Positions in the other experiment. `drawn` make up the number where too few entered. */
  entered: number[];
  drawn: number[];
}

export const countReplaced = ({ left, entered, drawn }: Turnover) =>
  Math.min(left.length, entered.length + drawn.length);

/** At most `count` of the positions, at even steps from the lowest value to the highest, so that they stand for all. */
function representatives(positions: readonly number[], { values, terms }: Aggregate, count: number): number[] {
  // To macro-F1, examples with equal values still differ by their class.
  const classes = terms[0]?.predictions.references;
  const gap = (list: ArrayLike<number> | undefined, a: number, b: number) => (list?.[a] ?? 0) - (list?.[b] ?? 0);
  const sorted = positions
    .filter((position) => !Number.isNaN(values[position]))
    .sort((a, b) => gap(values, a, b) || gap(classes, a, b));
  const length = Math.min(count, sorted.length);
  return Array.from({ length }, (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / length)] ?? NaN);
}

/** `positions`, with a partner for as many of those that left as one metric's values allow. */
export function withReplacements(positions: Float64Array, turnover: Turnover, before: Aggregate, after: Aggregate) {
  const wanted = representatives(turnover.left, before, Infinity).length;
  const entered = representatives(turnover.entered, after, wanted);
  const partners = [...entered, ...representatives(turnover.drawn, after, wanted - entered.length)];
  // Lowest beside lowest would make unrelated examples look alike, and any difference surer than it is.
  const order = shuffledOrder(partners.length, 1);
  const widened = positions.slice();
  representatives(turnover.left, before, partners.length).forEach((position, at) => {
    widened[position] = partners[order[at] ?? at] ?? NaN;
  });
  return widened;
}
