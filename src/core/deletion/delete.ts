/** Deletes a dataset, a study or an experiment, with all that rests on it. */
import { sql } from "kysely";
import { notFound, toId } from "../../base/ids.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import { lockAsset } from "../assets/assets.ts";
import { readExampleLists } from "../assets/datasets.ts";
import { readDatasets } from "../assets/versions.ts";
import type { Context, Core } from "../context.ts";
import type { Deleted } from "../deleted.ts";
import { requireOutsideExperiment } from "../experiments/lifecycle.ts";
import { selectExperiments } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { readStudies } from "../studies/read-studies.ts";
import { lockExtent, removeExtent, type Target } from "./extent.ts";
import { eraseLeftovers } from "./leftovers.ts";

/** Gives what went, or null if it was not there. `isDue` is asked once everything is locked. */
async function deleteTarget(core: Core, target: Target, isDue = async (_tx: Db) => true) {
  const removed = await transaction(core.db, async (tx) => {
    if (target.type === "Dataset") await lockAsset(tx, target.id);
    const locked = await lockExtent(tx, target);
    if (Object.values(locked).flat().length === 0 || !(await isDue(tx))) return null;
    const leftovers = await removeExtent(tx, locked);
    if (target.type === "Dataset") {
      await tx.kysely.deleteFrom("editedExample").where("datasetId", "=", target.id).execute();
      await tx.kysely.deleteFrom("asset").where("id", "=", target.id).execute();
    }
    return { ...locked, leftovers };
  });
  if (!removed) return null;
  for (const id of removed.experimentIds) core.signals.announce("experiment", id);
  for (const id of removed.studyIds) core.signals.announce("study", id);
  await eraseLeftovers(core.db, removed.leftovers);
  return removed;
}

/** `datasetId` is that of the dataset that it was on. */
async function requireDeleted(ctx: Context, target: Target, datasetId?: number): Promise<Deleted> {
  const removed = await deleteTarget(ctx, target);
  if (!removed) throw notFound(target.type, "id");
  const id = toId(target.type, target.id);
  const gone = [
    ...removed.studyIds.map((key) => toId("Study", key)),
    ...removed.experimentIds.map((key) => toId("Experiment", key)),
  ];
  return {
    id,
    cascadedIds: gone.filter((other) => other !== id),
    parentId: datasetId === undefined ? null : toId("Dataset", datasetId),
  };
}

export async function deleteDataset(ctx: Context, input: { id: string }): Promise<Deleted> {
  requireRole(ctx, "ADMIN");
  const { id } = await requireById(ctx, "Dataset", readDatasets, input.id, "id");
  return requireDeleted(ctx, { type: "Dataset", id });
}

export async function deleteStudy(ctx: Context, input: { id: string }): Promise<Deleted> {
  requireRole(ctx, "ADMIN");
  const { id, datasetVersionId } = await requireById(ctx, "Study", readStudies, input.id, "id");
  const [examples] = datasetVersionId === null ? [] : await readExampleLists(ctx, [datasetVersionId]);
  return requireDeleted(ctx, { type: "Study", id }, examples?.assetId);
}

export async function deleteExperiment(ctx: Context, input: { id: string }): Promise<Deleted> {
  const { id, datasetId } = await requireOutsideExperiment(ctx, input.id, "id", "Archive or delete the study instead.");
  return requireDeleted(ctx, { type: "Experiment", id }, datasetId);
}

/** Deletes the ephemeral experiments that have had no write for 24 hours. Any number of processes may call it at once. */
export async function deleteExpiredExperiments(core: Core): Promise<void> {
  const expired = (db: Db) =>
    selectExperiments(db)
      .clearSelect()
      .select("id")
      .where(sql<boolean>`is_ephemeral and updated_at < now() - interval '24 hours'`);
  for (const { id } of await expired(core.db).execute()) {
    // A write may have come since the first look.
    const isStillExpired = async (tx: Db) => Boolean(await expired(tx).where("id", "=", id).executeTakeFirst());
    await deleteTarget(core, { type: "Experiment", id }, isStillExpired);
  }
}
