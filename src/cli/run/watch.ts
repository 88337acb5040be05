import type { Watcher } from "../../sdk/api.ts";
import { untilAborted } from "../interrupt.ts";
import { remark } from "../output/print.ts";
import { startProgressDisplay } from "./progress.ts";

/**
 * Shows a study on the terminal while `work` runs. `interrupt` is called only once there is a study to cancel, so that
 * until then Ctrl-C simply ends the command.
 */
export async function withTerminal<Result>(
  interrupt: () => AbortSignal,
  work: (watcher: Watcher & { signal: AbortSignal }) => Promise<Result>,
): Promise<Result> {
  const cancel = new AbortController();
  let display: ReturnType<typeof startProgressDisplay> | undefined;
  try {
    return await work({
      signal: cancel.signal,
      onStart({ url }) {
        void untilAborted(interrupt()).then(() => cancel.abort());
        if (url) remark(`Watch it at ${url}\n`);
        display = startProgressDisplay();
      },
      onProgress: (progress) => display?.show(progress),
    });
  } finally {
    display?.clear();
  }
}
