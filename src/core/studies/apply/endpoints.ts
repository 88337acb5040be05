/** Runtimes and evaluation providers: an enabled one with the same settings is used, and otherwise one is made. */
import { sql } from "kysely";
import { isDeepStrictEqual } from "node:util";
import { validate } from "../../../base/validate.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { clipText } from "../../../formats/clip.ts";
import {
  DEFAULT_MAX_CONCURRENCY,
  DEFAULT_TIMEOUT_MS,
  endpointHost,
  isSameAccess,
} from "../../../providers/endpoint.ts";
import { evaluatorEndpoint } from "../../../scorers/evaluator.ts";
import { defineMetrics } from "../../../scorers/metrics.ts";
import { isListed } from "../../access/permissions.ts";
import { prepareEvaluationProvider } from "../../assets/evaluation-providers.ts";
import { withRuntimes, type ConnectedEvaluator } from "../../assets/judge-runtimes.ts";
import { choosePricing, pricingSchema } from "../../assets/models.ts";
import { prepareRuntime } from "../../assets/runtimes.ts";
import type { Context } from "../../context.ts";
import type { WantedEvaluator } from "./metrics.ts";
import type { Model } from "./models.ts";

/** Gives the endpoint, saving it if need be. */
export type SaveEndpoint = (tx: Db) => Promise<{ id: number }>;

const NAME_SUFFIX = " (study file)";

/**
 * Where the spec gives no limit, a stored endpoint fits if it has the default one, or if an admin made it. A special
 * limit that an earlier spec asked for must not carry over.
 */
function fitsLimit(name: string, stored: number, wanted: number | undefined, usual: number): boolean {
  return wanted === undefined ? stored === usual || !name.endsWith(NAME_SUFFIX) : stored === wanted;
}

async function findOrPrepare<Table extends "runtime" | "evaluationProvider">(
  ctx: Context,
  { table, projectId }: { table: Table; projectId: string },
  choose: (usable: (Row<Table> & { id: number })[], db: Db) => Promise<{ id: number } | undefined>,
  prepare: () => Promise<SaveEndpoint>,
): Promise<SaveEndpoint> {
  const usable = sql<Row<Table> & { id: number }>`
    select * from ${sql.table(table)} where enabled and ${await isListed(ctx, projectId)} order by id desc`;
  const find = async (db: Db) => choose((await usable.execute(db.kysely)).rows, db);
  const found = await find(ctx.db);
  if (found) return async () => found;
  const save = await prepare();
  // During the connection test, another spec or another model of this one may have saved the same.
  return async (tx) => (await find(tx)) ?? save(tx);
}

export function findOrPrepareRuntime(ctx: Context, projectId: string, model: Model): Promise<SaveEndpoint> {
  const { provider, baseUrl, secretRef, headers, maxConcurrency, timeoutMs } = model;
  const name = endpointHost(model) + NAME_SUFFIX;
  return findOrPrepare(
    ctx,
    { table: "runtime", projectId },
    async (usable) =>
      usable.find(
        (stored) =>
          stored.provider === provider &&
          isSameAccess(stored, model) &&
          fitsLimit(stored.name, stored.maxConcurrency, maxConcurrency, DEFAULT_MAX_CONCURRENCY) &&
          fitsLimit(stored.name, stored.timeoutMs, timeoutMs, DEFAULT_TIMEOUT_MS),
      ),
    () => prepareRuntime(ctx, { projectId, name, provider, baseUrl, secretRef, headers, maxConcurrency, timeoutMs }),
  );
}

export async function findOrPrepareEvaluator(
  ctx: Context,
  projectId: string,
  wanted: WantedEvaluator,
): Promise<SaveEndpoint> {
  const { provider, model, headers = [] } = wanted;
  const metrics = defineMetrics(wanted.type, wanted.metrics);
  const name = clipText(metrics.map((metric) => metric.name).join(", "), 100) + NAME_SUFFIX;
  const given = wanted.pricing ? validate(pricingSchema, wanted.pricing) : null;
  const pricing = provider && model ? await choosePricing(provider, model, given) : null;
  const fits = (stored: ConnectedEvaluator) =>
    (["type", "provider", "model"] as const).every((key) => stored[key] === wanted[key]) &&
    stored.runtime?.enabled !== false &&
    isSameAccess(evaluatorEndpoint(stored), { ...wanted, provider: provider ?? "HTTP", headers }) &&
    isDeepStrictEqual(stored.metrics, metrics) &&
    // Where the spec gives no price, an admin's price is accepted. A provider that a spec made must have today's.
    (isDeepStrictEqual(stored.pricing, pricing) || (given === null && !stored.name.endsWith(NAME_SUFFIX))) &&
    fitsLimit(stored.name, stored.timeoutMs, wanted.timeoutMs, DEFAULT_TIMEOUT_MS);
  return findOrPrepare(
    ctx,
    { table: "evaluationProvider", projectId },
    async (usable, db) => (await withRuntimes(db, usable)).find(fits),
    () => prepareEvaluationProvider(ctx, { ...wanted, projectId, name }),
  );
}
