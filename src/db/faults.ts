/** Faults of the machine, which a user can mend and so is told of. */
import { AssayError, systemCodeOf } from "../base/errors.ts";

const DISK_FULL = "53100";
const NO_SPACE = ["ENOSPC", "EDQUOT"];
/** PostgreSQL is stopping or starting, has no connection to spare, or nothing answers at its address. */
const UNREACHABLE = /^(57P0[123]|53300|ECONNREFUSED)$/;
/** The driver gives these no code. */
const LOST = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to conn)/;

export const DATABASE_DISK_FULL =
  "The database's disk is full. Free some space on it; studies then go on by themselves.";
export const DATABASE_UNREACHABLE = "The database cannot be reached.";

export function isDiskFull(error: unknown): boolean {
  return systemCodeOf(error) === DISK_FULL;
}

/** Null for any other error. */
export function machineFault(error: unknown): AssayError | null {
  if (!(error instanceof Error)) return null;
  if (isDiskFull(error)) return new AssayError("UNAVAILABLE", DATABASE_DISK_FULL);
  const code = systemCodeOf(error) ?? "";
  if (NO_SPACE.includes(code)) {
    const message = "The disk of the server's temporary folder is full. Free some space on it, or set TMPDIR.";
    return new AssayError("UNAVAILABLE", message);
  }
  if (!UNREACHABLE.test(code) && !LOST.test(error.message)) return null;
  return new AssayError("UNAVAILABLE", `${DATABASE_UNREACHABLE} Try again shortly; /healthz says what is known.`);
}
