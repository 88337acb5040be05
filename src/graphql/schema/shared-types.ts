/** The enums and small value types that several entities use. */
import type { ChatMessage, Interval, PromptMessage } from "../../base/shapes.ts";
import * as vocabulary from "../../base/vocabulary.ts";
import type { Validation } from "../../core/assets/endpoints.ts";
import { builder } from "../builder.ts";

export const ModelProviderEnum = builder.enumType("ModelProvider", {
  description: "Who serves a model. HTTP is your own pipeline behind a URL. MOCK is built in and needs no runtime.",
  values: vocabulary.MODEL_PROVIDERS,
});

export const EvaluatorTypeEnum = builder.enumType("EvaluatorType", {
  description: "What gives a score: code in the server, a model as judge, or your own service.",
  values: vocabulary.EVALUATOR_TYPES,
});

export const MetricDirectionEnum = builder.enumType("MetricDirection", {
  description: "Which way a metric improves. An UNKNOWN one is never called better or worse.",
  values: vocabulary.METRIC_DIRECTIONS,
});

export const JobStatusEnum = builder.enumType("ExperimentJobStatus", {
  description:
    "STOPPED: ended by early stopping. CANCELLED: by a person or the budget. ERROR: halted, as by a bad key. " +
    "Runs that fail one by one leave an experiment COMPLETED, with an error rate.",
  values: vocabulary.JOB_STATUSES,
});

export const MessageRoleEnum = builder.enumType("MessageRole", {
  description:
    "Who speaks. A HISTORY message names an input field whose [{role, content}] are spliced in as turns. A TOOL turn, a call's result, comes only from a history.",
  values: [...vocabulary.MESSAGE_ROLES, "TOOL"] as const,
});

export const PromptMessageRef = builder
  .objectRef<Omit<ChatMessage, "role"> & Pick<ChatMessage | PromptMessage, "role">>("PromptMessage")
  .implement({
    description: "One turn of a chat.",
    fields: (t) => ({
      role: t.expose("role", { type: MessageRoleEnum, description: "Who speaks." }),
      content: t.exposeString("content", { description: "What they say." }),
      toolCalls: t.field({
        type: ["JSON"],
        description: "The calls of an assistant's turn, each {id, name, arguments}.",
        resolve: ({ toolCalls = [] }) => toolCalls,
      }),
      images: t.stringList({
        description: "The images that were sent in it, as their example holds them: see ImageForm.REFERENCE.",
        resolve: ({ images = [] }) => images.map(({ url }) => url),
      }),
    }),
  });

export const SCORE =
  "The mean within each example, then across them, with a failed call as the worst score. Pages, commands, " +
  "leaderboards and gates all show this. Null with no score, or with over 5% of the scores missing.";
export const NO_INTERVAL = "Null without it, after early stopping, or for unbounded values that are all equal.";
export const CAVEAT = "Show it beside score: why there is none, or that it is partial. Null where it is whole.";

export const IntervalRef = builder.objectRef<Interval>("Interval").implement({
  description: "A 95% confidence interval.",
  fields: (t) => ({
    low: t.exposeFloat("low", { description: "Its lower end." }),
    high: t.exposeFloat("high", { description: "Its upper end." }),
  }),
});

export const LabelFractionRef = builder.objectRef<{ label: string; fraction: number }>("LabelFraction").implement({
  description: "How often a label was given.",
  fields: (t) => ({
    label: t.exposeString("label", { description: "The label." }),
    fraction: t.exposeFloat("fraction", {
      description: "Its share, within each labelled example and then across them.",
    }),
  }),
});

export const ValidationResultRef = builder.objectRef<Validation>("ValidationResult").implement({
  description: "The outcome of a check that changes nothing.",
  fields: (t) => ({
    isValid: t.boolean({ description: "Whether it passed.", resolve: (result) => result.errorMessage === null }),
    errorMessage: t.exposeString("errorMessage", {
      nullable: true,
      description: "The cause and the fix. Null if valid.",
    }),
    field: t.exposeString("field", {
      nullable: true,
      description: "The path of the input at fault. Null if valid, or if no one input is.",
    }),
    problem: t.string({
      nullable: true,
      description: "`errorMessage` without that path, to show at a form's field. Null if valid.",
      resolve: (result) => result.problem ?? result.errorMessage,
    }),
  }),
});
