import { sql } from "kysely";
import type { AssetStatus } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { isListed, isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { pageEach, pageOf, type CountedPage, type PageRequest } from "../paging.ts";
import { inOrderOf } from "../reading.ts";
import type { AssetKind } from "./assets.ts";

export const VERSION_TABLES = { Dataset: "datasetVersion", Prompt: "promptVersion", Model: "modelVersion" } as const;

/** The columns that every kind of version has. */
export type AssetVersion = Omit<Row<"promptVersion">, "messages" | "tools" | "responseSchema">;
export type VersionOf<Kind extends AssetKind> = Row<(typeof VERSION_TABLES)[Kind]> & AssetVersion;

/** A kind's versions as a relation. Their table also holds a dataset's selections. */
export function versionsOf(kind: AssetKind) {
  const isVersion = kind === "Dataset" ? sql`selection is null` : sql`true`;
  return sql`(select * from ${sql.table(VERSION_TABLES[kind])} where ${isVersion}) as version`;
}

export interface VersionQuery extends PageRequest {
  projectId?: string | null;
  statuses?: readonly AssetStatus[] | null;
}

/** The versions of every asset of one kind, newest first. */
export async function listVersions<Kind extends AssetKind>(ctx: Context, kind: Kind, query: VersionQuery) {
  const versions = sql<AssetVersion>`(
    select * from ${versionsOf(kind)}
    where ${await isListed(ctx, query.projectId)} and ${query.statuses ? sql`status = any(${query.statuses})` : sql`true`}
  )`;
  const page = await pageOf(ctx.db, versions, { list: `${kind}Version`, by: "id", dir: "desc" }, query);
  return page as CountedPage<VersionOf<Kind>>;
}

/** Each asset's versions, newest first unless sorted. */
export async function listAssetVersions(
  ctx: Context,
  assetIds: readonly number[],
  query: PageRequest & { kind: AssetKind; sort?: { dir: "asc" | "desc" } | null },
): Promise<CountedPage<AssetVersion>[]> {
  const table = versionsOf(query.kind);
  const lists = assetIds.map(
    (id) => sql<AssetVersion>`(select * from ${table} where asset_id = ${id} and ${isVisible(ctx)})`,
  );
  const dir = query.sort?.dir ?? "desc";
  return pageEach(ctx.db, lists, { list: dir === "desc" ? "versions" : "versions asc", by: "number", dir }, query);
}

/** Each asset's current version: the one that was saved last. An archived one is that only where all of them are. */
export function selectCurrentVersions<Kind extends AssetKind>(kind: Kind, assetIds: readonly number[]) {
  return sql<VersionOf<Kind>>`
    select current.* from asset, lateral (
      select * from ${versionsOf(kind)} where asset_id = asset.id
      order by status = 'ARCHIVED', save_number desc, number desc limit 1
    ) as current
    where asset.id = any(${assetIds})`;
}

/** An asset is made with its first version, so it always has a current one. */
export function latestVersionReader<Kind extends AssetKind>(kind: Kind) {
  return async (ctx: Context, assetIds: readonly number[]) => {
    const { rows } = await sql<VersionOf<Kind>>`
      select * from (${selectCurrentVersions(kind, assetIds)}) as version where ${isVisible(ctx)}`.execute(
      ctx.db.kysely,
    );
    return inOrderOf(assetIds, rows, (version) => version.assetId);
  };
}
