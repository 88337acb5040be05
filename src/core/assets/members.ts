/** A version's members: the rows that say which example is at each position, and in which splits. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { SplitCount } from "../../base/shapes.ts";
import { nameSchema } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";

type VersionKey = number | RawBuilder<unknown>;

export const membersOf = (versionId: number) =>
  sql`(select * from version_example where version_id = ${versionId}) as member`;

/**
 * The version's member for the example id in `column`, if it has one. "+ 0" keeps the planner off the primary key,
 * where a version that it has no statistics for looks like one row.
 */
export const memberSql = (versionId: VersionKey, column: string) => sql`(
  select * from version_example where example_id = ${sql.ref(column)} and version_id + 0 = ${versionId} offset 0
)`;

/** The `id` of the example named `own`, and then those of its other revisions. */
export function revisionsOf(own: string) {
  const column = (name: string) => sql.ref(`${own}.${name}`);
  return sql`(
    select ${column("id")} as id
    union all
    select id from example where external_id = ${column("externalId")} and dataset_id = ${column("datasetId")}
    union all
    select ${column("originId")}
    union all
    select id from example where origin_id = coalesce(${column("originId")}, ${column("id")})
    offset 0
  )`;
}

/** The version's member that is the same example as the row named `own`: that very revision, or else another. */
export const sameExampleIn = (versionId: VersionKey, own: string) => sql`(
  select found.* from ${revisionsOf(own)} as revision, lateral ${memberSql(versionId, "revision.id")} as found limit 1
)`;

/** An edit may remove every example, and such a version cannot be run. */
export function requireExamples({ exampleCount }: { exampleCount: number }): void {
  if (exampleCount > 0) return;
  const message = "That dataset version has no examples. Add some, or choose another version.";
  throw new AssayError("BAD_INPUT", message, "datasetVersionId");
}

/** As they are stored: trimmed, each once, and in PostgreSQL's "C" order. */
export function splitNames(given: readonly string[], place: string): string[] {
  const names = given.map((name) => {
    const { data, error } = nameSchema.safeParse(name);
    if (error) throw new AssayError("BAD_INPUT", `${place} has a split with a bad name. ${error.issues[0]?.message}`);
    return data;
  });
  return [...new Set(names)].toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** SHA-256 over the examples, their ids and their splits, in order. It does not depend on the file that they came in. */
export async function checksumOf(db: Db, members: RawBuilder<unknown>): Promise<string> {
  const line = sql`encode(uuid_send(hash), 'hex') || coalesce(nullif(splits, '{}')::text, '') || E'\n'`;
  const { rows } = await sql<{ checksum: string }>`
    select encode(sha256(convert_to(coalesce(string_agg(${line}, '' order by position), ''), 'UTF8')), 'hex') as checksum
    from ${members}
  `.execute(db.kysely);
  return rows[0]?.checksum ?? "";
}

export async function countSplits(db: Db, members: RawBuilder<unknown>): Promise<SplitCount[]> {
  const { rows } = await sql<SplitCount>`
    select name, sum(count)::int as example_count
    from (select splits, count(*) from ${members} where splits is not null group by 1) as alike, unnest(splits) as name
    group by name order by name collate "C" limit ${LIMITS.splits + 1}`.execute(db.kysely);
  if (rows.length <= LIMITS.splits) return rows;
  const message = `The limit is ${LIMITS.splits} splits in a dataset version. Keep finer groups in the metadata, and filter on it.`;
  throw new AssayError("LIMIT_EXCEEDED", message);
}
