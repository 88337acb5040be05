import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound } from "../../base/ids.ts";
import { ROLES, type Role } from "../../base/vocabulary.ts";
import type { Context } from "../context.ts";

export function hasRole(ctx: Context, role: Role): boolean {
  return ROLES.indexOf(ctx.actor.role) >= ROLES.indexOf(role);
}

export function requireRole(ctx: Context, role: Role): void {
  if (hasRole(ctx, role)) return;
  throw new AssayError("FORBIDDEN", `This needs a key with the ${role} role; yours is ${ctx.actor.role}.`);
}

/** `projectId` is null for what the whole organization shares. */
export function canSee(ctx: Context, projectId: number | null): boolean {
  return projectId === null || ctx.actor.projectId === null || ctx.actor.projectId === projectId;
}

function inProject(column: string, projectId: number | null): RawBuilder<boolean> {
  if (projectId === null) return sql`true`;
  return sql`(${sql.ref(column)} = ${projectId} or ${sql.ref(column)} is null)`;
}

/** `canSee` as a condition on a project id column. */
export function isVisible(ctx: Context, column = "projectId"): RawBuilder<boolean> {
  return inProject(column, ctx.actor.projectId);
}

/** The condition for a list: the given project, or else every one that the caller sees. */
export async function isListed(ctx: Context, projectId: string | null | undefined, column = "projectId") {
  return projectId ? inProject(column, await chooseProject(ctx, projectId)) : isVisible(ctx, column);
}

/** The project for something new: the given one, else the key's, else the one named "default". */
export async function chooseProject(ctx: Context, projectId: string | null | undefined): Promise<number> {
  const wanted = projectId ? keyOf("Project", projectId, "projectId") : ctx.actor.projectId;
  const projects = ctx.db.kysely.selectFrom("project").select("id").where(isVisible(ctx, "id"));
  const query = wanted === null ? projects.where("name", "=", "default") : projects.where("id", "=", wanted);
  const project = await query.executeTakeFirst();
  if (!project) throw notFound("Project", "projectId");
  return project.id;
}
