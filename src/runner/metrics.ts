/** What /metrics tells Prometheus about this process. Labels come from closed sets, never from users' text. */
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { requireUnbound } from "../core/access/projects.ts";
import { perProcess, type Context } from "../core/context.ts";
import type { Run } from "../core/experiments/read-runs.ts";
import { countJobs } from "../db/queue.ts";

export const metricsOf = perProcess(() => {
  const registry = new Registry();
  const registers = [registry];
  const runs = new Counter({
    name: "assay_runs_total",
    help: "Runs that this process stored, by outcome: ok, failed or reused.",
    labelNames: ["outcome"],
    registers,
  });
  return {
    registry,
    calls: new Counter({
      name: "assay_calls_total",
      help: "Attempts at models and evaluators, by outcome: ok, throttled, crowded, overloaded, retry, fail or halt.",
      labelNames: ["provider", "purpose", "outcome"],
      registers,
    }),
    callSeconds: new Histogram({
      name: "assay_call_duration_seconds",
      help: "The latency of the attempts that answered.",
      labelNames: ["provider", "purpose"],
      buckets: [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300],
      registers,
    }),
    callsInFlight: new Gauge({ name: "assay_calls_in_flight", help: "Calls that are open now.", registers }),
    halts: new Counter({ name: "assay_halts_total", help: "Experiments that this process halted.", registers }),
    queueDepth: new Gauge({
      name: "assay_queue_jobs",
      help: "Jobs on the whole database, by state: queued or active.",
      labelNames: ["state"],
      registers,
    }),
    subscribers: new Gauge({ name: "assay_subscribers", help: "Open GraphQL subscriptions.", registers }),
    memoryBytes: new Gauge({ name: "process_resident_memory_bytes", help: "Memory in use.", registers }),
    countRun({ error, sourceExperimentId }: Run) {
      runs.inc({ outcome: error !== null ? "failed" : sourceExperimentId === null ? "ok" : "reused" });
    },
  };
});

export async function metricsResponse(ctx: Context): Promise<Response> {
  requireUnbound(ctx, "read the metrics of the whole server");
  const { registry, queueDepth, memoryBytes } = metricsOf(ctx);
  // While the database is down the depth is unknown, and the other figures matter most.
  const counts = await countJobs(ctx.db).catch(() => null);
  queueDepth.reset();
  if (counts) for (const state of ["queued", "active"] as const) queueDepth.set({ state }, counts[state]);
  memoryBytes.set(process.memoryUsage.rss());
  return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
}
