/** Sends the image files that a project lacks, ahead of the dataset that refers to them. */
import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import { AssayError } from "../../base/errors.ts";
import type { ImageFiles } from "../study-file/images.ts";
import { request, type Client } from "./client.ts";

const AT_ONCE = 3;

interface Options {
  /** A project's name. */
  project?: string | undefined;
  /** Called first where there is something to send, so that a mistake is not found only after gigabytes. */
  check?: () => Promise<unknown>;
}

async function sendMissing(client: Client, { paths }: ImageFiles, { project, check }: Options): Promise<void> {
  const query = project === undefined ? "" : `?${new URLSearchParams({ project }).toString()}`;
  const response = await request(client, `/api/v1/images/missing${query}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ references: [...paths.keys()] }),
  });
  const { references } = (await response.json()) as { references: string[] };
  if (references.length > 0) await check?.();
  const limit = pLimit(AT_ONCE);
  const sent = limit.map(references, async (reference) => {
    const body = await readFile(paths.get(reference) ?? "");
    await (await request(client, `/api/v1/images${query}`, { method: "POST", body })).arrayBuffer();
  });
  await sent.finally(() => limit.clearQueue());
}

/**
 * Sends the missing images, and then calls `upload`. It tries once more on a conflict, since deleting another dataset
 * may meanwhile have erased an image that the project had.
 */
export async function afterImages<Reply>(
  client: Client,
  images: ImageFiles,
  options: Options,
  upload: () => Promise<Reply>,
) {
  if (images.paths.size === 0) return upload();
  await sendMissing(client, images, options);
  return upload().catch(async (error: unknown) => {
    if (!(error instanceof AssayError) || error.code !== "CONFLICT") throw error;
    await sendMissing(client, images, { project: options.project });
    return upload();
  });
}
