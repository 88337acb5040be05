/** What differs between two versions of a dataset. Moving an example is no difference. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { readDatasetVersions, type DatasetVersion } from "../assets/datasets.ts";
import { membersOf } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { pageOf, type PageRequest } from "../paging.ts";
import { requireById } from "../reading.ts";

export const DIFFERENCE_KINDS = ["ADDED", "CHANGED", "REMOVED", "SPLITS_CHANGED"] as const;
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

export interface Difference {
  kind: DifferenceKind;
  /** Orders them: the newer version's examples, and then the removed ones. */
  place: number;
  beforeId: number | null;
  afterId: number | null;
  splitsBefore: string[] | null;
  splitsAfter: string[] | null;
}

export interface VersionPair {
  base: DatasetVersion | null;
  version: DatasetVersion;
}

/** Pairs `version` with the one that `baseId` names, or else with the one that it followed. The caller has read `version`. */
export async function pairVersions(
  ctx: Context,
  version: DatasetVersion,
  baseId?: string | null,
): Promise<VersionPair> {
  const field = "baseDatasetVersionId";
  const base = baseId
    ? await requireById(ctx, "DatasetVersion", readDatasetVersions, baseId, field)
    : await ctx.db.kysely
        .selectFrom("datasetVersion")
        .selectAll()
        .where(
          sql<boolean>`asset_id = ${version.assetId} and number <= ${version.baseNumber ?? version.number - 1} and selection is null`,
        )
        .orderBy("number", "desc")
        .limit(1)
        .executeTakeFirst();
  if (!base || base.assetId === version.assetId) return { base: base ?? null, version };
  throw new AssayError("BAD_INPUT", "That version belongs to another dataset. Compare versions of one.", field);
}

/** Both joins are FULL, which PostgreSQL can only hash or merge, whatever its statistics say. */
function selectDifferences({ base, version }: VersionPair) {
  const side = (name: string) => sql`(
    select *, row_number() over (partition by identity order by is_shared desc, position) as nth from (
      select example_id as id, ${sql.raw(`${name}_position`)} as position, ${sql.raw(`${name}_splits`)} as splits, is_shared,
        case when is_shared then 'same ' || example_id else (
          select coalesce('id ' || external_id, 'origin ' || coalesce(origin_id, id)) from example where id = example_id
        ) end as identity
      from differing where ${sql.raw(`${name}_position`)} is not null
    ) as named
  )`;
  return sql<Difference>`(
    with differing as materialized (
      select example_id, older.position as older_position, newer.position as newer_position,
        coalesce(older.splits, '{}') as older_splits, coalesce(newer.splits, '{}') as newer_splits,
        older.position is not null and newer.position is not null as is_shared
      from (select * from ${membersOf(base?.id ?? 0)}) as older
        full join (select * from ${membersOf(version.id)}) as newer using (example_id)
      where older.position is null or newer.position is null or older.splits is distinct from newer.splits
    )
    select coalesce(newer.position, ${version.exampleCount} + older.position) as place,
      older.id as before_id, newer.id as after_id, older.splits as splits_before, newer.splits as splits_after,
      case when older.id is null then 'ADDED' when newer.id is null then 'REMOVED'
        when older.id = newer.id then 'SPLITS_CHANGED' else 'CHANGED' end as kind
    from ${side("older")} as older full join ${side("newer")} as newer using (identity, nth) offset 0
  )`;
}

export function listDifferences(ctx: Context, pair: VersionPair, request: PageRequest) {
  const order = { list: `differences ${pair.base?.id} ${pair.version.id}`, by: "place", dir: "asc" } as const;
  return pageOf(ctx.db, selectDifferences(pair), order, request);
}

export function countDifferences(ctx: Context, pairs: readonly VersionPair[]) {
  return Promise.all(
    pairs.map(async (pair) => {
      const { rows } = await sql<{ kind: DifferenceKind; count: number }>`
        select kind, count(*) from ${selectDifferences(pair)} as difference group by kind`.execute(ctx.db.kysely);
      return new Map(rows.map(({ kind, count }) => [kind, count]));
    }),
  );
}
