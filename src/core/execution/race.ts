/** Feeds stored scores to the early-stopping test, in the seeded order, and stops the candidates that it drops. */
import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { MAX_INTEGER } from "../../base/ids.ts";
import type { EarlyStoppingOptions } from "../../base/start-options.ts";
import type { Db } from "../../db/connection.ts";
import type { EarlyStopping } from "../../db/entities/executions.ts";
import { advanceRace, MAX_EXAMPLES_AHEAD, startRace, type Elimination, type Race } from "../../stats/early-stopping.ts";
import { advanceToleranceRace, hasTolerance, withTolerance } from "../../stats/tolerance.ts";
import { lockProgress } from "../experiments/progress.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { readScorings } from "./assignments.ts";
import { baselinesAmong } from "./baseline-runs.ts";
import { isActive, updateExecution, changeProgress, type Change, type Execution } from "./execution.ts";
import { positionsAt, unfinishedAmong } from "./work-left.ts";
import { overallBounds } from "../scores/overall.ts";
import { GAVE_UP } from "../scores/rules.ts";
import { readSkippedAmong } from "../scores/skips.ts";

/** A new execution's fields for early stopping. */
export function prepareRace(
  options: EarlyStoppingOptions | null,
  metrics: EarlyStopping["metrics"],
  experimentIds: readonly number[],
  exampleCount: number,
): Pick<Execution, "earlyStopping" | "race"> {
  if (!options) return { earlyStopping: null, race: null };
  const { alpha, tolerance } = options;
  const stopWhenDecided = options.stopWhenDecided || tolerance !== null;
  const race = startRace(experimentIds, alpha);
  return {
    earlyStopping: { ...options, stopWhenDecided, metrics, seed: randomInt(MAX_INTEGER) },
    race: tolerance === null ? race : withTolerance(race, tolerance, exampleCount),
  };
}

const isOpen = (race: Race, { exampleCount }: Execution) =>
  race.contenders.length > 1 && race.exampleCount < exampleCount;

/** No example at this place or beyond may be called yet. */
export function lastPlaceAllowed(execution: Execution): number {
  const { race, exampleCount } = execution;
  return race && isOpen(race, execution)
    ? Math.min(exampleCount, race.exampleCount + MAX_EXAMPLES_AHEAD)
    : exampleCount;
}

interface ScoredRun {
  experimentId: number;
  position: number;
  /** For good. A call that a resume may well answer only lacks its scores, and so drops nobody. */
  hasFailed: boolean;
  scores: Record<string, number | null> | null;
}

/** Gives the function that bounds a contender's overall score on one of these examples. */
async function readScores(tx: Db, { metrics }: EarlyStopping, contenders: number[], positions: number[]) {
  const { rows } = await sql<ScoredRun>`
    select found.* from unnest(${contenders}::int[]) as contender(id), unnest(${positions}::int[]) as wanted(position),
    lateral (
      select experiment_id, position, coalesce(not starts_with(error, ${GAVE_UP}), false) as has_failed, (
        select json_object_agg(name, (
          select score from annotation where (metric_id, position, repetition) = (metric.id, run.position, run.repetition)
        )) from metric where metric.experiment_id = run.experiment_id
      ) as scores
      from run where (experiment_id, position) = (contender.id, wanted.position) offset 0
    ) as found`.execute(tx.kysely);
  const skipped: Set<number>[] = [];
  for (const { when } of metrics) skipped.push(await readSkippedAmong(tx, contenders[0] ?? 0, when, positions));
  const runsOf = Map.groupBy(rows, (run) => `${run.experimentId} ${run.position}`);
  return (contender: number, position: number) => {
    const runs = runsOf.get(`${contender} ${position}`) ?? [];
    return overallBounds(
      metrics.filter((_, at) => !skipped[at]?.has(position)),
      runs,
    );
  };
}

async function takeReadyExamples(tx: Db, execution: Execution, race: Race, rule: EarlyStopping) {
  const eliminations: Elimination[] = [];
  let isCaughtUp = false;
  while (!isCaughtUp && isOpen(race, execution)) {
    const ahead = positionsAt(execution, race.exampleCount, lastPlaceAllowed(execution));
    const unfinished = await unfinishedAmong(tx, execution, race.contenders, ahead);
    const firstUnfinished = ahead.findIndex((position) => unfinished.has(position));
    const ready = firstUnfinished === -1 ? ahead : ahead.slice(0, firstUnfinished);
    if (ready.length === 0) break;
    const scoreOf = await readScores(tx, rule, race.contenders, ready);
    const contenderCount = race.contenders.length;
    for (const position of ready) {
      if (!isOpen(race, execution)) break;
      const boundsOf = (id: number) => scoreOf(id, position);
      eliminations.push(...(hasTolerance(race) ? advanceToleranceRace(race, boundsOf) : advanceRace(race, boundsOf)));
    }
    // After a drop, look again: the next example may have been waiting only for the dropped candidate.
    isCaughtUp = firstUnfinished !== -1 && race.contenders.length === contenderCount;
  }
  return eliminations;
}

/** Gives the experiments that go on. */
export async function runRace(change: Change, execution: Execution, experiments: Experiment[]): Promise<Experiment[]> {
  const active = experiments.filter(isActive);
  const { race, earlyStopping } = execution;
  if (!race || !earlyStopping) return active;
  const taken = race.exampleCount;
  const eliminations = await takeReadyExamples(change.tx, execution, race, earlyStopping);
  if (race.exampleCount > taken) await updateExecution(change.tx, execution, { race });

  let left = active;
  // Dropping a candidate after the last example saves no call. It counts as finished, and gets the usual statistics.
  const timely = eliminations.filter(({ exampleCount }) => exampleCount < execution.exampleCount);
  if (timely.length === 0) return active;
  // Lock all the rows now, in the order that result writes use. Ending the study later in this transaction needs them
  // all, and taking them piecemeal could deadlock.
  await lockProgress(
    change.tx,
    experiments.map(({ id }) => id),
  );
  // A preference's baseline that has lost runs on for as long as the others are scored against it.
  const baselines = baselinesAmong(experiments, await readScorings(change.tx, execution, active));
  const isOver = earlyStopping.stopWhenDecided && race.contenders.length === 1;
  const due = isOver ? race.eliminations : timely.filter(({ loser }) => baselines.every(({ id }) => id !== loser));
  for (const { loser, winner, exampleCount } of due) {
    const winnerName = experiments.find(({ id }) => id === winner)?.name;
    const finding = hasTolerance(race)
      ? `a full run would not put it more than ${race.tolerance} ahead of "${winnerName}", as was clear`
      : `"${winnerName}" had clearly outscored it`;
    const failureReason = `Stopped early: ${finding} after ${exampleCount} examples.`;
    const stopped = left.filter(({ id }) => id === loser);
    await changeProgress(change, stopped, { jobStatus: "STOPPED", failureReason, endedAt: new Date() });
    change.announce("execution", execution.id);
    left = left.filter(({ id }) => id !== loser);
  }
  return left;
}
