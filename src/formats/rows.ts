/** What the readers of each file format share. */
import { AssayError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { clipText } from "./clip.ts";

export interface FileRow {
  /** Where the row starts, from 1. */
  line: number;
  fields: JsonObject;
}

export function faultAt(line: number, message: string): AssayError {
  return new AssayError("BAD_INPUT", `Line ${line} ${message}`, "file");
}

/** The start of some text, in quotes, for a message. */
export function excerpt(text: string): string {
  return JSON.stringify(clipText(text, 30).split("\n")[0]);
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count += 1;
  return count;
}

/**
 * Refuses a row that has not ended and can no longer fit. The exact limit is checked on the example: in a file, an
 * escape such as \u00e9 takes up to three times the room of what it stands for.
 */
export function requireRowEnds(line: number, length: number, hint: string): void {
  if (length <= 3 * LIMITS.valueBytes) return;
  const message = `Line ${line} starts a row longer than the limit of ${formatBytes(LIMITS.valueBytes)}. ${hint}`;
  throw new AssayError("LIMIT_EXCEEDED", message, "file");
}
