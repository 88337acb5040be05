import { tryEvaluationProvider, type TrialScore } from "../../core/assets/try-evaluation-provider.ts";
import { builder } from "../builder.ts";
import { newProviderFields } from "./evaluation-provider.ts";
import { defineMutation } from "./mutation.ts";

const TrialScoreRef = builder.objectRef<TrialScore>("TrialScore").implement({
  description: "What one metric made of a reply. It is not stored.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The metric's name." }),
    score: t.exposeFloat("score", { nullable: true, description: "Null where it gave only a label, or an error." }),
    label: t.exposeString("label", { nullable: true, description: "Null where it gave none." }),
    explanation: t.exposeString("explanation", { nullable: true, description: "Its reason. Null where it gave none." }),
    extracted: t.string({
      nullable: true,
      description: "The part of the reply that was scored. Null where that is all of it.",
      resolve: ({ metadata }) => metadata?.extracted,
    }),
    error: t.exposeString("error", { nullable: true, description: "Why it could not score. Null where it could." }),
    costUsd: t.exposeFloat("costUsd", { nullable: true, description: "What its call cost. Null where unknown." }),
  }),
});

const TrialExampleInput = builder.inputType("TrialExampleInput", {
  description: "An example that need be in no dataset.",
  fields: (t) => ({
    input: t.field({ type: "JSON", required: true, description: "What a model would be asked." }),
    output: t.field({ type: "JSON", description: "The reference." }),
    metadata: t.field({ type: "JSON", description: "For options that have variables." }),
  }),
});

defineMutation("tryEvaluationProvider", {
  description:
    "Scores one reply with each metric, whatever its `when` says, and saves nothing. A judge's calls are paid for. " +
    "It takes the same role as creating the provider.",
  input: builder.inputType("TryEvaluationProviderInput", {
    description: "An evaluation provider that need not be saved, and what to try it on.",
    fields: (t) => ({
      ...newProviderFields(t),
      example: t.field({ type: TrialExampleInput, required: true, description: "What the reply answers." }),
      output: t.field({ type: "JSON", required: true, description: "The reply to score." }),
    }),
  }),
  payload: builder.objectRef<TrialScore[]>("TryEvaluationProviderPayload").implement({
    description: "What the metrics made of the reply.",
    fields: (t) => ({
      scores: t.field({ type: [TrialScoreRef], description: "One for each metric.", resolve: (scores) => scores }),
    }),
  }),
  run: tryEvaluationProvider,
});
