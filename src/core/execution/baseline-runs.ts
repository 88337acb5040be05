/** A `preference` scores each run against a baseline's. This finds those baselines and their runs. */
import { sql } from "kysely";
import { UNKNOWN_USAGE } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { baselineNameOf } from "../../scorers/judge/metrics.ts";
import { FORFEIT } from "../../scorers/judge/preference.ts";
import { unscored } from "../../scorers/verdict.ts";
import { lockProgress } from "../experiments/progress.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { NewAnnotation, Place } from "../experiments/write/changes.ts";
import { replaceAnnotations } from "../experiments/write/results.ts";
import { readMetrics } from "../scores/read-metrics.ts";
import type { Scoring } from "./assignments.ts";
import type { Change } from "./execution.ts";

const REOPENED_AT_ONCE = 5000;

/** Those of a study's experiments without whose runs these scores cannot be given. */
export function baselinesAmong(experiments: readonly Experiment[], scorings: readonly Scoring[]): Experiment[] {
  const names = new Set(scorings.map(({ evaluator, definition }) => baselineNameOf(evaluator, definition)));
  return experiments.filter(({ name }) => names.has(name));
}

export async function readBaselineRun(db: Db, studyId: number | null, name: string, { position, repetition }: Place) {
  const { rows } = await sql<Pick<Row<"run">, "output" | "error">>`
    select output, error from run where (experiment_id, position, repetition)
      = ((select id from experiment where study_id = ${studyId} and name = ${name}), ${position}, ${repetition})
  `.execute(db.kysely);
  return rows[0] ?? null;
}

/**
 * Turns each win over a baseline's failed call into a scoring error. Call it before failed calls are retried: the retry
 * may succeed, and the pair must then be judged.
 */
export async function reopenForfeits({ tx, announce }: Change, experiments: readonly Experiment[]): Promise<void> {
  if (experiments.every(({ errorCount }) => errorCount === 0)) return;
  const ids = experiments.map(({ id }) => id);
  await lockProgress(tx, ids);
  const now = new Date();
  const reopened = {
    ...unscored("The baseline's failed call is being retried. Score this again once it has been."),
    ...UNKNOWN_USAGE,
    ...({ annotatorKind: "LLM", startTime: now, endTime: now, metadata: null, reuseKey: null } as const),
  };
  const metrics = (await readMetrics({ db: tx }, ids)).flat().filter((metric) => metric.evaluatorType === "LLM_JUDGE");
  for (const experiment of experiments) {
    for (const { id, name } of metrics.filter(({ experimentId }) => experimentId === experiment.id)) {
      const { rows } = await sql<Place>`
        select position, repetition from annotation where metric_id = ${id} and label = ${FORFEIT}`.execute(tx.kysely);
      while (rows.length > 0) {
        const annotations = rows.splice(0, REOPENED_AT_ONCE).map((at): NewAnnotation => ({ ...reopened, ...at, name }));
        await replaceAnnotations(tx, { experiment, annotations });
        announce("experiment", experiment.id);
      }
    }
  }
}
