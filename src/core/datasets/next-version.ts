/** Makes a dataset's next version from its current one, without reading the examples that stay as they are. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { Db } from "../../db/connection.ts";
import { update } from "../../db/bulk.ts";
import { requireRole } from "../access/permissions.ts";
import { readDatasetVersions, type DatasetVersion } from "../assets/datasets.ts";
import { scanExamples } from "../assets/examples.ts";
import { checksumOf, countSplits, membersOf } from "../assets/members.ts";
import { encode } from "../assets/encode-example.ts";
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

/** A version that the first release stored gets its hashes when it is first edited. */
async function fillHashes(tx: Db, versionId: number): Promise<void> {
  const first = tx.kysely.selectFrom("versionExample").select("hash").where("versionId", "=", versionId);
  if ((await first.where("position", "=", 0).executeTakeFirst())?.hash) return;
  for await (const examples of scanExamples(tx, versionId)) {
    const rows = examples.map((example) => ({
      versionId,
      position: example.position,
      hash: encode({ ...example, place: `Example ${example.position + 1}` }).hash,
    }));
    await update(tx, "versionExample", { by: ["versionId", "position"], set: ["hash"] }, rows)?.execute(tx.kysely);
  }
}

/** Inserts the members of the version `nextId`, and says how it differs from the base. */
type Fill = (
  tx: Db,
  base: DatasetVersion,
  nextId: number,
) => Promise<Pick<DatasetVersion, "exampleCount" | "columns" | "isEdited"> | void>;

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
    await fillHashes(tx, base.id);
    await sql`savepoint before_version`.execute(tx.kysely);
    const content = { exampleCount: 0, columns: base.columns, isEdited: false, checksum: "", splits: [] };
    const { id } = await locked.insert({ ...content, description, selection: null }, current.status);
    const { exampleCount, columns, isEdited } = (await fill(tx, base, id)) ?? base;
    const checksum = await checksumOf(tx, membersOf(id));
    if (checksum === base.checksum) {
      await sql`rollback to savepoint before_version`.execute(tx.kysely);
      return current;
    }
    const splits = await countSplits(tx, membersOf(id));
    return tx.kysely
      .updateTable("datasetVersion")
      .set({ exampleCount, isEdited, checksum, columns: JSON.stringify(columns), splits: JSON.stringify(splits) })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
