/**
 * Finds results that a project has already paid for. Every study stores reuse keys, even one that reuses nothing
 * itself.
 */
import { hash } from "node:crypto";
import { sql } from "kysely";
import type { FilledPrompt, Usage } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { INTERRUPTED_ENDINGS } from "../../providers/apis/chat-completions.ts";
import { priceUsage, totalCost, type TieredPricing } from "../../providers/cost.ts";
import { endpointUrl, type Endpoint } from "../../providers/endpoint.ts";
import type { Enquiry } from "../../scorers/enquiry.ts";
import { evaluatorEndpoint } from "../../scorers/evaluator.ts";
import { inOrderOf } from "../reading.ts";
import type { CandidateSetup } from "../studies/setups.ts";
import type { Scoring } from "./assignments.ts";

/** 128 bits of a hash, written as PostgreSQL writes a UUID. */
export function hashAsUuid(parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

/** The URL and the plain headers, which can choose a model or a feature. Secret headers only authenticate. */
function endpointIdentity(endpoint: Endpoint): unknown[] {
  return [endpointUrl(endpoint), ...endpoint.headers.filter(({ secretRef }) => secretRef === null)];
}

/** Null for a pipeline, whose code changes behind the same URL. */
export function runReuseKey(
  { candidate, model, endpoint }: CandidateSetup,
  { messages, parameters, tools, responseSchema }: FilledPrompt,
  repetition: number,
) {
  if (endpoint.provider === "HTTP") return null;
  // Left out where there are no tools and no schema, so that keys stored before those existed still match.
  const offers = (tools ?? responseSchema) ? [tools, responseSchema] : [];
  return hashAsUuid([
    candidate.projectId,
    model.id,
    ...endpointIdentity(endpoint),
    messages,
    parameters,
    repetition,
    ...offers,
  ]);
}

/**
 * The run's usage at the new prices. If the old prices do not give its stored cost, that cost came from a service tier
 * or from the reply itself, and is kept.
 */
function repriced(run: Usage, before: TieredPricing | null, now: TieredPricing | null): Usage {
  const parts = Object.entries(run.usageDetails ?? {}).map(([name, { tokens }]) => [name, tokens]);
  const tokens = { ...Object.fromEntries(parts), prompt: run.promptTokens, completion: run.completionTokens };
  return now && totalCost(priceUsage(tokens, before)) === totalCost(run) ? priceUsage(tokens, now) : run;
}

interface Finder {
  findReusable(table: "run", key: string | null): Promise<Row<"run"> | null> | null;
}

/**
 * A run for which the same was sent, at today's prices. A key names a model version, and a new price makes a new
 * version, so the keys of the model's other versions are tried too.
 */
export async function findReusableRun(setup: CandidateSetup, prompt: FilledPrompt, repetition: number, finder: Finder) {
  for (const model of [setup.model, ...setup.sameModels]) {
    const lookup = finder.findReusable("run", runReuseKey({ ...setup, model }, prompt, repetition));
    if (lookup === null) return null;
    const run = await lookup;
    if (!run) continue;
    if (model === setup.model) return run;
    const reuseKey = runReuseKey(setup, prompt, repetition);
    return { ...run, ...repriced(run, model.pricing, setup.model.pricing), reuseKey };
  }
  return null;
}

/** By what the judge is sent. Null for a scoring service, whose code changes behind the same URL. */
export function scoreReuseKey(projectId: number, { metric, evaluator }: Scoring, { questions }: Enquiry) {
  if (evaluator.type !== "LLM_JUDGE") return null;
  const sent = questions.map(({ judgeCall }) => [judgeCall?.messages, judgeCall?.parameters]);
  const endpoint = endpointIdentity(evaluatorEndpoint(evaluator));
  return hashAsUuid([projectId, metric.signature, metric.direction, ...endpoint, sent]);
}

/** For each key, a successful result that has it, or null. */
export async function findReusable<Name extends "run" | "annotation">(db: Db, table: Name, keys: readonly string[]) {
  // The first release stored an answer that the server broke off as a result.
  const isWhole = table === "run" ? sql`coalesce(finish_reason, '') <> all(${INTERRUPTED_ENDINGS})` : sql`true`;
  const { rows } = await sql<Row<Name> & { reuseKey: string }>`
    select found.* from unnest(${[...new Set(keys)]}::uuid[]) as wanted(key), lateral (
      select * from ${sql.table(table)} where reuse_key = wanted.key and error is null and ${isWhole} limit 1
    ) as found`.execute(db.kysely);
  return inOrderOf(keys, rows, (row) => row.reuseKey);
}
