/** Writes the examples and members of an edited version. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { GivenExample } from "../../formats/example.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import { noteEdit } from "../assets/edits.ts";
import type { ListedExample } from "../assets/examples.ts";
import { memberSql, membersOf } from "../assets/members.ts";
import { DRAW_KEY, encodeExample, fingerprintSql, linkImagesSql } from "../assets/encode-example.ts";
import { storeImages } from "../assets/store-images.ts";

/** An example that an edit changes or adds. */
export interface Entry {
  before: ListedExample | null;
  /** Its position before the gaps of removed examples are closed. */
  position: number;
  example: GivenExample;
}

function toRow({ before, position, example }: Entry) {
  const { place, ...encoded } = encodeExample(example);
  const isSame = before !== null && encodeExample({ ...before, place }).hash === encoded.hash;
  const revised = before?.externalId === null ? before : null;
  return {
    ...encoded,
    position,
    external_id: example.externalId,
    same_id: isSame ? before.id : null,
    revised_id: revised?.id,
    origin_id: revised?.originId ?? revised?.id,
  };
}

/**
 * An example whose content is unchanged keeps its row. Any other gets the fingerprint that an upload would give it, and
 * reuses the row that has it. If that row is already in the new version, or is a revision of another example, a new row
 * is made with a random fingerprint, which no upload will match.
 */
export async function storeEdit(
  tx: Db,
  base: DatasetVersion,
  nextId: number,
  entries: readonly Entry[],
  removed: readonly ListedExample[],
): Promise<void> {
  const dataset = { id: base.assetId, projectId: base.projectId };
  const examples = await storeImages(
    tx,
    dataset,
    entries.map(({ example }) => example),
  );
  const rows = entries.map((entry, at) => toRow({ ...entry, example: examples[at] as GivenExample }));
  const gaps = removed.map(({ position }) => position).toSorted((a, b) => a - b);
  const closedUp = sql`position - width_bucket(position, ${gaps}::int[])`;
  const vacated = [...gaps, ...rows.map(({ position }) => position)];
  const given = sql`json_to_recordset(${JSON.stringify(rows)}) as given(
    position int, hash uuid, same_id int, revised_id int, origin_id int, external_id text, splits text,
    input text, output text, metadata text, images text
  )`;
  const splits = sql`nullif(array(select json_array_elements_text(nullif(splits, 'null')::json)), '{}')`;
  const members = sql`version_example (version_id, position, example_id, hash, splits)`;

  await sql`
    insert into ${members}
    select ${nextId}::int, ${closedUp}, example_id, hash, splits from ${membersOf(base.id)} where position <> all(${vacated}::int[])
    union all
    select ${nextId}::int, ${closedUp}, same_id, hash, ${splits} from ${given} where same_id is not null`.execute(
    tx.kysely,
  );

  const hashes = rows.filter((row) => row.same_id === null).map((row) => row.hash);
  await sql`
    with equal as materialized (
      select hash, count(*) from ${membersOf(nextId)} where hash = any(${hashes}::uuid[]) group by hash
    ), numbered as (
      select given.*, ${fingerprintSql(sql`coalesce(count, 0) + row_number() over (partition by hash order by position)`)} as wanted
      from ${given} left join equal using (hash) where same_id is null
    ), placed as materialized (
      select numbered.*, known.fits is not true as is_new,
        case when known.id is null then wanted else gen_random_uuid() end as fingerprint,
        case when known.fits then known.id else nextval(pg_get_serial_sequence('example', 'id'))::int end as id
      from numbered left join lateral (
        select id, not exists ${memberSql(nextId, "example.id")}
          and coalesce(numbered.origin_id = coalesce(example.origin_id, id), true) as fits
        from example where (fingerprint, dataset_id) = (wanted, ${base.assetId}) offset 0
      ) as known on true
    ), stored as (
      insert into example (id, project_id, dataset_id, fingerprint, external_id, origin_id, draw_key, input, output, metadata)
      select id, ${base.projectId}, ${base.assetId}, fingerprint, external_id, origin_id,
        (select ${DRAW_KEY} from example where id = revised_id), input::json, output::json, metadata::json
      from placed where is_new
    ), linked as (${linkImagesSql(sql`select id, images from placed where is_new`, base.projectId)})
    insert into ${members} select ${nextId}::int, ${closedUp}, id, hash, ${splits} from placed`.execute(tx.kysely);

  const before = sql`(select * from ${membersOf(base.id)} where position = any(${vacated}::int[])) as replaced`;
  const filled = sql`array(select ${closedUp} from unnest(${rows.map(({ position }) => position)}::int[]) as position)`;
  const after = sql`(select * from ${membersOf(nextId)} where position = any(${filled})) as written`;
  await noteEdit(tx, base.assetId, before, after);
}
