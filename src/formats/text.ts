import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { AssayError } from "../base/errors.ts";

const SAMPLE_BYTES = 4 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

/**
 * The encodings that the detector may choose, by its names and the decoder's. Other single-byte code pages are left
 * out: on a short file the detector cannot tell them from Windows-1252.
 */
const ENCODINGS = new Map<string, string>([
  ["ascii", "UTF-8"],
  ["utf-8", "UTF-8"],
  ["utf-8-sig", "UTF-8"],
  ["utf-16", "UTF-16LE"],
  ["utf-16-le", "UTF-16LE"],
  ["utf-16-be", "UTF-16BE"],
  ["cp1252", "Windows-1252"],
  ["cp932", "Shift_JIS"],
  ["cp949", "CP949"],
  ["gb18030", "GB18030"],
]);

function unreadable(cause: string): AssayError {
  const fix = 'Save it as UTF-8 with a byte-order mark ("CSV UTF-8" in Excel).';
  return new AssayError("BAD_INPUT", `The file ${cause}. ${fix}`, "file");
}

async function* decode(path: string, encoding: string): AsyncGenerator<string> {
  const { getDecoder } = await import("iconv-lite");
  const decoder = getDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) yield decoder.write(chunk);
    yield decoder.end() ?? "";
  } catch (error) {
    throw error instanceof TypeError ? unreadable(`starts as ${encoding}, but some of its bytes are not`) : error;
  }
}

/** A file's text, a piece at a time. */
export async function openTextFile(path: string): Promise<{ encoding: string; chunks: AsyncGenerator<string> }> {
  // Loaded on first use, because its models take 50 MB.
  const { chardet } = await import("jschardet");
  const sample = await buffer(createReadStream(path, { end: SAMPLE_BYTES }));
  const includeEncodings = [...ENCODINGS.keys()];
  const detected = chardet.detect(sample, { includeEncodings, maxBytes: SAMPLE_BYTES, compatNames: false });
  const encoding = ENCODINGS.get(String(detected.encoding));
  if (!encoding) throw unreadable(`looks like ${detected.mimeType}, not text`);
  return { encoding, chunks: decode(path, encoding) };
}

export async function readTextFile(path: string): Promise<string> {
  const { chunks } = await openTextFile(path);
  return (await Array.fromAsync(chunks)).join("");
}
