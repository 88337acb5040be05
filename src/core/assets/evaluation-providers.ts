import { z } from "zod";
import { badField } from "../../base/errors.ts";
import { nameSchema, optional, validate } from "../../base/validate.ts";
import { EVALUATOR_TYPES, MODEL_PROVIDERS, type EvaluatorType } from "../../base/vocabulary.ts";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { EvaluationProvider as EvaluationProviderEntity } from "../../db/entities/endpoints.ts";
import { checkBaseUrl, isOwnCode } from "../../providers/endpoint.ts";
import { headersSchema } from "../../providers/headers.ts";
import { checkModelId } from "../../providers/model-defaults.ts";
import { checkSecretRefs } from "../../providers/secrets.ts";
import { testEvaluator } from "../../scorers/connection-test.ts";
import { evaluatorEndpoint } from "../../scorers/evaluator.ts";
import { checkMetrics, metricInputSchema } from "../../scorers/metrics.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { requireById, tableReader } from "../reading.ts";
import { chooseScope, requireOwnScope, requireUsable } from "./endpoint-access.ts";
import { endpointChangeSchema, newEndpointSchema, requirePassed, updateEndpoint, validationOf } from "./endpoints.ts";
import {
  enabledRuntime,
  matchingRuntime,
  namedRuntime,
  savedRuntime,
  withRuntimes,
  type RuntimeChoice,
} from "./judge-runtimes.ts";
import { choosePricing, pricingSchema } from "./models.ts";

type EvaluationProvider = Row<"evaluationProvider">;

export const readEvaluationProviders = tableReader("evaluationProvider");

const providerSchema = newEndpointSchema.extend({
  type: z.enum(EVALUATOR_TYPES),
  metrics: z.array(metricInputSchema),
  provider: optional(z.enum(MODEL_PROVIDERS), null),
  runtimeId: optional(z.string(), null),
  headers: optional(headersSchema, null),
  model: optional(nameSchema, null),
  pricing: optional(pricingSchema, null),
});
export type ProviderInput = z.input<typeof providerSchema>;
type Given = z.output<typeof providerSchema>;
type Changes = Omit<z.output<typeof endpointChangeSchema>, "id">;

const UNUSED_FIELDS: Record<EvaluatorType, (keyof Given)[]> = {
  BUILTIN: ["provider", "runtimeId", "model", "pricing", "baseUrl", "secretRef"],
  LLM_JUDGE: [],
  HTTP: ["provider", "runtimeId", "model", "pricing"],
};

function refuseUnused(type: EvaluatorType, given: Partial<Given>): void {
  const field = UNUSED_FIELDS[type].find((name) => given[name]);
  if (field) throw badField(field, `A provider of type ${type} has none. Leave it out.`);
}

async function chooseRuntime(ctx: Context, given: Given, projectId: number | null): Promise<RuntimeChoice> {
  const { runtimeId, provider, enabled } = given;
  if (runtimeId !== null) {
    const repeated = (["provider", "baseUrl", "secretRef"] as const).find((name) => given[name]);
    if (repeated) throw badField(repeated, "The runtime decides it. Give either this or runtimeId.");
    return namedRuntime(ctx, runtimeId, projectId);
  }
  if (provider === null || provider === "MOCK") {
    throw badField("provider", "A judge needs a runtimeId, or a real model's provider, such as OPENAI.");
  }
  const wanted = { ...given, provider, headers: given.headers ?? [] };
  checkBaseUrl(wanted);
  checkSecretRefs(wanted);
  return matchingRuntime(ctx, wanted, { projectId, enabled });
}

async function judgeFields(
  { model, pricing }: Given,
  { runtime }: RuntimeChoice,
  timeoutMs: ProviderInput["timeoutMs"],
) {
  const { provider } = runtime;
  if (model === null) throw badField("model", "A judge needs a model, such as gpt-4.1.");
  checkModelId(provider, model, "model");
  return {
    provider,
    pricing: await choosePricing(provider, model, pricing),
    baseUrl: null,
    secretRef: null,
    timeoutMs: timeoutMs ?? runtime.timeoutMs,
  };
}

export async function draftProvider(ctx: Context, input: ProviderInput) {
  requireRole(ctx, input.type === "HTTP" && !isOwnCode(input) ? "ADMIN" : "EDITOR");
  const given = validate(providerSchema, input);
  const { scope: _scope, runtimeId: _runtimeId, headers: _headers, type, ...fields } = given;
  const projectId = await chooseScope(ctx, given);
  refuseUnused(type, given);
  const choice = type === "LLM_JUDGE" ? await chooseRuntime(ctx, given, projectId) : null;
  if (type === "HTTP") {
    const endpoint = evaluatorEndpoint({ ...given, runtime: null });
    checkBaseUrl(endpoint);
    checkSecretRefs(endpoint);
    await requireUsable(ctx, endpoint, projectId);
  }
  // A judge with no timeout of its own takes its runtime's, but only if the user chose that runtime by id.
  const judge = choice && (await judgeFields(given, choice, given.runtimeId ? input.timeoutMs : given.timeoutMs));
  const metrics = await checkMetrics(type, given.metrics);
  const provider = { ...fields, ...judge, type, projectId, metrics, createdBy: ctx.actor.name };
  return { provider, choice, evaluator: { ...provider, runtime: choice?.runtime ?? null } };
}

export function testEvaluationProvider(ctx: Context, input: ProviderInput) {
  return validationOf(async () => testEvaluator((await draftProvider(ctx, input)).evaluator));
}

/** Checks and tests it, and gives the write that saves it. */
export async function prepareEvaluationProvider(ctx: Context, input: ProviderInput) {
  const { provider, choice, evaluator } = await draftProvider(ctx, input);
  if (provider.enabled) requirePassed(await testEvaluator(evaluator));
  return (db: Db) =>
    transaction(db, async (tx) => {
      const runtime = await choice?.save(tx);
      return tx.em.create(EvaluationProviderEntity, { ...provider, runtimeId: runtime?.id ?? null });
    });
}

export async function createEvaluationProvider(ctx: Context, input: ProviderInput): Promise<EvaluationProvider> {
  const save = await prepareEvaluationProvider(ctx, input);
  return save(ctx.db);
}

/**
 * The runtime that a judge has after the changes; null for other providers. A new key moves it to a runtime with that
 * key, because its present runtime may serve others and must not change.
 */
async function nextRuntime(ctx: Context, current: EvaluationProvider, changes: Changes): Promise<RuntimeChoice | null> {
  const runtime = (await withRuntimes(ctx.db, [current]))[0]?.runtime;
  if (!runtime) return null;
  const { secretRef = runtime.secretRef, enabled = current.enabled } = changes;
  if (secretRef !== runtime.secretRef) return matchingRuntime(ctx, { ...runtime, secretRef }, { ...current, enabled });
  return enabled && !current.enabled ? enabledRuntime(ctx.db, current, runtime) : savedRuntime(runtime);
}

export async function updateEvaluationProvider(ctx: Context, input: z.input<typeof endpointChangeSchema>) {
  requireRole(ctx, "ADMIN");
  const { id, ...changes } = validate(endpointChangeSchema, input);
  const current = await requireById(ctx, "EvaluationProvider", readEvaluationProviders, id, "id");
  requireOwnScope(ctx, current.projectId, "id");
  refuseUnused(current.type, changes);
  const choice = await nextRuntime(ctx, current, changes);
  const runtime = choice?.runtime ?? null;
  return updateEndpoint(ctx, {
    table: "evaluationProvider",
    current,
    changes: choice ? { ...changes, secretRef: null } : changes,
    endpointOf: (row) => evaluatorEndpoint({ ...row, runtime }),
    // Nothing is sent through a runtime that is disabled.
    test: async (row) => (runtime?.enabled === false ? null : testEvaluator({ ...row, runtime })),
    alongside: async (tx) => ({ runtimeId: (await choice?.save(tx))?.id ?? null }),
  });
}
