/** Whether an upload would set aside what people did to a dataset in Assay. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { membersOf } from "./members.ts";

type Version = Row<"datasetVersion">;

/** Whether an example that both have is in other splits. GROUP BY, since stale statistics could make a join quadratic. */
async function movesExamples(tx: Db, current: Version, uploaded: Version): Promise<boolean> {
  const { rows } = await sql`
    select from version_example where version_id in (${current.id}, ${uploaded.id})
    group by example_id having min(coalesce(splits, '{}')) <> max(coalesce(splits, '{}')) limit 1`.execute(tx.kysely);
  return rows.length > 0;
}

/** One that only adds new examples undoes nothing. One that brings back an earlier example may undo its removal. */
export async function undoesEdits(tx: Db, current: Version, uploaded: Version, keepsSplits: boolean): Promise<boolean> {
  if (!current.isEdited && !current.hasEditedSplits) return false;
  if (!current.isEdited && keepsSplits) return movesExamples(tx, current, uploaded);
  const only = (a: Version, b: Version) =>
    sql`select example_id, splits from ${membersOf(a.id)} except select example_id, splits from ${membersOf(b.id)}`;
  const { rows } = await sql<{ undoes: boolean }>`
    select exists (${only(current, uploaded)}) or exists (
      select from (${only(uploaded, current)}) as added, lateral (
        select from version_example where example_id = added.example_id and version_id + 0 < ${current.id} limit 1
      ) as earlier
    ) as undoes`.execute(tx.kysely);
  return rows[0]?.undoes ?? true;
}
