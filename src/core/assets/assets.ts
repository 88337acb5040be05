/** The named things that have versions: datasets, prompts and models. */
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { toStorable } from "../../base/json.ts";
import { nameSchema, validate } from "../../base/validate.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { isListed, requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { columnsWithoutMetadata, type WithoutMetadata } from "../metadata.ts";
import type { CountedPage } from "../paging.ts";
import { inOrderOf, isVisibleAmong, requireById, type Reader } from "../reading.ts";
import { nameHolds, pageOfNamed, type NamedQuery } from "../search.ts";

export type Asset = WithoutMetadata<"asset">;
export type AssetKind = Asset["kind"];

const selectAssets = (db: Db, kind: AssetKind) =>
  db.kysely.selectFrom("asset").select(columnsWithoutMetadata("asset")).where("kind", "=", kind);

export function assetReader(kind: AssetKind): Reader<Asset> {
  return async (ctx, ids) => {
    const found = selectAssets(ctx.db, kind).where(isVisibleAmong(ctx, ids));
    return inOrderOf(ids, await found.execute(), (asset) => asset.id);
  };
}

export interface AssetQuery extends NamedQuery {
  projectId?: string | null;
  name?: string | null;
  /** Phoenix's form of `search`. */
  filter?: { value?: string | null } | null;
}

export async function listAssets(ctx: Context, kind: AssetKind, query: AssetQuery): Promise<CountedPage<Asset>> {
  let assets = selectAssets(ctx.db, kind)
    .where(await isListed(ctx, query.projectId))
    .where(nameHolds(query.filter?.value, "filter.value"));
  if (typeof query.name === "string") assets = assets.where("name", "=", toStorable(query.name).trim());
  return pageOfNamed(ctx.db, assets, kind, query);
}

const NAME_LOCK = 0x56_45_52_53;
const ASSET_LOCK = 0x41_53_53_54;

/** Nobody else takes the name until the transaction ends. Gives the id of the asset that has it. */
export async function lockName(tx: Db, named: Pick<Asset, "projectId" | "kind" | "name">): Promise<number | null> {
  const key = `${named.projectId}:${named.kind}:${named.name}`;
  await sql`select pg_advisory_xact_lock(${NAME_LOCK}, hashtext(${key}))`.execute(tx.kysely);
  const holder = await tx.kysely
    .selectFrom("asset")
    .select("id")
    .where((where) => where.and(named))
    .executeTakeFirst();
  return holder?.id ?? null;
}

/**
 * Held by whatever adds or removes an asset's versions or examples, and taken after a name's lock. It is not the row's
 * lock, under which a long upload would hold up every new experiment on its dataset.
 */
export async function lockAsset(tx: Db, id: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${ASSET_LOCK}, ${id})`.execute(tx.kysely);
}

export const renameSchema = z.object({ id: z.string(), name: nameSchema });

export async function renameAsset(ctx: Context, kind: AssetKind, input: z.input<typeof renameSchema>): Promise<Asset> {
  requireRole(ctx, "EDITOR");
  const { id, name } = validate(renameSchema, input);
  const asset = await requireById(ctx, kind, assetReader(kind), id, "id");
  return transaction(ctx.db, async (tx) => {
    const holderId = await lockName(tx, { projectId: asset.projectId, kind, name });
    if (holderId !== null && holderId !== asset.id) {
      const message = `The project already has a ${kind.toLowerCase()} named "${name}". Choose another name.`;
      throw new AssayError("CONFLICT", message, "name");
    }
    await lockAsset(tx, asset.id);
    const renamed = tx.kysely.updateTable("asset").set({ name }).where("id", "=", asset.id).returningAll();
    return renamed.executeTakeFirstOrThrow(() => notFound(kind, "id"));
  });
}
