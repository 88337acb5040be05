import { setTimeout as sleep } from "node:timers/promises";
import { AssayError } from "../base/errors.ts";
import { log } from "../base/log.ts";

const RETRY_MS = 500;
/** The SQLSTATE classes that blame the statement: bad data, a broken constraint, bad SQL, a size limit. */
const REFUSED_STATEMENT = /^(22|23|42|54)[0-9A-Z]{3}$/;

/** A lost connection comes in many shapes, so it is the lasting faults that are listed. */
function isLasting(error: unknown): boolean {
  if (error instanceof AssayError || error instanceof TypeError || error instanceof RangeError) return true;
  return error instanceof Error && "code" in error && REFUSED_STATEMENT.test(String(error.code));
}

/** Repeats database work until it goes through, so that a restart loses no result. `work` must be safe to repeat. */
export async function persist<Result>(work: () => Promise<Result>, giveUp: AbortSignal): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await work();
    } catch (err) {
      if (isLasting(err)) throw err;
      if (failures === 0) log.warn({ err }, "The database did not answer; the work waits for it");
      await sleep(RETRY_MS, undefined, { signal: giveUp });
    }
  }
}
