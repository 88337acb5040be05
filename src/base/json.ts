/** JSON that keeps what users gave: the order of keys, and integers beyond 2^53. `JSON.stringify` writes it back. */
import { randomUUID } from "node:crypto";
import { AssayError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** A number that a double cannot hold, or whose spelling matters, kept as its source text. */
export interface RawNumber {
  readonly rawJSON: string;
}
export type JsonObject = { [key: string]: Json };
export type Json = null | boolean | number | string | RawNumber | Json[] | JsonObject;

declare global {
  interface JSON {
    rawJSON(text: string): RawNumber;
    isRawJSON(value: unknown): value is RawNumber;
    parse(text: string, reviver: (key: string, value: Json, context: { source: string }) => Json): Json;
  }
}

export function isJsonObject(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || (prototype === null && !JSON.isRawJSON(value));
}

/** `Object.fromEntries`, except that keys such as "2024" stay where they were given: a plain object sorts them first. */
export function orderedObject<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  const object = Object.fromEntries(entries);
  if (Object.keys(object).every((key, index) => key === entries[index]?.[0])) return object;
  const keys = [...new Set(entries.map(([key]) => key))];
  return new Proxy(Object.freeze(object), { ownKeys: () => keys });
}

/**
 * `JSON.parse` would move a key such as "2024" to the front. So each gets `KEY_MARK` before parsing, and loses it
 * after.
 */
const INTEGER_KEY = /([{,]\s*")(?=\d+"\s*:)/g;
/**
 * What plain `JSON.parse` may change: an integer key, a number of 16 digits, or an exponent of three. Starting at a digit
 * lets the search skip quickly through words.
 */
const NEEDS_CARE = /\d(?:(?="\s*:)(?<=[{,]\s*"\d+)|(?<![\w.]\d)\d{15}|[eE]\+?\d{3}(?!\w))/;
const KEY_MARK = randomUUID();

function restore(_key: string, value: Json, context: { source: string }): Json {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    const isExact = Number.isFinite(value) && (/e/i.test(context.source) || String(value) === context.source);
    return isExact ? value : JSON.rawJSON(context.source);
  }
  if (!isJsonObject(value)) return value;
  return orderedObject(Object.entries(value).map(([key, item]) => [key.replace(KEY_MARK, ""), item]));
}

/** Throws as `JSON.parse` does. */
export function parseJson(text: string): Json {
  const plain: Json = JSON.parse(text);
  return NEEDS_CARE.test(text) ? JSON.parse(text.replace(INTEGER_KEY, `$1${KEY_MARK}`), restore) : plain;
}

/** A trailing zero or an exponent. A fraction of over 15 digits is PostgreSQL's division, not a user's. */
const SPELLED = /\.\d{0,14}0(?!\d)|\d[eE]\+?\d/;
const HAS_SPELLED = /\d(?=[.eE])(?<=(?:^|[:,[])\s*-?\d+)(?:\.\d{0,14}0|(?:\.\d+)?[eE]\+?\d+)\s*(?:[,\]}]|$)/;
const NEEDS_SPELLED_CARE = new RegExp(`${NEEDS_CARE.source}|${HAS_SPELLED.source}`);

function restoreSpelled(key: string, value: Json, context: { source: string }): Json {
  const isSpelled = typeof value === "number" && String(value) !== context.source && SPELLED.test(context.source);
  return isSpelled ? JSON.rawJSON(context.source) : restore(key, value, context);
}

/**
 * For examples and outputs: `parseJson`, which also keeps a number such as 4.0 or 1.50 as it was written. Python tells
 * 4.0 from 4, so a script would otherwise score other values than it stored.
 */
export function parseSpelledJson(text: string): Json {
  // One string, as most outputs are, holds no number to search for.
  if (text.startsWith('"') || !NEEDS_SPELLED_CARE.test(text)) return JSON.parse(text);
  return JSON.parse(text.replace(INTEGER_KEY, `$1${KEY_MARK}`), restoreSpelled);
}

/** The value as `parseJson` would give it, for comparing by value. It is the argument itself where nothing changes. */
export function withoutSpelling<T extends Json | object>(value: T): T {
  return hasRawNumber(value) ? (parseJson(JSON.stringify(value)) as T) : value;
}

/** `value`, in which each number that is unchanged from `before` is spelled as it was. Most clients cannot send 4.0. */
export function withSpellingOf(before: Json | undefined, value: Json): Json {
  if (before === undefined || !hasRawNumber(before)) return value;
  const textOf = (item: Json) => JSON.stringify(withoutSpelling(item));
  if (Array.isArray(before) && Array.isArray(value)) {
    const byText = Map.groupBy(before.toReversed(), textOf);
    return value.map((item, at) => withSpellingOf(byText.get(textOf(item))?.pop() ?? before[at], item));
  }
  if (isJsonObject(before) && isJsonObject(value)) {
    return orderedObject(Object.entries(value).map(([key, item]) => [key, withSpellingOf(before[key], item)]));
  }
  return textOf(before) === JSON.stringify(value) ? before : value;
}

function hasRawNumber(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(hasRawNumber);
  if (Object.getPrototypeOf(value) === null && JSON.isRawJSON(value)) return true;
  for (const key in value) if (hasRawNumber((value as Record<string, unknown>)[key])) return true;
  return false;
}

function orUndefined(parse: (text: string) => Json) {
  return (text: string): Json | undefined => {
    try {
      return parse(text);
    } catch {
      return undefined;
    }
  };
}

/** These give undefined where the text is not JSON. */
export const tryParseJson = orUndefined(parseJson);
export const tryParseSpelledJson = orUndefined(parseSpelledJson);

/** A string as it is, and anything else as JSON. */
export function toText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function nestedTooDeep(): AssayError {
  return new AssayError("LIMIT_EXCEEDED", `JSON may nest ${LIMITS.jsonDepth} levels deep at most. Flatten the value.`);
}

/** Nearly everything is, and this finds that out without copying anything. */
function isStorable(value: unknown, depth: number): boolean {
  if (typeof value === "string") return value.isWellFormed() && !value.includes("\0");
  if (!Array.isArray(value) && !isJsonObject(value)) return true;
  if (depth === 0) throw nestedTooDeep();
  if (Array.isArray(value)) return value.every((item) => isStorable(item, depth - 1));
  for (const key in value) if (!isStorable(key, 0) || !isStorable(value[key], depth - 1)) return false;
  return true;
}

function replaceUnstorable(value: unknown, depth: number): unknown {
  if (typeof value === "string") return value.toWellFormed().replaceAll("\0", "\uFFFD");
  if (!Array.isArray(value) && !isJsonObject(value)) return value;
  if (depth === 0) throw nestedTooDeep();
  if (Array.isArray(value)) return value.map((item) => replaceUnstorable(item, depth - 1));
  return orderedObject(
    Object.entries(value).map(([key, item]) => [toStorable(key), replaceUnstorable(item, depth - 1)]),
  );
}

/**
 * Turns what PostgreSQL cannot hold, NUL and lone surrogates, into U+FFFD, and refuses nesting past the limit.
 * The result is the argument itself where nothing had to change.
 */
export function toStorable<T>(value: T): T {
  return isStorable(value, LIMITS.jsonDepth) ? value : (replaceUnstorable(value, LIMITS.jsonDepth) as T);
}

/** Whether its texts, keys and items come to more than so many characters. It looks no further than that. */
export function isLongerThan(value: unknown, characters: number): boolean {
  if (typeof value === "string") return value.length > characters;
  let left = characters;
  const unseen = [value];
  while (unseen.length > 0 && left >= 0) {
    const next = unseen.pop();
    if (typeof next === "string") left -= next.length;
    else if (Array.isArray(next)) {
      left -= next.length;
      if (left >= 0) for (const item of next) unseen.push(item);
    } else if (typeof next === "object") {
      for (const key in next) {
        left -= 2 + key.length;
        unseen.push((next as Record<string, unknown>)[key]);
      }
    }
  }
  return left < 0;
}
