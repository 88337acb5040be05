import { toId } from "../../base/ids.ts";
import { CHANGE_KINDS } from "../../core/comparison/changed-examples.ts";
import { compareExperiments, type ExampleComparison } from "../../core/comparison/compare-experiments.ts";
import { validateFilterCondition } from "../../core/comparison/example-filter.ts";
import { readGroupRuns, type RunGroup } from "../../core/comparison/run-groups.ts";
import { costSummaryOf, usageTotalsOf } from "../../core/experiments/costs.ts";
import { readBriefRunAnnotations } from "../../core/experiments/read-annotations.ts";
import { readExperiments } from "../../core/experiments/read-experiments.ts";
import { metricsDueAt, summariseExample, type ExampleSummary } from "../../core/scores/example-summary.ts";
import { readMetrics } from "../../core/scores/read-metrics.ts";
import { answerLatencyMs, meanOfRuns, orNull } from "../../core/scores/rules.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { connectionOf, pageArgs, pageCost } from "./connection.ts";
import { CostSummaryRef } from "./cost.ts";
import { readAheadOfComparisons, resolveExample } from "./read-ahead.ts";
import { DatasetExampleRef, ExperimentRunRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { ValidationResultRef } from "./shared-types.ts";

const GroupSummaryRef = builder.objectRef<ExampleSummary>("ExperimentRepeatedRunGroupAnnotationSummary").implement({
  description: "One metric over an example's repetitions.",
  fields: (t) => ({
    annotationName: t.exposeString("annotationName", { description: "The metric." }),
    score: t.exposeFloat("score", {
      nullable: true,
      description: "With a failed run as the worst score. Null with none.",
    }),
    meanScore: t.exposeFloat("meanScore", { nullable: true, description: "Of the scores that exist. Null with none." }),
  }),
});

async function loadSummaries(group: RunGroup, ctx: GraphQLContext): Promise<ExampleSummary[]> {
  const runs = await ctx.load(readGroupRuns, group);
  const [metrics, annotations] = await Promise.all([
    ctx.load(readMetrics, group.experimentId),
    Promise.all(runs.map((run) => ctx.load(readBriefRunAnnotations, run))),
  ]);
  const experiment = await ctx.follow(readExperiments, group.experimentId);
  return summariseExample(await metricsDueAt(ctx.db, experiment, metrics, group.position), runs, annotations.flat());
}

const RunGroupRef = builder.objectRef<RunGroup>("ExperimentRepeatedRunGroup").implement({
  description: "One experiment's runs of one example.",
  fields: (t) => ({
    id: t.id({
      description: "Unique to the experiment and the example. It cannot be given to `node`.",
      resolve: (group) => toId("ExperimentRepeatedRunGroup", group.experimentId, group.exampleId),
    }),
    experimentId: t.id({ description: "Whose runs.", resolve: (group) => toId("Experiment", group.experimentId) }),
    runs: t.field({
      type: [ExperimentRunRef],
      description: "By repetition. Empty where the experiment has not run the example.",
      resolve: (group, _, ctx) => ctx.peek(readGroupRuns, group) ?? ctx.load(readGroupRuns, group),
    }),
    averageLatencyMs: t.float({
      nullable: true,
      description: "The mean over these runs. Null with none.",
      resolve: async (group, _, ctx) =>
        orNull(meanOfRuns((await ctx.load(readGroupRuns, group)).map((run) => run.latencyMs))),
    }),
    latencyMs: t.float({
      nullable: true,
      description: "The mean over those that succeeded. Null with none.",
      resolve: async (group, _, ctx) => orNull(answerLatencyMs(await ctx.load(readGroupRuns, group))),
    }),
    costSummary: t.field({
      type: CostSummaryRef,
      description: "What these runs used together, without judging.",
      resolve: async (group, _, ctx) => costSummaryOf(usageTotalsOf(await ctx.load(readGroupRuns, group))),
    }),
    annotationSummaries: t.field({
      type: [GroupSummaryRef],
      description: "The metrics that have an annotation on one of these runs, by name.",
      resolve: async (group, _, ctx) => (await loadSummaries(group, ctx)).filter(({ isAnnotated }) => isAnnotated),
    }),
    scores: t.field({
      type: [GroupSummaryRef],
      description: "The same, and also the metrics on which only failed runs count.",
      resolve: (group, _, ctx) => loadSummaries(group, ctx),
    }),
  }),
});

const ComparisonRef = builder.objectRef<ExampleComparison>("ExperimentComparison").implement({
  description: "One example, with what each experiment made of it.",
  fields: (t) => ({
    id: t.id({
      description:
        "Unique to the example, the experiments compared and the metric of `change`. It cannot be given to `node`.",
      resolve: ({ exampleId, groups, deltaMetric }) => {
        const change = deltaMetric === null ? [] : ["change", deltaMetric];
        return toId("ExperimentComparison", exampleId, ...groups.map((group) => group.experimentId), ...change);
      },
    }),
    example: t.field({
      type: DatasetExampleRef,
      description: "As the base's dataset version has it.",
      resolve: resolveExample,
    }),
    repeatedRunGroups: t.expose("groups", { type: [RunGroupRef], description: "In argument order, base first." }),
    delta: t.exposeFloat("delta", {
      nullable: true,
      description: "The other experiment's value minus the base's, on the metric of `change`. Null without `change`.",
    }),
  }),
});

const ChangeKind = builder.enumType("ExampleChangeKind", {
  description: "Whether the other experiment did worse or better than the base on an example.",
  values: CHANGE_KINDS,
});

const ChangeFilter = builder.inputType("ExampleChangeFilter", {
  description: "Picks exactly the examples that a MetricComparison counts in regressedCount or improvedCount.",
  fields: (t) => ({
    metric: t.string({ required: true, description: "The name of a MetricComparison whose direction is known." }),
    kind: t.field({ type: ChangeKind, required: true, description: "Which examples." }),
    worstFirst: t.boolean({ description: "Largest change first, rather than in dataset order." }),
  }),
});

const ComparisonConnection = connectionOf(ComparisonRef);

builder.queryFields((t) => ({
  compareExperiments: t.field({
    type: ComparisonConnection,
    description: "The base's examples in dataset order, each once, beside the runs of every experiment.",
    args: {
      baseExperimentId: t.arg.id({ required: true, description: "experiments[0] in a filter." }),
      compareExperimentIds: t.arg.idList({
        required: true,
        description: "Up to 19 others, on any version of the same dataset.",
      }),
      ...pageArgs(t.arg),
      filterCondition: t.arg.string({
        description: 'Only the examples that match, such as experiments[1].evals["f1"].score < 0.5.',
      }),
      change: t.arg({
        type: ChangeFilter,
        description: "Only regressions or improvements. It needs exactly one other.",
      }),
    },
    complexity: (query) => ({ ...pageCost(query), field: query.change ? SCAN_COST.field : 1 }),
    resolve: async (_, query, ctx, info) => readAheadOfComparisons(ctx, info, await compareExperiments(ctx, query)),
  }),
  validateExperimentRunFilterCondition: t.field({
    type: ValidationResultRef,
    description: "Checks a filter without running it. The message gives the position, from 1, and the fix.",
    args: {
      condition: t.arg.string({ required: true, description: "The filter." }),
      experimentIds: t.arg.idList({ required: true, description: "The experiments that it is for, base first." }),
    },
    resolve: (_, query, ctx) => validateFilterCondition(ctx, query),
  }),
}));
