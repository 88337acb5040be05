import { formatCount } from "../../base/numbers.ts";
import type { Progress } from "../../sdk/run/follow.ts";
import { describeMoney, formatDuration, oneLine } from "../output/text.ts";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001B[K";
/** A log gets a line now and then, since CI services end a job that prints nothing. */
const LOG_INTERVAL_MS = 30_000;
const REPEAT_WAIT_MS = 120_000;

function describe(progress: Progress, elapsedMs: number): string {
  const { fraction, totalCount, executedCount, errorCount, costUsd, heldUsd, possiblyBilledUsd } = progress;
  const parts = [`${Math.floor(fraction * 100)}%`, `${formatCount(executedCount)}/${formatCount(totalCount)} runs`];
  if (errorCount > 0) parts.push(`${formatCount(errorCount)} failed`);
  if (fraction > 0 && elapsedMs > 2000) parts.push(`${formatDuration(elapsedMs / fraction - elapsedMs)} left`);
  return [...parts, ...describeMoney({ spentUsd: costUsd, heldUsd, possiblyBilledUsd })].join("  ");
}

export function startProgressDisplay(): { show(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  const startedAt = performance.now();
  let loggedAt = startedAt;
  const toldAt = new Map<string, number>();
  return {
    show(progress) {
      const now = performance.now();
      const text = describe(progress, now - startedAt);
      // A reason gets its own line, since the bar would cut it short. Digits are ignored, so new figures do not repeat
      // it.
      const wait = progress.waitReason?.replaceAll(/\d/g, "");
      if (wait && now - (toldAt.get(wait) ?? -Infinity) >= REPEAT_WAIT_MS) {
        toldAt.set(wait, now);
        stderr.write(`${stderr.isTTY ? CLEAR_LINE : ""}Waiting: ${oneLine(progress.waitReason ?? "")}\n`);
      }
      if (stderr.isTTY) {
        const bar = "█".repeat(Math.floor(progress.fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
        stderr.write(CLEAR_LINE + `${bar} ${text}`.slice(0, (stderr.columns || 80) - 1));
      } else if (now - loggedAt >= LOG_INTERVAL_MS) {
        loggedAt = now;
        stderr.write(`${text}\n`);
      }
    },
    clear() {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}
