/**
 * A sum with no rounding error, held as non-overlapping parts, smallest first (Shewchuk's expansions).
 * Stored totals need this: taking a value out again must leave no trace, however large it was. `[]` is zero.
 */
export type ExactSum = number[];

/** Changes `sum` in place. */
export function addExactly(sum: ExactSum, value: number): void {
  let carry = value;
  let kept = 0;
  for (let at = 0; at < sum.length; at++) {
    const part = sum[at] ?? 0;
    const rounded = carry + part;
    const lost = Math.abs(carry) < Math.abs(part) ? carry - (rounded - part) : part - (rounded - carry);
    if (lost !== 0) sum[kept++] = lost;
    carry = rounded;
  }
  if (carry !== 0) sum[kept++] = carry;
  // Faster than setting the length.
  while (sum.length > kept) sum.pop();
}

/** The first 26 bits of a double, so that products of halves are exact. */
function upperHalf(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}

/** The bits that `a * b` rounds away. */
export function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

export function addProductExactly(sum: ExactSum, a: number, b: number): void {
  addExactly(sum, a * b);
  const lost = productError(a, b);
  if (lost !== 0) addExactly(sum, lost);
}

/** Enough for the whole range of a double, and a billion values. */
const LEVEL_COUNT = 128;

/**
 * An exact sum of many values, several times as quick to add to: each level passes on to the next what it rounds away,
 * and most values go no further than the second.
 */
export class RunningSum {
  readonly #levels = new Float64Array(LEVEL_COUNT);

  add(value: number): void {
    for (let at = 0, rest = value; rest !== 0 && at < LEVEL_COUNT; at++) {
      const level = this.#levels[at] ?? 0;
      const rounded = level + rest;
      const taken = rounded - level;
      rest = level - (rounded - taken) + (rest - taken);
      this.#levels[at] = rounded;
    }
  }

  total(): ExactSum {
    const sum: ExactSum = [];
    for (const level of this.#levels) if (level !== 0) addExactly(sum, level);
    return sum;
  }
}

/** The nearest double, whatever the order in which the values came. */
export function sumValue(sum: ExactSum): number {
  let total = 0;
  for (let at = sum.length - 1; at >= 0; at--) {
    const part = sum[at] ?? 0;
    const rounded = total + part;
    const lost = part - (rounded - total);
    total = rounded;
    if (lost === 0) continue;
    // What looked like a tie between two doubles is none if the smaller parts push the same way.
    const neighbour = total + 2 * lost;
    const wasTie = neighbour - total === 2 * lost;
    return wasTie && Math.sign(sum[at - 1] ?? 0) === Math.sign(lost) ? neighbour : total;
  }
  return total;
}
