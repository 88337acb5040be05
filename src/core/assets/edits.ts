/** What people did to a dataset in Assay, and whether an upload would set it aside. */
import { sql, type RawBuilder } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { DRAW_KEY } from "./encode-example.ts";
import { membersOf } from "./members.ts";

type Version = Row<"datasetVersion">;
type Members = RawBuilder<unknown>;

/**
 * The hashes that one side has more often than the other: of an example's content, and of its id and its input, which
 * hold when another cell changes. GROUP BY, since stale statistics could make a join quadratic.
 */
const changes = (before: Members, after: Members) => sql`(
  select hashes.hash, sum(step) > 0 as is_added from (
    select hash, min(example_id) as example_id, sum(step) as step from (
      select hash, example_id, -1 as step from ${before} union all select hash, example_id, 1 from ${after}
    ) as steps group by hash having sum(step) <> 0
  ) as differing, lateral (
    select unnest(array[differing.hash, ${DRAW_KEY}::uuid, md5(input::text)::uuid]) as hash
    from example where id = example_id offset 0
  ) as hashes
  group by hashes.hash having sum(step) <> 0
) as change`;

/** Each side may leave out the members that both have. */
export async function noteEdit(tx: Db, datasetId: number, before: Members, after: Members): Promise<void> {
  await sql`
    insert into edited_example (dataset_id, hash, is_added) select ${datasetId}, change.* from ${changes(before, after)}
    on conflict do nothing`.execute(tx.kysely);
}

/**
 * Whether it drops an example that an edit made, or brings back one that an edit removed or replaced. Every edit counts
 * while the current version holds it, since an export carries it on through later uploads.
 */
async function revertsExamples(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  const edits = sql`select from edited_example where dataset_id = ${current.assetId}`;
  const { rows } = await sql`
    select from ${changes(membersOf(current.id), membersOf(uploaded.id))}
    where exists (${edits}) and exists (${edits} and hash = change.hash and is_added = (not change.is_added) offset 0)
    limit 1`.execute(tx.kysely);
  return rows.length > 0;
}

/** Whether an example that both have, in any of its revisions, is in other splits. */
async function movesExamples(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  const { rows } = await sql`
    select from (
      select example_id, splits from version_example where version_id in (${current.id}, ${uploaded.id})
      group by example_id, splits having count(*) = 1
    ) as differing, lateral (
      select external_id, case when external_id is null then coalesce(origin_id, id) end as origin_id
      from example where id = example_id offset 0
    ) as example
    group by external_id, origin_id having min(coalesce(splits, '{}')) <> max(coalesce(splits, '{}')) limit 1
  `.execute(tx.kysely);
  return rows.length > 0;
}

export async function undoesEdits(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  if (await revertsExamples(tx, current, uploaded)) return true;
  return current.hasEditedSplits && movesExamples(tx, current, uploaded);
}
