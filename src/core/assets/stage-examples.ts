/** A new version's examples wait in a temporary table, so that memory stays flat however many there are. */
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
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

export interface Staged {
  exampleCount: number;
  checksum: string;
  splits: SplitCount[];
  /** Whether splits that were assigned in Assay carry on: an example keeps its own, or names one, as an export does. */
  hasEditedSplits: boolean;
  columns: DatasetColumns;
  warnings: string[];
}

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
      images text, is_id_reused boolean default false
    ) on commit drop`.execute(tx.kysely);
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
  const splitWarnings = current?.splits.length ? await keepSplits(tx, current) : [];

  const splits = await countSplits(tx, sql`staged`);
  keepsSplits ||= splits.some(({ name }) => current?.splits.some((earlier) => earlier.name === name));

  const replaced = "NUL characters and lone surrogates cannot be stored, and became U+FFFD";
  const kept = "Splits were assigned in Assay, so a blank split keeps them";
  return {
    exampleCount,
    checksum: await checksumOf(tx, sql`staged`),
    splits,
    hasEditedSplits: Boolean(current?.hasEditedSplits) && keepsSplits,
    columns: columns.list(),
    warnings: [
      ...(firstReplaced ? [`${replaced}, first in ${firstReplaced.toLowerCase()}.`] : []),
      ...(firstBlank ? [`${kept}, first in ${firstBlank.toLowerCase()}. For no split, write [].`] : []),
      ...splitWarnings,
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
