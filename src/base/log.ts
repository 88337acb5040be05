import { destination, pino } from "pino";
import { systemCodeOf } from "./errors.ts";

/** Database and provider errors quote the values that they were given, so a log line keeps only where one came from. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = systemCodeOf(error);
  const frames = error.stack?.split("\n").filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  const isOurBug = error instanceof TypeError || error instanceof RangeError || error.constructor === Error;
  return { type: error.constructor.name, code, message: isOurBug ? error.message : undefined, frames };
}

/** JSON lines on stderr. Log ids and counts, never prompts, outputs or secrets: `log.error({ err }, "what failed")`. */
export const log = pino({ serializers: { err: describeError } }, destination({ dest: 2, sync: true }));
