/** An upload that names no splits leaves each example in those that it had. */
import { sql, type RawBuilder } from "kysely";
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { INPUT_HASH, STAGED_FINGERPRINT } from "./encode-example.ts";
import { memberSql, membersOf, revisionsOf, sameExampleIn } from "./members.ts";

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
async function keepOwnSplits(tx: Db, datasetId: number, member: RawBuilder<unknown>, trustsIds = true): Promise<void> {
  await sql`
    update staged set splits = kept.splits from (
      select numbered.ctid as place, coalesce(member.splits, '{}') as splits
      from (
        select ctid, external_id, splits, ${STAGED_FINGERPRINT} as fingerprint from staged
        where exists (select from ${UNKNOWN})
      ) as numbered
        left join lateral (
          select id, origin_id from example
          where (fingerprint, dataset_id) = (numbered.fingerprint, ${sql.lit(datasetId)}) offset 0
        ) as known on true,
        lateral (select known.*, numbered.ctid as place, case when ${sql.lit(trustsIds)} then numbered.external_id end as external_id, ${sql.lit(datasetId)} as dataset_id) as own,
        lateral ${member} as member
      where numbered.splits is null offset 0
    ) as kept where staged.ctid = kept.place`.execute(tx.kysely);
}

/** Gives whether an input came under the id of another, as it does once rows have been renumbered. */
async function keepSplitsOfInput(tx: Db, { id: versionId, assetId }: Row<"datasetVersion">): Promise<boolean> {
  // A window in place of a join, which stale statistics could make quadratic.
  const { rows } = await sql`
    with moved as (update staged set splits = kept.splits from (
      select place, max(splits) over (partition by input_hash) as splits from (
        select ctid as place, ${INPUT_HASH} as input_hash, splits from ${UNKNOWN}
        union all
        select null, (select ${INPUT_HASH} from example where id = example_id), coalesce(splits, '{}')
        from ${membersOf(versionId)} where exists (select from ${UNKNOWN})
      ) as both_versions
    ) as kept where staged.ctid = kept.place and kept.splits is not null returning external_id)
    select from moved, lateral (
      select id from example where (external_id, dataset_id) = (moved.external_id, ${assetId}) offset 0
    ) as owner where exists ${memberSql(versionId, "owner.id")} limit 1`.execute(tx.kysely);
  return rows.length > 0;
}

/**
 * Gives each staged example that names no splits those that its input has in the current version, or else those that it
 * had last: its input may have changed, or an older branch's file may have left it out meanwhile. Gives the warnings.
 */
export async function keepSplits(tx: Db, current: Row<"datasetVersion">): Promise<string[]> {
  const { id, assetId, number } = current;
  await keepOwnSplits(tx, assetId, memberWithSameInput(id));
  const isRenumbered = await keepSplitsOfInput(tx, current);
  await keepOwnSplits(tx, assetId, lastMember(id), !isRenumbered);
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
