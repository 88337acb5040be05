/** An image is a value that is a data URL, or a reference to one that is stored. A provider is only ever given the first. */
import { AssayError } from "../base/errors.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import type { ChatMessage, ImagePart } from "../base/shapes.ts";
import { isReference, MEDIA_TYPE, SIGNATURES, splitAtImagesWhere } from "./image-references.ts";

const IMAGE_START = new RegExp(`^data:(${MEDIA_TYPE});base64,`);

export const isImage = (text: string) => /^data:image\/[\w.+-]+[;,]/.test(text) || isReference(text);

export function requireImageSize(name: string, byteCount: number): void {
  if (byteCount <= LIMITS.imageBytes) return;
  throw new AssayError(
    "LIMIT_EXCEEDED",
    `${name} is over the limit of ${formatBytes(LIMITS.imageBytes)} for an image. Scale it down.`,
  );
}

/** By the content, since a provider refuses an image whose stated type is not its real one. */
export function requireImageType(name: string, bytes: Buffer): string {
  const [type] = Object.entries(SIGNATURES).find(([, start]) => start.test(bytes.toString("latin1", 0, 12))) ?? [];
  if (type) return `image/${type}`;
  throw new AssayError("BAD_INPUT", `${name} is no PNG, JPEG, GIF or WebP image. Convert it.`);
}

export type ContentPart = string | ImagePart;

export function imageData(url: string): { mediaType: string; data: string } {
  const [start = "", mediaType = ""] = IMAGE_START.exec(url) ?? [];
  return { mediaType, data: url.slice(start.length) };
}

export function imagePart(url: string): ImagePart {
  const { mediaType, data } = imageData(url);
  if (isReference(url) || (mediaType && data && !/[^A-Za-z0-9+/=]/.test(data))) return { url };
  const fix = "Give a PNG, JPEG, GIF or WebP as data:image/png;base64,... Assay fetches no URL.";
  throw new AssayError("BAD_INPUT", `An image cannot be read. ${fix}`);
}

export function messageOf(role: ChatMessage["role"], parts: readonly ContentPart[]): ChatMessage {
  const message: ChatMessage = { role, content: "" };
  for (const part of parts) {
    if (typeof part === "string") message.content += part;
    else (message.images ??= []).push({ at: message.content.length, ...part });
  }
  if (!message.images || role === "USER") return message;
  throw new AssayError("BAD_INPUT", `An image is in a ${role.toLowerCase()} message. Move it to a user message.`);
}

/** Its texts and images, in order. Blank text beside an image or a call is left out, since Anthropic refuses it. */
export function contentParts({ content, images = [], toolCalls }: ChatMessage): ContentPart[] {
  if (images.length === 0 && !toolCalls) return [content];
  const parts = images.flatMap(({ at, ...image }, index) => [content.slice(images[index - 1]?.at ?? 0, at), image]);
  return [...parts, content.slice(images.at(-1)?.at ?? 0)].filter((part) => typeof part !== "string" || part.trim());
}

/** Names each image in the text by its number in `known`, to which it adds those that are new. */
export function takeImages(text: string, known: string[]): string {
  const nameOf = (url: string) => `[image ${known.indexOf(url) + 1 || known.push(url)}]`;
  return splitAtImagesWhere(text, () => true)
    .map((piece, at) => (at % 2 ? nameOf(piece) : piece))
    .join("");
}
