/** The named things that have versions: datasets, prompts and models. */
import { toStorable } from "../../base/json.ts";
import type { Row } from "../../db/entities/all.ts";
import { isListed } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { pageOf, type Page, type PageRequest } from "../paging.ts";

export type Asset = Row<"asset">;
export type AssetKind = Asset["kind"];

export interface AssetQuery extends PageRequest {
  projectId?: string | null;
  name?: string | null;
}

/** Newest first. */
export async function listAssets(ctx: Context, kind: AssetKind, query: AssetQuery): Promise<Page<Asset>> {
  let assets = ctx.db.kysely
    .selectFrom("asset")
    .selectAll()
    .where("kind", "=", kind)
    .where(await isListed(ctx, query.projectId));
  if (typeof query.name === "string") assets = assets.where("name", "=", toStorable(query.name).trim());
  return pageOf(ctx.db, assets, { list: kind, by: "id", dir: "desc" }, query);
}
