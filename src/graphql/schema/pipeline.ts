/** The mutations for pipelines that run in the user's own code. */
import { createExperiment, endExperiment } from "../../core/experiments/lifecycle.ts";
import { annotateExperimentRuns, recordExperimentRuns } from "../../core/experiments/record.ts";
import { AnnotationRef, AnnotatorKindEnum } from "./annotation.ts";
import { builder } from "../builder.ts";
import { defineMutation, payloadOf } from "./mutation.ts";
import { ExperimentRef, ExperimentRunRef } from "./refs.ts";
import { SelectionInput } from "./selection.ts";
import { MetricDirectionEnum } from "./shared-types.ts";

export const ExperimentPayload = payloadOf("ExperimentPayload", "experiment", ExperimentRef);

defineMutation("createExperiment", {
  description: "Opens an experiment for a pipeline that runs in your own code.",
  input: builder.inputType("CreateExperimentInput", {
    description: "A new experiment.",
    fields: (t) => ({
      datasetVersionId: t.id({ required: true, description: "The examples that it will run." }),
      name: t.string({ required: true, description: "Its name, which need not be unique." }),
      description: t.string({ description: "What it tries." }),
      metadata: t.field({ type: "JSON", description: "An object of notes, such as a branch and a commit." }),
      selection: t.field({ type: SelectionInput, description: "Run only some of the version's examples." }),
      repetitions: t.int({ defaultValue: 1, description: "How often it runs each example: 1 to 100." }),
      isEphemeral: t.boolean({
        defaultValue: false,
        description: "Hide it, and delete it 24 hours after its last write.",
      }),
    }),
  }),
  payload: ExperimentPayload,
  run: createExperiment,
});

const UsageInput = builder.inputType("UsageInput", {
  description: "What a run used. Leave out what you do not know.",
  fields: (t) => ({
    promptTokens: t.int({ description: "Tokens sent." }),
    completionTokens: t.int({ description: "Tokens received." }),
    promptCost: t.float({ description: "US dollars for the tokens sent." }),
    completionCost: t.float({ description: "US dollars for the tokens received." }),
  }),
});

const AnnotationInput = builder.inputType("AnnotationInput", {
  description: "A score, a label or an explanation, or else an error.",
  fields: (t) => ({
    name: t.string({ required: true, description: "The metric. A run's earlier annotation of this name is replaced." }),
    annotatorKind: t.field({ type: AnnotatorKindEnum, defaultValue: "CODE", description: "Who gave it." }),
    score: t.float({ description: "A finite number." }),
    label: t.string({ description: "A verdict in words." }),
    explanation: t.string({ description: "Why." }),
    error: t.string({ description: "Why scoring failed." }),
    metadata: t.field({ type: "JSON", description: "An object of notes." }),
    direction: t.field({
      type: MetricDirectionEnum,
      description: "Which way the metric improves. By default, its name decides.",
    }),
  }),
});

const RunInput = builder.inputType("ExperimentRunInput", {
  description: "One example's result.",
  fields: (t) => ({
    exampleId: t.id({ required: true, description: "An example of the experiment's dataset version." }),
    repetitionNumber: t.int({ defaultValue: 1, description: "From 1 to the experiment's repetitions." }),
    output: t.field({ type: "JSON", description: "What the pipeline gave: 8 MiB at most." }),
    error: t.string({ description: "Why it failed, where it did." }),
    startTime: t.field({ type: "DateTime", required: true, description: "When it began." }),
    endTime: t.field({ type: "DateTime", required: true, description: "When it ended." }),
    traceId: t.string({ description: "Its id in your tracing system." }),
    usage: t.field({ type: UsageInput, description: "Its tokens and cost." }),
    annotations: t.field({ type: [AnnotationInput], description: "Its scores." }),
  }),
});

defineMutation("recordExperimentRuns", {
  description:
    "Stores runs, all or nothing. Sending a run again changes nothing, a failed run may be replaced, and another " +
    "result for a successful run is a CONFLICT.",
  input: builder.inputType("RecordExperimentRunsInput", {
    description: "Runs of one experiment.",
    fields: (t) => ({
      experimentId: t.id({ required: true, description: "An experiment from createExperiment." }),
      runs: t.field({ type: [RunInput], required: true, description: "Up to 1,000." }),
    }),
  }),
  payload: payloadOf("ExperimentRunsPayload", "runs", [ExperimentRunRef]),
  run: recordExperimentRuns,
});

const RunAnnotationInput = builder.inputType("RunAnnotationInput", {
  description: "An annotation for a stored run.",
  fields: (t) => ({
    runId: t.id({ required: true, description: "Any run, a study's too." }),
    annotation: t.field({ type: AnnotationInput, required: true, description: "What to say of it." }),
  }),
});

defineMutation("annotateExperimentRuns", {
  description: "Scores stored runs, all or nothing. It cannot replace a score that the server's evaluators give.",
  input: builder.inputType("AnnotateExperimentRunsInput", {
    description: "Annotations for runs of any experiments.",
    fields: (t) => ({
      annotations: t.field({ type: [RunAnnotationInput], required: true, description: "Up to 10,000." }),
    }),
  }),
  payload: payloadOf("AnnotationsPayload", "annotations", [AnnotationRef]),
  run: annotateExperimentRuns,
});

defineMutation("endExperiment", {
  description:
    "Says that a pipeline is done, which completes the experiment's subscriptions. Later results are still stored.",
  input: builder.inputType("EndExperimentInput", {
    description: "How an experiment ended.",
    fields: (t) => ({
      id: t.id({ required: true, description: "An experiment from createExperiment." }),
      error: t.string({ description: "With one, the status is ERROR rather than COMPLETED." }),
    }),
  }),
  payload: ExperimentPayload,
  run: endExperiment,
});
