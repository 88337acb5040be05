import { sql, type RawBuilder } from "kysely";
import type { Json } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { ExampleContent } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { PREPARED } from "../../db/planner.ts";
import { scan } from "../../db/scan.ts";
import { EXAMPLE_PARTS, type ExamplePart } from "../../formats/example.ts";
import { isVisible } from "../access/permissions.ts";
import { briefColumns, type Brief } from "../brief-rows.ts";
import type { Context } from "../context.ts";
import { inOrderOf, requireById, tableReader } from "../reading.ts";
import { readDatasetVersions, readLatestDatasetVersions } from "./datasets.ts";
import { sameExampleIn, memberSql } from "./members.ts";
import { selectCurrentVersions } from "./read-versions.ts";

export type Example = Row<"example">;
export type PlacedExample = Example & { position: number };

/** As one version lists it. */
export type ListedExample = PlacedExample & { splits: string[] };

export const readExamples = tableReader("example");

const UNLISTED = ["projectId", "fingerprint", "originId", "drawKey"] as const;

export type BriefExample = Brief<Omit<Example, (typeof UNLISTED)[number]>, ExamplePart>;
export type BriefListedExample = BriefExample & Pick<ListedExample, "position" | "splits">;

export const BRIEF_EXAMPLE = briefColumns("example", EXAMPLE_PARTS, UNLISTED);

export async function readBriefExamples(ctx: Context, ids: readonly number[]): Promise<(BriefExample | null)[]> {
  const { rows } = await sql<BriefExample>`
    select ${PREPARED} ${BRIEF_EXAMPLE} from example where id = any(${ids}) and ${isVisible(ctx)}`.execute(
    ctx.db.kysely,
  );
  return inOrderOf(ids, rows, (row) => row.id);
}

/** Null where the example has since been deleted. The caller has read the examples. */
export async function readExampleParts(ctx: Context, ids: readonly number[], part: ExamplePart) {
  const { rows } = await sql<{ id: number; value: Json }>`
    select id, ${sql.ref(part)} as value from example where id = any(${ids})`.execute(ctx.db.kysely);
  return inOrderOf(ids, rows, (row) => row.id).map((row) => row && { value: row.value });
}

export const EXAMPLE_BYTES = sql`(
  octet_length(example.input::text) + octet_length(example.output::text) + octet_length(example.metadata::text)
)`;

/** Whether a member is in one of the splits. With none named, every member is. */
export const isInAnyOf = (splits?: readonly string[] | null) =>
  splits?.length ? sql`splits && ${splits}::text[]` : sql`true`;

/** All, or those in any of `splits`. OFFSET 0 keeps it to one probe an example, whatever the statistics say. */
export function selectExamples(versionId: number, splits?: readonly string[] | null) {
  return sql<ListedExample>`(
    select position, coalesce(splits, '{}') as splits, example.*
    from version_example, lateral (select * from example where id = example_id offset 0) as example
    where version_id = ${versionId} and ${isInAnyOf(splits)}
  )`;
}

function scanColumns<Found extends { position: number }>(
  db: Db,
  versionId: number,
  splits: readonly string[],
  columns: RawBuilder<unknown>,
) {
  return scan<Found>(db, (last, limit) => {
    const start = last ? last.position + 1 : 0;
    return sql`(
      select ${columns}, ${EXAMPLE_BYTES} as bytes from ${selectExamples(versionId, splits)} as example
      where position >= ${start} and ${splits.length > 0 ? sql`true` : sql`position < ${start} + ${limit}`}
      order by position limit ${limit}
    )`;
  });
}

/** A version's examples, or those of some splits, in order, in batches of bounded size. The caller has checked that it is visible. */
export function scanExamples(db: Db, versionId: number, splits: readonly string[] = []) {
  return scanColumns<ListedExample>(db, versionId, splits, sql`*`);
}

/** `scanExamples` for a caller that needs only what they say. */
export function scanContents(db: Db, versionId: number) {
  return scanColumns<ExampleContent & { position: number; bytes: number }>(
    db,
    versionId,
    [],
    sql`position, input, output, metadata`,
  );
}

/** Those of the examples that the version has. */
export async function readMembers(db: Db, versionId: number, ids: readonly number[]): Promise<ListedExample[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<ListedExample>`
    select position, coalesce(splits, '{}') as splits, example.*
    from unnest(${ids}::int[]) as wanted(id), lateral ${memberSql(versionId, "wanted.id")} as member,
      lateral (select * from example where id = wanted.id offset 0) as example`.execute(db.kysely);
  return rows;
}

/** By position: the first of them, and as many of the next as fit in `LIMITS.jobExamplesBytes`. */
export async function readExamplesAt(db: Db, versionId: number, positions: readonly number[]) {
  const { rows } = await sql<PlacedExample>`
    select * from (
      select example.*, wanted.position,
        sum(bytes) over (order by place rows unbounded preceding) - bytes as bytes_before
      from unnest(${positions}::int[]) with ordinality as wanted(position, place), lateral (
        select *, ${EXAMPLE_BYTES} as bytes from example
        where id = (select example_id from version_example where (version_id, position) = (${versionId}, wanted.position))
        offset 0
      ) as example
    ) as measured where bytes_before < ${LIMITS.jobExamplesBytes}`.execute(db.kysely);
  return new Map(rows.map((row) => [row.position, row]));
}

/** Each dataset's current version, or else the given one: null for a dataset that it does not belong to. */
export async function chooseVersions(ctx: Context, datasetIds: readonly number[], versionId: string | null) {
  return versionId
    ? inOrderOf(datasetIds, [await requireVersion(ctx, versionId)], (version) => version.assetId)
    : await readLatestDatasetVersions(ctx, datasetIds);
}

function requireVersion(ctx: Context, id: string) {
  return requireById(ctx, "DatasetVersion", readDatasetVersions, id, "datasetVersionId");
}

/** What each example is in another version, be it changed or not. Null where that version lacks it. */
export async function readRevisions(ctx: Context, exampleIds: readonly number[], versionId: string) {
  const version = await requireVersion(ctx, versionId);
  const { rows } = await sql<BriefListedExample & { wantedId: number }>`
    select wanted.id as wanted_id, member.position, coalesce(member.splits, '{}') as splits, ${BRIEF_EXAMPLE}
    from example as wanted, lateral ${sameExampleIn(version.id, "wanted")} as member,
      lateral (select * from example where id = member.example_id offset 0) as example
    where wanted.id = any(${exampleIds}) and ${isVisible(ctx, "wanted.projectId")}`.execute(ctx.db.kysely);
  return inOrderOf(exampleIds, rows, (row) => row.wantedId);
}

/** Each example's splits in its dataset's current version, or else in the newest that has it. The caller has read them. */
export async function readCurrentSplits(ctx: Context, examples: readonly Pick<Example, "id" | "datasetId">[]) {
  const ids = examples.map(({ id }) => id);
  const current = selectCurrentVersions("Dataset", [...new Set(examples.map(({ datasetId }) => datasetId))]);
  const { rows } = await sql<{ id: number; splits: string[] | null }>`
    select id, (
      select splits from version_example
      where example_id = wanted.id and (select selection is null from dataset_version where id = version_id)
      order by version_id = any(array(select id from (${current}) as current)) desc, version_id desc limit 1
    ) as splits from unnest(${ids}::int[]) as wanted(id)`.execute(ctx.db.kysely);
  return inOrderOf(ids, rows, (row) => row.id).map((row) => row?.splits ?? []);
}
