import { setTimeout as sleep } from "node:timers/promises";
import { AssayError, systemCodeOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { isDiskFull } from "../../db/faults.ts";

const RETRY_MS = 500;
const WARN_EVERY_MS = 10_000;
/** The SQLSTATE classes that blame the statement: bad data, a broken constraint, bad SQL, a size limit. */
const REFUSED_STATEMENT = /^(22|23|42|54)[0-9A-Z]{3}$/;

/** A lost connection comes in many shapes, so it is the lasting faults that are listed. */
function isLasting(error: unknown): boolean {
  if (error instanceof AssayError || error instanceof TypeError || error instanceof RangeError) return true;
  return REFUSED_STATEMENT.test(systemCodeOf(error) ?? "");
}

let warnedAt = 0;

/** Hundreds of writes may be waiting, and one warning is enough for all of them. */
function warn(err: unknown): void {
  if (Date.now() - warnedAt < WARN_EVERY_MS) return;
  warnedAt = Date.now();
  log.warn(
    { err },
    `${isDiskFull(err) ? "The database's disk is full" : "The database did not answer"}; the work waits for it`,
  );
}

/** Repeats database work until it goes through, so that a restart loses no result. `work` must be safe to repeat. */
export async function withDatabaseRetry<Result>(work: () => Promise<Result>, giveUp: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (err) {
      if (isLasting(err)) throw err;
      warn(err);
      await sleep(RETRY_MS, undefined, { signal: giveUp });
    }
  }
}
