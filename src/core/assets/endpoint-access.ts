/** Who may save a runtime or an evaluation provider, and with which secret. */
import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import type { Scope } from "../../base/vocabulary.ts";
import { hasSecret, isOwnCode, isSameAccess, type Access } from "../../providers/endpoint.ts";
import { chooseProject, hasRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";

/** `projectId` is null for what the organization shares. */
export function requireOwnScope(ctx: Context, projectId: number | null, field: string): void {
  if (projectId !== null || ctx.actor.projectId === null) return;
  const fix = field === "scope" ? "Set scope to PROJECT." : "Use a key that is not bound.";
  const message = `A key that is bound to a project cannot change what the organization shares. ${fix}`;
  throw new AssayError("FORBIDDEN", message, field);
}

/** The project of a new endpoint, or null where the organization shares it. A `projectId` overrides `scope`. */
export async function chooseScope(ctx: Context, input: { scope: Scope; projectId?: string | null }) {
  const projectId = input.scope === "PROJECT" || input.projectId ? await chooseProject(ctx, input.projectId) : null;
  requireOwnScope(ctx, projectId, "scope");
  return projectId;
}

async function isInUse(ctx: Context, wanted: Access, projectId: number | null): Promise<boolean> {
  const isOpen = sql`enabled and secret_ref is not distinct from ${wanted.secretRef}
    and (project_id is null or project_id = ${projectId})`;
  const { rows } = await sql<Access>`
    select provider, base_url, secret_ref, headers from runtime where ${isOpen}
    union all select 'HTTP', base_url, secret_ref, '[]' from evaluation_provider where type = 'HTTP' and ${isOpen}
  `.execute(ctx.db.kysely);
  return rows.some((row) => isSameAccess(row, wanted));
}

/**
 * Only an unbound ADMIN pairs a secret with a URL. Anyone else may repeat a pair that is already open to the same
 * audience: with another URL they could read the secret, and with a wider audience they would lend it out.
 */
export async function requireUsable(ctx: Context, wanted: Access, projectId: number | null): Promise<void> {
  if (isOwnCode(wanted) && !hasSecret(wanted)) return;
  const isUnrestricted = hasRole(ctx, "ADMIN") && (ctx.actor.projectId === null || !hasSecret(wanted));
  if (isUnrestricted || (await isInUse(ctx, wanted, projectId))) return;
  const audience = projectId === null ? "that the organization shares" : "that this project can use";
  throw new AssayError(
    "FORBIDDEN",
    `Your key cannot name a new endpoint or secret. Give the URL and secret reference of an enabled runtime ` +
      `${audience}, or ask an ADMIN of the organization to add one.`,
    "secretRef",
  );
}
