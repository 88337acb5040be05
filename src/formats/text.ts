import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { AssayError } from "../base/errors.ts";

const SAMPLE_BYTES = 4 * 1024 * 1024;
const GUESS_BYTES = 64 * 1024;
/** Below this, the detector's choice rests on a stray accent or two, which fit many code pages. */
const LEAST_CONFIDENCE = 0.1;
const CHUNK_BYTES = 256 * 1024;

export const isGuessed = (encoding: string) => !encoding.startsWith("UTF");

async function* decode(path: string, encoding: string): AsyncGenerator<string> {
  const { getDecoder } = await import("iconv-lite");
  try {
    const decoder = getDecoder(encoding, { fatal: true });
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) yield decoder.write(chunk);
    yield decoder.end() ?? "";
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw error;
    const fix = 'Save it as UTF-8 ("CSV UTF-8" in Excel).';
    throw new AssayError("BAD_INPUT", `The file starts as ${encoding}, but some of its bytes are not. ${fix}`, "file");
  }
}

/** UTF-8 is never left to the guess: the detector's models take 50 MB, and it takes a file that starts `BMI,` for an image. */
async function encodingOf(path: string): Promise<string> {
  const start = await buffer(createReadStream(path, { end: SAMPLE_BYTES, highWaterMark: CHUNK_BYTES }));
  const sample = start.length > SAMPLE_BYTES ? start.subarray(0, start.lastIndexOf("\n") + 1) : start;
  // Without a byte-order mark, UTF-16 may be valid UTF-8 too.
  if (isUtf8(sample) && !sample.subarray(0, 2).includes(0)) return "UTF-8";
  const { chardet } = await import("jschardet");
  // It learns nothing from the ASCII that a file starts with.
  const from = Math.max(start.findIndex((byte) => byte > 127) - 1024, 0) & ~3;
  const options = { encodingEra: chardet.EncodingEra.MODERN_WEB, preferSuperset: true };
  const { encoding, confidence } = chardet.detect(start.subarray(from, from + GUESS_BYTES), options);
  // The detector has one name for both byte orders, which the decoder takes for little-endian.
  if (encoding === "UTF-16" && start[0] === 0xfe) return "UTF-16BE";
  return encoding !== null && confidence >= LEAST_CONFIDENCE ? encoding : "Windows-1252";
}

/** `open` gives the file's text, a piece at a time. */
export async function openTextFile(path: string): Promise<{ encoding: string; open: () => AsyncGenerator<string> }> {
  const encoding = await encodingOf(path);
  return { encoding, open: () => decode(path, encoding) };
}

/** For a study or a prompt, where a wrong guess would go to the model with no warning. */
export async function readTextFile(path: string): Promise<string> {
  const { encoding, open } = await openTextFile(path);
  if (isGuessed(encoding)) throw new AssayError("BAD_INPUT", `${path} is not UTF-8 or UTF-16. Save it as UTF-8.`);
  return (await Array.fromAsync(open())).join("");
}
