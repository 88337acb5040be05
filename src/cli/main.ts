import { AssayError } from "../base/errors.ts";
import { CommanderError } from "commander";
import { program } from "./program.ts";

/** 1 is kept for a failed gate, so that CI never takes a mistake or a crash for a regression. */
const ERROR_EXIT_CODE = 2;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isExpected = error instanceof AssayError || "syscall" in error;
  return isExpected ? error.message : (error.stack ?? error.message);
}

function fail(error: unknown): never {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : ERROR_EXIT_CODE);
  process.stderr.write(`${describe(error)}\n`);
  process.exit(ERROR_EXIT_CODE);
}

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // As under `| head`: the reader has all that it wants.
  if (error.code !== "EPIPE") fail(error);
});
await program.parseAsync().catch(fail);
