/** The part of a dataset version that a study or an experiment runs on. */
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { formatCount } from "../../base/numbers.ts";
import type { ExampleChoice, Selection } from "../../base/shapes.ts";
import { nameSchema, optional, textSchema } from "../../base/validate.ts";
import { transaction, type Db } from "../../db/connection.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import { countSplits, membersOf } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { pageOf, type CountedPage, type PageRequest } from "../paging.ts";
import { selectMatching } from "./find-examples.ts";
import { rankRandomly } from "./random-order.ts";

export const choiceSchema = z.object({
  splits: optional(z.array(nameSchema).max(LIMITS.splits), []).transform((names) => [...new Set(names)].toSorted()),
  filterCondition: optional(textSchema.trim(), "").transform((text) => text || null),
  limit: optional(z.int32().min(1, "A sample has at least one example."), null),
});

const EVERYTHING: ExampleChoice = { splits: [], filterCondition: null, limit: null };

/** The version that an experiment's examples come from, where its own `datasetVersionId` may be a selection's. */
export function wholeVersionIdOf(experiment: { selection: Selection | null; datasetVersionId: number }): number {
  return experiment.selection?.versionId ?? experiment.datasetVersionId;
}

export function describeChoice({ splits, filterCondition, limit }: ExampleChoice): string {
  const parts = [
    splits.length > 0 && `split ${splits.join(" or ")}`,
    filterCondition !== null && `where ${filterCondition}`,
    limit !== null && `a sample of ${formatCount(limit)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

async function insertSelection(tx: Db, version: DatasetVersion, selection: Selection, exampleCount: number) {
  const { choice } = selection;
  const list = await tx.kysely
    .insertInto("datasetVersion")
    .values({
      ...version,
      id: undefined,
      exampleCount,
      columns: JSON.stringify(version.columns),
      splits: undefined,
      selection: JSON.stringify(selection),
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  const matching = selectMatching(version, choice);
  const chosen =
    choice.limit === null
      ? matching
      : sql`(select position from ${rankRandomly(matching, "sample")} as ranked where rank < ${choice.limit})`;
  await sql`
    insert into version_example (version_id, position, example_id, splits)
    select ${list.id}, row_number() over (order by chosen.position) - 1, member.example_id, member.splits
    from ${chosen} as chosen, lateral (
      select * from version_example where (version_id, position) = (${version.id}, chosen.position) offset 0
    ) as member`.execute(tx.kysely);
  return tx.kysely
    .updateTable("datasetVersion")
    .set({ splits: JSON.stringify(await countSplits(tx, membersOf(list.id))) })
    .where("id", "=", list.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The list of the chosen examples, made on first use. It is the version itself where nothing narrows it. */
export async function findOrMakeSelection(
  db: Db,
  version: DatasetVersion,
  choice: ExampleChoice,
): Promise<DatasetVersion> {
  if (isDeepStrictEqual(choice, EVERYTHING)) return version;
  const selection = { choice, versionId: version.id, wholeCount: version.exampleCount };
  return transaction(db, async (tx) => {
    const lists = tx.kysely.selectFrom("datasetVersion").selectAll().where("assetId", "=", version.assetId);
    // The lock keeps the version from being deleted without its new selection.
    await lists
      .where("id", "=", version.id)
      .forKeyShare()
      .executeTakeFirstOrThrow(() => notFound("DatasetVersion"));
    const known = await lists
      .where(sql<boolean>`selection::jsonb = ${JSON.stringify(selection)}::jsonb`)
      .executeTakeFirst();
    if (known) return known;

    const { rows } = await sql<{ count: number }>`
      select count(*) from ${selectMatching(version, choice)} as matching`.execute(tx.kysely);
    const count = rows[0]?.count ?? 0;
    if (count === 0) {
      const message = `No example of version ${version.number} matches: ${describeChoice(choice)}. Widen the choice.`;
      throw new AssayError("BAD_INPUT", message, "filterCondition");
    }
    if (choice.limit !== null && choice.limit >= count)
      return findOrMakeSelection(tx, version, { ...choice, limit: null });
    return insertSelection(tx, version, selection, choice.limit ?? count);
  });
}

export interface DatasetSplit {
  datasetId: number;
  name: string;
}

/** The splits that an experiment's examples were chosen by. */
export function listChosenSplits(
  ctx: Context,
  { datasetId, selection }: { datasetId: number; selection: Selection | null },
  request: PageRequest,
): Promise<CountedPage<DatasetSplit>> {
  const splits = sql<DatasetSplit & { place: number }>`(
    select ${datasetId}::int as dataset_id, name, place::int
    from unnest(${selection?.choice.splits ?? []}::text[]) with ordinality as split(name, place)
  )`;
  return pageOf(ctx.db, splits, { list: "splits", by: "place", dir: "asc" }, request);
}

/** The names of the splits that any version of a dataset has. The caller has read the dataset. */
export async function readSplitNames(ctx: Context, datasetId: number): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select distinct split ->> 'name' as name from dataset_version, json_array_elements(splits) as split
    where asset_id = ${datasetId}`.execute(ctx.db.kysely);
  return rows.map(({ name }) => name);
}
