/** Keeps each series (`scores/series.ts`) equal to the rows that a write stores. */
import { sql } from "kysely";
import { getOrCreate } from "../../../base/maps.ts";
import { executeTogether } from "../../../db/bulk.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { BLOCK_SLOTS, EMPTY_BLOCK, RUN_SERIES, scoreSeries, SLOT_BYTES, unscoredSeries } from "../../scores/series.ts";
import type { MeasuredRun } from "../../scores/series.ts";
import type { Place } from "./changes.ts";

/** What a write changes in one experiment. */
interface NumberChanges {
  experimentId: number;
  repetitions: number;
  changedRuns: readonly (Place & MeasuredRun)[];
  removedAnnotations: readonly (Place & { metricId: number })[];
  annotations: readonly Pick<Row<"annotation">, "metricId" | "position" | "repetition" | "score">[];
}

type BlockKey = Omit<Row<"numberBlock">, "numbers">;

interface Patch extends BlockKey {
  /** In order, by their place in the block. */
  values: [at: number, value: number][];
}

function patchesOf({
  experimentId,
  repetitions,
  changedRuns,
  removedAnnotations,
  annotations,
}: NumberChanges): Patch[] {
  const bySeries = new Map<string, Map<number, Patch>>();
  function set(series: string, { position, repetition }: Place, value: number | null) {
    const slot = position * repetitions + repetition - 1;
    const block = Math.floor(slot / BLOCK_SLOTS);
    const blocks = getOrCreate(bySeries, series, () => new Map<number, Patch>());
    const patch = getOrCreate(blocks, block, () => ({ experimentId, series, block, values: [] }));
    patch.values.push([slot % BLOCK_SLOTS, value ?? NaN]);
  }
  for (const [series, valueOf] of Object.entries(RUN_SERIES))
    for (const run of changedRuns) set(series, run, valueOf(run));
  for (const removed of removedAnnotations) {
    for (const seriesOf of [scoreSeries, unscoredSeries]) set(seriesOf(removed.metricId), removed, null);
  }
  for (const annotation of annotations) {
    const { metricId, score } = annotation;
    set(score === null ? unscoredSeries(metricId) : scoreSeries(metricId), annotation, score ?? 1);
  }
  return [...bySeries.values()].flatMap((blocks) => [...blocks.values()]);
}

function keyLists(keys: readonly BlockKey[]) {
  return sql`${keys.map((key) => key.experimentId)}::int[], ${keys.map((key) => key.series)}::text[],
    ${keys.map((key) => key.block)}::int[]`;
}

async function readBlocks(tx: Db, keys: readonly BlockKey[]): Promise<Buffer[]> {
  if (keys.length === 0) return [];
  const { rows } = await sql<{ numbers: Buffer | null }>`
    select (
      select numbers from number_block
      where (experiment_id, series, block) = (wanted.experiment_id, wanted.series, wanted.block)
    ) from unnest(${keyLists(keys)}) with ordinality as wanted(experiment_id, series, block, place)
    order by place`.execute(tx.kysely);
  return rows.map(({ numbers }) => numbers ?? EMPTY_BLOCK);
}

async function patching(tx: Db, patches: readonly Patch[]) {
  const stored = await readBlocks(tx, patches);
  const changed = patches.flatMap(({ values, ...key }, index) => {
    const before = stored[index] ?? EMPTY_BLOCK;
    const numbers = Buffer.from(before);
    for (const [at, value] of values) numbers.writeDoubleBE(value, at * SLOT_BYTES);
    return numbers.equals(before) ? [] : [{ ...key, numbers }];
  });
  if (changed.length === 0) return null;
  return sql`
    insert into number_block (experiment_id, series, block, numbers)
    select * from unnest(${keyLists(changed)}, ${changed.map(({ numbers }) => numbers)}::bytea[])
    on conflict (experiment_id, series, block) do update set numbers = excluded.numbers`;
}

/** Scattered runs each change a block of every series, which in one statement could come to hundreds of megabytes. */
const BLOCKS_AT_ONCE = 2000;

/** Stores the blocks that change until the rest fit in one statement, and gives that. Hold the experiments' locks. */
export async function numberPacking(tx: Db, changes: readonly NumberChanges[]) {
  const patches = changes.flatMap(patchesOf);
  while (patches.length > BLOCKS_AT_ONCE) {
    await executeTogether(tx, [await patching(tx, patches.splice(0, BLOCKS_AT_ONCE))]);
  }
  return patching(tx, patches);
}
