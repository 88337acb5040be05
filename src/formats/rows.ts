/** What the readers of each file format share. */
import { AssayError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { clipText } from "./clip.ts";

export interface FileRow {
  /** Where the row starts: "Line 7", "Row 3". */
  place: string;
  fields: JsonObject;
}

export type Warn = (warning: string) => void;

export function faultAt(place: string, message: string): AssayError {
  return new AssayError("BAD_INPUT", `${place} ${message}`, "file");
}

export function requireOwnNames(place: string, columns: readonly string[]): void {
  const repeated = columns.find((name, index) => name !== "" && columns.indexOf(name) < index);
  if (repeated) throw faultAt(place, `names two columns "${repeated}". Give each column its own name.`);
}

export function unpacksPast(bytes: number): AssayError {
  return new AssayError(
    "LIMIT_EXCEEDED",
    `The file unpacks to more than the limit of ${formatBytes(bytes)}. Split it.`,
    "file",
  );
}

/** A step of a pipeline that stops it once more than `limit` bytes have passed. */
export function stopPast(limit: number, refusal: () => AssayError) {
  return async function* (source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of source) {
      bytes += chunk.length;
      if (bytes > limit) throw refusal();
      yield chunk;
    }
  };
}

/** Names in quotes, for a message. */
export function quoted(names: Iterable<string>): string {
  return clipText([...names].map((name) => JSON.stringify(name)).join(", "), 2000);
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
export function requireRowEnds(place: string, length: number, hint: string): void {
  if (length <= 3 * LIMITS.valueBytes) return;
  const message = `${place} starts a row longer than the limit of ${formatBytes(LIMITS.valueBytes)}. ${hint}`;
  throw new AssayError("LIMIT_EXCEEDED", message, "file");
}
