/** An image is stored once by its content. It comes inside an example, or ahead of those that will refer to it. */
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import { mapParts, type GivenExample } from "../../formats/example.ts";
import { addedBytes, hashIn, isReference, referenceTo, toReferences } from "../../formats/image-references.ts";
import { requireImageSize, requireImageType } from "../../formats/images.ts";
import { chooseProject, requireRole } from "../access/permissions.ts";
import { findProject } from "../access/projects.ts";
import type { Context } from "../context.ts";
import type { Asset } from "./assets.ts";
import { encodeExample, fingerprintSql } from "./encode-example.ts";
import { referencesOf } from "./read-images.ts";

const IMAGES_LOCK = 0x49_4d_47_53;

/**
 * Held while images are linked to examples or erased, so that a new link never leads to an erased image. Take it after
 * `lockAsset`.
 */
export async function lockImages(tx: Db, projectId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${IMAGES_LOCK}, ${projectId})`.execute(tx.kysely);
}

/** `images` holds base64, by hash. */
async function insertImages(db: Db, projectId: number, images: ReadonlyMap<string, string>): Promise<void> {
  if (images.size === 0) return;
  await sql`
    insert into image (sha256, project_id, bytes)
    select sha256, ${projectId}, decode(data, 'base64')
    from unnest(${[...images.keys()]}::text[], string_to_array(${[...images.values()].join()}, ',')) as given(sha256, data)
    on conflict do nothing`.execute(db.kysely);
}

/** The size in bytes of each image that the project has, by hash. */
async function readSizes(db: Db, projectId: number, references: readonly string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ hash: string; size: number }>`
    select hash, size from unnest(${[...new Set(references.map(hashIn))]}::text[]) as hash, lateral (
      select octet_length(bytes) as size from image where (sha256, project_id) = (hash, ${projectId}) offset 0
    ) as image`.execute(db.kysely);
  return new Map(rows.map(({ hash, size }) => [hash, size]));
}

/**
 * The examples that the dataset already has with their data URLs inline, as the first release stored them. They are
 * left in that form, so that they keep their rows and ids.
 */
async function findStoredWhole(tx: Db, datasetId: number, examples: GivenExample[]): Promise<Set<GivenExample>> {
  const { rows } = await sql<{ number: number }>`
    select number::int from unnest(${examples.map((each) => encodeExample(each).hash)}::uuid[]) with ordinality as given(hash, number)
    where exists (select from example where (fingerprint, dataset_id) = (${fingerprintSql(sql`1`)}, ${datasetId}) offset 0)
  `.execute(tx.kysely);
  return new Set(rows.flatMap(({ number }) => examples[number - 1] ?? []));
}

function lacksImage({ place }: GivenExample, reference: string): AssayError {
  const cause = `${place} refers to an image that the project does not have, or no longer: ${reference}.`;
  return new AssayError("CONFLICT", `${cause} Send the image again, or give it as a data URL.`, "images");
}

/**
 * Every example passes here on its way in, and leaves with references for its images.
 * `isTrial` is for a transaction that will be rolled back, whose images need not have been sent.
 */
export async function storeImages(
  tx: Db,
  dataset: Pick<Asset, "id" | "projectId">,
  given: GivenExample[],
  isTrial = false,
): Promise<GivenExample[]> {
  const taken = new Map<string, string>();
  const pairs = given.map((whole) => ({ whole, brief: mapParts(whole, (part) => toReferences(part, taken)) }));
  const withData = pairs.filter(({ whole, brief }) => whole !== brief).map(({ whole }) => whole);
  const storedWhole = withData.length > 0 ? await findStoredWhole(tx, dataset.id, withData) : null;
  const examples = pairs.map(({ whole, brief }) => (storedWhole?.has(whole) ? whole : brief));
  const references = examples.flatMap(referencesOf);
  if (references.length === 0) return examples;

  await lockImages(tx, dataset.projectId);
  const sizes = await readSizes(tx, dataset.projectId, references);
  const lacking = new Set(references.map(hashIn)).difference(sizes);
  const added = new Map([...taken].filter(([hash]) => lacking.has(hash)));
  await insertImages(tx, dataset.projectId, added);
  for (const [hash, data] of added) sizes.set(hash, Buffer.byteLength(data, "base64"));
  return examples.map((example) => {
    let imageBytes = 0;
    for (const reference of referencesOf(example)) {
      const size = sizes.get(hashIn(reference));
      if (size === undefined && !isTrial) throw lacksImage(example, reference);
      imageBytes += addedBytes(size ?? 0);
    }
    return { ...example, imageBytes };
  });
}

interface ProjectChoice {
  projectId?: string | undefined;
  /** Its name. */
  project?: string | undefined;
}

function projectOf(ctx: Context, { project, projectId }: ProjectChoice): Promise<number> {
  requireRole(ctx, "EDITOR");
  return project === undefined ? chooseProject(ctx, projectId) : findProject(ctx, project);
}

/** Gives the reference that examples use for the image. */
export async function uploadImage(ctx: Context, choice: ProjectChoice, read: () => Promise<Buffer>): Promise<string> {
  const projectId = await projectOf(ctx, choice);
  const bytes = await read();
  requireImageSize("The file", bytes.length);
  const reference = referenceTo(requireImageType("The file", bytes), bytes);
  await insertImages(ctx.db, projectId, new Map([[hashIn(reference), bytes.toString("base64")]]));
  return reference;
}

export const referencesSchema = z.object({
  references: z.array(z.string().refine(isReference, "Give assay:image/png;sha256, and the file's hash.")),
});

export async function findMissingImages(ctx: Context, choice: ProjectChoice, input: z.input<typeof referencesSchema>) {
  const projectId = await projectOf(ctx, choice);
  const { references } = validate(referencesSchema, input);
  const sizes = await readSizes(ctx.db, projectId, references);
  return references.filter((reference) => !sizes.has(hashIn(reference)));
}
