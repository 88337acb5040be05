import { setFlagsFromString } from "node:v8";

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times the live heap, and the driver keeps each
 * query's parameters until a full collection. Leave the young generation alone: V8 shrinks it to 1 MB in an idle
 * process, and a page of runs takes half as long again if it cannot grow back.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=50");
}
