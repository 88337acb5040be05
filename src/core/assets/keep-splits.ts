/** An upload that names no splits leaves each example in those that it had. */
import { sql, type RawBuilder } from "kysely";
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { INPUT_HASH, STAGED_FINGERPRINT } from "./encode-example.ts";
import { membersOf, revisionsOf, sameExampleIn } from "./members.ts";

const UNKNOWN = sql`staged where splits is null`;

/** The version's member that is the example named `own`, if it had the same input: a file's rows may be renumbered. */
const memberWithSameInput = (versionId: number) => sql`(
  select * from ${sameExampleIn(versionId, "own")} as same where example_id = own.id
    or (select ${INPUT_HASH} from example where id = example_id) = (select ${INPUT_HASH} from staged where ctid = own.place)
)`;

/** The member that the example named `own` is in this version, or else was in the newest that held it. */
const lastMember = (versionId: number) => sql`(
  select member.splits from ${revisionsOf("own")} as revision,
    lateral (select version_id, splits from version_example where example_id = revision.id offset 0) as member
  where (select selection is null from dataset_version where id = version_id)
  order by version_id = ${versionId} desc, version_id desc limit 1
)`;

/** `member` is a relation of at most one row, for the example named `own`. */
async function keepOwnSplits(tx: Db, datasetId: number, member: RawBuilder<unknown>): Promise<void> {
  await sql`
    update staged set splits = kept.splits from (
      select numbered.ctid as place, coalesce(member.splits, '{}') as splits
      from (
        select ctid, case when not is_id_reused then external_id end as external_id, splits,
          ${STAGED_FINGERPRINT} as fingerprint from staged
        where exists (select from ${UNKNOWN})
      ) as numbered
        left join lateral (
          select id, origin_id from example
          where (fingerprint, dataset_id) = (numbered.fingerprint, ${sql.lit(datasetId)}) offset 0
        ) as known on true,
        lateral (select known.*, numbered.ctid as place, numbered.external_id, ${sql.lit(datasetId)} as dataset_id) as own,
        lateral ${member} as member
      where numbered.splits is null offset 0
    ) as kept where staged.ctid = kept.place`.execute(tx.kysely);
}

/** Also marks each id whose input has come under another, as it does once rows have been renumbered. */
async function keepSplitsOfInput(tx: Db, versionId: number): Promise<void> {
  // Windows in place of joins, which stale statistics could make quadratic.
  await sql`
    update staged set splits = kept.splits, is_id_reused = kept.is_id_reused from (
      select place, splits,
        external_id is not null and bool_or(has_moved) over (partition by external_id) as is_id_reused
      from (
        select place, external_id, max(splits) over alike as splits, place is null and count(place) over alike > 0 as has_moved
        from (
          select ctid as place, external_id, ${INPUT_HASH} as input_hash, splits from ${UNKNOWN}
          union all
          select null, external_id, ${INPUT_HASH}, coalesce(splits, '{}')
          from ${membersOf(versionId)}, lateral (select external_id, input from example where id = example_id offset 0) as own
          where exists (select from ${UNKNOWN})
        ) as both_versions window alike as (partition by input_hash)
      ) as matched
    ) as kept where staged.ctid = kept.place and (kept.splits is not null or kept.is_id_reused)`.execute(tx.kysely);
}

/**
 * Gives each staged example that names no splits those that its input has in the current version, or else those that it
 * had last: its input may have changed, or an older branch's file may have left it out meanwhile. Gives the warnings.
 */
export async function keepSplits(tx: Db, { id, assetId, number }: Row<"datasetVersion">): Promise<string[]> {
  await keepOwnSplits(tx, assetId, memberWithSameInput(id));
  await keepSplitsOfInput(tx, id);
  await keepOwnSplits(tx, assetId, lastMember(id));
  const { rows } = await sql<{ count: number; hasIds: boolean }>`
    select count(*), bool_and(external_id is not null) as has_ids from ${UNKNOWN} having count(*) > 0`.execute(
    tx.kysely,
  );
  return rows.map(({ count, hasIds }) => {
    const cause = `Version ${number} has splits, but lacks the input of ${formatCount(count, "example")} here.`;
    const advice = hasIds ? "" : " Name a column as the id, and splits outlast any change.";
    return `${cause} A run on a split leaves those out until they are assigned.${advice}`;
  });
}
