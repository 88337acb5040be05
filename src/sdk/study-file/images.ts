/** Finds the image files that a dataset's rows name. The server reads no files, so they are sent to it. */
import { createReadStream } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { readFileRows, type FileOptions } from "../../formats/file-rows.ts";
import { IMAGE_NAME, type NamedImages } from "../../formats/image-names.ts";
import { mapTexts, referenceTo } from "../../formats/image-references.ts";
import { requireImageSize, requireImageType } from "../../formats/images.ts";

export interface ImageFiles {
  /** References, by the names in the rows. */
  named: NamedImages;
  /** By reference. */
  paths: Map<string, string>;
}

type Reading = FileOptions & { input?: string[] | undefined };

/** Most datasets name none, and looking at a text file's bytes is much quicker than reading its rows. */
async function mayNameImages(path: string): Promise<boolean> {
  if (!/\.(csv|tsv|txt|jsonl?|ndjson)$/i.test(path)) return true;
  let tail = "";
  for await (const chunk of createReadStream(path, "latin1") as AsyncIterable<string>) {
    // UTF-16 has a NUL beside each of these letters.
    if (/\.(png|jpe?g|gif|webp)/i.test((tail + chunk).replaceAll("\0", ""))) return true;
    tail = chunk.slice(-10);
  }
  return false;
}

async function findNames(path: string, { columns, header, rows, sheet, input = [] }: Reading): Promise<Set<string>> {
  const names = new Set<string>();
  const mayBeInput = (field: string) =>
    input.length === 0 || input.some((column) => `${column}.`.startsWith(`${field}.`));
  function note(text: string): string {
    if (IMAGE_NAME.test(text)) names.add(text);
    return text;
  }
  try {
    const file = { path, name: path, columns, header, rows, sheet };
    for await (const batch of readFileRows(file, { given: input, earlier: [] }, () => {})) {
      const cells = batch.flatMap(({ fields }) => Object.entries(fields));
      for (const [field, value] of cells) if (mayBeInput(field)) mapTexts(value, note);
    }
  } catch (error) {
    // The server reads the file too, and says what is wrong with it.
    if (!(error instanceof AssayError)) throw error;
  }
  return names;
}

/** Null outside the folder, so that a dataset from elsewhere cannot have the user's other files sent to a provider. */
async function fileIn(folder: string, name: string): Promise<string | null> {
  const path = await realpath(join(folder, name)).catch(() => "");
  return path.startsWith(join(folder, sep)) && (await stat(path)).isFile() ? path : null;
}

/** It holds one file at a time. */
export async function findImageFiles(datasetFile: string | null, reading: Reading): Promise<ImageFiles> {
  const found: ImageFiles = { named: {}, paths: new Map() };
  if (datasetFile === null || !(await mayNameImages(datasetFile))) return found;
  const folder = await realpath(dirname(datasetFile));
  for (const name of await findNames(datasetFile, reading)) {
    const path = await fileIn(folder, name);
    if (path === null) continue;
    requireImageSize(path, (await stat(path)).size);
    const bytes = await readFile(path);
    const reference = referenceTo(requireImageType(path, bytes), bytes);
    found.named[name] = reference;
    found.paths.set(reference, path);
  }
  return found;
}
