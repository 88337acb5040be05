/** What a worker reads to carry out an execution. */
import { sql } from "kysely";
import type { MetricDefinition } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { withRuntimes, type ConnectedEvaluator } from "../assets/judge-runtimes.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { readSkips, type Skips } from "../scores/skips.ts";
import { readSetups, type CandidateSetup } from "../studies/setups.ts";
import { isActive, isScoringJob, readExecutionExperiments, type Execution, type ExecutionEpoch } from "./execution.ts";
import { markMixedVersions } from "./mixed-versions.ts";
import { isGivenBy } from "./work-left.ts";

/** One metric of one experiment, with the evaluation provider that scores it. */
export interface Scoring {
  metric: Row<"metric">;
  definition: MetricDefinition;
  evaluator: ConnectedEvaluator;
  skips: Skips;
}

export interface Assignment {
  experiment: Experiment;
  /** Null where only stored outputs are scored. */
  setup: CandidateSetup | null;
  scorings: Scoring[];
}

/** The metrics that this execution has to score for these experiments. */
export async function readScorings(
  db: Db,
  execution: Execution,
  experiments: readonly Experiment[],
): Promise<Scoring[]> {
  const metrics = await db.kysely
    .selectFrom("metric")
    .selectAll()
    .where(sql<boolean>`experiment_id = any(${experiments.map(({ id }) => id)})`)
    .where(isGivenBy(execution))
    .orderBy("id")
    .execute();
  const providers = await db.kysely
    .selectFrom("evaluationProvider")
    .selectAll()
    .where(sql<boolean>`id = any(${metrics.map((metric) => metric.evaluationProviderId)})`)
    .execute();
  const evaluators = await withRuntimes(db, providers);
  const scorings: Scoring[] = [];
  for (const metric of metrics) {
    const evaluator = evaluators.find(({ id }) => id === metric.evaluationProviderId);
    const definition = evaluator?.metrics.find(({ name }) => name === metric.name);
    const experiment = experiments.find(({ id }) => id === metric.experimentId);
    if (!evaluator || !definition || !experiment) continue;
    scorings.push({ metric, definition, evaluator, skips: await readSkips(db, experiment, metric.when) });
  }
  return scorings;
}

/** By experiment id, for those that are still to be worked on. Null once that epoch is over. */
export async function readAssignments(db: Db, { executionId, epoch }: ExecutionEpoch) {
  const execution = await db.kysely
    .selectFrom("execution")
    .selectAll()
    .where("id", "=", executionId)
    .executeTakeFirst();
  if (execution?.epoch !== epoch || execution.phase !== "RUNNING") return null;
  const [allExperiments, setups] = await Promise.all([
    readExecutionExperiments(db, execution),
    execution.studyId === null ? [] : readSetups(db, execution.studyId),
  ]);
  const experiments = isScoringJob(execution) ? allExperiments : allExperiments.filter(isActive);
  const scorings = await readScorings(db, execution, experiments);
  const assignments = experiments.map((experiment): Assignment => ({
    experiment,
    setup: setups.find(({ candidate }) => candidate.id === experiment.candidateId) ?? null,
    scorings: scorings.filter((scoring) => scoring.metric.experimentId === experiment.id),
  }));
  for (const each of assignments) await markMixedVersions(db, each.experiment, each.scorings);
  return { execution, assignments: new Map(assignments.map((each) => [each.experiment.id, each])) };
}

/** The experiments that are still to be worked on in this epoch. */
export async function readActiveExperimentIds(db: Db, { executionId, epoch }: ExecutionEpoch): Promise<Set<number>> {
  const { rows } = await sql<{ id: number }>`
    select experiment.id from execution
    join experiment on experiment.study_id = execution.study_id or experiment.id = execution.experiment_id
    join experiment_progress as progress on progress.experiment_id = experiment.id
    where execution.id = ${executionId} and epoch = ${epoch} and phase = 'RUNNING'
    and (execution.study_id is null or job_status in ('PENDING', 'RUNNING'))`.execute(db.kysely);
  return new Set(rows.map((row) => row.id));
}
