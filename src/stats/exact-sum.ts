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

/** Adds a × b, with the bits that the multiplication rounds away. */
export function addProductExactly(sum: ExactSum, a: number, b: number): void {
  const rounded = a * b;
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  const lost = aHigh * bHigh - rounded + aHigh * bLow + aLow * bHigh + aLow * bLow;
  addExactly(sum, rounded);
  if (lost !== 0) addExactly(sum, lost);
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
