/** A judge is called through a runtime, so that whatever is done to the runtime holds for its judges too. */
import { sql } from "kysely";
import { badField } from "../../base/errors.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { endpointHost, isSameAccess, type Access } from "../../providers/endpoint.ts";
import { toId } from "../../base/ids.ts";
import type { Context } from "../context.ts";
import { lookupOf, requireById } from "../reading.ts";
import { requireUsable } from "./endpoint-access.ts";
import { draftRuntime, insertRuntime, readRuntimes } from "./runtimes.ts";

type Runtime = Row<"runtime">;

/** An evaluation provider that is ready to be called. `runtime` is null unless it is a judge. */
export type ConnectedEvaluator = Row<"evaluationProvider"> & { runtime: Runtime | null };

/** A runtime that is saved, or one that `save` will make once the judge has passed its test. */
export interface RuntimeChoice {
  runtime: Omit<Runtime, "id" | "createdAt">;
  save(tx: Db): Promise<Runtime>;
}

export async function withRuntimes(db: Db, evaluators: Row<"evaluationProvider">[]): Promise<ConnectedEvaluator[]> {
  const ids = evaluators.flatMap(({ runtimeId }) => runtimeId ?? []);
  const query = db.kysely.selectFrom("runtime").selectAll().where("id", "in", ids);
  const runtimeOf = lookupOf(ids.length > 0 ? await query.execute() : []);
  return evaluators.map((row) => ({ ...row, runtime: row.runtimeId === null ? null : runtimeOf(row.runtimeId) }));
}

/** Why it cannot be called, as the rest of a sentence about it. Null where it can. */
export async function whyDisabled(db: Db, evaluator: Row<"evaluationProvider">): Promise<string | null> {
  if (!evaluator.enabled) return "is disabled";
  const runtime = (await withRuntimes(db, [evaluator]))[0]?.runtime;
  return runtime?.enabled === false ? `uses the runtime "${runtime.name}", which is disabled` : null;
}

export const savedRuntime = (runtime: Runtime): RuntimeChoice => ({ runtime, save: async () => runtime });

/** `projectId` is the judge's: null where the organization shares it. */
export async function namedRuntime(ctx: Context, id: string, projectId: number | null): Promise<RuntimeChoice> {
  const runtime = await requireById(ctx, "Runtime", readRuntimes, id, "runtimeId");
  const refusal = (problem: string) => badField("runtimeId", `"${runtime.name}" ${problem}`);
  if (runtime.projectId !== null && runtime.projectId !== projectId) {
    throw refusal("belongs to one project. Keep the judge to that project, or choose a shared runtime.");
  }
  if (!runtime.enabled) throw refusal("is disabled. Enable it, or choose another runtime.");
  return savedRuntime(runtime);
}

async function findRuntime(db: Db, wanted: Access, projectId: number | null): Promise<Runtime | undefined> {
  const { rows } = await sql<Runtime>`
    select * from runtime where enabled and provider = ${wanted.provider}
      and (project_id is null or project_id = ${projectId})
    order by max_concurrency desc, id`.execute(db.kysely);
  return rows.find((runtime) => isSameAccess(runtime, wanted));
}

/** For a judge that gives a URL and a key in place of a runtime: an enabled runtime with those, or else a new one. */
export async function matchingRuntime(
  ctx: Context,
  wanted: Access,
  { projectId, enabled }: Pick<Runtime, "projectId" | "enabled">,
): Promise<RuntimeChoice> {
  const found = await findRuntime(ctx.db, wanted, projectId);
  if (found) return savedRuntime(found);
  await requireUsable(ctx, wanted, projectId);
  const { provider, baseUrl, secretRef, headers } = wanted;
  const place = {
    name: `${endpointHost(wanted)} (judge)`,
    projectId: projectId === null ? null : toId("Project", projectId),
  };
  const runtime = await draftRuntime(ctx, { ...place, provider, baseUrl, secretRef, headers, enabled });
  return { runtime, save: async (tx) => (await findRuntime(tx, wanted, projectId)) ?? insertRuntime(tx, runtime) };
}

/**
 * For a judge that is being enabled. It may have been saved with a disabled runtime of its own, which is enabled with
 * it. A disabled runtime that anything else uses must be enabled separately.
 */
export async function enabledRuntime(
  db: Db,
  judge: Row<"evaluationProvider">,
  runtime: Runtime,
): Promise<RuntimeChoice> {
  if (runtime.enabled) return savedRuntime(runtime);
  const { rows: otherUses } = await sql`
    select from candidate where runtime_id = ${runtime.id}
    union all select from evaluation_provider where runtime_id = ${runtime.id} and id <> ${judge.id} limit 1
  `.execute(db.kysely);
  if (otherUses.length > 0 || runtime.projectId !== judge.projectId) {
    throw badField("enabled", `Its runtime "${runtime.name}" is disabled. Enable that first.`);
  }
  const save = (tx: Db) =>
    tx.kysely
      .updateTable("runtime")
      .set({ enabled: true })
      .where("id", "=", runtime.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  return { runtime: { ...runtime, enabled: true }, save };
}
