/** Every change to an execution happens under its row lock, which comes before the study's and the progress rows'. */
import { sql } from "kysely";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import type { Topic } from "../../db/signals.ts";
import type { Core } from "../context.ts";
import { lockProgress, updateProgress } from "../experiments/progress.ts";
import { selectExperiments, type Experiment } from "../experiments/read-experiments.ts";

export type Execution = Row<"execution">;
export type Outcome = NonNullable<Execution["outcome"]>;

/** An execution from one start or resume until the next. */
export interface ExecutionEpoch {
  executionId: number;
  epoch: number;
}

/** A transaction that changes an execution. What it announces goes out after the commit. */
export interface Change {
  core: Core;
  tx: Db;
  announce: (topic: Topic, id: number) => void;
}

export async function withChange<Result>(core: Core, work: (change: Change) => Promise<Result>): Promise<Result> {
  const announced: [Topic, number][] = [];
  const result = await transaction(core.db, (tx) => work({ core, tx, announce: (...news) => announced.push(news) }));
  for (const [topic, id] of announced) core.signals.announce(topic, id);
  return result;
}

export function lockExecution(tx: Db, by: "id" | "studyId", id: number) {
  return tx.kysely.selectFrom("execution").selectAll().where(by, "=", id).forNoKeyUpdate().executeTakeFirst();
}

const JSON_COLUMNS = new Set(["earlyStopping", "race", "evaluationProviderIds"]);

function toWritten(fields: Partial<Execution>) {
  const toColumn = (name: string, value: unknown) => (JSON_COLUMNS.has(name) && value ? JSON.stringify(value) : value);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, toColumn(name, value)]));
}

/** Changes the row and `execution` alike. */
export async function updateExecution(tx: Db, execution: Execution, fields: Partial<Execution>): Promise<void> {
  Object.assign(execution, fields);
  await tx.kysely.updateTable("execution").set(toWritten(fields)).where("id", "=", execution.id).execute();
}

export function insertExecution(tx: Db, fields: Partial<Execution>): Promise<Execution> {
  return tx.kysely.insertInto("execution").values(toWritten(fields)).returningAll().executeTakeFirstOrThrow();
}

/** The fields that start an execution, or start it again. */
export async function freshStart(tx: Db, retriesFailures: boolean) {
  // Epochs rise across all executions. A study and its scoring jobs write the same experiment's scores, and a failed
  // score is retried only if its epoch is earlier.
  const { epoch } = await tx.kysely
    .selectFrom("execution")
    .select(sql<number>`coalesce(max(epoch), 0) + 1`.as("epoch"))
    .executeTakeFirstOrThrow();
  const unended = { outcome: null, outcomeReason: null, endingSince: null, waitReason: null, leastCapUsd: null };
  return { ...unended, phase: "RUNNING", epoch, retryEpoch: retriesFailures ? epoch : 0, nextPlace: 0 } as const;
}

/** A study's experiments in id order, or the one of a scoring job. */
export function readExecutionExperiments(
  db: Db,
  execution: Pick<Execution, "studyId" | "experimentId">,
): Promise<Experiment[]> {
  const [column, id] =
    execution.studyId === null ? (["id", execution.experimentId] as const) : (["studyId", execution.studyId] as const);
  return selectExperiments(db).where(column, "=", id).orderBy("id").execute();
}

export const isScoringJob = ({ studyId }: Execution) => studyId === null;

export const isActive = ({ jobStatus }: Experiment) => jobStatus === "PENDING" || jobStatus === "RUNNING";

/** Whether every run is there, and every score of the study's own metrics. */
export function isWhole({ executedCount, evaluatedCount, errorCount, totalCount }: Experiment): boolean {
  return executedCount === totalCount && evaluatedCount === executedCount - errorCount;
}

type ProgressFields = Parameters<typeof updateProgress>[2];

/** Sets these fields of the experiments' progress rows, and tells their subscribers. */
export async function changeProgress(
  { tx, announce }: Change,
  experiments: readonly Experiment[],
  fields: ProgressFields,
) {
  const ids = experiments.map((experiment) => experiment.id);
  if (ids.length === 0) return;
  await lockProgress(tx, ids);
  await updateProgress(tx, ids, fields);
  for (const id of ids) announce("experiment", id);
}

/** An execution's state is read through its experiments, so subscribers are woken by new revisions of those. */
export async function announceExecution(change: Change, execution: Execution): Promise<void> {
  await changeProgress(change, await readExecutionExperiments(change.tx, execution), {});
}

/** Of these experiments, the scoring jobs that have not ended. */
export function readUnendedScoringJobs(db: Db, experiments: readonly Experiment[]): Promise<Execution[]> {
  return db.kysely
    .selectFrom("execution")
    .selectAll()
    .where(sql<boolean>`experiment_id = any(${experiments.map(({ id }) => id)}) and phase <> 'ENDED'`)
    .execute();
}
