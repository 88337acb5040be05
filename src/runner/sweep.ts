/** Mends whatever a crash left half done. Every worker runs it, and any number may at once. */
import { log } from "../base/log.ts";
import type { Core } from "../core/context.ts";
import { advanceExecution, listUnendedExecutionIds } from "../core/studies/execution/advance.ts";

export async function sweep(core: Core): Promise<void> {
  const executionIds = await listUnendedExecutionIds(core);
  if (executionIds.length > 0) await core.queue.recover();
  for (const executionId of executionIds) {
    await advanceExecution(core, executionId).catch((err: unknown) => {
      log.error({ err, executionId }, "An execution could not be advanced");
    });
  }
}
