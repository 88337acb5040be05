/** Moves an experiment's patches into its blocks. */
import { sql } from "kysely";
import { getOrCreate } from "../../../base/maps.ts";
import { pauseIfDue } from "../../../base/pause.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { BLOCK_SLOTS, EMPTY_BLOCK, readPatch, SLOT_BYTES } from "../../scores/series.ts";

interface BlockChange extends Pick<Row<"numberBlock">, "series" | "block"> {
  /** In order: a place in the block, its value, the next place, and so on. */
  entries: number[];
}

async function takePatches(tx: Db, experimentId: number): Promise<BlockChange[]> {
  const { rows } = await sql<Row<"numberPatch">>`
    delete from number_patch where experiment_id = ${experimentId} returning *`.execute(tx.kysely);
  const bySeries = new Map<string, Map<number, BlockChange>>();
  for (const { series, entries } of rows.sort((a, b) => a.number - b.number)) {
    const blocks = getOrCreate(bySeries, series, () => new Map<number, BlockChange>());
    readPatch(entries, (slot, value) => {
      const block = Math.floor(slot / BLOCK_SLOTS);
      getOrCreate(blocks, block, () => ({ series, block, entries: [] })).entries.push(slot % BLOCK_SLOTS, value);
    });
    await pauseIfDue();
  }
  return [...bySeries.values()].flatMap((blocks) => [...blocks.values()]);
}

function keyLists(keys: readonly Omit<BlockChange, "entries">[]) {
  return sql`${keys.map((key) => key.series)}::text[], ${keys.map((key) => key.block)}::int[]`;
}

async function changeBlocks(tx: Db, experimentId: number, changes: readonly BlockChange[]): Promise<void> {
  const { rows: stored } = await sql<{ numbers: Buffer | null }>`
    select (
      select numbers from number_block
      where (experiment_id, series, block) = (${experimentId}, wanted.series, wanted.block)
    ) from unnest(${keyLists(changes)}) with ordinality as wanted(series, block, place)
    order by place`.execute(tx.kysely);
  const changed = changes.flatMap(({ entries, ...key }, index) => {
    const before = stored[index]?.numbers ?? EMPTY_BLOCK;
    const numbers = Buffer.from(before);
    for (let at = 0; at < entries.length; at += 2) {
      numbers.writeDoubleBE(entries[at + 1] ?? NaN, (entries[at] ?? 0) * SLOT_BYTES);
    }
    return numbers.equals(before) ? [] : [{ ...key, numbers }];
  });
  await sql`
    insert into number_block (experiment_id, series, block, numbers)
    select ${experimentId}, * from unnest(${keyLists(changed)}, ${changed.map(({ numbers }) => numbers)}::bytea[])
    on conflict (experiment_id, series, block) do update set numbers = excluded.numbers`.execute(tx.kysely);
}

/** Scattered runs each change a block of every series, which in one statement could come to hundreds of megabytes. */
const BLOCKS_AT_ONCE = 2000;

/** Hold the experiment's lock. */
export async function packPatches(tx: Db, experimentId: number): Promise<void> {
  const changes = await takePatches(tx, experimentId);
  while (changes.length > 0) await changeBlocks(tx, experimentId, changes.splice(0, BLOCKS_AT_ONCE));
}
