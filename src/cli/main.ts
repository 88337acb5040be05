import { CommanderError } from "commander";
import { AssayError } from "../base/errors.ts";
import { EXIT_CODES } from "./exit-codes.ts";
import { program } from "./program.ts";

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isExpected = error instanceof AssayError || "syscall" in error;
  return isExpected ? error.message : (error.stack ?? error.message);
}

function fail(error: unknown): never {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT_CODES.error);
  process.stderr.write(`${describe(error)}\n`);
  process.exit(EXIT_CODES.error);
}

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // As under `| head`: the reader has all that it wants.
  if (error.code !== "EPIPE") fail(error);
});
await program.parseAsync().catch(fail);
