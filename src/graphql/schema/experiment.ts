import { readProjects } from "../../core/access/projects.ts";
import { readWholeVersions } from "../../core/assets/datasets.ts";
import { readDatasets } from "../../core/assets/versions.ts";
import { isPartial } from "../../core/scores/sample.ts";
import { costDetailsOf, costSummaryOf } from "../../core/experiments/costs.ts";
import { listExperiments, readExperiments } from "../../core/experiments/read-experiments.ts";
import { readDescriptions, readMetadata } from "../../core/metadata.ts";
import { readMetrics } from "../../core/scores/read-metrics.ts";
import { answerLatencyOf, callLatencyOf, errorRateOf, summarise } from "../../core/scores/summary.ts";
import { readCandidates } from "../../core/studies/read-studies.ts";
import { AnnotationSummaryRef } from "./annotation-summary.ts";
import { builder } from "../builder.ts";
import { pageCost } from "./connection.ts";
import { CostDetailRef, CostSummaryRef } from "./cost.ts";
import { defineNode } from "./node.ts";
import {
  CandidateRef,
  DatasetRef,
  DatasetVersionRef,
  ExperimentConnection,
  experimentListArgs,
  ExperimentProgressRef,
  ExperimentRef,
  ProjectRef,
} from "./refs.ts";
import { JobStatusEnum } from "./shared-types.ts";

defineNode(ExperimentRef, {
  description: "One candidate, or one outside pipeline, over every example of a dataset version.",
  read: readExperiments,
  fields: (t) => ({
    name: t.exposeString("name", { description: "Its candidate's name, or the one that its pipeline gave." }),
    description: t.string({
      nullable: true,
      description: "Null where none was given.",
      resolve: ({ id }, _, ctx) => ctx.load(readDescriptions, id, "experiment"),
    }),
    metadata: t.field({
      type: "JSON",
      description: "Its creator's notes, such as a branch and a commit.",
      resolve: ({ id }, _, ctx) => ctx.load(readMetadata, id, "experiment"),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was created." }),
    createdBy: t.exposeString("createdBy", { nullable: true, description: "The key's name. Null without sign-in." }),
    sequenceNumber: t.exposeInt("sequenceNumber", { description: "From 1 within its dataset. It never shifts." }),
    repetitions: t.exposeInt("repetitions", { description: "How often it runs each example." }),
    isEphemeral: t.exposeBoolean("isEphemeral", {
      description: "Whether it is left out of lists by default, and deleted 24 hours after its last write.",
    }),
    project: t.field({
      type: ProjectRef,
      description: "Its dataset's project.",
      resolve: (experiment, _, ctx) => ctx.follow(readProjects, experiment.projectId),
    }),
    dataset: t.field({
      type: DatasetRef,
      description: "The dataset that it runs.",
      resolve: (experiment, _, ctx) => ctx.follow(readDatasets, experiment.datasetId),
    }),
    datasetVersion: t.field({
      type: DatasetVersionRef,
      description: "The version that it runs.",
      resolve: (experiment, _, ctx) => ctx.follow(readWholeVersions, experiment.datasetVersionId),
    }),
    candidate: t.field({
      type: CandidateRef,
      nullable: true,
      description: "What it runs. Null for an outside pipeline.",
      resolve: ({ candidateId }, _, ctx) => (candidateId === null ? null : ctx.load(readCandidates, candidateId)),
    }),
    runCount: t.exposeInt("executedCount", { description: "The stored runs, failed ones included." }),
    expectedRunCount: t.exposeInt("totalCount", { description: "Examples times repetitions." }),
    isPartial: t.boolean({
      description: "Whether it lacks runs, so that its scores are of a part only.",
      resolve: isPartial,
    }),
    errorRate: t.float({
      nullable: true,
      description: "The share of failed runs within each example, then across them. Null with no runs.",
      resolve: errorRateOf,
    }),
    averageRunLatencyMs: t.float({
      nullable: true,
      description: "The mean within each example, then across them, failed runs included. Null with no runs.",
      resolve: callLatencyOf,
    }),
    latencyMs: t.float({
      nullable: true,
      description: "The same of its successful runs only, as pages, leaderboards and gates show. Null with none.",
      resolve: answerLatencyOf,
    }),
    costSummary: t.field({
      type: CostSummaryRef,
      description: "What its own calls used, without judging.",
      resolve: ({ totals }) => costSummaryOf(totals.usage),
    }),
    costDetailSummaryEntries: t.field({
      type: [CostDetailRef],
      description: "costSummary by kind of token.",
      resolve: ({ totals }) => costDetailsOf(totals.usage),
    }),
    evaluationCostSummary: t.field({
      type: CostSummaryRef,
      description: "What its judges and scoring services used.",
      resolve: ({ totals }) => costSummaryOf(totals.evaluationUsage),
    }),
    annotationSummaries: t.field({
      type: [AnnotationSummaryRef],
      description: "Each metric that has an annotation or a score, by name.",
      args: { annotationName: t.arg.string({ description: "Only this one." }) },
      async resolve(experiment, { annotationName }, ctx) {
        const metrics = await ctx.load(readMetrics, experiment.id);
        return (await summarise(ctx.db, experiment, metrics)).filter(
          ({ name, totals, score }) => (totals.count > 0 || score !== null) && name === (annotationName ?? name),
        );
      },
    }),
    progress: t.field({ type: ExperimentProgressRef, description: "How far it has come.", resolve: (row) => row }),
  }),
});

builder.queryField("experiments", (t) =>
  t.field({
    type: ExperimentConnection,
    description: "The experiments.",
    args: {
      ...experimentListArgs(t.arg),
      projectId: t.arg.id({ description: "Only this project's." }),
      name: t.arg.string({ description: "Only those with this name." }),
      status: t.arg({ type: JobStatusEnum, description: "Only those whose progress has this status." }),
      metadata: t.arg({ type: "JSON", description: "Only those whose metadata contains this object." }),
      includeEphemeral: t.arg.boolean({ defaultValue: false, description: "Whether to list ephemeral ones too." }),
    },
    complexity: pageCost,
    resolve: (_, query, ctx) => listExperiments(ctx, query),
  }),
);
