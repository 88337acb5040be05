/** A new version's examples wait in a temporary table, so that memory stays flat however many there are. */
import { setImmediate } from "node:timers/promises";
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { DatasetColumns, SplitCount } from "../../base/shapes.ts";
import { allowLongPauses, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { columnTracker, EXAMPLE_PARTS, type GivenExample } from "../../formats/example.ts";
import { encodeExample, linkImagesSql, STAGED_FINGERPRINT, storableExample } from "./encode-example.ts";
import { keepSplits } from "./keep-splits.ts";
import { linkRevisions } from "./link-revisions.ts";
import { checksumOf, countSplits } from "./members.ts";
import { storeImages } from "./store-images.ts";
import type { LockedAsset } from "./versions.ts";

export type ExampleBatches = Iterable<GivenExample[]> | AsyncIterable<GivenExample[]>;

/** An example of the current version that stays as it is stored, with its position there and its splits to be. */
type KeptExample = Row<"example"> & { position: number; splits: string[] };
export type KeptBatches = AsyncIterable<KeptExample[]>;

export interface Staged {
  exampleCount: number;
  checksum: string;
  splits: SplitCount[];
  /** Whether splits that were assigned in Assay carry on: an example keeps its own, or names one, as an export does. */
  hasEditedSplits: boolean;
  columns: DatasetColumns;
  warnings: string[];
}

// JSON text has no raw line break, so joining on one spares the driver from escaping every quote.
const linesSql = (texts: readonly (string | undefined)[]) => sql`string_to_array(${texts.join("\n")}, E'\n')`;
const SPLITS = sql`case splits when 'null' then null when '[]' then '{}'
  else array(select json_array_elements_text(splits::json)) end`;

function keptStagingOf(firstPosition: number, versionId: number | undefined, examples: KeptExample[]) {
  return sql`
    insert into staged (position, hash, splits, kept_id)
    select ${firstPosition} + number - 1, (select hash from version_example where (version_id, position) = (${versionId}, place)),
      ${SPLITS}, id
    from unnest(
      ${examples.map(({ id }) => id)}::int[], ${examples.map(({ position }) => position)}::int[],
      ${linesSql(examples.map(({ splits }) => JSON.stringify(splits)))}
    ) with ordinality as kept(id, place, splits, number)`;
}

function stagingOf(firstPosition: number, examples: GivenExample[]) {
  const rows = examples.map(encodeExample);
  const lines = (column: keyof (typeof rows)[number]) => linesSql(rows.map((row) => row[column]));
  return sql`
    insert into staged
    select ${firstPosition} + number - 1, hash::uuid, place, external_id, input::json, output::json, metadata::json,
      ${SPLITS}, images, kept_id
    from unnest(
      ${examples.map((example) => example.externalId)}::text[],
      ${examples.map(({ keptId }) => keptId ?? null)}::int[],
      ${sql.join((["hash", "place", "splits", ...EXAMPLE_PARTS, "images"] as const).map(lines))}
    ) with ordinality as given(external_id, kept_id, hash, place, splits, input, output, metadata, images, number)`;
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

/** Checks the examples and keeps them until the transaction ends, for `storeStaged`. The `kept` come first. */
export async function stageExamples(
  { tx, asset, current }: LockedAsset<"Dataset">,
  batches: ExampleBatches,
  { kept, isTrial }: { kept?: KeptBatches; isTrial?: boolean } = {},
): Promise<Staged> {
  // A file is unpacked and converted before its first batch comes, and nothing is sent meanwhile.
  await allowLongPauses(tx);
  await sql`
    create temporary table staged (
      position int, hash uuid, place text, external_id text, input json, output json, metadata json, splits text[],
      images text, kept_id int, is_id_reused boolean default false
    ) on commit drop;
    create index on staged (kept_id) where kept_id is not null`.execute(tx.kysely);
  const columns = columnTracker();
  let exampleCount = 0;
  let keepsSplits = false;
  let firstBlank: string | undefined;
  let firstReplaced: string | undefined;

  function admit(given: GivenExample): GivenExample {
    const example = storableExample(given);
    if (example !== given) firstReplaced ??= given.place;
    columns.add(example);
    // A blank cell takes back what an earlier file said, but not what was assigned in Assay.
    const isKept = example.isSplitBlank && current?.hasEditedSplits;
    if (isKept) firstBlank ??= given.place;
    const admitted = isKept ? { ...example, splits: null } : example;
    keepsSplits ||= admitted.splits === null;
    return admitted;
  }

  // The database takes in one batch while the next is read.
  let inserting: Promise<unknown> | undefined;
  async function insert(count: number, staging: RawBuilder<unknown>): Promise<void> {
    await inserting;
    inserting = staging.execute(tx.kysely);
    inserting.catch(() => {});
    exampleCount += count;
    await setImmediate();
  }
  try {
    for await (const batch of kept ?? []) {
      for (const example of batch) columns.add({ ...example, place: "The current version" });
      await insert(batch.length, keptStagingOf(exampleCount, current?.id, batch));
    }
    for await (const batch of batches) {
      if (batch.length === 0) continue;
      await insert(batch.length, stagingOf(exampleCount, await storeImages(tx, asset, batch.map(admit), isTrial)));
    }
  } finally {
    await inserting;
  }
  if (exampleCount === 0)
    throw new AssayError("BAD_INPUT", "A dataset version needs at least one example.", "examples");
  await requireUniqueIds(tx);
  const splitWarnings = current?.splits.length ? await keepSplits(tx, current) : [];

  const splits = await countSplits(tx, sql`staged`);
  keepsSplits ||= splits.some(({ name }) => current?.splits.some((earlier) => earlier.name === name));

  const replaced = "NUL characters and lone surrogates cannot be stored, and became U+FFFD";
  const assigned = "Splits were assigned in Assay, so a blank split keeps them";
  return {
    exampleCount,
    checksum: await checksumOf(tx, sql`staged`),
    splits,
    hasEditedSplits: Boolean(current?.hasEditedSplits) && keepsSplits,
    columns: columns.list(),
    warnings: [
      ...(firstReplaced ? [`${replaced}, first in ${firstReplaced.toLowerCase()}.`] : []),
      ...(firstBlank ? [`${assigned}, first in ${firstBlank.toLowerCase()}. For no split, write [].`] : []),
      ...splitWarnings,
    ],
  };
}

/** Makes the staged examples the version's. One that the dataset already has, unchanged, keeps its row and its id. */
export async function storeStaged(
  { tx, current }: LockedAsset<"Dataset">,
  version: Row<"datasetVersion">,
): Promise<void> {
  // A kept example may have the fingerprint of an equal one, which then needs a row of its own.
  await sql`
    create temporary table placed on commit drop as
    select position, hash, splits, kept_id is null and fits is not true as is_new,
      case when not fits then gen_random_uuid() else wanted end as fingerprint,
      coalesce(kept_id, case when fits then known.id end, nextval((select pg_get_serial_sequence('example', 'id')::regclass)))::int as id
    from (
      select position, hash, splits, kept_id, case when kept_id is null then ${STAGED_FINGERPRINT} end as wanted
      from staged order by position offset 0
    ) as numbered left join lateral (
      select id, not exists (select from staged where kept_id = example.id offset 0) as fits from example
      where ${sql.lit(version.number > 1)} and (fingerprint, dataset_id) = (wanted, ${sql.lit(version.assetId)}) offset 0
    ) as known on true`.execute(tx.kysely);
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
