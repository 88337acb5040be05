/** Deletes what nothing rests on: a prompt, a model, one version, a runtime or an evaluation provider. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { notFound, toId } from "../../base/ids.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { quoted } from "../../formats/rows.ts";
import { requireRole } from "../access/permissions.ts";
import { assetReader, lockAsset, type AssetKind } from "../assets/assets.ts";
import { requireOwnScope } from "../assets/endpoint-access.ts";
import { VERSION_TABLES, versionsOf } from "../assets/read-versions.ts";
import { kindOfVersion } from "../assets/versions.ts";
import type { Context } from "../context.ts";
import type { Deleted } from "../deleted.ts";
import { requireById, tableReader } from "../reading.ts";
import { lockVersions, removeVersions } from "./extent.ts";
import { eraseLeftovers } from "./leftovers.ts";

const MOST_NAMED = 5;

/** The conditions pick the candidates and the outside experiments that use it. Hold its row's lock first. */
async function requireUnused(tx: Db, candidate: RawBuilder<unknown>, experiment: RawBuilder<unknown> = sql`false`) {
  const { rows } = await sql<{ name: string }>`
    select name from study where id in (
      select study_id from candidate where ${candidate} union all select study_id from experiment where ${experiment}
    )
    union all select name from experiment where study_id is null and ${experiment}
    limit ${MOST_NAMED + 1}`.execute(tx.kysely);
  if (rows.length === 0) return;
  const names = `${quoted(rows.slice(0, MOST_NAMED).map(({ name }) => name))}${rows.length > MOST_NAMED ? " and more" : ""}`;
  throw new AssayError("CONFLICT", `It is used by ${names}. Delete those studies or experiments first.`, "id");
}

/** Gives the leftovers. */
async function removeUnusedVersions(tx: Db, kind: AssetKind, condition: RawBuilder<unknown>): Promise<number[]> {
  const table = VERSION_TABLES[kind];
  const ids = await lockVersions(tx, table, condition);
  if (ids.length === 0) throw notFound(`${kind}Version`, "id");
  const usesOne = sql`${sql.ref(`${table}Id`)} = any(${ids})`;
  await requireUnused(tx, usesOne, kind === "Dataset" ? usesOne : undefined);
  if (kind === "Dataset") return removeVersions(tx, ids);
  await sql`delete from ${sql.table(table)} where id = any(${ids})`.execute(tx.kysely);
  return [];
}

export async function deleteAsset(ctx: Context, kind: "Prompt" | "Model", input: { id: string }): Promise<Deleted> {
  requireRole(ctx, "ADMIN");
  const { id } = await requireById(ctx, kind, assetReader(kind), input.id, "id");
  await transaction(ctx.db, async (tx) => {
    await lockAsset(tx, id);
    await removeUnusedVersions(tx, kind, sql`asset_id = ${id}`);
    await tx.kysely.deleteFrom("asset").where("id", "=", id).execute();
  });
  return { id: input.id };
}

/** A dataset version takes with it the examples that no other version has. */
export async function deleteAssetVersion(ctx: Context, input: { id: string }): Promise<Deleted> {
  requireRole(ctx, "ADMIN");
  const kind = kindOfVersion(input.id);
  const read = tableReader(VERSION_TABLES[kind], sql`id in (select id from ${versionsOf(kind)})`);
  const { id, assetId, number } = await requireById(ctx, `${kind}Version`, read, input.id, "id");
  const leftovers = await transaction(ctx.db, async (tx) => {
    await lockAsset(tx, assetId);
    const others =
      await sql`select from ${versionsOf(kind)} where asset_id = ${assetId} and id <> ${id} limit 1`.execute(tx.kysely);
    if (others.rows.length === 0) {
      throw new AssayError("CONFLICT", `That is the only version. Delete the whole ${kind.toLowerCase()}.`, "id");
    }
    // A dataset version's selections have its number.
    return removeUnusedVersions(tx, kind, sql`asset_id = ${assetId} and number = ${number}`);
  });
  await eraseLeftovers(ctx.db, leftovers);
  return { id: input.id, parentId: toId(kind, assetId) };
}

async function requireNoJudge(tx: Db, runtimeId: number): Promise<void> {
  const judges = tx.kysely.selectFrom("evaluationProvider").select("name").where("runtimeId", "=", runtimeId);
  const judge = await judges.executeTakeFirst();
  if (judge) throw new AssayError("CONFLICT", `The judge "${judge.name}" calls it. Delete that first.`, "id");
}

const ENDPOINT_TABLES = { Runtime: "runtime", EvaluationProvider: "evaluationProvider" } as const;

export async function deleteEndpoint(ctx: Context, type: keyof typeof ENDPOINT_TABLES, input: { id: string }) {
  requireRole(ctx, "ADMIN");
  const table = ENDPOINT_TABLES[type];
  const { id, projectId } = await requireById(ctx, type, tableReader(table), input.id, "id");
  requireOwnScope(ctx, projectId, "id");
  await transaction(ctx.db, async (tx) => {
    const row = sql`${sql.table(table)} where id = ${id}`;
    await sql`select from ${row} for update`.execute(tx.kysely);
    if (type === "Runtime") {
      await requireUnused(tx, sql`runtime_id = ${id}`);
      await requireNoJudge(tx, id);
    } else {
      const isScored = sql`id in (select experiment_id from metric where evaluation_provider_id = ${id})`;
      await requireUnused(tx, sql`evaluation_provider_ids::jsonb @> to_jsonb(${id}::int)`, isScored);
    }
    await sql`delete from ${row}`.execute(tx.kysely);
  });
  return { id: input.id };
}
