/**
 * A delete removes its few small rows in one commit, which also notes the large sets of rows that hung from them. Those
 * are then erased in short transactions: by the request, and by any worker, which finishes what a crash left.
 */
import { sql, type RawBuilder } from "kysely";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { lockAsset } from "../assets/assets.ts";
import { eraseImagesOf } from "./images.ts";

type Leftover = Row<"leftover">;

const BATCH_ROWS = 5000;

/** Ordering by the key keeps the planner on its index. */
const TABLES = {
  runs: { table: "run", owner: "experiment_id", order: "position" },
  numbers: { table: "number_block", owner: "experiment_id", order: "series" },
  annotations: { table: "annotation", owner: "metric_id", order: "position" },
  labels: { table: "metric_label", owner: "metric_id", order: "label_hash" },
  examples: { table: "version_example", owner: "version_id", order: "position" },
} satisfies Record<Leftover["kind"], object>;

/** `owners` selects each owner's id, and its dataset's or null. Gives the ids for `eraseLeftovers`. */
export async function noteLeftovers(tx: Db, kind: Leftover["kind"], owners: RawBuilder<unknown>): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    insert into leftover (kind, owner_id, dataset_id) select ${kind}, owner.* from (${owners}) as owner returning id
  `.execute(tx.kysely);
  return rows.map(({ id }) => id);
}

/** An example goes with the last version that lists it. */
async function eraseUnlisted(tx: Db, exampleIds: readonly (number | null)[]): Promise<void> {
  const { rows } = await sql<{ id: number }>`
    delete from example where id = any(array(
      select id from unnest(${exampleIds}::int[]) as listed(id)
      where not exists (select from version_example where example_id = listed.id offset 0)
    )) returning id`.execute(tx.kysely);
  await eraseImagesOf(
    tx,
    rows.map(({ id }) => id),
  );
}

/** Gives whether any rows may be left. */
function eraseBatch(db: Db, id: number): Promise<boolean> {
  return transaction(db, async (tx) => {
    const leftover = await tx.kysely
      .selectFrom("leftover")
      .selectAll()
      .where("id", "=", id)
      .forUpdate()
      .executeTakeFirst();
    if (!leftover) return false;
    const { kind, ownerId, datasetId } = leftover;
    // Otherwise an upload could take up an example just as it is erased.
    if (datasetId !== null) await lockAsset(tx, datasetId);
    const { table, owner, order } = TABLES[kind];
    const { rows } = await sql<{ exampleId: number | null }>`
      delete from ${sql.raw(table)} where ctid = any(array(
        select ctid from ${sql.raw(`${table} where ${owner}`)} = ${ownerId} order by ${sql.raw(order)} limit ${sql.lit(BATCH_ROWS)}
      )) returning ${sql.raw(kind === "examples" ? "example_id" : "null")} as example_id`.execute(tx.kysely);
    if (kind === "examples")
      await eraseUnlisted(
        tx,
        rows.map(({ exampleId }) => exampleId),
      );
    if (rows.length < BATCH_ROWS) await tx.kysely.deleteFrom("leftover").where("id", "=", id).execute();
    return rows.length === BATCH_ROWS;
  });
}

export async function eraseLeftovers(db: Db, ids: readonly number[], until = Infinity): Promise<void> {
  for (const id of ids) {
    let hasMore = true;
    while (hasMore && Date.now() < until) hasMore = await eraseBatch(db, id);
  }
}

/**
 * For a worker. It stops after `forMs`, so that it never delays a shutdown for long. Any number may call it at once.
 */
export async function eraseSomeLeftovers(db: Db, forMs: number): Promise<void> {
  const leftovers = await db.kysely.selectFrom("leftover").select("id").orderBy("id").execute();
  await eraseLeftovers(
    db,
    leftovers.map(({ id }) => id),
    Date.now() + forMs,
  );
}
