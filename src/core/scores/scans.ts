/** The numbers of an experiment's runs, as typed arrays. They are remembered under the experiment's revision. */
import { endianness } from "node:os";
import { sql } from "kysely";
import { sharedDb, type Db } from "../../db/connection.ts";
import type { ExampleValues } from "../../stats/paired.ts";
import { alignmentSql, inSpan, type Span } from "../filters/alignment.ts";
import { remember } from "../remember.ts";
import { meanOfRuns, type Metric } from "./rules.ts";
import type { ScoredExperiment as Experiment } from "./sample.ts";
import {
  BLOCK_BYTES,
  BLOCK_SLOTS,
  EMPTY_BLOCK,
  readPatch,
  scoreSeries,
  SLOT_BYTES,
  unscoredSeries,
  type Series,
} from "./series.ts";

/** A slot for each repetition of each example of a span, in that order. NaN stands for no run or no value. */
export type RunValues = Float64Array;

const SLOTS_AT_ONCE = 131_072;

export function scanSeries(db: Db, experiment: Experiment, series: Series, span: Span): Promise<RunValues> {
  const { id, revision, repetitions } = experiment;
  const [from, to] = [span.from * repetitions, span.to * repetitions];
  return remember(db, `${series}:${id}:${revision}:${from}:${to}`, (to - from) * SLOT_BYTES, async () => {
    const [first, end] = [Math.floor(from / BLOCK_SLOTS), Math.ceil(to / BLOCK_SLOTS)];
    const ofSeries = sql`(experiment_id, series) = (${id}, ${series})`;
    // One statement, since a write may move patches into blocks at any moment.
    const { rows } = await sql<{ isPatch: boolean; number: number; hex: string }>`
      select false as is_patch, block as number, encode(numbers, 'hex') as hex from number_block
      where ${ofSeries} and block >= ${first} and block < ${end}
      union all
      select true, number, encode(entries, 'hex') from number_patch where ${ofSeries}
    `.execute(sharedDb(db).kysely);
    const bytes = Buffer.allocUnsafeSlow((end - first) * BLOCK_BYTES).fill(EMPTY_BLOCK);
    for (const { isPatch, number, hex } of rows) if (!isPatch) bytes.write(hex, (number - first) * BLOCK_BYTES, "hex");
    const inBlocks = new Float64Array((endianness() === "LE" ? bytes.swap64() : bytes).buffer);
    const values = inBlocks.subarray(from - first * BLOCK_SLOTS, to - first * BLOCK_SLOTS);
    for (const { hex } of rows.filter(({ isPatch }) => isPatch).sort((a, b) => a.number - b.number)) {
      readPatch(Buffer.from(hex, "hex"), (slot, value) => {
        if (slot >= from && slot < to) values[slot - from] = value;
      });
    }
    return values;
  });
}

/** 1 where the run's call failed, and 0 where it succeeded. */
export const scanFailures = (db: Db, experiment: Experiment, span: Span) =>
  scanSeries(db, experiment, "hasFailed", span);

/** The slots of the runs whose calls failed. */
export async function scanFailedSlots(db: Db, experiment: Experiment, span: Span): Promise<number[]> {
  if (experiment.errorCount === 0) return [];
  const hasFailed = await scanFailures(db, experiment, span);
  const slots: number[] = [];
  for (let slot = hasFailed.indexOf(1); slot !== -1; slot = hasFailed.indexOf(1, slot + 1)) slots.push(slot);
  return slots;
}

/** Whether each run has a score, a label or a scoring error, or was skipped. */
export async function scanAnnotated(db: Db, experiment: Experiment, metricId: number, span: Span) {
  const scores = await scanSeries(db, experiment, scoreSeries(metricId), span);
  const unscored = await scanSeries(db, experiment, unscoredSeries(metricId), span);
  return (slot: number) => !Number.isNaN(scores[slot]) || unscored[slot] === 1;
}

/** Each label, with the slots in the span of the runs that have it. */
export async function scanLabels(db: Db, { repetitions }: Experiment, metric: Metric, span: Span) {
  if (metric.totals.labelledExampleCount === 0) return [];
  const { rows } = await sql<{ label: string; slots: number[] }>`
    select label collate "C" as label, json_agg((position - ${span.from}) * ${repetitions} + repetition - 1) as slots
    from annotation where metric_id = ${metric.id} and ${inSpan(span)} and label is not null
    group by 1`.execute(db.kysely);
  return rows;
}

/** How far an example's revision in one version is from that in another. */
export const EDITED = { NOTHING: 0, METADATA: 1, CONTENT: 2 } as const;

const editSql = sql`case when example_id = base_example_id then ${sql.lit(EDITED.NOTHING)} when (
  select own.input::text = other.input::text and own.output::text = other.output::text
  from example as own, example as other where own.id = base_example_id and other.id = example_id
) then ${sql.lit(EDITED.METADATA)} else ${sql.lit(EDITED.CONTENT)} end`;

/** For each of the base's examples, its position in the other's version and its edit. Null where both ran on one. */
export async function scanAlignment(db: Db, base: Experiment, other: Experiment) {
  const { datasetVersionId, exampleCount } = base;
  if (datasetVersionId === other.datasetVersionId) return null;
  return remember(db, `alignment:${datasetVersionId}:${other.datasetVersionId}`, exampleCount * 9, async () => {
    const positions = new Float64Array(exampleCount).fill(NaN);
    const edits = new Uint8Array(exampleCount);
    for (const span of spansOf({ exampleCount, repetitions: 1 })) {
      const { rows } = await sql<{ edit: number; own: number[]; others: number[] }>`
        select ${editSql} as edit, json_agg(position) as own, json_agg(other_position) as others
        from ${alignmentSql(datasetVersionId, other.datasetVersionId, span)} as aligned
        where other_position is not null group by 1`.execute(sharedDb(db).kysely);
      for (const { edit, own, others } of rows) {
        own.forEach((position, at) => {
          positions[position] = others[at] ?? NaN;
          edits[position] = edit;
        });
      }
    }
    return { positions, edits };
  });
}

/** Spans that cover the experiment, each small enough to hold a slot for every run. */
export function* spansOf(
  { exampleCount, repetitions }: Pick<Experiment, "exampleCount" | "repetitions">,
  slotCount = SLOTS_AT_ONCE,
): Generator<Span> {
  const width = Math.ceil(slotCount / repetitions);
  for (let from = 0; from < exampleCount; from += width) yield { from, to: Math.min(from + width, exampleCount) };
}

/** Writes the mean of each example's runs into `means`, which has a place for every example of the experiment. */
export function averageRuns(means: ExampleValues, span: Span, values: RunValues): void {
  const repetitions = values.length / (span.to - span.from);
  if (repetitions === 1) return means.set(values, span.from);
  for (let position = span.from, slot = 0; position < span.to; position++, slot += repetitions) {
    means[position] = meanOfRuns(values, slot, slot + repetitions);
  }
}

/** Another version's values at the base's positions. */
export function realign(values: ExampleValues, positions: Float64Array): ExampleValues {
  return positions.map((position) => (Number.isNaN(position) ? NaN : (values[position] ?? NaN)));
}

export function countValues(values: Float64Array): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) count++;
  return count;
}
