/** Puts images back where examples refer to them. A reference whose image has just been deleted stays as it is. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { Json } from "../../base/json.ts";
import type { ExampleContent } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import { EXAMPLE_PARTS, mapParts } from "../../formats/example.ts";
import {
  hashIn,
  mapReferences,
  referencesIn,
  restoreImage,
  splitAtReferences,
} from "../../formats/image-references.ts";
import { isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";

/** A reference that is given twice is read twice, so that a request is charged for all the memory of its answer. */
async function selectImages(db: Db, inProject: RawBuilder<unknown>, references: readonly string[]) {
  if (references.length === 0) return [];
  const { rows } = await sql<{ reference: string; bytes: Buffer }>`
    select reference, bytes from unnest(${references}::text[], ${references.map(hashIn)}::text[]) as wanted(reference, hash),
      lateral (select bytes from image where sha256 = hash and ${inProject} limit 1) as image`.execute(db.kysely);
  return rows;
}

async function readRestored(db: Db, inProject: RawBuilder<unknown>, references: readonly string[]) {
  const rows = await selectImages(db, inProject, references);
  return new Map(rows.map(({ reference, bytes }) => [reference, restoreImage(reference, bytes)]));
}

const restoreFrom = (images: ReadonlyMap<string, string>) => (value: Json) =>
  images.size === 0 ? value : mapReferences(value, (reference) => images.get(reference) ?? reference);

export const referencesOf = (example: ExampleContent) => EXAMPLE_PARTS.flatMap((part) => referencesIn(example[part]));

export async function readImage(ctx: Context, reference: string): Promise<Buffer> {
  const [image] = await selectImages(ctx.db, isVisible(ctx), [reference]);
  if (!image)
    throw new AssayError("NOT_FOUND", "No image has that reference. It goes with the last example that has it.");
  return image.bytes;
}

/** For values that have been read from examples. */
export async function withImages<Value>(ctx: Context, values: readonly Value[]): Promise<Value[]> {
  const given = [...values] as Json[];
  return given.map(restoreFrom(await readRestored(ctx.db, isVisible(ctx), referencesIn(given)))) as Value[];
}

/** For JSON or CSV text of any length, cut between rows. It holds one image at a time. */
export async function* streamWithImages(ctx: Context, chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    for (const [at, piece] of splitAtReferences(chunk).entries()) {
      if (at % 2 === 0) yield piece;
      else {
        yield (await readRestored(ctx.db, isVisible(ctx), [piece])).get(piece) ?? piece;
        ctx.db.forgetRows?.();
      }
    }
  }
}

/** Restores the examples' images in order, and leaves out the examples that come after `mostBytes` is reached. */
export async function firstWithImages<Example extends ExampleContent & { projectId: number }>(
  db: Db,
  examples: Iterable<Example>,
  mostBytes: number,
): Promise<Example[]> {
  const restored: Example[] = [];
  let bytes = 0;
  for (const example of examples) {
    if (bytes >= mostBytes) break;
    const references = referencesOf(example);
    const images = await readRestored(db, sql`project_id = ${example.projectId}`, references);
    for (const reference of references) bytes += images.get(reference)?.length ?? 0;
    restored.push(mapParts(example, restoreFrom(images)));
  }
  return restored;
}
