/** A study file's text, and the way back from a value to its line. */
import { stat } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document, type YAMLError } from "yaml";
import { AssayError } from "../../base/errors.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import type { Path } from "../../core/studies/apply/mistakes.ts";
import { readTextFile } from "../../formats/text.ts";
import { asTyped, BACKSLASH_FIX, findStraySpace, findTrap, keepNamesAsTyped, type Trap } from "./yaml-traps.ts";

export interface StudySource {
  file: string;
  content: unknown;
  /** Only a study that a program gave has them, by their entry's dotted path. It is in no file. */
  functions?: Map<string, (call: never) => unknown>;
  /** An error that starts with the file, line and key of the value at `path`. */
  mistake(path: Path, message: string): AssayError;
}

const YAML_FIXES: Partial<Record<YAMLError["code"], string>> = {
  BAD_DQ_ESCAPE: BACKSLASH_FIX,
  BLOCK_AS_IMPLICIT_KEY: 'Put text that holds ": " in quotes, and indent the keys of one mapping equally.',
  DUPLICATE_KEY: "Rename or remove one of the two.",
  MULTIPLE_DOCS: "Keep one study in a file.",
  TAB_AS_INDENT: "Indent with spaces.",
  UNEXPECTED_TOKEN: "Put text that starts with {{ in quotes.",
};

/** Line ends are those of the editor that saved the file, and no part of what it says. */
export async function readSmallFile(path: string): Promise<string> {
  const info = await stat(path).catch(() => null);
  if (!info || info.isDirectory()) throw new AssayError("NOT_FOUND", `There is no file ${path}.`);
  if (info.size > LIMITS.valueBytes) {
    throw new AssayError("LIMIT_EXCEEDED", `${path} is over the limit of ${formatBytes(LIMITS.valueBytes)}.`);
  }
  return (await readTextFile(path)).replaceAll(/\r\n?/g, "\n");
}

export function besideSource({ file }: StudySource, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path);
}

export function describePath(path: Path, message: string): string {
  const keys = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return keys ? `${keys.slice(1)}: ${message}` : message;
}

/** Where the deepest part of `path` that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key) === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

function keepIntegers(_key: unknown, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : JSON.rawJSON(String(value));
}

function firstError({ errors, warnings }: Document): Trap | undefined {
  const [error] = [...errors, ...warnings];
  const fix = error && (YAML_FIXES[error.code] ?? "If this is text, put it in quotes.");
  return error && { offset: error.pos[0], message: `${error.message}. ${fix}` };
}

export async function readSource(file: string): Promise<StudySource> {
  const lineCounter = new LineCounter();
  const text = await readSmallFile(file);
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    intAsBigInt: true,
    logLevel: "error",
    uniqueKeys: (a, b) => isScalar(a) && asTyped(a) !== "<<" && asTyped(a) === asTyped(b),
  });
  const at = (offset: number, message: string) =>
    new AssayError("BAD_INPUT", `${file}:${lineCounter.linePos(offset).line}: ${message}`);

  const trap = findStraySpace(text, document) ?? firstError(document) ?? findTrap(text, document);
  if (trap) throw at(trap.offset, trap.message);
  keepNamesAsTyped(document);
  return {
    file,
    content: document.toJS({ reviver: keepIntegers }),
    mistake: (path, message) => at(offsetOf(document, path), describePath(path, message)),
  };
}
