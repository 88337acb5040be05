import { readEvaluationProviders } from "../../core/assets/evaluation-providers.ts";
import { readExperimentScoringJobs } from "../../core/execution/scoring-jobs.ts";
import type { Experiment } from "../../core/experiments/read-experiments.ts";
import { watchActivity, watchExperiment } from "../../core/experiments/watch.ts";
import { builder } from "../builder.ts";
import { EvaluationProviderRef, ExperimentProgressRef, ExperimentRef } from "./refs.ts";
import { JobStatusEnum } from "./shared-types.ts";
import { streamOf } from "./subscription.ts";

type Job = Pick<Experiment, "status" | "startedAt" | "endedAt" | "failureReason">;

const ExperimentJobRef = builder.objectRef<Job>("ExperimentJob").implement({
  description: "The server's work on an experiment: running a candidate, or scoring an outside pipeline's outputs.",
  fields: (t) => ({
    status: t.expose("status", { type: JobStatusEnum, description: "Where it stands." }),
    startedAt: t.expose("startedAt", { type: "DateTime", nullable: true, description: "Null until it starts." }),
    endedAt: t.expose("endedAt", { type: "DateTime", nullable: true, description: "Null until it ends." }),
    durationMs: t.float({
      nullable: true,
      description: "From its start to its end. Null until it ends.",
      resolve: ({ startedAt, endedAt }) => startedAt && endedAt && endedAt.getTime() - startedAt.getTime(),
    }),
    failureReason: t.exposeString("failureReason", {
      nullable: true,
      description: "Why it ended before the last example. Null where it did not.",
    }),
  }),
});

builder.objectField(ExperimentRef, "job", (t) =>
  t.field({
    type: ExperimentJobRef,
    nullable: true,
    description:
      "Its study's work on it. For an outside pipeline, the newest of its scoring jobs, or null if it has had none.",
    async resolve(experiment, _, ctx) {
      if (experiment.studyId !== null) return experiment;
      return (await ctx.load(readExperimentScoringJobs, experiment.id))[0];
    },
  }),
);

ExperimentProgressRef.implement({
  description: "How far an experiment has come, as it is stored.",
  fields: (t) => ({
    experiment: t.field({ type: ExperimentRef, description: "Whose progress it is.", resolve: (row) => row }),
    status: t.expose("status", {
      type: JobStatusEnum,
      description:
        "That of its study's work on it, or as endExperiment set it. With neither, it follows the counts. No scoring job changes it.",
    }),
    failureReason: t.string({
      nullable: true,
      description:
        "The error given to endExperiment, or else why its study's work on it ended early. Null with neither.",
      resolve: (row) => row.outcomeReason ?? row.failureReason,
    }),
    haltedBy: t.field({
      type: EvaluationProviderRef,
      nullable: true,
      description:
        "The evaluation provider that halted its study's work on it. Null without a halt, or where the candidate's own calls caused it.",
      resolve: ({ haltingProviderId: id }, _, ctx) => (id === null ? null : ctx.load(readEvaluationProviders, id)),
    }),
    totalCount: t.exposeInt("totalCount", { description: "Examples times repetitions." }),
    executedCount: t.exposeInt("executedCount", { description: "The stored runs, failed ones included." }),
    evaluatedCount: t.exposeInt("evaluatedCount", {
      description:
        "The successful runs that have every score, or scoring error, of their study's own metrics. Metrics that a scoring job added are left out.",
    }),
    errorCount: t.exposeInt("errorCount", { description: "The runs that failed." }),
    updatedAt: t.expose("updatedAt", { type: "DateTime", description: "When it last changed." }),
  }),
});

builder.subscriptionFields((t) => ({
  experimentProgress: t.field({
    type: ExperimentProgressRef,
    description:
      "An experiment's progress. It completes once its study's work on it and any scoring job have ended. An outside " +
      "pipeline's, whose scores may come late, stays open until endExperiment, the end of a scoring job, or deletion.",
    args: { experimentId: t.arg.id({ required: true, description: "Which experiment." }) },
    subscribe: streamOf(watchExperiment),
    resolve: (experiment: Experiment) => experiment,
  }),
  activity: t.field({
    type: ExperimentProgressRef,
    description:
      "For dashboards: all that is running now, then every change to any visible experiment. It never completes.",
    args: { projectId: t.arg.id({ description: "Only this project." }) },
    subscribe: streamOf(watchActivity),
    resolve: (experiment: Experiment) => experiment,
  }),
}));
