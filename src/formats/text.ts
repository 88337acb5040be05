import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { AssayError } from "../base/errors.ts";

const CHUNK_BYTES = 256 * 1024;
const BYTES_BEFORE = 1024;
const BYTES_AFTER = 8 * 1024;
/** chardet is sure of UTF-8 only once it has seen four characters beyond ASCII, and a file may have just one. */
const COPIES = 4;

export const isGuessed = (encoding: string) => !/^(UTF|ASCII)/.test(encoding);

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

const bytesOf = (path: string, start: number, end: number) => buffer(createReadStream(path, { start, end: end - 1 }));
const startsCharacter = (byte: number) => byte >> 6 !== 0b10;

/** The part of a file in which encodings differ: around its first byte beyond ASCII, or else its first character. */
async function sampleOf(path: string): Promise<Buffer> {
  let offset = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    if (!isAscii(chunk)) {
      const first = offset + chunk.findIndex((byte) => byte > 127);
      const [start, end] = [Math.max(first - (first % 4) - BYTES_BEFORE, 0), first + BYTES_AFTER];
      const sample = await bytesOf(path, start, end);
      return sample.length < end - start ? sample : sample.subarray(0, sample.findLastIndex(startsCharacter));
    }
    offset += chunk.length;
  }
  return bytesOf(path, 0, 4);
}

/** `open` gives the file's text, a piece at a time. */
export async function openTextFile(path: string): Promise<{ encoding: string; open: () => AsyncGenerator<string> }> {
  const { detect } = await import("chardet");
  const sample = await sampleOf(path);
  const encoding = detect(Buffer.alloc(sample.length * COPIES, sample));
  if (!encoding)
    throw new AssayError("BAD_INPUT", "The file is not text. Check that its name gives its format.", "file");
  return { encoding, open: () => decode(path, encoding) };
}

/** For a study or a prompt, where a wrong guess would go to the model with no warning. */
export async function readTextFile(path: string): Promise<string> {
  const { encoding, open } = await openTextFile(path);
  if (isGuessed(encoding)) throw new AssayError("BAD_INPUT", `${path} is not UTF-8 or UTF-16. Save it as UTF-8.`);
  return (await Array.fromAsync(open())).join("");
}
