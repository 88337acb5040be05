import { setFlagsFromString } from "node:v8";

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times the live heap, and the driver keeps each
 * query's parameters until a full collection. A million-row upload peaked at 570 MB without these, in the same time.
 * Call it once start-up is over, since the young generation then keeps the size that it has.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=50");
  setFlagsFromString("--semi-space-growth-factor=1");
}
