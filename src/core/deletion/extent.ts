/** What goes when a dataset, a study or an experiment is deleted. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { Db } from "../../db/connection.ts";
import { deleteJobs } from "../../db/queue.ts";
import type { Context } from "../context.ts";
import { lockProgress } from "../experiments/progress.ts";
import { noteLeftovers } from "./leftovers.ts";

export interface Target {
  type: "Dataset" | "Study" | "Experiment";
  id: number;
}

/** For each table, the condition on the rows that go. */
function extentOf({ type, id }: Target) {
  const only = (wanted: Target["type"], condition: RawBuilder<unknown>) => (type === wanted ? condition : sql`false`);
  const version = only("Dataset", sql`asset_id = ${id}`);
  const study =
    type === "Dataset"
      ? sql`dataset_version_id in (select id from dataset_version where ${version})`
      : only("Study", sql`id = ${id}`);
  const experiment = sql`${sql.ref({ Dataset: "datasetId", Study: "studyId", Experiment: "id" }[type])} = ${id}`;
  const ofExperiment = sql`experiment_id = any(array(select id from experiment where ${experiment}))`;
  const ofStudy = sql`study_id = any(array(select id from study where ${study}))`;
  return { version, study, experiment, ofExperiment, ofStudy, execution: sql`(${ofStudy} or ${ofExperiment})` };
}

/** Why it cannot be deleted now, or null. A scoring job on an outside experiment just ends with the experiment. */
async function findObstacle(db: Db, target: Target): Promise<string | null> {
  if (target.type === "Experiment") return null;
  const { rows } = await sql<{ studyName: string | null; experimentName: string | null }>`
    select (select name from study where id = study_id) as study_name,
      (select name from experiment where id = experiment_id) as experiment_name
    from execution where phase <> 'ENDED' and ${extentOf(target).execution} order by id limit 1`.execute(db.kysely);
  const [work] = rows;
  if (!work) return null;
  const what = work.studyName === null ? `A scoring job on "${work.experimentName}"` : `The study "${work.studyName}"`;
  return `${what} is running. Cancel it, or let it end, and then delete.`;
}

export interface DeletionPreview {
  versionCount: number;
  exampleCount: number;
  studyIds: number[];
  experimentCount: number;
  runCount: number;
  annotationCount: number;
  ratingCount: number;
  obstacle: string | null;
}

/** The caller has read the target. It reads only stored totals and ratings, so it is quick at any size. */
export async function previewDeletion(ctx: Context, target: Target): Promise<DeletionPreview> {
  const { version, study, experiment, ofExperiment } = extentOf(target);
  const versions = sql`dataset_version where ${version} and selection is null`;
  const { rows } = await sql<Omit<DeletionPreview, "obstacle">>`
    select (select count(*) from ${versions}) as version_count,
      (select coalesce(max(example_count), 0) from ${versions}) as example_count,
      array(select id from study where ${study} order by id desc) as study_ids,
      (select count(*) from experiment where ${experiment}) as experiment_count,
      (select coalesce(sum(executed_count), 0) from experiment_progress where ${ofExperiment}) as run_count,
      (select coalesce(sum((totals ->> 'count')::int), 0) from metric where ${ofExperiment}) as annotation_count,
      (select count(*) from rating where ${ofExperiment}) as rating_count
  `.execute(ctx.db.kysely);
  return { ...(rows[0] as DeletionPreview), obstacle: await findObstacle(ctx.db, target) };
}

async function lockRows(tx: Db, table: string, condition: RawBuilder<unknown>, strength = "update") {
  const { rows } = await sql<{ id: number }>`
    select id from ${sql.table(table)} where ${condition} order by id for ${sql.raw(strength)}`.execute(tx.kysely);
  return rows.map(({ id }) => id);
}

/** Locks twice: a selection that was committed while the first statement waited is visible only to the second. */
export async function lockVersions(tx: Db, table: string, condition: RawBuilder<unknown>): Promise<number[]> {
  await lockRows(tx, table, condition);
  return lockRows(tx, table, condition);
}

type Locked = Awaited<ReturnType<typeof lockExtent>>;

/** Takes the locks in the order that every writer uses. The cascades alone would lock executions last, and deadlock. */
export async function lockExtent(tx: Db, target: Target) {
  const { version, study, experiment, execution } = extentOf(target);
  const lockWork = async () => ({
    experimentIds: await lockRows(tx, "experiment", experiment, "no key update"),
    executionIds: await lockRows(tx, "execution", execution),
    studyIds: await lockRows(tx, "study", study),
  });
  await lockWork();
  if (target.type === "Dataset") await lockRows(tx, "asset", sql`id = ${target.id}`, "no key update");
  const versionIds = await lockVersions(tx, "datasetVersion", version);
  // Nothing can be added now, but something may have been during the first pass.
  const work = await lockWork();
  await lockProgress(tx, work.experimentIds);
  const obstacle = await findObstacle(tx, target);
  if (obstacle) throw new AssayError("CONFLICT", obstacle);
  return { ...work, versionIds };
}

/** Gives the leftovers. */
export async function removeVersions(tx: Db, versionIds: readonly number[]): Promise<number[]> {
  const versions = sql`dataset_version where id = any(${versionIds})`;
  const leftovers = await noteLeftovers(tx, "examples", sql`select id, asset_id from ${versions}`);
  await sql`delete from ${versions}`.execute(tx.kysely);
  return leftovers;
}

/** Gives the leftovers. Progress rows, metrics, ratings and spending go by cascade. */
export async function removeExtent(tx: Db, { experimentIds, executionIds, studyIds, versionIds }: Locked) {
  const metrics = sql`select id, null::int from metric where experiment_id = any(${experimentIds})`;
  const experiments = sql`select unnest(${experimentIds}::int[]), null::int`;
  const leftovers = [
    ...(await noteLeftovers(tx, "runs", experiments)),
    ...(await noteLeftovers(tx, "numbers", experiments)),
    ...(await noteLeftovers(tx, "annotations", metrics)),
    ...(await noteLeftovers(tx, "labels", metrics)),
  ];
  for (const id of executionIds) await deleteJobs(tx, id, "all");
  for (const rows of [
    sql`execution where id = any(${executionIds})`,
    sql`review where id in (
      select review_id from review_experiment group by review_id having bool_and(experiment_id = any(${experimentIds}))
    )`,
    sql`experiment where id = any(${experimentIds})`,
    sql`leaderboard where study_id = any(${studyIds})`,
    sql`candidate where study_id = any(${studyIds})`,
    sql`study where id = any(${studyIds})`,
  ]) {
    await sql`delete from ${rows}`.execute(tx.kysely);
  }
  return [...leftovers, ...(await removeVersions(tx, versionIds))];
}
