/** Whether an upload would set aside what people did to a dataset in Assay. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";

type Version = Row<"datasetVersion">;

/**
 * The members that only one of the two has, by these columns. GROUP BY, since stale statistics could make a join
 * quadratic.
 */
const differing = (current: Version, uploaded: Version, columns: readonly string[]) => {
  const list = sql.join(columns.map((column) => sql.ref(column)));
  return sql`(
    select ${list}, bool_or(version_id = ${current.id}) as is_current from version_example
    where version_id in (${current.id}, ${uploaded.id}) group by ${list} having count(*) = 1
  ) as differing`;
};

/** Whether an example that both have, in any of its revisions, is in other splits. */
async function movesExamples(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  const { rows } = await sql`
    select from ${differing(current, uploaded, ["exampleId", "splits"])}, lateral (
      select external_id, case when external_id is null then coalesce(origin_id, id) end as origin_id
      from example where id = example_id offset 0
    ) as example
    group by external_id, origin_id having min(coalesce(splits, '{}')) <> max(coalesce(splits, '{}')) limit 1
  `.execute(tx.kysely);
  return rows.length > 0;
}

/**
 * Whether it drops an example that an edit made, or brings back one that an edit removed or replaced. Every edit counts
 * while the current version holds it, since an export carries it on through later uploads. Where the version before an
 * edit has been deleted, any difference may undo it, until the next upload.
 */
async function revertsExamples(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  const versions = sql`dataset_version where asset_id = ${current.assetId} and selection is null`;
  const { rows } = await sql`
    with edit as materialized (
      select id, (
        select id from ${versions} and number <= coalesce(edited.base_number, edited.number - 1)
        order by number desc limit 1
      ) as base_id from (select * from ${versions} and is_edited) as edited
    )
    select from ${differing(current, uploaded, ["exampleId"])}, lateral (
      select array_agg(version_id) as ids from version_example where example_id = differing.example_id offset 0
    ) as holders
    where exists (select from edit) and exists (
      select from edit where case when base_id is null then ${current.isEdited}
        else (edit.id = any(ids)) = is_current and (base_id = any(ids)) <> is_current end
    ) limit 1`.execute(tx.kysely);
  return rows.length > 0;
}

export async function undoesEdits(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  if (await revertsExamples(tx, current, uploaded)) return true;
  return current.hasEditedSplits && movesExamples(tx, current, uploaded);
}
