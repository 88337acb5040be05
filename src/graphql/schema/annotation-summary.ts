import { readLabelFractions, readScoreRanges } from "../../core/scores/read-metrics.ts";
import type { MetricSummary } from "../../core/scores/summary.ts";
import { builder } from "../builder.ts";
import { CAVEAT, IntervalRef, LabelFractionRef, MetricDirectionEnum, NO_INTERVAL, SCORE } from "./shared-types.ts";

export const AnnotationSummaryRef = builder.objectRef<MetricSummary>("ExperimentAnnotationSummary").implement({
  description: "One metric over a whole experiment.",
  fields: (t) => ({
    annotationName: t.exposeString("name", { description: "The metric's name." }),
    direction: t.expose("direction", { type: MetricDirectionEnum, description: "Which way it improves." }),
    signature: t.exposeString("signature", {
      nullable: true,
      description: "Equal where the scorer, its version, options and judge are. Null for a pipeline's own scores.",
    }),
    score: t.exposeFloat("score", { nullable: true, description: SCORE }),
    scoreInterval: t.expose("scoreInterval", {
      type: IntervalRef,
      nullable: true,
      description: `Of score. ${NO_INTERVAL}`,
    }),
    caveat: t.exposeString("caveat", { nullable: true, description: CAVEAT }),
    meanScore: t.exposeFloat("meanScore", {
      nullable: true,
      description:
        "The mean of the scores that exist, so failed calls do not lower it: prefer score. For macro_f1 it is the " +
        "plain share right. Null with none.",
    }),
    confidenceInterval: t.expose("meanInterval", {
      type: IntervalRef,
      nullable: true,
      description: `Of meanScore. ${NO_INTERVAL}`,
    }),
    minScore: t.float({
      nullable: true,
      description: "The lowest score of any run. Null with none.",
      resolve: async (metric, _, ctx) => (await ctx.load(readScoreRanges, metric)).min,
    }),
    maxScore: t.float({
      nullable: true,
      description: "The highest score of any run. Null with none.",
      resolve: async (metric, _, ctx) => (await ctx.load(readScoreRanges, metric)).max,
    }),
    count: t.int({ description: "How many annotations, failed ones included.", resolve: ({ totals }) => totals.count }),
    skippedExampleCount: t.exposeInt("skippedExampleCount", {
      description: "How many examples the metric's `when` skips. They are in none of these figures.",
    }),
    errorCount: t.int({ description: "How many of them failed.", resolve: ({ totals }) => totals.errorCount }),
    scoreCount: t.int({ description: "How many of them have a score.", resolve: ({ totals }) => totals.scoreCount }),
    labelFractions: t.field({
      type: [LabelFractionRef],
      description: "The 100 commonest labels, commonest first.",
      resolve: (metric, _, ctx) => ctx.load(readLabelFractions, metric),
    }),
  }),
});
