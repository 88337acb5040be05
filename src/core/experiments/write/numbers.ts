/** Keeps each series (`scores/series.ts`) equal to the rows that a write stores. */
import { sql } from "kysely";
import { getOrCreate } from "../../../base/maps.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { encodePatch, RUN_SERIES, scoreSeries, unscoredSeries, type MeasuredRun } from "../../scores/series.ts";
import type { Place } from "./changes.ts";
import { packPatches } from "./pack-numbers.ts";

/** What a write changes in one experiment. */
interface NumberChanges {
  progress: Pick<Row<"experimentProgress">, "experimentId" | "patchWeight">;
  repetitions: number;
  changedRuns: readonly (Place & MeasuredRun)[];
  removedAnnotations: readonly (Place & { metricId: number })[];
  annotations: readonly Pick<Row<"annotation">, "metricId" | "position" | "repetition" | "score">[];
}

/** By series: a slot, its value, the next slot, and so on. */
function entriesOf({ repetitions, changedRuns, removedAnnotations, annotations }: NumberChanges) {
  const bySeries = new Map<string, number[]>();
  function set(series: string, { position, repetition }: Place, value: number | null) {
    getOrCreate(bySeries, series, () => []).push(position * repetitions + repetition - 1, value ?? NaN);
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
  return bySeries;
}

/** A patch weighs its values, and a fixed amount for being a row. That keeps an experiment's to 6 MB or 1,000 rows. */
const WEIGHT = { ofRow: 500, packedAt: 500_000 };

/**
 * The statement that adds the changes as patches, once those before them are packed if that is due. Hold the
 * experiments' locks, and store each `patchWeight` afterwards.
 */
export async function numberPatching(tx: Db, changes: readonly NumberChanges[]) {
  const patches: Row<"numberPatch">[] = [];
  for (const change of changes) {
    const { progress } = change;
    const { experimentId } = progress;
    if (progress.patchWeight >= WEIGHT.packedAt) {
      await packPatches(tx, experimentId);
      progress.patchWeight = 0;
    }
    for (const [series, entries] of entriesOf(change)) {
      patches.push({ experimentId, series, number: progress.patchWeight, entries: encodePatch(entries) });
      progress.patchWeight += WEIGHT.ofRow + entries.length / 2;
    }
  }
  if (patches.length === 0) return null;
  const all = (column: keyof Row<"numberPatch">) => patches.map((patch) => patch[column]);
  return sql`
    insert into number_patch (experiment_id, series, number, entries) select * from unnest(
      ${all("experimentId")}::int[], ${all("series")}::text[], ${all("number")}::int[], ${all("entries")}::bytea[]
    )`;
}
