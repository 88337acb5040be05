/** What runtimes and evaluation providers have in common: their fields, their lists, testing and updating. */
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { nameSchema, optional, textSchema } from "../../base/validate.ts";
import { SCOPES } from "../../base/vocabulary.ts";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { DEFAULT_TIMEOUT_MS, isSameAccess, type Endpoint } from "../../providers/endpoint.ts";
import { checkSecretRefs } from "../../providers/secrets.ts";
import { isListed, isVisible } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { pageOf, type CountedPage, type PageRequest } from "../paging.ts";
import { requireOwnScope, requireUsable } from "./endpoint-access.ts";

export type EndpointTable = "runtime" | "evaluationProvider";
export type SavedEndpoint = Omit<Row<"runtime">, "provider" | "maxConcurrency" | "headers">;

const LONGEST_TIMEOUT_MS = 3_600_000;
const timeoutSchema = z.int().min(1).max(LONGEST_TIMEOUT_MS);
/** An empty form field means none. */
const blankAsNull = textSchema
  .trim()
  .max(2000)
  .nullable()
  .transform((text) => text || null);

export const newEndpointSchema = z.object({
  projectId: z.string().nullish(),
  scope: optional(z.enum(SCOPES), "ORGANIZATION"),
  name: nameSchema,
  baseUrl: blankAsNull.default(null),
  secretRef: blankAsNull.default(null),
  timeoutMs: optional(timeoutSchema, DEFAULT_TIMEOUT_MS),
  enabled: optional(z.boolean(), true),
});

/** What is left out stays as it is. So does what is null, except that a null `secretRef` removes it. */
export const endpointChangeSchema = z.object({
  id: z.string(),
  name: optional(nameSchema, undefined),
  secretRef: blankAsNull.optional(),
  timeoutMs: optional(timeoutSchema, undefined),
  enabled: optional(z.boolean(), undefined),
});

export interface EndpointQuery extends PageRequest {
  projectId?: string | null;
  enabled?: boolean | null;
  provider?: Endpoint["provider"] | null;
}

/** Newest first. A project's list includes what the organization shares. */
export async function listEndpoints<Name extends EndpointTable>(ctx: Context, table: Name, query: EndpointQuery) {
  const rows = sql<SavedEndpoint>`(
    select * from ${sql.table(table)} where ${await isListed(ctx, query.projectId)}
      and ${typeof query.enabled === "boolean" ? sql`enabled = ${query.enabled}` : sql`true`}
      and ${query.provider ? sql`provider = ${query.provider}` : sql`true`}
  )`;
  return (await pageOf(ctx.db, rows, { list: table, by: "id", dir: "desc" }, query)) as CountedPage<Row<Name>>;
}

/** Each one's name, with its number where another that the caller sees beside it has that name too. */
export async function readLabels(ctx: Context, endpoints: readonly SavedEndpoint[], table: EndpointTable) {
  const { rows } = await sql<Pick<SavedEndpoint, "id" | "name" | "projectId">>`
    select id, name, project_id from ${sql.table(table)}
    where name = any(${endpoints.map(({ name }) => name)}) and ${isVisible(ctx)}`.execute(ctx.db.kysely);
  const named = Map.groupBy(rows, ({ name }) => name);
  return endpoints.map(({ id, name, projectId }) => {
    const others = named.get(name)?.filter((other) => other.id !== id) ?? [];
    const hasNamesake = others.some((other) => projectId === null || [null, projectId].includes(other.projectId));
    return hasNamesake ? `${name} #${id}` : name;
  });
}

/** `errorMessage` is null where the test passed. `field` and `problem` are set where the input itself was refused. */
export interface Validation {
  errorMessage: string | null;
  field?: string;
  problem?: string;
}

/** A connection test reports bad input as its result, like a failed call. A lack of permission is still thrown. */
export async function validationOf(test: () => Promise<string | null>): Promise<Validation> {
  try {
    return { errorMessage: await test() };
  } catch (error) {
    if (!(error instanceof AssayError && error.code === "BAD_INPUT")) throw error;
    return { errorMessage: error.message, field: error.field, problem: error.problem };
  }
}

export function requirePassed(problem: string | null): void {
  if (problem === null) return;
  throw new AssayError("BAD_INPUT", `The connection test failed, so nothing was saved. ${problem}`);
}

interface Update<Current> {
  table: EndpointTable;
  current: Current;
  changes: Omit<z.output<typeof endpointChangeSchema>, "id">;
  endpointOf: (row: Current) => Endpoint;
  test: (row: Current) => Promise<string | null>;
  /** Further writes for the same transaction. It gives more columns to set, such as the id of a row that it made. */
  alongside?: (tx: Db) => Promise<object>;
}

export async function updateEndpoint<Current extends SavedEndpoint>(
  ctx: Context,
  update: Update<Current>,
): Promise<Current> {
  const { table, current } = update;
  requireOwnScope(ctx, current.projectId, "id");
  const changes = Object.entries(update.changes).filter(([, value]) => value !== undefined);
  if (changes.length === 0) return current;

  const next: Current = { ...current, ...Object.fromEntries(changes) };
  const endpoint = update.endpointOf(next);
  checkSecretRefs(endpoint);
  if (!isSameAccess(endpoint, update.endpointOf(current))) await requireUsable(ctx, endpoint, current.projectId);
  if (next.enabled) requirePassed(await update.test(next));

  return transaction(ctx.db, async (tx) => {
    const settings = [...changes, ...Object.entries((await update.alongside?.(tx)) ?? {})].map(
      ([column, value]) => sql`${sql.ref(column)} = ${Array.isArray(value) ? JSON.stringify(value) : value}`,
    );
    // No lock is held over the test, so the write checks that what was tested is still what will be there.
    const { rows } = await sql<Current>`
      update ${sql.table(table)} set ${sql.join(settings)}
      where id = ${current.id} and enabled = ${current.enabled} and secret_ref is not distinct from ${current.secretRef}
      and ${table === "runtime" ? sql`headers::jsonb = ${JSON.stringify(update.endpointOf(current).headers)}` : sql`true`}
      returning *`.execute(tx.kysely);
    if (rows[0]) return rows[0];
    throw new AssayError("CONFLICT", "Someone else changed it at the same moment. Read it again, then retry.", "id");
  });
}
