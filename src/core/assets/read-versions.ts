import { sql } from "kysely";
import type { AssetStatus } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { isListed, isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { pageEach, pageOf, type Page, type PageRequest } from "../paging.ts";
import type { AssetKind } from "./assets.ts";

export const VERSION_TABLES = { Dataset: "datasetVersion", Prompt: "promptVersion", Model: "modelVersion" } as const;

/** The columns that every kind of version has. */
export type AssetVersion = Omit<Row<"promptVersion">, "messages">;
export type VersionOf<Kind extends AssetKind> = Row<(typeof VERSION_TABLES)[Kind]> & AssetVersion;

export interface VersionQuery extends PageRequest {
  projectId?: string | null;
  statuses?: readonly AssetStatus[] | null;
}

/** The versions of every asset of one kind, newest first. */
export async function listVersions<Kind extends AssetKind>(ctx: Context, kind: Kind, query: VersionQuery) {
  const versions = sql<AssetVersion>`(
    select * from ${sql.table(VERSION_TABLES[kind])}
    where ${await isListed(ctx, query.projectId)} and ${query.statuses ? sql`status = any(${query.statuses})` : sql`true`}
  )`;
  const page = await pageOf(ctx.db, versions, { list: `${kind}Version`, by: "id", dir: "desc" }, query);
  return page as Page<VersionOf<Kind>>;
}

/** Each asset's versions, newest first. */
export async function listAssetVersions(
  ctx: Context,
  assetIds: readonly number[],
  query: PageRequest & { kind: AssetKind },
): Promise<Page<AssetVersion>[]> {
  const table = sql.table(VERSION_TABLES[query.kind]);
  const lists = assetIds.map(
    (id) => sql<AssetVersion>`(select * from ${table} where asset_id = ${id} and ${isVisible(ctx)})`,
  );
  return pageEach(ctx.db, lists, { list: "versions", by: "number", dir: "desc" }, query);
}

/** Each asset's newest version, whatever its status. An asset is made with its first version, so it always has one. */
export function latestVersionReader<Kind extends AssetKind>(kind: Kind) {
  return async (ctx: Context, assetIds: readonly number[]) => {
    const pages = await listAssetVersions(ctx, assetIds, { kind, first: 1 });
    return pages.map((page) => (page.edges[0]?.node ?? null) as VersionOf<Kind> | null);
  };
}
