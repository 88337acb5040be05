import { setFlagsFromString } from "node:v8";

/**
 * Leave the young generation's size alone: V8 shrinks it to 1 MB in an idle process, and a page of runs takes half as
 * long again if it cannot grow back.
 */
export function keepHeapSmall(): void {
  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString("--heap-growing-percent=50");
  // Once the objects from some line have outlived a collection, V8 makes that line's next ones old from the start.
  // Ours last for one request, and a dead old object keeps all that it points to until a full collection.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
