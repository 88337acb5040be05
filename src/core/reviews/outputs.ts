/** What there is to rate: each experiment's first run of an example, where its call succeeded. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { RunKey } from "../experiments/read-runs.ts";
import type { Measure } from "../scores/measures.ts";
import { scanFailures, spansOf, type RunValues } from "../scores/scans.ts";
import type { ScoredExperiment } from "../scores/sample.ts";
import type { Span } from "../filters/alignment.ts";
import { reviewedExperimentIds, type Review } from "./reviews.ts";

export const RATED_REPETITION = 1;

export const ratedRun = (experimentId: number, position: number): RunKey => ({
  experimentId,
  position,
  repetition: RATED_REPETITION,
});

/** The runs of one example that gave the same output. */
export type EqualRuns = [RunKey, ...RunKey[]];

export async function readEqualRuns(db: Db, review: Review, positions: readonly number[]): Promise<EqualRuns[]> {
  const { rows } = await sql<{ position: number; ids: number[] }>`
    select wanted.position, json_agg(member.id order by member.id) as ids
    from unnest(${[...new Set(positions)]}::int[]) as wanted(position), unnest(${reviewedExperimentIds(review)}) as member(id), lateral (
      select sha256(convert_to(output::text, 'UTF8')) as digest from run
      where (experiment_id, position, repetition) = (member.id, wanted.position, ${RATED_REPETITION}) and error is null
      offset 0
    ) as run
    group by wanted.position, digest order by min(member.id)`.execute(db.kysely);
  return rows.map(({ position, ids }) => ids.map((id) => ratedRun(id, position)) as EqualRuns);
}

/** By position, the value that `read` gives for the rated run. */
async function ofRatedRuns(experiment: ScoredExperiment, read: (span: Span) => Promise<RunValues>) {
  const values = new Float64Array(experiment.exampleCount);
  for (const span of spansOf(experiment)) {
    const slots = await read(span);
    for (let at = span.from; at < span.to; at++) values[at] = slots[(at - span.from) * experiment.repetitions] ?? NaN;
  }
  return values;
}

/** By position, the rated run's score. NaN where it has none. */
export function readRatedScores(db: Db, experiment: ScoredExperiment, measure: Measure): Promise<Float64Array> {
  return ofRatedRuns(experiment, (span) => measure.valuesOf(db, experiment, span));
}

/** By position: 1 where the rated run's call failed, 0 where it succeeded, and NaN where it has not been made. */
export function readFailures(db: Db, experiment: ScoredExperiment): Promise<Float64Array> {
  return ofRatedRuns(experiment, (span) => scanFailures(db, experiment, span));
}
