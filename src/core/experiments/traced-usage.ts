/**
 * Credits the model calls in a pipeline's traces to the run with that trace id. Each side stores its own part and then
 * looks for the other's, so whichever comes second finds both. A run's usage is set to the sum, never added to.
 */
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { UNKNOWN_USAGE, type Usage } from "../../base/shapes.ts";
import type { ModelProvider } from "../../base/vocabulary.ts";
import { givenRows } from "../../db/bulk.ts";
import type { Row } from "../../db/entities/all.ts";
import type { ModelSpan } from "../../formats/otlp.ts";
import { addUsages, priceUsage } from "../../providers/cost.ts";
import { defaultPricing } from "../../providers/model-defaults.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context, Core } from "../context.ts";
import type { RunKey } from "./read-runs.ts";
import { writeResults } from "./write/results.ts";

type TracedCall = Row<"tracedCall">;
type TracedRun = RunKey & Usage & { traceId: string; projectId: number; repetitions: number };

/** Enough to find the run that was credited while it was alone, in a trace that a whole experiment turns out to share. */
const MOST_SHARING_RUNS = 100;
const PRICED_HOSTS = new Map<string, ModelProvider>([
  ["openai", "OPENAI"],
  ["anthropic", "ANTHROPIC"],
  ["google", "GOOGLE"],
]);

function usageOf({ promptTokens, completionTokens, promptCost, completionCost, usageDetails }: Usage): Usage {
  return { promptTokens, completionTokens, promptCost, completionCost, usageDetails };
}

/** A framework's span and its SDK's span inside it describe one call. The inner one counts, unless it has no counts. */
function sumCalls(calls: readonly TracedCall[]): Usage {
  const hasCounts = (call: TracedCall) => (call.promptTokens ?? call.completionTokens) !== null;
  const spanIds = new Set<string | null>(calls.map((call) => call.spanId));
  const telling = calls.filter((call) => hasCounts(call) || !spanIds.has(call.parentSpanId));
  const wrappers = new Set(telling.map((call) => call.parentSpanId));
  const counted = telling.filter((call) => !wrappers.has(call.spanId));
  const nothing = { promptTokens: 0, completionTokens: 0, promptCost: 0, completionCost: 0, usageDetails: {} };
  return counted.length === 0 ? UNKNOWN_USAGE : counted.reduce(addUsages, nothing);
}

/** A credited usage always has details, if only {}. One without them that is not unknown came with the run, and stays. */
const isCreditable = (run: Usage) => run.usageDetails !== null || isDeepStrictEqual(usageOf(run), UNKNOWN_USAGE);

/** The runs whose usage is not what their trace says, each with what it should be. */
async function findUncredited({ db }: Core, traceIds: readonly string[]): Promise<TracedRun[]> {
  const { rows } = await sql<TracedRun>`
    select found.*, owner.* from unnest(${traceIds}::text[]) as wanted(id), lateral (
      select trace_id, experiment_id, position, repetition,
        prompt_tokens, completion_tokens, prompt_cost, completion_cost, usage_details
      from run where trace_id = wanted.id limit ${sql.lit(MOST_SHARING_RUNS)}
    ) as found, lateral (select project_id, repetitions from experiment where id = experiment_id and study_id is null) as owner
    where exists (
      select from traced_call
      where trace_id = wanted.id and coalesce(traced_call.project_id, owner.project_id) = owner.project_id offset 0
    )`.execute(db.kysely);
  if (rows.length === 0) return [];

  // A trace that several runs share does not say which of them made a call, so their usage is unknown.
  const groups = [...Map.groupBy(rows, (run) => `${run.projectId} ${run.traceId}`).values()];
  const alone = new Set(groups.filter((runs) => runs.length === 1).flat());
  const ownTraces = [...alone].map((run) => run.traceId);
  const calls = await sql<TracedCall>`
    select * from traced_call where trace_id = any(${ownTraces}) order by trace_id, span_id`.execute(db.kysely);
  const callsByTrace = Map.groupBy(calls.rows, (call) => call.traceId);
  return rows.filter(isCreditable).flatMap((run) => {
    const own = callsByTrace.get(run.traceId)?.filter((call) => (call.projectId ?? run.projectId) === run.projectId);
    const usage = alone.has(run) ? sumCalls(own ?? []) : UNKNOWN_USAGE;
    return isDeepStrictEqual(usage, usageOf(run)) ? [] : [{ ...run, ...usage }];
  });
}

/** Call it after storing runs or calls of these traces. It says whether any run changed. */
export async function creditTraces(core: Core, traceIds: readonly (string | null)[]): Promise<boolean> {
  const distinct = [...new Set(traceIds)].filter((id) => id !== null);
  const runs = distinct.length > 0 ? await findUncredited(core, distinct) : [];
  if (runs.length === 0) return false;
  const writes = [...Map.groupBy(runs, (run) => run.experimentId)].map(([id, credited]) => {
    const usages = credited.map((run) => ({ position: run.position, repetition: run.repetition, ...usageOf(run) }));
    const { repetitions } = credited[0] as TracedRun;
    return writeResults(core, [{ experiment: { id, studyId: null, repetitions }, usages }]);
  });
  await Promise.all(writes);
  // Another request may have stored a call since the sums were read, and had its own sum overwritten just now.
  await creditTraces(
    core,
    runs.map((run) => run.traceId),
  );
  return true;
}

/** Sending a span again changes nothing. */
export async function recordModelSpans(ctx: Context, spans: readonly ModelSpan[]): Promise<void> {
  requireRole(ctx, "EDITOR");
  if (spans.length === 0) return;
  const calls = [];
  for (const sameModel of Map.groupBy(spans, (span) => `${span.host} ${span.model}`).values()) {
    const { host = "", model = "" } = sameModel[0] ?? {};
    const provider = PRICED_HOSTS.get(host);
    const pricing = provider && model ? await defaultPricing(provider, model) : null;
    for (const { traceId, spanId, parentSpanId, tokens } of sameModel) {
      calls.push({ traceId, spanId, parentSpanId, projectId: ctx.actor.projectId, ...priceUsage(tokens, pricing) });
    }
  }
  const usageColumns = Object.keys(UNKNOWN_USAGE) as (keyof Usage)[];
  const columns = ["traceId", "spanId", "parentSpanId", "projectId", ...usageColumns] as const;
  await sql`
    insert into traced_call (${sql.join(columns.map((column) => sql.ref(column)))})
    select * from ${givenRows(ctx.db, "tracedCall", columns, calls)} order by trace_id, span_id on conflict do nothing
  `.execute(ctx.db.kysely);
  await creditTraces(
    ctx,
    spans.map((span) => span.traceId),
  );
  await sql`delete from traced_call where created_at < now() - interval '7 days'`.execute(ctx.db.kysely);
}
