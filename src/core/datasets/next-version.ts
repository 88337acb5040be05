/** Makes a dataset's next version from its current one, without reading the examples that stay as they are. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { Db } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import { readDatasetVersions, type DatasetVersion } from "../assets/datasets.ts";
import { checksumOf, countSplits, membersOf } from "../assets/members.ts";
import { withKnownAsset } from "../assets/versions.ts";
import type { Context } from "../context.ts";
import { requireById } from "../reading.ts";

const FIELD = "datasetVersionId";

function requireCurrent(base: DatasetVersion, current: DatasetVersion | null): asserts current is DatasetVersion {
  if (current?.id !== base.id) {
    const cause = `Version ${current?.number} is the dataset's current one, not version ${base.number}, so nothing was saved.`;
    throw new AssayError("CONFLICT", `${cause} See what differs, and make the edit on that one.`, FIELD);
  }
  if (current.status !== "ARCHIVED") return;
  throw new AssayError("CONFLICT", "That version is archived, which is final. Upload it again to edit it.", FIELD);
}

/** Inserts the members of the version `nextId`. It gives those of the version's values that differ from the base's. */
type Fill = (
  tx: Db,
  base: DatasetVersion,
  nextId: number,
) => Promise<Partial<Pick<DatasetVersion, "exampleCount" | "columns" | "hasEditedSplits">>>;

/** The new version has the status of the base. Where it would equal the base, none is made, and the base is given. */
export async function makeNextVersion(
  ctx: Context,
  { datasetVersionId, description }: { datasetVersionId: string; description: string | null },
  fill: Fill,
): Promise<DatasetVersion> {
  requireRole(ctx, "EDITOR");
  const base = await requireById(ctx, "DatasetVersion", readDatasetVersions, datasetVersionId, FIELD);
  return withKnownAsset(ctx, "Dataset", base.assetId, async (locked) => {
    const { tx, current } = locked;
    requireCurrent(base, current);
    await sql`savepoint before_version`.execute(tx.kysely);
    const { exampleCount, columns, hasEditedSplits } = base;
    const kept = { exampleCount, columns, hasEditedSplits };
    const blank = { checksum: "", splits: [], selection: null };
    const { id } = await locked.insert({ ...kept, ...blank, description, baseNumber: base.number }, current.status);
    const content = { ...kept, ...(await fill(tx, base, id)) };
    const checksum = await checksumOf(tx, membersOf(id));
    if (checksum === base.checksum) {
      await sql`rollback to savepoint before_version`.execute(tx.kysely);
      return current;
    }
    const splits = await countSplits(tx, membersOf(id));
    return tx.kysely
      .updateTable("datasetVersion")
      .set({ ...content, checksum, columns: JSON.stringify(content.columns), splits: JSON.stringify(splits) })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
