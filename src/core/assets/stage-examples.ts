/** A new version's examples wait in a temporary table, so that memory stays flat however many there are. */
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { formatCount } from "../../base/numbers.ts";
import type { DatasetColumns, SplitCount } from "../../base/shapes.ts";
import { allowLongPauses, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { columnTracker, EXAMPLE_PARTS, type GivenExample } from "../../formats/example.ts";
import { encodeExample, fingerprintSql, INPUT_HASH, linkImagesSql, storableExample } from "./encode-example.ts";
import { linkRevisions } from "./link-revisions.ts";
import { checksumOf, countSplits, membersOf, sameExampleIn } from "./members.ts";
import { storeImages } from "./store-images.ts";
import type { LockedAsset } from "./versions.ts";

export type ExampleBatches = Iterable<GivenExample[]> | AsyncIterable<GivenExample[]>;

export interface Staged {
  exampleCount: number;
  checksum: string;
  splits: SplitCount[];
  columns: DatasetColumns;
  warnings: string[];
}

const STAGED_FINGERPRINT = fingerprintSql(sql`row_number() over (partition by hash order by position)`);

function stagingOf(firstPosition: number, examples: GivenExample[]) {
  const rows = examples.map(encodeExample);
  // JSON text has no raw line break, so joining on one spares the driver from escaping every quote.
  const lines = (column: keyof (typeof rows)[number]) =>
    sql`string_to_array(${rows.map((row) => row[column]).join("\n")}, E'\n')`;
  return sql`
    insert into staged
    select ${firstPosition} + number - 1, hash::uuid, place, external_id, input::json, output::json, metadata::json,
      case when splits <> 'null' then array(select json_array_elements_text(splits::json)) end, images
    from unnest(
      ${examples.map((example) => example.externalId)}::text[],
      ${sql.join((["hash", "place", "splits", ...EXAMPLE_PARTS, "images"] as const).map(lines))}
    ) with ordinality as given(external_id, hash, place, splits, input, output, metadata, images, number)`;
}

/**
 * Gives each example that names no splits those that it has in the current version, or else those of an example there
 * with the same input, as when its reference was corrected in the file. Gives how many are still unknown.
 */
async function keepSplits(tx: Db, current: Row<"datasetVersion">): Promise<number> {
  await sql`
    update staged set splits = kept.splits from (
      select numbered.ctid as place, coalesce(member.splits, '{}') as splits
      from (select ctid, external_id, splits, ${STAGED_FINGERPRINT} as fingerprint from staged) as numbered
        left join lateral (
          select id, origin_id from example
          where (fingerprint, dataset_id) = (numbered.fingerprint, ${sql.lit(current.assetId)}) offset 0
        ) as known on true,
        lateral (select known.*, numbered.external_id, ${sql.lit(current.assetId)} as dataset_id) as own,
        lateral ${sameExampleIn(current.id, "own")} as member
      where numbered.splits is null offset 0
    ) as kept where staged.ctid = kept.place`.execute(tx.kysely);
  const unknown = sql`staged where splits is null`;
  // A window in place of a join, which stale statistics could make quadratic.
  await sql`
    update staged set splits = kept.splits from (
      select place, max(splits) over (partition by input_hash) as splits from (
        select ctid as place, ${INPUT_HASH} as input_hash, splits from ${unknown}
        union all
        select null, (select ${INPUT_HASH} from example where id = example_id), coalesce(splits, '{}')
        from ${membersOf(current.id)} where exists (select from ${unknown})
      ) as both_versions
    ) as kept where staged.ctid = kept.place and kept.splits is not null`.execute(tx.kysely);
  const { rows } = await sql<{ count: number }>`select count(*) from ${unknown}`.execute(tx.kysely);
  return rows[0]?.count ?? 0;
}

function inNoSplit(count: number, { number }: Row<"datasetVersion">): string {
  const cause = `Version ${number} has splits, but lacks the input of ${formatCount(count, "example")} here.`;
  return `${cause} A run on a split leaves those out until they are assigned. With an id column, splits outlast any change.`;
}

async function requireUniqueIds(tx: Db): Promise<void> {
  const { rows } = await sql<{ externalId: string; place: string }>`
    select external_id, place from staged
    where external_id = (select external_id from staged where external_id is not null group by 1 having count(*) > 1 limit 1)
    order by position limit 2`.execute(tx.kysely);
  const [first, second] = rows;
  if (!first || !second) return;
  const message = `${second.place} has the id "${second.externalId}", as ${first.place.toLowerCase()} has.`;
  throw new AssayError("BAD_INPUT", `${message} Give each example its own id.`);
}

/** Checks the examples and keeps them until the transaction ends, for `storeStaged`. */
export async function stageExamples(
  { tx, asset, current }: LockedAsset<"Dataset">,
  batches: ExampleBatches,
  isTrial?: boolean,
): Promise<Staged> {
  // A file is unpacked and converted before its first batch comes, and nothing is sent meanwhile.
  await allowLongPauses(tx);
  await sql`
    create temporary table staged (
      position int, hash uuid, place text, external_id text, input json, output json, metadata json, splits text[],
      images text
    ) on commit drop`.execute(tx.kysely);
  const columns = columnTracker();
  let exampleCount = 0;
  let firstReplaced: string | undefined;

  function admit(given: GivenExample): GivenExample {
    const example = storableExample(given);
    if (example !== given) firstReplaced ??= given.place;
    columns.add(example);
    return example;
  }

  // The database takes in one batch while the next is read.
  let inserting: Promise<unknown> | undefined;
  try {
    for await (const batch of batches) {
      if (batch.length === 0) continue;
      const staging = stagingOf(exampleCount, await storeImages(tx, asset, batch.map(admit), isTrial));
      await inserting;
      inserting = staging.execute(tx.kysely);
      inserting.catch(() => {});
      exampleCount += batch.length;
      await setImmediate();
    }
  } finally {
    await inserting;
  }
  if (exampleCount === 0)
    throw new AssayError("BAD_INPUT", "A dataset version needs at least one example.", "examples");
  await requireUniqueIds(tx);
  const unknownCount = current?.splits.length ? await keepSplits(tx, current) : 0;

  const replaced = "NUL characters and lone surrogates cannot be stored, and became U+FFFD";
  return {
    exampleCount,
    checksum: await checksumOf(tx, sql`staged`),
    splits: await countSplits(tx, sql`staged`),
    columns: columns.list(),
    warnings: [
      ...(firstReplaced ? [`${replaced}, first in ${firstReplaced.toLowerCase()}.`] : []),
      ...(current && unknownCount > 0 ? [inNoSplit(unknownCount, current)] : []),
    ],
  };
}

/** Makes the staged examples the version's. One that the dataset already has, unchanged, keeps its row and its id. */
export async function storeStaged(
  { tx, current }: LockedAsset<"Dataset">,
  version: Row<"datasetVersion">,
): Promise<void> {
  await sql`
    create temporary table placed on commit drop as
    select position, hash, splits, fingerprint, known_id is null as is_new,
      coalesce(known_id, nextval((select pg_get_serial_sequence('example', 'id')::regclass)))::int as id
    from (
      select position, hash, splits, fingerprint, (
        select id from example
        where ${sql.lit(version.number > 1)} and (fingerprint, dataset_id) = (numbered.fingerprint, ${sql.lit(version.assetId)})
      ) as known_id
      from (
        select position, hash, splits, ${STAGED_FINGERPRINT} as fingerprint from staged
      ) as numbered
      order by position offset 0
    ) as matched`.execute(tx.kysely);
  await sql`
    insert into example (id, project_id, dataset_id, fingerprint, external_id, input, output, metadata)
    select id, ${version.projectId}, ${version.assetId}, fingerprint, external_id, input, output, metadata
    from staged join placed using (position) where is_new`.execute(tx.kysely);
  const added = sql`select id, position, external_id, input, images from staged join placed using (position) where is_new`;
  await linkImagesSql(added, version.projectId).execute(tx.kysely);
  await sql`
    insert into version_example (version_id, position, example_id, hash, splits)
    select ${version.id}, position, id, hash, nullif(splits, '{}') from placed`.execute(tx.kysely);
  if (current) await linkRevisions(tx, current.id, version.id, added);
}
