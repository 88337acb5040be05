/** The routes that give what a study has found. */
import { AssayError } from "../../base/errors.ts";
import { toId } from "../../base/ids.ts";
import { requireCandidatePair } from "../../core/studies/compare-candidates.ts";
import { compareConfigurations } from "../../core/studies/configuration.ts";
import { verdictOf } from "../../core/studies/leaderboard/verdict.ts";
import { compareMetrics, type MetricComparison } from "../../core/comparison/compare-metrics.ts";
import { readLatestLeaderboards } from "../../core/studies/leaderboard/read-leaderboards.ts";
import { readGroupRuns } from "../../core/comparison/run-groups.ts";
import type { Context } from "../../core/context.ts";
import { lookupOf } from "../../core/reading.ts";
import { pageOfRuns } from "../../core/studies/numbered-pages.ts";
import { readStudyCandidates } from "../../core/studies/read-studies.ts";
import { listRegressions } from "../../core/studies/regressions.ts";
import { exampleViewer, resultViewer } from "./result-views.ts";
import type { InputOf, ReplyOf } from "./routes.ts";
import { requireCandidateOf, requireRunOf, requireStudy } from "./scope.ts";
import { candidateViewer } from "./views.ts";

export async function evaluations(ctx: Context, input: InputOf<"evaluations">): Promise<ReplyOf<"evaluations">> {
  const { run_id, page, page_size } = input;
  const experiment = await requireRunOf(ctx, await requireStudy(ctx, input), run_id);
  const runs = await pageOfRuns(ctx, experiment, { page, first: page_size });
  const [exampleView, resultView] = await Promise.all([exampleViewer(ctx, runs), resultViewer(ctx, runs)]);
  const items = runs.map((run) => ({ ...exampleView(run), ...resultView(run) }));
  return { run_id, page, page_size, total_items: experiment.executedCount, items };
}

async function candidateIdsIn(ctx: Context, input: InputOf<"comparison">) {
  const study = await requireStudy(ctx, input);
  for (const field of ["baseline_candidate_id", "comparison_candidate_id"] as const) {
    await requireCandidateOf(ctx, study, input[field], field);
  }
  return { baselineCandidateId: input.baseline_candidate_id, comparisonCandidateId: input.comparison_candidate_id };
}

export function metricView({
  paired,
  ...metric
}: MetricComparison): ReplyOf<"comparison">["metric_comparisons"][number] {
  return {
    metric_name: metric.name,
    direction: metric.direction,
    baseline_value: metric.baselineValue,
    candidate_value: metric.comparisonValue,
    score_difference: metric.delta,
    change: metric.change,
    verdict: metric.verdict,
    doubt: metric.doubt,
    detectable_difference: metric.detectableDifference,
    paired: paired && {
      count: paired.count,
      mean: paired.mean,
      confidence_interval: paired.confidenceInterval,
      p_value: paired.pValue,
      is_significant: paired.isSignificant,
      higher: paired.higher,
      lower: paired.lower,
      equal: paired.equal,
    },
    warnings: metric.warnings,
  };
}

export async function comparison(ctx: Context, input: InputOf<"comparison">): Promise<ReplyOf<"comparison">> {
  const compared = await requireCandidatePair(ctx, await candidateIdsIn(ctx, input));
  const candidateView = await candidateViewer(ctx, [compared.baseline, compared.comparison]);
  return {
    experiment_id: input.experiment_id,
    baseline_candidate: candidateView(compared.baseline),
    comparison_candidate: candidateView(compared.comparison),
    configuration: await compareConfigurations(ctx, compared.experiments),
    metric_comparisons: (await compareMetrics(ctx, ...compared.experiments, null)).map(metricView),
  };
}

export async function regressions(ctx: Context, input: InputOf<"regressions">): Promise<ReplyOf<"regressions">> {
  const ids = await candidateIdsIn(ctx, input);
  const query = { ...ids, metric: input.metric_name, first: input.page_size, after: input.after };
  const { metric, page, totalCount } = await listRegressions(ctx, query);
  const examples = page.edges.map((edge) => edge.node);
  const groups = examples.flatMap((example) => example.groups);
  const runs = await readGroupRuns(ctx, groups);
  const runsByGroup = new Map(groups.map((group, at) => [group, runs[at]]));
  const [exampleView, resultView] = await Promise.all([exampleViewer(ctx, examples), resultViewer(ctx, runs.flat())]);
  return {
    experiment_id: input.experiment_id,
    metric_name: metric,
    total_items: totalCount,
    next_cursor: page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null,
    items: examples.map((example) => {
      const [baseline = [], comparison = []] = example.groups.map((group) => runsByGroup.get(group)?.map(resultView));
      return { ...exampleView(example), baseline, comparison };
    }),
  };
}

export async function leaderboard(ctx: Context, input: InputOf<"leaderboard">): Promise<ReplyOf<"leaderboard">> {
  const study = await requireStudy(ctx, input);
  const [snapshot] = await readLatestLeaderboards(ctx, [study.id]);
  if (!snapshot) {
    throw new AssayError("NOT_FOUND", `There is no leaderboard until it has run and ended, and it is ${study.status}.`);
  }
  const [candidates = []] = await readStudyCandidates(ctx, [study.id]);
  const candidateOf = lookupOf(candidates);
  const { verdict, winner, summary } = verdictOf(snapshot, candidates);
  return {
    leaderboard_id: toId("Leaderboard", snapshot.id),
    experiment_id: input.experiment_id,
    generated_at: snapshot.generatedAt.toISOString(),
    verdict,
    winner_candidate_id: winner && toId("Candidate", winner.id),
    summary,
    entries: snapshot.entries.map((entry) => ({
      rank: entry.rank,
      candidate_id: toId("Candidate", entry.candidateId),
      candidate_name: candidateOf(entry.candidateId).name,
      overall_score: entry.overallScore,
      confidence_interval: entry.confidenceInterval,
      shared_score: entry.sharedScore,
      is_unfinished: entry.isUnfinished,
      cost: entry.totalCost,
      latency: entry.averageLatencyMs,
      is_tied_with_leader: entry.isTiedWithLeader,
      is_pareto_optimal: entry.isParetoOptimal,
      reason: entry.reason,
    })),
  };
}
