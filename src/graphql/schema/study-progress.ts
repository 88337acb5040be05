import { readStudyExperiments } from "../../core/experiments/read-experiments.ts";
import { readStudyActivity } from "../../core/execution/read-options.ts";
import { MONEY_DESCRIPTIONS } from "../../core/execution/spending.ts";
import { WAIT_REASON_DESCRIPTION } from "../../core/execution/waiting.ts";
import { findDatabaseFault } from "../../core/health.ts";
import { watchStudy } from "../../core/execution/watch-study.ts";
import { progressOf, type StudyProgress } from "../../core/studies/progress.ts";
import { readCandidates } from "../../core/studies/read-studies.ts";
import { builder } from "../builder.ts";
import { CandidateRef, ExperimentProgressRef, StudyRef } from "./refs.ts";
import { StudyStatusEnum } from "./study.ts";
import { streamOf } from "./subscription.ts";

const StudyProgressRef = builder.objectRef<StudyProgress>("StudyProgress").implement({
  description: "How far a study has come, from what is stored. The counts are 0 until it starts.",
  fields: (t) => ({
    study: t.expose("study", {
      type: StudyRef,
      description: "Whose progress it is. Select it to keep a client's cache current.",
    }),
    status: t.expose("status", { type: StudyStatusEnum, description: "The study's status." }),
    activeCandidates: t.field({
      type: [CandidateRef],
      description: "Those whose experiments are running now.",
      resolve: (progress, _, ctx) => progress.activeCandidateIds.map((id) => ctx.follow(readCandidates, id)),
    }),
    experiments: t.expose("experiments", {
      type: [ExperimentProgressRef],
      description: "Each candidate's own progress, in the candidates' order.",
    }),
    totalCount: t.exposeInt("totalCount", { description: "Candidates × examples × repetitions." }),
    executedCount: t.exposeInt("executedCount", { description: "The runs recorded, failed ones included." }),
    evaluatedCount: t.exposeInt("evaluatedCount", { description: "The successful runs that have all their scores." }),
    errorCount: t.exposeInt("errorCount", { description: "The runs that failed." }),
    fraction: t.exposeFloat("fraction", {
      description: "The share of the runs, from 0 to 1, that are scored, have failed or were saved by early stopping.",
    }),
    waitReason: t.string({
      nullable: true,
      description: `${WAIT_REASON_DESCRIPTION} It also tells of a database that cannot store results.`,
      async resolve({ status, studyId }, _, ctx) {
        if (status !== "RUNNING") return null;
        return (await findDatabaseFault(ctx)) ?? (await ctx.load(readStudyActivity, studyId)).waitReason;
      },
    }),
    costUsd: t.float({
      nullable: true,
      description:
        "US dollars spent so far on candidates and judges; reuse is free. Null where a call's cost is unknown.",
      resolve: async (progress, _, ctx) => (await ctx.load(readStudyActivity, progress.studyId)).spentUsd,
    }),
    heldUsd: t.float({
      nullable: true,
      description: MONEY_DESCRIPTIONS.heldUsd,
      resolve: async (progress, _, ctx) => (await ctx.load(readStudyActivity, progress.studyId)).heldUsd,
    }),
    possiblyBilledUsd: t.float({
      nullable: true,
      description: MONEY_DESCRIPTIONS.possiblyBilledUsd,
      resolve: async (progress, _, ctx) => (await ctx.load(readStudyActivity, progress.studyId)).possiblyBilledUsd,
    }),
  }),
});

builder.objectField(StudyRef, "progress", (t) =>
  t.field({
    type: StudyProgressRef,
    description: "How far it has come.",
    resolve: async (study, _, ctx) => progressOf(study, await ctx.load(readStudyExperiments, study.id)),
  }),
);

builder.subscriptionField("studyProgress", (t) =>
  t.field({
    type: StudyProgressRef,
    description: "A study's progress now, then each change. It completes when the study ends.",
    args: { studyId: t.arg.id({ required: true, description: "The study to follow." }) },
    subscribe: streamOf(watchStudy),
    resolve: (progress: StudyProgress) => progress,
  }),
);
