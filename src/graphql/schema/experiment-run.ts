import { toId } from "../../base/ids.ts";
import { readExamples } from "../../core/assets/examples.ts";
import { readPromptVersions } from "../../core/assets/prompts.ts";
import { mayBeLong } from "../../core/brief-rows.ts";
import { costSummaryOf, usageTotalsOf } from "../../core/experiments/costs.ts";
import { listExampleRuns } from "../../core/experiments/example-runs.ts";
import { listRuns } from "../../core/experiments/list-runs.ts";
import { pageAnnotations, readBriefRunAnnotations } from "../../core/experiments/read-annotations.ts";
import { readExperiments } from "../../core/experiments/read-experiments.ts";
import { clipOutput, readErrors, readOutputs, type OutputRequest } from "../../core/experiments/read-outputs.ts";
import { LONG_ERROR, readRuns, timesOf, type ListedRun, type Run } from "../../core/experiments/read-runs.ts";
import { watchRuns } from "../../core/experiments/watch.ts";
import type { Edge } from "../../core/paging.ts";
import { readCandidates } from "../../core/studies/read-studies.ts";
import { sentMessages } from "../../formats/template.ts";
import { splitReasoning } from "../../scorers/reasoning.ts";
import { AnnotationConnection } from "./annotation.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { connectionOf, edgeOf, pageArgs, pageCost } from "./connection.ts";
import { CostSummaryRef } from "./cost.ts";
import { SortDir } from "./named-list.ts";
import { defineKeyedNode } from "./node.ts";
import { readAheadOfRuns, resolveExample } from "./read-ahead.ts";
import { DatasetExampleRef, ExperimentRef, ExperimentRunRef } from "./refs.ts";
import { PromptMessageRef } from "./shared-types.ts";
import { streamOf } from "./subscription.ts";

function outputOf(ctx: GraphQLContext, run: Run | ListedRun, request: OutputRequest) {
  if ("output" in run) return clipOutput(run.output, request);
  return mayBeLong(run, run.outputIfShort)
    ? ctx.load(readOutputs, run, request)
    : clipOutput(run.outputIfShort, request);
}

defineKeyedNode(ExperimentRunRef, {
  description: "One example, one repetition, in one experiment.",
  keyOf: (run) => [run.experimentId, run.position, run.repetition],
  load: (ctx, [experimentId, position = 0, repetition = 0]) =>
    ctx.load(readRuns, { experimentId, position, repetition }),
  fields: (t) => ({
    experimentId: t.id({ description: "Its experiment.", resolve: (run) => toId("Experiment", run.experimentId) }),
    experiment: t.field({
      type: ExperimentRef,
      description: "The experiment itself, whose totals it is part of.",
      resolve: (run, _, ctx) => ctx.follow(readExperiments, run.experimentId),
    }),
    repetitionNumber: t.exposeInt("repetition", { description: "From 1." }),
    traceId: t.exposeString("traceId", { nullable: true, description: "The pipeline's own. Null where it sent none." }),
    output: t.field({
      type: "JSON",
      nullable: true,
      description: "The reply. Null where there was none.",
      args: {
        maxCharacters: t.arg.int({
          description:
            'A longer reply, or each longer field of an object, comes as text of this length that ends in "…".',
        }),
        withoutReasoning: t.arg.boolean({
          description:
            "Leave out the reasoning that leads it, as scorers do. With maxCharacters, it is looked for in the first 200,000.",
        }),
      },
      resolve: (run, request, ctx) => outputOf(ctx, run, request),
    }),
    reasoning: t.string({
      nullable: true,
      description: "What the model thought aloud at the start of its output. Null where it did not.",
      resolve: async (run, _, ctx) => splitReasoning(await outputOf(ctx, run, {})).reasoning,
    }),
    error: t.string({
      nullable: true,
      description: "Why the run failed. Null where it succeeded.",
      resolve: (run, _, ctx) => (run.error === LONG_ERROR ? ctx.load(readErrors, run) : run.error),
    }),
    finishReason: t.exposeString("finishReason", {
      nullable: true,
      description: "Why the model stopped, such as stop or length. Null where it did not say.",
    }),
    answeredModel: t.exposeString("answeredModel", {
      nullable: true,
      description: "The model that the reply names, which an alias or a fallback can change. Null where it names none.",
    }),
    startTime: t.field({
      type: "DateTime",
      resolve: (run) => timesOf(run).startTime,
      description: "When the attempt that answered began.",
    }),
    endTime: t.field({ type: "DateTime", resolve: (run) => timesOf(run).endTime, description: "When it ended." }),
    latencyMs: t.exposeFloat("latencyMs", { description: "How long it took, without waits and earlier attempts." }),
    example: t.field({
      type: DatasetExampleRef,
      description: "The example as it was run.",
      resolve: resolveExample,
    }),
    messages: t.field({
      type: [PromptMessageRef],
      nullable: true,
      description: "What the model was sent, rendered again from the prompt and the example. Null without a candidate.",
      async resolve(run, _, ctx) {
        const { candidateId } = await ctx.follow(readExperiments, run.experimentId);
        if (candidateId === null) return null;
        const candidate = await ctx.follow(readCandidates, candidateId);
        const prompt = await ctx.follow(readPromptVersions, candidate.promptVersionId);
        const example = await ctx.follow(readExamples, run.exampleId);
        return sentMessages(prompt.messages, example.input);
      },
    }),
    annotations: t.field({
      type: AnnotationConnection,
      description: "Its scores and labels.",
      args: pageArgs(t.arg),
      // A run has one annotation for each metric, which is far fewer than a page.
      complexity: { field: 1, multiplier: 5 },
      resolve(run, page, ctx) {
        const known = ctx.peek(readBriefRunAnnotations, run);
        if (known) return pageAnnotations(known, page);
        return ctx.load(readBriefRunAnnotations, run).then((annotations) => pageAnnotations(annotations, page));
      },
    }),
    costSummary: t.field({
      type: CostSummaryRef,
      description: "What its own call used, without judging.",
      resolve: (run) => costSummaryOf(usageTotalsOf([run])),
    }),
  }),
});

const RunEdge = edgeOf(ExperimentRunRef);
const RunConnection = connectionOf(ExperimentRunRef, RunEdge);

const RunMetric = builder.enumType("ExperimentRunMetric", {
  description: "What is measured of every run.",
  values: ["latencyMs"] as const,
});

const RunColumn = builder.inputType("ExperimentRunColumn", {
  description: "What to sort runs by: exactly one of these.",
  isOneOf: true,
  fields: (t) => ({
    metric: t.field({ type: RunMetric, description: "A measurement." }),
    annotationName: t.string({ description: "The score of the annotation with this name." }),
  }),
});

const RunSort = builder.inputType("ExperimentRunSort", {
  description: "An order of runs. Those with no value come last in both directions.",
  fields: (t) => ({
    col: t.field({ type: RunColumn, required: true, description: "What to sort by." }),
    dir: t.field({ type: SortDir, required: true, description: "Which way." }),
  }),
});

builder.objectField(ExperimentRef, "runs", (t) =>
  t.field({
    type: RunConnection,
    description: "Its runs, in the order recorded unless sorted.",
    args: {
      ...pageArgs(t.arg),
      sort: t.arg({ type: RunSort, description: "Another order." }),
      filterCondition: t.arg.string({ description: 'Only the runs that match, such as evals["f1"].score < 0.5.' }),
    },
    complexity: pageCost,
    resolve: async (experiment, query, ctx, info) =>
      readAheadOfRuns(ctx, info, await ctx.load(listRuns, experiment, query)),
  }),
);

builder.objectField(DatasetExampleRef, "experimentRuns", (t) =>
  t.field({
    type: RunConnection,
    description: "Its runs, in this revision or any other: newest experiment first, then by repetition.",
    args: {
      ...pageArgs(t.arg),
      experimentIds: t.arg.idList({ description: "Only these experiments'. By default, all but ephemeral ones." }),
    },
    complexity: pageCost,
    resolve: (example, query, ctx) => ctx.load(listExampleRuns, example.id, query),
  }),
);

builder.subscriptionField("experimentRuns", (t) =>
  t.field({
    type: RunEdge,
    description:
      "Every run after the cursor, in the order recorded, with no gap. A replaced run keeps its id, takes a new " +
      "cursor and is sent again. Annotations may arrive later. It completes when experimentProgress does.",
    args: {
      experimentId: t.arg.id({ required: true, description: "Whose runs." }),
      after: t.arg.string({ description: "A cursor from here, or from unsorted Experiment.runs." }),
    },
    subscribe: streamOf(watchRuns),
    resolve: (edge: Edge<ListedRun>) => edge,
  }),
);
