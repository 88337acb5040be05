/** A file with no ids does not say which example a corrected row was, so its input does. */
import { sql, type RawBuilder } from "kysely";
import type { Db } from "../../db/connection.ts";
import { DRAW_KEY, INPUT_HASH } from "./encode-example.ts";
import { memberSql, membersOf, sameExampleIn } from "./members.ts";

/**
 * Makes each `added` example that has no id a revision of one with the same input that the version before had, and this
 * one lacks. Several with one input are paired in their order. `added` has `id`, `position`, `external_id` and `input`.
 */
export async function linkRevisions(tx: Db, beforeId: number, versionId: number, added: RawBuilder<unknown>) {
  // EXCEPT and GROUP BY in place of joins, which stale statistics could make quadratic.
  await sql`
    with gone as materialized (
      select coalesce(own.origin_id, own.id) as origin_id, ${DRAW_KEY} as draw_key, member.position,
        ${INPUT_HASH} as input_hash
      from (
        select example_id from ${membersOf(beforeId)} except select example_id from ${membersOf(versionId)}
      ) as lacking,
        lateral (select * from example where id = lacking.example_id and external_id is null offset 0) as own,
        lateral ${memberSql(beforeId, "own.id")} as member
      where not exists ${sameExampleIn(versionId, "own")}
    ), numbered as (
      select *, row_number() over (partition by input_hash, id is null order by position) as nth from (
        select null::int as id, * from gone
        union all
        select id, null, null, position, ${INPUT_HASH} from (${added}) as added
        where external_id is null and exists (select from gone)
      ) as both_versions
    )
    update example set origin_id = pair.origin_id, draw_key = pair.draw_key from (
      select max(id) as id, max(origin_id) as origin_id, max(draw_key) as draw_key
      from numbered group by input_hash, nth having count(*) = 2
    ) as pair where example.id = pair.id`.execute(tx.kysely);
}
