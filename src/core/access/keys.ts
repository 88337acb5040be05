import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound } from "../../base/ids.ts";
import { nameSchema, validate } from "../../base/validate.ts";
import { ROLES, type Role } from "../../base/vocabulary.ts";
import type { Row } from "../../db/entities/all.ts";
import { atomically, type Actor, type Context } from "../context.ts";
import { pageOf, type CountedPage, type PageRequest } from "../paging.ts";
import { inOrderOf, type Reader } from "../reading.ts";
import { isKeyless } from "./authenticate.ts";
import { chooseProject, hasRole, requireRole } from "./permissions.ts";
import { hashToken, newToken } from "./tokens.ts";

export type ApiKey = Omit<Row<"apiKey">, "tokenHash">;

export interface NewApiKey {
  apiKey: ApiKey;
  /** Only its hash is stored. */
  token: string;
}

/** `assay keys` on the database itself, which is how a server gets its first key, or replaces a lost one. */
export const OPERATOR_ACTOR: Actor = { keyId: null, name: "command line", role: "ADMIN", projectId: null };

const KEY_NAME_LOCK = 0x4b_45_59;

const COLUMNS = ["id", "name", "role", "projectId", "revokedAt", "createdAt", "createdBy"] as const;

/** Not `isVisible`: a key with no project is the widest kind, rather than something that every project shares. */
function isManaged({ actor }: Context) {
  return actor.projectId === null ? sql<boolean>`true` : sql<boolean>`project_id = ${actor.projectId}`;
}

function managedKeys(ctx: Context) {
  return ctx.db.kysely.selectFrom("apiKey").select(COLUMNS).where(isManaged(ctx));
}

export const readApiKeys: Reader<ApiKey> = async (ctx, ids) => {
  const query = managedKeys(ctx).where(sql<boolean>`id = any(${ids})`);
  return inOrderOf(ids, hasRole(ctx, "ADMIN") ? await query.execute() : [], (row) => row.id);
};

export async function listApiKeys(ctx: Context, request: PageRequest): Promise<CountedPage<ApiKey>> {
  requireRole(ctx, "ADMIN");
  return pageOf(ctx.db, managedKeys(ctx), { list: "apiKeys", by: "id", dir: "desc" }, request);
}

/** Not a unique index: stored keys may share a name, and a refusal must not reveal another project's keys. */
async function claimName(ctx: Context, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(${KEY_NAME_LOCK}, hashtext(${name}))`.execute(ctx.db.kysely);
  if (await managedKeys(ctx).where("name", "=", name).where("revokedAt", "is", null).executeTakeFirst()) {
    throw new AssayError("CONFLICT", `A key in use is named "${name}". Choose another name, or revoke it.`, "name");
  }
}

/** With no project given, the new key is as wide as the caller's own. */
export async function createApiKey(
  ctx: Context,
  input: { name: string; role: Role; projectId?: string | null },
): Promise<NewApiKey> {
  requireRole(ctx, "ADMIN");
  if (isKeyless(ctx)) {
    throw new AssayError(
      "FORBIDDEN",
      "The first key cannot be made through the API. On the server's machine, run: assay keys create",
    );
  }
  const { name, role } = validate(z.object({ name: nameSchema, role: z.enum(ROLES) }), input);
  // A blank id must not pass for no id: that would make a key to every project.
  if (input.projectId === "") throw notFound("Project", "projectId");
  const projectId = input.projectId ? await chooseProject(ctx, input.projectId) : ctx.actor.projectId;
  const token = `assay_${newToken()}`;
  const apiKey = await atomically(ctx, async (within) => {
    // The command line is how a lost key is replaced, so it may repeat that key's name.
    if (ctx.actor !== OPERATOR_ACTOR) await claimName(within, name);
    return within.db.kysely
      .insertInto("apiKey")
      .values({ name, role, projectId, tokenHash: hashToken(token), createdBy: ctx.actor.name })
      .returning(COLUMNS)
      .executeTakeFirstOrThrow();
  });
  ctx.signals.announce("key", apiKey.id);
  return { apiKey, token };
}

export async function revokeApiKey(ctx: Context, input: { id: string }): Promise<ApiKey> {
  requireRole(ctx, "ADMIN");
  const apiKey = await ctx.db.kysely
    .updateTable("apiKey")
    .set({ revokedAt: sql`coalesce(revoked_at, now())` })
    .where("id", "=", keyOf("ApiKey", input.id, "id"))
    .where(isManaged(ctx))
    .returning(COLUMNS)
    .executeTakeFirst();
  if (!apiKey) throw notFound("ApiKey", "id");
  ctx.signals.announce("key", apiKey.id);
  return apiKey;
}
