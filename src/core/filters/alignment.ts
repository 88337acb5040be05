/** Which example of one dataset version is which in another: the same revision, or else another of the same example. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { PREPARED } from "../../db/planner.ts";
import { memberSql, sameExampleIn } from "../assets/members.ts";

/** Positions in a dataset version, from `from` up to but without `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The planner takes bounds that it cannot see for a narrow range. Old statistics would have it plan for most of a table. */
export const inSpan = ({ from, to }: Span) =>
  sql<boolean>`position >= (select ${from}::bigint) and position < (select ${to}::bigint)`;

export interface AlignedExample {
  position: number;
  /** Null where the other version lacks the example. */
  otherPosition: number | null;
  baseExampleId: number;
  /** The other version's revision, or the base's where it has none. */
  exampleId: number;
}

function membersSql(versionId: number, wanted: Span | number[]) {
  const members = sql`select * from version_example where version_id = ${versionId}`;
  if (!Array.isArray(wanted)) return sql`(${members} and ${inSpan(wanted)} order by position offset 0)`;
  // With "= any(...)" the planner, short of statistics, reads the whole version.
  return sql`(
    select found.* from unnest(${wanted}::int[]) as place, lateral (${members} and position = place offset 0) as found
  )`;
}

/**
 * A relation of the example table's rows in a span, which lies within the version, each with its `position`. An upload
 * numbers its examples in order, and one index range for each unbroken stretch of ids takes a third of the time of a
 * probe for each example.
 */
export function examplesSql(versionId: number, span: Span) {
  return sql`(
    select start + id - first_id as position, example.* from (
      select position as start, example_id as first_id,
        lead(position::bigint, 1, ${span.to}::bigint) over (order by position) - position as length
      from (
        select position, example_id, lag(example_id) over (order by position) as previous_id
        from ${membersSql(versionId, span)} as member
      ) as linked where previous_id is distinct from example_id - 1
    ) as stretch, lateral (select * from example where id >= first_id and id < first_id + length offset 0) as example
  )`;
}

/** A relation of `AlignedExample`, with a row for each wanted position of the base version. */
export function alignmentSql(baseVersionId: number, otherVersionId: number, wanted: Span | number[]) {
  const base = sql`${membersSql(baseVersionId, wanted)} as base`;
  if (baseVersionId === otherVersionId) {
    return sql`(select position, position as other_position, example_id as base_example_id, example_id from ${base})`;
  }
  // The fallback skips a revision that the base has too, because that one is matched with itself.
  return sql`(
    select base.position, other.position as other_position, base.example_id as base_example_id,
      coalesce(other.example_id, base.example_id) as example_id
    from ${base} left join lateral (
      ${memberSql(otherVersionId, "base.exampleId")}
      union all
      select found.* from (select * from example where id = base.example_id offset 0) as own,
        lateral ${sameExampleIn(otherVersionId, "own")} as found
      where not exists ${memberSql(baseVersionId, "found.exampleId")}
      limit 1
    ) as other on true
  )`;
}

export async function alignExamples(db: Db, baseVersionId: number, otherVersionId: number, positions: number[]) {
  const aligned = alignmentSql(baseVersionId, otherVersionId, positions);
  const { rows } = await sql<AlignedExample>`select ${PREPARED} * from ${aligned} as aligned`.execute(db.kysely);
  return rows;
}
