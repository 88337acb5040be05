import { setImmediate } from "node:timers/promises";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import type { LeaderboardEntry } from "../../../db/entities/leaderboards.ts";
import { gainOf, merit } from "../../../stats/direction.ts";
import { selectExperiments, type Experiment } from "../../experiments/read-experiments.ts";
import { meanAggregate, type Aggregate } from "../../scores/aggregate.ts";
import { sharedMetrics, type SharedMetric } from "../../scores/identity.ts";
import { ERROR_RATE, measureSide, scoreMeasure } from "../../scores/measures.ts";
import { readSetups } from "../setups.ts";
import { findDoubt } from "./doubt.ts";
import { readEntrant, type Entrant } from "./entrants.ts";
import { isParetoOptimal } from "./pareto.ts";
import { promiseOf } from "./promise.ts";
import { isUnfinished, rankContenders, type Standing } from "./ranking.ts";
import { reasonFor, type Outcome } from "./reasons.ts";

export interface Placing extends Omit<LeaderboardEntry, "candidateId"> {
  experiment: Experiment;
}

type Stopping = Pick<Row<"execution">, "race" | "earlyStopping">;

/** Its score on each of the shared metrics. */
async function readParts(db: Db, { experiment, metrics }: Entrant): Promise<Aggregate[]> {
  const parts = [];
  for (const metric of metrics) {
    parts.push((await measureSide(db, scoreMeasure(metric.name, [metric]), { experiment })).aggregate);
  }
  return parts;
}

/** Where it lost the most to the leader. Null where it lost nothing. */
async function causeOfGap(db: Db, { contender, gap }: Standing<Entrant>, leadersParts: readonly Aggregate[]) {
  if (!gap || gap.mean <= 0) return null;
  const parts = await readParts(db, contender);
  const failures = (await measureSide(db, ERROR_RATE, { experiment: contender.experiment })).aggregate.values;
  const losses = contender.metrics.flatMap(({ name, direction, weight }, index) => {
    const [own, leaders] = [parts[index], leadersParts[index]];
    if (!own || !leaders) return [];
    // A failed call loses only what the leader scored on that example.
    const lost = failures.map((share, at) => share * merit(direction, leaders.values[at] ?? NaN));
    const byFailures = weight * (meanAggregate(lost).score() ?? 0);
    return {
      name,
      byFailures,
      byAnswers: weight * gainOf(direction, leaders.testAgainst(own)?.mean ?? 0) - byFailures,
    };
  });
  const [most] = losses.toSorted((a, b) => b.byAnswers - a.byAnswers);
  const byFailures = losses.reduce((total, loss) => total + loss.byFailures, 0);
  return most && most.byAnswers >= byFailures ? `on ${most.name}` : "from failed calls";
}

async function entriesOf(db: Db, standings: readonly Standing<Entrant>[], outcome: Outcome) {
  const leadersParts = standings[0] ? await readParts(db, standings[0].contender) : [];
  const usable = standings.filter(({ contender }) => contender.score !== null && contender.latency !== null);
  const entries: Placing[] = [];
  for (const standing of standings) {
    const { contender, rank, shared } = standing;
    entries.push({
      rank,
      experiment: contender.experiment,
      overallScore: contender.score,
      confidenceInterval: contender.interval,
      sharedScore: shared?.score ?? null,
      scoredExampleCount: contender.scoredExampleCount,
      exampleCount: contender.experiment.exampleCount,
      averageLatencyMs: contender.latency?.mean ?? null,
      averageCost: contender.cost?.mean ?? null,
      totalCost: contender.totalCost,
      isUnfinished: isUnfinished(contender),
      isTiedWithLeader: standing.isTiedWithLeader && usable.length > 0,
      isParetoOptimal: isParetoOptimal(standing, usable),
      reason: reasonFor(standing, standings, await causeOfGap(db, standing, leadersParts), outcome),
    });
    await setImmediate();
  }
  return entries;
}

/** Ranks those that have results. All ran the same examples. */
export async function placeExperiments(
  db: Db,
  experiments: readonly Experiment[],
  shared: readonly SharedMetric[],
  { race, earlyStopping }: Stopping,
) {
  const entrants: Entrant[] = [];
  for (const experiment of experiments.filter(({ executedCount }) => executedCount > 0)) {
    entrants.push(await readEntrant(db, experiment, shared, race?.eliminations ?? []));
  }

  const standings = await rankContenders(entrants);
  const promise =
    earlyStopping && entrants.some(({ ending }) => ending === "DROPPED") ? promiseOf(earlyStopping) : null;
  const outcome = { promise, doubt: await findDoubt(db, experiments, standings, promise?.tolerance) };
  return { entries: await entriesOf(db, standings, outcome), ...outcome };
}

/**
 * Stores a snapshot of the candidates that have results, so call it after setting how their jobs ended.
 * It checks no permission. `db` may be the transaction that ends the study.
 */
export async function takeLeaderboard(db: Db, studyId: number, stopping: Stopping): Promise<void> {
  const shared = sharedMetrics(await readSetups(db, studyId));
  const experiments = await selectExperiments(db).where("studyId", "=", studyId).orderBy("candidateId").execute();
  const { entries, promise, doubt } = await placeExperiments(db, experiments, shared, stopping);
  await db.kysely
    .insertInto("leaderboard")
    .values({
      studyId,
      projectId: db.kysely.selectFrom("study").select("projectId").where("id", "=", studyId),
      metricNames: JSON.stringify(shared.map((metric) => metric.name)),
      entries: JSON.stringify(entries.map(({ experiment: { candidateId }, ...entry }) => ({ candidateId, ...entry }))),
      promise: promise && JSON.stringify(promise),
      doubt,
    })
    .execute();
}
