/** Phoenix's Python client and OTLP exporters may compress what they send. Limits apply to the bytes that come out. */
import { createReadStream, createWriteStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { createGunzip, gunzip } from "node:zlib";
import { AssayError } from "../../base/errors.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { withinUploadLimit } from "../multipart.ts";
import { readBody } from "../request.ts";

const GZIP_START = Buffer.of(0x1f, 0x8b);

function refuse(error: NodeJS.ErrnoException): never {
  if (error.code === "ERR_BUFFER_TOO_LARGE") {
    throw new AssayError(
      "LIMIT_EXCEEDED",
      `A request body may hold ${formatBytes(LIMITS.requestBytes)} at most, decompressed.`,
    );
  }
  throw error.code?.startsWith("Z_") ? new AssayError("BAD_INPUT", "The gzip data is damaged. Send it again.") : error;
}

export async function decompressedRequest(request: Request): Promise<Request> {
  if (request.headers.get("content-encoding") !== "gzip") return request;
  const body = await promisify(gunzip)(await readBody(request), { maxOutputLength: LIMITS.requestBytes }).catch(refuse);
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  return new Request(request.url, { method: request.method, headers, body });
}

/** The form parser does not show a part's Content-Encoding, so the file's first bytes stand in for it. */
export async function decompressedFile(path: string): Promise<string> {
  if (!GZIP_START.equals(await buffer(createReadStream(path, { end: 1 })))) return path;
  const plainPath = `${path}.plain`;
  await pipeline(createReadStream(path), createGunzip(), withinUploadLimit, createWriteStream(plainPath)).catch(refuse);
  return plainPath;
}
