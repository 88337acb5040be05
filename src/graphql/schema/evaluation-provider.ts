import type { MetricDefinition } from "../../base/shapes.ts";
import { listEndpoints } from "../../core/assets/endpoints.ts";
import {
  createEvaluationProvider,
  readEvaluationProviders,
  testEvaluationProvider,
  updateEvaluationProvider,
} from "../../core/assets/evaluation-providers.ts";
import { readRuntimes } from "../../core/assets/runtimes.ts";
import { builder, type InputFields } from "../builder.ts";
import { connectionOf, pageCost } from "./connection.ts";
import { endpointChangeFields, endpointFields, endpointListArgs, newEndpointFields } from "./endpoint.ts";
import { ModelPricingInput, ModelPricingRef } from "./model-pricing.ts";
import { defineMutation, payloadOf } from "./mutation.ts";
import { defineNode } from "./node.ts";
import { EvaluationProviderRef, RuntimeRef } from "./refs.ts";
import { EvaluatorTypeEnum, MetricDirectionEnum, ModelProviderEnum, ValidationResultRef } from "./shared-types.ts";

const MetricRef = builder.objectRef<MetricDefinition>("Metric").implement({
  description: "A scorer with its options, under the name that its scores will have.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The name of its annotations." }),
    scorer: t.exposeString("scorer", { description: "What gives the score: see `evaluatorTypes`." }),
    options: t.expose("options", { type: "JSON", description: "The scorer's options, as they were given." }),
    direction: t.expose("direction", { type: MetricDirectionEnum, description: "Which way it improves." }),
    weight: t.exposeFloat("weight", { description: "Its share in a run's overall score, relative to the others." }),
    when: t.exposeString("when", {
      nullable: true,
      description: "The filter that an example must match to be scored. Null for all.",
    }),
  }),
});

defineNode(EvaluationProviderRef, {
  description: "A set of metrics, and what scores them. It never calls a candidate's model.",
  read: readEvaluationProviders,
  fields: (t) => ({
    ...endpointFields(t, "evaluationProvider"),
    type: t.expose("type", { type: EvaluatorTypeEnum, description: "What gives its scores." }),
    metrics: t.expose("metrics", { type: [MetricRef], description: "What it measures." }),
    provider: t.expose("provider", {
      type: ModelProviderEnum,
      nullable: true,
      description: "Who serves the judge. Null unless it is an LLM_JUDGE.",
    }),
    runtime: t.field({
      type: RuntimeRef,
      nullable: true,
      description:
        "Where the judge is called, and with which key. Disabling it stops the judge. Null unless an LLM_JUDGE.",
      resolve: ({ runtimeId }, _, ctx) => (runtimeId === null ? null : ctx.follow(readRuntimes, runtimeId)),
    }),
    model: t.exposeString("model", { nullable: true, description: "The judge's model id. Null unless an LLM_JUDGE." }),
    pricing: t.expose("pricing", {
      type: ModelPricingRef,
      nullable: true,
      description: "The judge's prices. Null where none is known, or it is no LLM_JUDGE.",
    }),
  }),
});

const EvaluationProviderConnection = connectionOf(EvaluationProviderRef);

builder.queryField("evaluationProviders", (t) =>
  t.field({
    type: EvaluationProviderConnection,
    description: "The evaluation providers that you can see, newest first.",
    args: endpointListArgs(t.arg),
    complexity: pageCost,
    resolve: (_, query, ctx) => listEndpoints(ctx, "evaluationProvider", query),
  }),
);

const MetricInput = builder.inputType("MetricInput", {
  description: "One thing to measure.",
  fields: (t) => ({
    name: t.string({ required: true, description: "The name that its scores will have." }),
    scorer: t.string({ description: "One from `evaluatorTypes`, or your service's own. By default, the name." }),
    options: t.field({ type: "JSON", description: "An object that fits the scorer's `optionsSchema`." }),
    direction: t.field({
      type: MetricDirectionEnum,
      description:
        "By default the scorer's; for HTTP, by its name. A study does not start with a metric that is left with none, unless this says UNKNOWN.",
    }),
    weight: t.float({ description: "Its share in the overall score: 1 by default, 0 to leave it out." }),
    when: t.string({
      description: "A filter on input, reference_output or metadata. Other examples are skipped, and not missing.",
    }),
  }),
});

export function newProviderFields(t: InputFields) {
  return {
    ...newEndpointFields(t),
    type: t.field({ type: EvaluatorTypeEnum, required: true, description: "What gives its scores." }),
    metrics: t.field({ type: [MetricInput], required: true, description: "At least one, each with its own name." }),
    runtimeId: t.id({ description: "For an LLM_JUDGE: where it is called. Its timeout is the default one." }),
    provider: t.field({
      type: ModelProviderEnum,
      description:
        "For an LLM_JUDGE with no `runtimeId`. " +
        "With `baseUrl` and `secretRef` it finds an enabled runtime that has no headers, or makes one.",
    }),
    model: t.string({ description: "For an LLM_JUDGE: the provider's id of the model." }),
    pricing: t.field({
      type: ModelPricingInput,
      description: "For an LLM_JUDGE. By default, that of `modelDefaults`.",
    }),
  };
}

const CreateEvaluationProviderInput = builder.inputType("CreateEvaluationProviderInput", {
  description: "A new evaluation provider.",
  fields: newProviderFields,
});

const EvaluationProviderPayload = payloadOf("EvaluationProviderPayload", "evaluationProvider", EvaluationProviderRef);

defineMutation("testEvaluationProvider", {
  description: "Checks the metrics and makes one real, cheap request to a judge or service. It saves nothing.",
  input: CreateEvaluationProviderInput,
  payload: ValidationResultRef,
  run: testEvaluationProvider,
});

defineMutation("createEvaluationProvider", {
  description:
    "Saves an evaluation provider. An EDITOR may create a BUILTIN one, or a judge on a runtime that it can " +
    "already use; the rest takes an ADMIN.",
  input: CreateEvaluationProviderInput,
  payload: EvaluationProviderPayload,
  run: createEvaluationProvider,
});

defineMutation("updateEvaluationProvider", {
  description: "Changes what does not decide a score; for the rest, create another provider. It takes an ADMIN key.",
  input: builder.inputType("UpdateEvaluationProviderInput", {
    description: "Changes to an evaluation provider. What is left out stays as it is.",
    fields: endpointChangeFields,
  }),
  payload: EvaluationProviderPayload,
  run: updateEvaluationProvider,
});
