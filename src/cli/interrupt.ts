import { once } from "node:events";
import { EXIT_CODES } from "./exit-codes.ts";

/** One Ctrl-C arrives several times: from the terminal, and passed on by npm and by the launcher. */
const ECHO_MS = 1000;
const STOP_SECONDS = 30;

/** Aborts at the first SIGINT or SIGTERM, so that the command can end cleanly. A later one ends the process. */
export function listenForInterrupt(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  function interrupt() {
    if (performance.now() - firstAt > ECHO_MS) process.exit(EXIT_CODES.interrupted);
    firstAt = Math.min(firstAt, performance.now());
    controller.abort();
  }
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}

export async function untilAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
}

/** Waits for the interrupt, and then limits the time to shut down, since closing can hang on a frozen database. */
export async function untilToldToStop(interrupt: AbortSignal): Promise<void> {
  await untilAborted(interrupt);
  setTimeout(() => {
    process.stderr.write(`Assay stops now, after waiting ${STOP_SECONDS} seconds for its database.\n`);
    process.exit(EXIT_CODES.error);
  }, STOP_SECONDS * 1000).unref();
}
