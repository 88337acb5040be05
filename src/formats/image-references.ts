/** A stored example holds a reference, `assay:image/png;sha256,...`, where it was given a data URL. */
import { hash } from "node:crypto";
import { isJsonObject, orderedObject, type Json, type JsonObject } from "../base/json.ts";

/** How each kind of file starts. SVG is none of them: it can hold a script, and no provider takes it. */
export const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

export const MEDIA_TYPE = `image/(?:${Object.keys(SIGNATURES).join("|")})`;
/** In place of the type, where base64 stood alone, as it does in a part of Anthropic's messages. */
const BARE = "base64";
const REFERENCE = `assay:(?:${MEDIA_TYPE}|${BARE});sha256,[0-9a-f]{64}`;
const IMAGE_START = new RegExp(`data:${MEDIA_TYPE};base64,[A-Za-z0-9+/]|${REFERENCE}`, "g");
const END_OF_BASE64 = /(?![A-Za-z0-9+/])=*/g;

const WHOLE_REFERENCE = new RegExp(`(?<=^|")(${REFERENCE})(?=$|\\\\*")`);
const END_OF_VALUE = /$|\\*"/y;
const ONLY_A_REFERENCE = new RegExp(`^${REFERENCE}$`);

export const isReference = (text: string) => ONLY_A_REFERENCE.test(text);
export const hashIn = (reference: string) => reference.slice(-64);
export const referenceTo = (mediaType: string, bytes: Buffer) => `assay:${mediaType};sha256,${hash("sha256", bytes)}`;

function endOf(pattern: RegExp, text: string, from: number): number | null {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : null;
}

/**
 * Every second piece is an image. No pattern spans its base64: V8 stops optimising patterns in a process that has
 * compiled many, and one that did would then overflow on a few megabytes.
 */
export function splitAtImagesWhere(text: string, counts: (start: number, end: number) => boolean): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: head, index: start } of text.matchAll(IMAGE_START)) {
    const headEnd = start + head.length;
    const end = isReference(head) ? headEnd : (endOf(END_OF_BASE64, text, headEnd) ?? text.length);
    if (start < from || !counts(start, end)) continue;
    pieces.push(text.slice(from, start), text.slice(start, end));
    from = end;
  }
  return [...pieces, text.slice(from)];
}

/** Every second piece is an image: the whole text, or a value in a text that is JSON, as a CSV cell may be. */
export function splitAtImages(text: string): string[] {
  if (!/^(?:data:image|assay:|\s*[[{])/.test(text)) return [text];
  return splitAtImagesWhere(
    text,
    (start, end) => (text[start - 1] ?? '"') === '"' && endOf(END_OF_VALUE, text, end) !== null,
  );
}

/** For JSON or CSV text. Every second piece is a reference. */
export function splitAtReferences(text: string): string[] {
  return text.includes(";sha256,") ? text.split(WHOLE_REFERENCE) : [text];
}

/** What the reference stands for, exactly as it was given. */
export function restoreImage(reference: string, bytes: Buffer): string {
  const mediaType = reference.slice("assay:".length, reference.indexOf(";"));
  return (mediaType === BARE ? "" : `data:${mediaType};base64,`) + bytes.toString("base64");
}

/** How much longer an example is with that image in it than with its reference. */
export const addedBytes = (imageBytes: number) => Math.ceil(imageBytes / 3) * 4 - 65;

type Replace = (text: string, key: string, holder: JsonObject | null) => string;

/** The argument itself where nothing in it changes. A list's items have the list's key. */
export function mapTexts(value: Json, replace: Replace, key = "", holder: JsonObject | null = null): Json {
  if (typeof value === "string") return replace(value, key, holder);
  if (Array.isArray(value)) {
    const items = value.map((item) => mapTexts(item, replace, key));
    return items.every((item, at) => item === value[at]) ? value : items;
  }
  if (!isJsonObject(value)) return value;
  let changes: Map<string, Json> | undefined;
  for (const name in value) {
    const item = mapTexts(value[name] as Json, replace, name, value);
    if (item !== value[name]) (changes ??= new Map()).set(name, item);
  }
  return changes
    ? orderedObject(Object.entries(value).map(([name, item]) => [name, changes.get(name) ?? item]))
    : value;
}

function mapImages(text: string, replace: (image: string) => string): string {
  const pieces = splitAtImages(text);
  return pieces.length === 1 ? text : pieces.map((piece, at) => (at % 2 ? replace(piece) : piece)).join("");
}

export function mapReferences(value: Json, replace: (reference: string) => string): Json {
  return mapTexts(value, (text) => mapImages(text, (image) => (isReference(image) ? replace(image) : image)));
}

/** In order, and each as often as it occurs. */
export function referencesIn(value: Json): string[] {
  const references: string[] = [];
  mapReferences(value, (reference) => {
    references.push(reference);
    return reference;
  });
  return references;
}

/**
 * Replaces images with references, and puts their base64 in `taken` by hash. Base64 that is not in its canonical form
 * stays inline, since it could not be restored exactly.
 */
export function toReferences(value: Json, taken = new Map<string, string>()): Json {
  function take(mediaType: string, data: string): string | null {
    const bytes = Buffer.from(data, "base64");
    if (bytes.length === 0 || bytes.toString("base64") !== data) return null;
    const reference = referenceTo(mediaType, bytes);
    taken.set(hashIn(reference), data);
    return reference;
  }
  function takeUrl(url: string): string {
    if (isReference(url)) return url;
    return take(url.slice("data:".length, url.indexOf(";")), url.slice(url.indexOf(",") + 1)) ?? url;
  }
  return mapTexts(value, (text, key, holder) => {
    const mediaType = key === "data" && holder?.["media_type"];
    return (
      (typeof mediaType === "string" && mediaType.startsWith("image/") && take(BARE, text)) || mapImages(text, takeUrl)
    );
  });
}
