/** Turns a packed file into text on disk, which the streaming readers then take. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { createReadStream, createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { AssayError, type ErrorCode } from "../../base/errors.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { stopPast, unpacksPast, type Warn } from "../rows.ts";

const GZIP_START = Buffer.of(0x1f, 0x8b);

export interface Conversion {
  format: "parquet" | "workbook" | "document";
  path: string;
  rows?: string;
  sheet?: string;
}

export type ConverterMessage = { warning: string } | { refusal: { code: ErrorCode; message: string; field?: string } };

const withinLimit = stopPast(LIMITS.uploadBytes, () => unpacksPast(LIMITS.uploadBytes));

const damagedGzip = () => new AssayError("BAD_INPUT", "The gzip data is damaged. Send it again.");

export function refuseDamagedGzip(error: NodeJS.ErrnoException): never {
  throw error.code?.startsWith("Z_") ? damagedGzip() : error;
}

/** The path of the file's content. Its first bytes tell gzip, since clients compress a file and keep its name. */
export async function gunzipped(path: string, folder: string): Promise<string> {
  if (!GZIP_START.equals(await buffer(createReadStream(path, { end: 1 })))) return path;
  const target = join(folder, "gunzipped");
  const gunzip = createGunzip({ chunkSize: 1024 * 1024 });
  const { size } = await stat(path);
  await pipeline(createReadStream(path), gunzip, withinLimit, createWriteStream(target))
    .catch(refuseDamagedGzip)
    .finally(() => {
      // zlib stops at a zero byte after a member, as an interrupted write leaves, though more rows may follow it.
      if (gunzip.readableEnded && gunzip.bytesWritten < size) throw damagedGzip();
    });
  return target;
}

/**
 * The path of the file's rows as JSON Lines. The libraries for these formats hold much in memory and do not pause, so
 * they run in a process of their own, where no file can stall the server or take its memory.
 */
export async function converted(conversion: Conversion, folder: string, warn: Warn): Promise<string> {
  const { size } = await stat(conversion.path);
  if (size === 0) throw new AssayError("BAD_INPUT", "The file is empty. Save it again.", "file");
  const target = join(folder, "converted");
  const child = fork(join(import.meta.dirname, `converter${extname(import.meta.filename)}`), {
    execArgv: [`--max-old-space-size=${LIMITS.converterBytes / 2 ** 20}`],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
    env: {},
    timeout: LIMITS.converterSeconds * 1000,
    killSignal: "SIGKILL",
  });
  let refusal: AssayError | undefined;
  child.on("message", (message: ConverterMessage) => {
    if ("warning" in message) warn(message.warning);
    else refusal = new AssayError(message.refusal.code, message.refusal.message, message.refusal.field);
  });
  child.send(conversion);
  const writing = pipeline(child.stdout as Readable, withinLimit, createWriteStream(target));
  const [[exitCode]] = await Promise.all([once(child, "close"), writing]).finally(() => child.kill("SIGKILL"));
  if (refusal) throw refusal;
  if (exitCode === 0) return target;
  const limits = `${formatBytes(LIMITS.converterBytes)} of memory or ${LIMITS.converterSeconds} seconds`;
  const message = `Reading the file takes more than the limit of ${limits}. Save it as CSV or JSON Lines.`;
  throw new AssayError("LIMIT_EXCEEDED", message, "file");
}
