import { planResume, type ResumePlan } from "../../core/execution/resume-plan.ts";
import { applyStudyIfReady } from "../../core/studies/apply/apply-study.ts";
import { COST_DESCRIPTIONS } from "../../core/studies/plan/cost.ts";
import type { RenderedPrompt } from "../../core/studies/plan/rendered-prompts.ts";
import { planRun, type ReferenceReading, type RunPlan } from "../../core/studies/run-plan.ts";
import { builder } from "../builder.ts";
import { defineMutation } from "./mutation.ts";
import { StudyRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { PromptMessageRef } from "./shared-types.ts";
import { ApplyStudyInput } from "./study.ts";

const ReferenceReadingRef = builder.objectRef<ReferenceReading>("ReferenceReading").implement({
  description: "What a metric takes an example's reference for.",
  fields: (t) => ({
    metricName: t.exposeString("metricName", { description: "The metric." }),
    reading: t.exposeString("reading", { description: 'In words, such as "the number 18" or "the choice B".' }),
  }),
});

const RenderedPromptRef = builder.objectRef<RenderedPrompt>("RenderedPrompt").implement({
  description: "A prompt, filled in from one example.",
  fields: (t) => ({
    candidateNames: t.exposeStringList("candidateNames", { description: "The candidates that have this prompt." }),
    messages: t.expose("messages", { type: [PromptMessageRef], description: "What their models will be sent." }),
  }),
});

const RunPlanRef = builder.objectRef<RunPlan>("RunPlan").implement({
  description:
    "What starting a study would do. Every example is checked against every prompt and metric, with no call.",
  fields: (t) => ({
    candidateCount: t.exposeInt("candidateCount", { description: "How many candidates will run." }),
    datasetItemCount: t.exposeInt("datasetItemCount", { description: "How many examples each runs on." }),
    modelInvocationCount: t.exposeInt("modelInvocationCount", {
      description: "Candidates × examples × repetitions. Reuse and early stopping make fewer calls.",
    }),
    evaluationItemCount: t.exposeInt("evaluationItemCount", { description: "How many outputs will be scored." }),
    evaluatorCallCount: t.exposeFloat("evaluatorCallCount", {
      description: "Calls to judges and scoring services: one for each output and metric of theirs.",
    }),
    estimatedCost: t.exposeFloat("estimatedCost", { nullable: true, description: COST_DESCRIPTIONS.estimatedCost }),
    estimatedPromptCost: t.exposeFloat("estimatedPromptCost", {
      nullable: true,
      description: COST_DESCRIPTIONS.estimatedPromptCost,
    }),
    estimatedCompletionCost: t.exposeFloat("estimatedCompletionCost", {
      nullable: true,
      description: COST_DESCRIPTIONS.estimatedCompletionCost,
    }),
    estimatedEvaluationCost: t.exposeFloat("estimatedEvaluationCost", {
      nullable: true,
      description: COST_DESCRIPTIONS.estimatedEvaluationCost,
    }),
    isCostAssumed: t.exposeBoolean("isCostAssumed", { description: COST_DESCRIPTIONS.isCostAssumed }),
    renderedPrompts: t.expose("renderedPrompts", {
      type: [RenderedPromptRef],
      description: "Each prompt with the first example filled in. One that the example cannot fill is left out.",
    }),
    judgePrompt: t.expose("judgePrompt", {
      type: [PromptMessageRef],
      nullable: true,
      description: "What the first judge will be sent for the first example. Null where no judge can score that.",
    }),
    referenceReadings: t.expose("referenceReadings", {
      type: [ReferenceReadingRef],
      description: "How the first example's reference is read, by each built-in scorer that compares with it.",
    }),
    checksum: t.exposeString("checksum", {
      description:
        "Changes with the candidates, their metrics and examples, and the repetitions. Give it to `startStudy`.",
    }),
    problems: t.exposeStringList("problems", {
      description: "Each with its cause and fix. A study whose plan has any does not start.",
    }),
  }),
});

defineMutation("planStudy", {
  description: "The run plan of the study that `applyStudy` would make. It tests new endpoints, and stores nothing.",
  input: ApplyStudyInput,
  payload: builder.objectRef<{ plan: RunPlan }>("PlanStudyPayload").implement({
    description: "What a spec comes to.",
    fields: (t) => ({ runPlan: t.expose("plan", { type: RunPlanRef, description: "Under the spec's own options." }) }),
  }),
  run: (ctx, input) => applyStudyIfReady(ctx, { ...input, planOnly: true }),
});

builder.objectField(StudyRef, "runPlan", (t) =>
  t.field({
    type: RunPlanRef,
    description: "What starting it would do, and what stands in the way.",
    args: {
      repetitions: t.arg.int({
        description: "How often each example is run, 1 to 100. By default its spec's, else 1.",
      }),
      maxCostUsd: t.arg.float({
        description: "A cap, which is a problem where it cannot be kept. By default its spec's.",
      }),
    },
    complexity: SCAN_COST,
    resolve: (study, args, ctx) => planRun(ctx, study, args),
  }),
);

const ResumePlanRef = builder.objectRef<ResumePlan>("ResumePlan").implement({
  description: "What resuming a study would do, before reuse and early stopping.",
  fields: (t) => ({
    candidateCount: t.exposeInt("candidateCount", { description: "How many candidates have work left." }),
    modelInvocationCount: t.exposeInt("modelInvocationCount", { description: "The runs that are missing or retried." }),
    evaluatorCallCount: t.exposeFloat("evaluatorCallCount", { description: "Calls to judges and scoring services." }),
    estimatedCost: t.exposeFloat("estimatedCost", {
      nullable: true,
      description: "US dollars on top of what is spent. Null where a part is unknown.",
    }),
    problems: t.exposeStringList("problems", {
      description: "Each with its cause and fix. A study whose plan has any does not resume.",
    }),
  }),
});

builder.objectField(StudyRef, "resumePlan", (t) =>
  t.field({
    type: ResumePlanRef,
    nullable: true,
    description: "What `resumeStudy` would do. Null for a study that is a draft, running or archived.",
    args: {
      retryFailed: t.arg.boolean({
        defaultValue: true,
        description: "Whether failed runs and scores are tried again.",
      }),
      maxCostUsd: t.arg.float({ description: "A new cap. By default, the old one." }),
    },
    complexity: SCAN_COST,
    resolve: (study, args, ctx) => planResume(ctx, study, args),
  }),
);
