/** An image goes with the last example that has it. */
import { sql, type RawBuilder } from "kysely";
import { transaction, type Db } from "../../db/connection.ts";
import { lockImages } from "../assets/store-images.ts";

const IS_UNUSED = sql`not exists (
  select from example_image where (sha256, project_id) = (image.sha256, image.project_id) offset 0
)`;

async function eraseUnused(tx: Db, projectId: number, condition: RawBuilder<unknown>): Promise<void> {
  await lockImages(tx, projectId);
  await sql`delete from image where project_id = ${projectId} and ${condition} and ${IS_UNUSED}`.execute(tx.kysely);
}

/** Call it in the transaction that erased these examples. They must all be of one dataset. */
export async function eraseImagesOf(tx: Db, exampleIds: readonly number[]): Promise<void> {
  const { rows } = await sql<{ projectId: number; sha256: string }>`
    delete from example_image where example_id = any(${exampleIds}::int[]) returning project_id, sha256`.execute(
    tx.kysely,
  );
  if (rows[0]) await eraseUnused(tx, rows[0].projectId, sql`sha256 = any(${rows.map((row) => row.sha256)}::text[])`);
}

/** Erases the images over a day old that no example refers to. Any number of processes may call it at once. */
export async function eraseUnclaimedImages(db: Db): Promise<void> {
  const isOld = sql`created_at < now() - interval '24 hours'`;
  const { rows } = await sql<{ projectId: number }>`
    select distinct project_id from image where ${isOld} and ${IS_UNUSED}`.execute(db.kysely);
  for (const { projectId } of rows) await transaction(db, (tx) => eraseUnused(tx, projectId, isOld));
}
