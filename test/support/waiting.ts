import { setTimeout as sleep } from "node:timers/promises";

/**
 * Calls `check` until it stops throwing, and gives its result. Only for a state that lasts: it looks less often the
 * longer it has waited, since each look takes processor time from the work that it waits for.
 */
export async function eventually(check, timeoutMs = 45_000) {
  const startedAt = performance.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waitedMs = performance.now() - startedAt;
      if (waitedMs > timeoutMs) throw error;
      await sleep(Math.min(20 + waitedMs / 5, 250));
    }
  }
}
