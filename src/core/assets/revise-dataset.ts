/** For scripts that keep a dataset up to date and then run its current version, as Phoenix's clients do. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { prepareAppend } from "./append-examples.ts";
import { datasetSchema, stageSource, type DatasetChange, type ExampleSource } from "./datasets.ts";
import { noteEdit } from "./edits.ts";
import { scanExamples } from "./examples.ts";
import { memberSql, membersOf } from "./members.ts";
import { serverIdMatcher } from "./server-ids.ts";
import { storeStaged, type ExampleBatches } from "./stage-examples.ts";
import { withAsset } from "./versions.ts";

/** `create` refuses a name that is taken, `update` replaces every example and split, and `append` adds to them. */
export const UPLOAD_ACTIONS = ["create", "update", "append"] as const;

type Version = Row<"datasetVersion">;

/** An example is updated where it has an earlier one's external id and other content, or is one of the `newlyNamed`. */
async function countChanges(tx: Db, before: Version | null, after: Version, newlyNamed = 0) {
  if (!before) return { createdCount: after.exampleCount, updatedCount: 0, deletedCount: 0 };
  const { rows } = await sql<{ changed: number; updated: number }>`
    select count(*) as changed, count(*) filter (where exists (
      select from example as earlier, lateral ${memberSql(before.id, "earlier.id")} as member
      where (external_id, dataset_id) = ((select external_id from example where id = added.id), ${after.assetId})
      offset 0
    )) as updated
    from (
      select example_id as id from ${membersOf(after.id)} except select example_id from ${membersOf(before.id)}
    ) as added`.execute(tx.kysely);
  const changed = rows[0]?.changed ?? 0;
  const updated = Math.min(changed, (rows[0]?.updated ?? 0) + newlyNamed);
  // An example that was there may also stay, beside the one that took its id.
  const createdCount = Math.max(changed - updated, after.exampleCount - before.exampleCount);
  return { createdCount, updatedCount: updated, deletedCount: before.exampleCount + createdCount - after.exampleCount };
}

async function* withStatedSplits(batches: ExampleBatches) {
  for await (const batch of batches) yield batch.map((example) => ({ ...example, splits: example.splits ?? [] }));
}

function splitsLeftBehind(before: Version | null, after: Version): string[] {
  if (!before?.splits.length || after.splits.length > 0) return [];
  return [`The upload names no splits, so version ${after.number} has none. Version ${before.number} keeps its own.`];
}

/** Afterwards the dataset's current version has these examples and is ready to run. */
export async function reviseDataset(
  ctx: Context,
  input: DatasetChange,
  action: (typeof UPLOAD_ACTIONS)[number],
  source: ExampleSource,
) {
  requireRole(ctx, "EDITOR");
  const name = validate(datasetSchema, input);
  const append = action === "append" ? await prepareAppend(source.open) : null;
  return withAsset(ctx, "Dataset", name, async (locked) => {
    const { tx, current } = locked;
    if (current && action === "create") {
      throw new AssayError("CONFLICT", "A dataset with that name already exists. Append to it, or update it.", "name");
    }
    const serverIds = current && serverIdMatcher(tx, current.id);
    const sent = append ? source.open() : withStatedSplits(source.open());
    const given = serverIds?.match(sent) ?? sent;
    const { content, warnings } = await (current && append
      ? stageSource(locked, source, append.added(given), append.kept(scanExamples(tx, current.id)))
      : stageSource(locked, source, given));
    if (current?.checksum === content.checksum && (current.status === "ACTIVE" || current.status === "FROZEN")) {
      return { version: current, warnings, createdCount: 0, updatedCount: 0, deletedCount: 0 };
    }
    // An append is an edit: the user's file may lack what it adds.
    const edited = append && current;
    const edits = edited && { hasEditedSplits: edited.hasEditedSplits };
    const version = await locked.insert({ ...content, ...edits, description: name.description }, "ACTIVE");
    await storeStaged(locked, version);
    if (edited) await noteEdit(tx, version.assetId, membersOf(edited.id), membersOf(version.id));
    warnings.push(...splitsLeftBehind(current, version));
    return { version, warnings, ...(await countChanges(tx, current, version, serverIds?.newlyNamedCount())) };
  });
}
