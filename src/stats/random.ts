/** Numbers in [0, 1) that depend only on the seed, a 32-bit integer: a counter passed through an integer hash. */
export function seededRandom(seed: number): () => number {
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** 0 to count - 1, shuffled. Every process gets the same order from the same seed, so only the seed is stored. */
export function shuffledOrder(count: number, seed: number): Uint32Array {
  const random = seededRandom(seed);
  const order = new Uint32Array(count);
  for (let next = 0; next < count; next++) {
    const slot = Math.floor(random() * (next + 1));
    order[next] = order[slot] ?? next;
    order[slot] = next;
  }
  return order;
}
