import { describeOption, type EachOf, type EarlyStoppingOptions, type StartOptions } from "../../base/start-options.ts";
import { readRuns } from "../../core/experiments/read-runs.ts";
import { cancelStudy } from "../../core/execution/cancel.ts";
import { readStudyActivity, readStudyOptions } from "../../core/execution/read-options.ts";
import { resumeStudy } from "../../core/execution/resume-study.ts";
import { MONEY_DESCRIPTIONS } from "../../core/execution/spending.ts";
import { startStudy } from "../../core/execution/start-study.ts";
import { builder } from "../builder.ts";
import { defineMutation, IdInput } from "./mutation.ts";
import { ExperimentRunRef, StudyRef } from "./refs.ts";
import { StudyPayload } from "./study.ts";

const EarlyStoppingRef = builder.objectRef<EarlyStoppingOptions>("EarlyStopping").implement({
  description: "How a study drops the candidates that are clearly outscored.",
  fields: (t) =>
    ({
      alpha: t.exposeFloat("alpha", { description: describeOption("alpha") }),
      stopWhenDecided: t.exposeBoolean("stopWhenDecided", { description: describeOption("stopWhenDecided") }),
      tolerance: t.exposeFloat("tolerance", {
        nullable: true,
        description: `${describeOption("tolerance")} Null without one.`,
      }),
    }) satisfies EachOf<EarlyStoppingOptions>,
});

const StudyOptionsRef = builder.objectRef<StartOptions>("StudyOptions").implement({
  description: "How a study is run.",
  fields: (t) =>
    ({
      repetitions: t.exposeInt("repetitions", { description: describeOption("repetitions") }),
      maxCostUsd: t.exposeFloat("maxCostUsd", {
        nullable: true,
        description: `${describeOption("maxCostUsd")} Null without one.`,
      }),
      reuseOutputs: t.exposeBoolean("reuseOutputs", { description: describeOption("reuseOutputs") }),
      earlyStopping: t.expose("earlyStopping", {
        type: EarlyStoppingRef,
        nullable: true,
        description: "Null where every candidate runs to the end.",
      }),
    }) satisfies EachOf<StartOptions>,
});

builder.objectFields(StudyRef, (t) => ({
  options: t.field({
    type: StudyOptionsRef,
    nullable: true,
    description: "How it was started, with the cap that holds now. Null before the start.",
    resolve: (study, _, ctx) => ctx.load(readStudyOptions, study.id),
  }),
  startDefaults: t.expose("startDefaults", {
    type: StudyOptionsRef,
    nullable: true,
    description: "The options of its spec, which hold where `startStudy` names none. Null where it has no spec.",
  }),
  endReason: t.exposeString("endReason", {
    nullable: true,
    description: "Why it ended with work left: a halt, a cancel, the cost cap or early stopping. Null otherwise.",
  }),
  spentUsd: t.float({
    nullable: true,
    description:
      "What its own calls to candidates, judges and scoring services have cost, in US dollars. Reused results are free, " +
      "and later scoring jobs count their own. " +
      "Null where the cost of a call is unknown.",
    resolve: async (study, _, ctx) => (await ctx.load(readStudyActivity, study.id)).spentUsd,
  }),
  heldUsd: t.float({
    nullable: true,
    description: MONEY_DESCRIPTIONS.heldUsd,
    resolve: async (study, _, ctx) => (await ctx.load(readStudyActivity, study.id)).heldUsd,
  }),
  possiblyBilledUsd: t.float({
    nullable: true,
    description: MONEY_DESCRIPTIONS.possiblyBilledUsd,
    resolve: async (study, _, ctx) => (await ctx.load(readStudyActivity, study.id)).possiblyBilledUsd,
  }),
}));

builder.objectField(ExperimentRunRef, "reusedFrom", (t) =>
  t.field({
    type: ExperimentRunRef,
    nullable: true,
    description:
      "The run that made the call, whose output, latency and cost this one has. Null if it made its own, or that run was deleted.",
    resolve: ({ sourceExperimentId: experimentId, sourcePosition: position, repetition }, _, ctx) =>
      experimentId === null || position === null ? null : ctx.load(readRuns, { experimentId, position, repetition }),
  }),
);

const EarlyStoppingInput = builder.inputType("EarlyStoppingInput", {
  description: describeOption("earlyStopping"),
  fields: (t) =>
    ({
      alpha: t.float({ defaultValue: 0.05, description: describeOption("alpha") }),
      stopWhenDecided: t.boolean({ defaultValue: false, description: describeOption("stopWhenDecided") }),
      tolerance: t.float({ description: describeOption("tolerance") }),
    }) satisfies EachOf<EarlyStoppingOptions>,
});

defineMutation("startStudy", {
  description: "Starts a DRAFT study whose run plan has no problems, with one experiment for each candidate.",
  input: builder.inputType("StartStudyInput", {
    description: "Which study to start, and how. An option that is absent or null is as `Study.startDefaults` has it.",
    fields: (t) =>
      ({
        id: t.id({ required: true, description: "The study." }),
        repetitions: t.int({ description: describeOption("repetitions") }),
        maxCostUsd: t.float({ description: `${describeOption("maxCostUsd")} On reaching it, the study is CANCELLED.` }),
        earlyStopping: t.field({
          type: EarlyStoppingInput,
          description: "Without it, every candidate runs to the end.",
        }),
        reuseOutputs: t.boolean({ description: describeOption("reuseOutputs") }),
        planChecksum: t.string({
          description: "The `RunPlan.checksum` that was confirmed. Any other plan is refused.",
        }),
      }) satisfies EachOf<StartOptions & { id: string; planChecksum: string }>,
  }),
  payload: StudyPayload,
  run: startStudy,
});

defineMutation("cancelStudy", {
  description: "Aborts a running study's calls, starts no more, and keeps what has finished.",
  input: IdInput,
  payload: StudyPayload,
  run: cancelStudy,
});

defineMutation("resumeStudy", {
  description: "Runs what an ended study lacks, repeating no successful call. Candidates stopped early stay stopped.",
  input: builder.inputType("ResumeStudyInput", {
    description: "Which study to resume, and how.",
    fields: (t) => ({
      id: t.id({ required: true, description: "The study." }),
      retryFailed: t.boolean({ defaultValue: true, description: "Whether failed runs and scores are tried again." }),
      maxCostUsd: t.float({
        description:
          "A new cap, which counts all that was spent before. By default, the old one. One with no room for a call is refused.",
      }),
    }),
  }),
  payload: StudyPayload,
  run: resumeStudy,
});
