/** Receives a form with one file. The file goes to disk first, since the fields that say how to read it may follow it. */
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { AssayError } from "../base/errors.ts";
import { formatBytes, LIMITS, MIB } from "../base/limits.ts";
import type { DatasetFile } from "../formats/file-rows.ts";
import { stopPast } from "../formats/rows.ts";

/** Room for the names of some 50,000 images. */
const USUAL_FIELD_BYTES = 8 * MIB;

export interface Upload {
  fields: URLSearchParams;
  file: DatasetFile & { mediaType: string };
}

type Form = Pick<Upload, "fields"> & Partial<Upload>;

function tooLarge(): AssayError {
  const message = `A file may hold ${formatBytes(LIMITS.uploadBytes)} at most. Split it into several datasets.`;
  return new AssayError("LIMIT_EXCEEDED", message, "file");
}

const withinUploadLimit = stopPast(LIMITS.uploadBytes, tooLarge);

async function receive(request: Request, path: string, mostFieldBytes: number): Promise<Form> {
  const contentType = request.headers.get("content-type") ?? "";
  if (!request.body || !/^multipart\/form-data(;.*)?; *boundary=/i.test(contentType)) {
    throw new AssayError("BAD_INPUT", "Send a multipart form, as curl -F name=support -F file=@support.csv does.");
  }
  if (Number(request.headers.get("content-length")) > LIMITS.uploadBytes + mostFieldBytes) throw tooLarge();

  const form = new Busboy({ headers: { "content-type": contentType }, limits: { fieldSize: mostFieldBytes + 1 } });
  const fields = new URLSearchParams();
  let fieldBytes = 0;
  let file: Upload["file"] | undefined;
  let spooled: Promise<unknown> | undefined;
  let refusal: Error | undefined;
  const stop = new AbortController();
  function refuse(error: Error) {
    refusal ??= error;
    stop.abort();
  }

  form.on("field", (name, value) => {
    fields.append(name, value);
    fieldBytes += 1 + Buffer.byteLength(name + value);
    if (fieldBytes <= mostFieldBytes) return;
    const message = `A form's fields may hold ${formatBytes(mostFieldBytes)} at most. Send the data as a file: -F file=@data.csv.`;
    refuse(new AssayError("LIMIT_EXCEEDED", message));
  });
  form.on("file", (field, stream, name, _encoding, mediaType) => {
    stream.on("error", () => stop.abort());
    if (file || field !== "file")
      return refuse(new AssayError("BAD_INPUT", "Send one file, in the field named file.", "file"));
    file = { path, name: name ?? "", mediaType };
    const writing = pipeline(stream, withinUploadLimit, createWriteStream(path), { signal: stop.signal });
    spooled = writing.catch((error: Error) => {
      // The limit, or the disk. Anything else is the form breaking off.
      if (error instanceof AssayError || "syscall" in error) refuse(error);
    });
  });

  // Cancelling the body would close the socket before a refusal is sent.
  await pipeline(request.body.values({ preventCancel: true }), form, { signal: stop.signal }).catch(() => stop.abort());
  await spooled;
  if (stop.signal.aborted)
    throw refusal ?? new AssayError("BAD_INPUT", "The form is malformed or was cut short. Send it again.");
  return { fields, file };
}

/** The file is deleted when `work` ends. */
export async function withForm<Result>(
  request: Request,
  mostFieldBytes: number,
  work: (form: Form) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "assay-upload-"));
  try {
    return await work(await receive(request, join(folder, "file"), mostFieldBytes));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** `withForm`, for a form that must have a file. */
export function withUpload<Result>(request: Request, work: (upload: Upload) => Promise<Result>): Promise<Result> {
  return withForm(request, USUAL_FIELD_BYTES, ({ fields, file }) => {
    if (file) return work({ fields, file });
    throw new AssayError("BAD_INPUT", "The form has no file. Add one, as curl -F file=@support.csv does.", "file");
  });
}
