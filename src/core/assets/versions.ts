/** Numbering and the lifecycle, for every kind of asset. A version's content never changes; only its status does. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound, parseId } from "../../base/ids.ts";
import type { JsonObject } from "../../base/json.ts";
import type { AssetStatus } from "../../base/vocabulary.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { Asset as AssetEntity } from "../../db/entities/assets.ts";
import { chooseProject, isVisible, requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { assetReader, lockAsset, lockName, type Asset, type AssetKind } from "./assets.ts";
import {
  selectCurrentVersions,
  VERSION_TABLES,
  versionsOf,
  type AssetVersion,
  type VersionOf,
} from "./read-versions.ts";

export const readDatasets = assetReader("Dataset");
export const readPrompts = assetReader("Prompt");
export const readModels = assetReader("Model");

export interface AssetName {
  projectId?: string | null;
  name: string;
  /** This and the metadata count only for a new asset. */
  description?: string | null;
  metadata?: JsonObject;
}

type ContentOf<Kind extends AssetKind> = Omit<VersionOf<Kind>, keyof AssetVersion>;

/** An asset that nobody else can add a version to until the transaction ends. */
export interface LockedAsset<Kind extends AssetKind> {
  tx: Db;
  asset: Asset;
  /** What `latestVersion` gives. Null for a new asset. */
  current: VersionOf<Kind> | null;
  /** Makes the newest version with these values current, and gives it. Null where only an archived one has them. */
  restore(content: Partial<ContentOf<Kind>>): Promise<VersionOf<Kind> | null>;
  insert(content: ContentOf<Kind>, status?: AssetStatus): Promise<VersionOf<Kind>>;
  /** Undoes that `restore` or `insert` made this version current. */
  setAside(version: AssetVersion): Promise<void>;
}

const toParameter = (value: unknown) => (typeof value === "object" && value !== null ? JSON.stringify(value) : value);

async function openAsset<Kind extends AssetKind>(
  ctx: Context,
  tx: Db,
  kind: Kind,
  asset: Asset,
): Promise<LockedAsset<Kind>> {
  async function findNewest(conditions: RawBuilder<unknown>[]) {
    const { rows } = await sql<VersionOf<Kind>>`
        select * from ${versionsOf(kind)} where ${sql.join([sql`asset_id = ${asset.id}`, ...conditions], sql` and `)}
        order by number desc limit 1`.execute(tx.kysely);
    return rows[0] ?? null;
  }

  const latest = await findNewest([]);
  const [current = null] = (await selectCurrentVersions(kind, [asset.id]).execute(tx.kysely)).rows;

  const saveNumber = (current?.saveNumber ?? 0) + 1;

  async function setSaveNumber(id: number, value: number) {
    await sql`update ${sql.table(VERSION_TABLES[kind])} set save_number = ${value} where id = ${id}`.execute(tx.kysely);
  }

  async function restore(content: Partial<ContentOf<Kind>>) {
    const matches = Object.entries(content).map(
      ([column, value]) => sql`${sql.ref(column)}::text is not distinct from ${toParameter(value)}`,
    );
    const version = await findNewest([sql`status <> 'ARCHIVED'`, ...matches]);
    if (version && version.id !== current?.id) await setSaveNumber(version.id, saveNumber);
    return version;
  }

  async function insert(content: ContentOf<Kind>, status: AssetStatus = "DRAFT") {
    const row = {
      ...content,
      projectId: asset.projectId,
      assetId: asset.id,
      number: (latest?.number ?? 0) + 1,
      saveNumber,
      status,
      createdBy: ctx.actor.name,
    };
    const { rows } = await sql<VersionOf<Kind>>`
        insert into ${sql.table(VERSION_TABLES[kind])} (${sql.join(Object.keys(row).map((column) => sql.ref(column)))})
        values (${sql.join(Object.values(row).map(toParameter))}) returning *`.execute(tx.kysely);
    return rows[0] as VersionOf<Kind>;
  }

  const setAside = (version: AssetVersion) =>
    setSaveNumber(version.id, version.saveNumber === saveNumber ? 0 : version.saveNumber);

  return { tx, asset, current, restore, insert, setAside };
}

/** Runs `work` in one transaction, on the asset of that name, which it makes if need be. */
export async function withAsset<Kind extends AssetKind, Result>(
  ctx: Context,
  kind: Kind,
  { name, description = null, metadata = {}, ...input }: AssetName,
  work: (locked: LockedAsset<Kind>) => Promise<Result>,
): Promise<Result> {
  requireRole(ctx, "EDITOR");
  const named = { projectId: await chooseProject(ctx, input.projectId), kind, name };
  return transaction(ctx.db, async (tx) => {
    const holderId = await lockName(tx, named);
    if (holderId !== null) await lockAsset(tx, holderId);
    // It may have been renamed or deleted during the wait.
    const asset =
      (await tx.em.findOne(AssetEntity, named)) ??
      tx.em.create(AssetEntity, { ...named, description, metadata, createdBy: ctx.actor.name });
    await tx.em.flush();
    return work(await openAsset(ctx, tx, kind, asset));
  });
}

/** `withAsset` for an existing asset, which the caller has read. */
export function withKnownAsset<Kind extends AssetKind, Result>(
  ctx: Context,
  kind: Kind,
  assetId: number,
  work: (locked: LockedAsset<Kind>) => Promise<Result>,
): Promise<Result> {
  return transaction(ctx.db, async (tx) => {
    await lockAsset(tx, assetId);
    const asset = await tx.em.findOne(AssetEntity, assetId);
    if (!asset) throw notFound(kind);
    return work(await openAsset(ctx, tx, kind, asset));
  });
}

/** The same content under the same name gives the version that is already there. */
export function createVersion<Kind extends AssetKind>(
  ctx: Context,
  kind: Kind,
  name: AssetName,
  content: ContentOf<Kind>,
): Promise<VersionOf<Kind>> {
  return withAsset(ctx, kind, name, async (locked) => (await locked.restore(content)) ?? locked.insert(content));
}

/** Asking for the status that a version has changes nothing. ARCHIVED is final. */
async function changeStatus<Kind extends AssetKind>(ctx: Context, kind: Kind, id: string, status: AssetStatus) {
  requireRole(ctx, "EDITOR");
  const { rows } = await sql<VersionOf<Kind>>`
    update ${sql.table(VERSION_TABLES[kind])} set status = case when status = 'ARCHIVED' then status else ${status} end
    where id = (select id from ${versionsOf(kind)} where id = ${keyOf(`${kind}Version`, id, "id")} and ${isVisible(ctx)})
    returning *`.execute(ctx.db.kysely);
  const [version] = rows;
  if (!version) throw notFound(`${kind}Version`, "id");
  if (version.status === status) return version;
  throw new AssayError("CONFLICT", "That version is archived, which is final. Create it again as a new version.", "id");
}

export function freezeDatasetVersion(ctx: Context, id: string) {
  return changeStatus(ctx, "Dataset", id, "FROZEN");
}

export function kindOfVersion(id: string): AssetKind {
  const kind = (["Dataset", "Prompt", "Model"] as const).find((name) => parseId(id)?.type === `${name}Version`);
  if (!kind) throw new AssayError("NOT_FOUND", "No dataset, prompt or model version has that id.", "id");
  return kind;
}

export async function setVersionStatus(ctx: Context, id: string, status: "ACTIVE" | "ARCHIVED") {
  requireRole(ctx, "EDITOR");
  const kind = kindOfVersion(id);
  return { ...(await changeStatus(ctx, kind, id, status)), kind };
}
