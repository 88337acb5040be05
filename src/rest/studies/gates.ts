/** The routes that gate or compare REST's runs, which may belong to different studies. */
import { toId } from "../../base/ids.ts";
import { compareMetrics } from "../../core/comparison/compare-metrics.ts";
import { requireComparable } from "../../core/comparison/compared.ts";
import type { Context } from "../../core/context.ts";
import { gateStudy } from "../../core/gate/gate-study.ts";
import { gate, type Gate, type GateCriteria } from "../../core/gate/gate.ts";
import { withMetadata } from "../../core/metadata.ts";
import { compareConfigurations } from "../../core/studies/configuration.ts";
import { metricView } from "./evidence.ts";
import type { InputOf, ReplyOf } from "./routes.ts";
import { requireStudy } from "./scope.ts";

function criteriaOf(input: Omit<InputOf<"gate">, "experiment_id">): GateCriteria {
  const { baseline_run_id, baseline_name, baseline_metadata, min, max, max_drop } = input;
  const baseline = { baselineId: baseline_run_id, baselineName: baseline_name, baselineMetadata: baseline_metadata };
  return { ...baseline, min, max, maxDrop: max_drop };
}

async function gateView(ctx: Context, { experiment, baseline, metrics, ...rest }: Gate): Promise<ReplyOf<"gateRun">> {
  return {
    ...rest,
    run_id: toId("Experiment", experiment.id),
    name: experiment.name,
    baseline: baseline && {
      run_id: toId("Experiment", baseline.id),
      experiment_id: baseline.studyId === null ? null : toId("Study", baseline.studyId),
      name: baseline.name,
      created_at: baseline.createdAt.toISOString(),
      metadata: (await withMetadata(ctx, "experiment", baseline)).metadata,
    },
    metric_comparisons: metrics.map(metricView),
  };
}

export async function gateCandidates(ctx: Context, input: InputOf<"gate">): Promise<ReplyOf<"gate">> {
  const { verdict, gates } = await gateStudy(ctx, await requireStudy(ctx, input), criteriaOf(input));
  return {
    experiment_id: input.experiment_id,
    verdict,
    gates: await Promise.all(gates.map((each) => gateView(ctx, each))),
  };
}

export async function gateRun(ctx: Context, input: InputOf<"gateRun">): Promise<ReplyOf<"gateRun">> {
  return gateView(ctx, await gate(ctx, { experimentId: input.run_id, ...criteriaOf(input) }));
}

export async function compareRuns(ctx: Context, input: InputOf<"compareRuns">): Promise<ReplyOf<"compareRuns">> {
  const [base, other = base] = await requireComparable(
    ctx,
    [input.baseline_run_id, input.run_id],
    ["baseline_run_id", "run_id"],
  );
  return {
    ...input,
    configuration: await compareConfigurations(ctx, [base, other]),
    metric_comparisons: (await compareMetrics(ctx, base, other, null)).map(metricView),
  };
}
