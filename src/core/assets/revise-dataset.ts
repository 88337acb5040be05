/** For scripts that keep a dataset up to date and then run its newest version, as Phoenix's clients do. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { toStorable } from "../../base/json.ts";
import { validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { datasetSchema, type DatasetChange } from "./datasets.ts";
import { scanExamples } from "./examples.ts";
import { stageExamples, storeStaged, type ExampleBatches } from "./stage-examples.ts";
import { withAsset } from "./versions.ts";

/** `create` refuses a name that is taken, `update` replaces every example, and `append` adds to them. */
export const REVISIONS = ["create", "update", "append"] as const;

type Version = Row<"datasetVersion">;

async function externalIdsOf(batches: ExampleBatches): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const batch of batches) {
    for (const { externalId } of batch) if (externalId !== null) ids.add(toStorable(externalId));
  }
  return ids;
}

async function* appended(tx: Db, base: Version, replacedIds: ReadonlySet<string>, added: ExampleBatches) {
  for await (const batch of scanExamples(tx, base.id)) {
    const kept = batch.filter(({ externalId }) => externalId === null || !replacedIds.has(externalId));
    yield kept.map((example) => ({ ...example, place: `Example ${example.position + 1} of version ${base.number}` }));
  }
  yield* added;
}

/** An example is updated where it has an earlier one's external id and other content. */
async function countChanges(tx: Db, before: Version | null, after: Version) {
  if (!before) return { createdCount: after.exampleCount, updatedCount: 0, deletedCount: 0 };
  const wasThere = (id: string) =>
    sql`exists (select from version_example where (example_id, version_id) = (${sql.ref(id)}, ${before.id}) offset 0)`;
  const { rows } = await sql<{ changed: number; updated: number }>`
    select count(*) as changed, count(*) filter (where exists (
      select from example as earlier
      where (external_id, dataset_id) = ((select external_id from example where id = member.example_id), ${after.assetId})
        and ${wasThere("earlier.id")}
      offset 0
    )) as updated
    from version_example as member where version_id = ${after.id} and not ${wasThere("member.exampleId")}
  `.execute(tx.kysely);
  const { changed = 0, updated = 0 } = rows[0] ?? {};
  const createdCount = changed - updated;
  return { createdCount, updatedCount: updated, deletedCount: before.exampleCount + createdCount - after.exampleCount };
}

/**
 * Afterwards the dataset's newest version has these examples and is ready to run. An appended example replaces the one
 * with its external id, for which `open` is read twice.
 */
export async function reviseDataset(
  ctx: Context,
  input: DatasetChange,
  revision: (typeof REVISIONS)[number],
  open: () => ExampleBatches,
) {
  requireRole(ctx, "EDITOR");
  const name = validate(datasetSchema, input);
  const replacedIds = revision === "append" ? await externalIdsOf(open()) : null;
  return withAsset(ctx, "Dataset", name, async (locked) => {
    const { tx, latest } = locked;
    if (latest && revision === "create") {
      throw new AssayError("CONFLICT", "A dataset with that name already exists. Append to it, or update it.", "name");
    }
    const batches = latest && replacedIds ? appended(tx, latest, replacedIds, open()) : open();
    const { warnings, ...content } = await stageExamples(tx, batches);
    if (latest?.checksum === content.checksum && (latest.status === "ACTIVE" || latest.status === "FROZEN")) {
      return { version: latest, warnings, createdCount: 0, updatedCount: 0, deletedCount: 0 };
    }
    const version = await locked.insert({ ...content, description: name.description }, "ACTIVE");
    await storeStaged(tx, version);
    return { version, warnings, ...(await countChanges(tx, latest, version)) };
  });
}
