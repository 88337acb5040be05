import {
  compareExperimentMetrics,
  METRIC_CHANGES,
  METRIC_VERDICTS,
  type MetricComparison,
  type PairedDifference,
} from "../../core/comparison/compare-metrics.ts";
import type { CollapsedClass } from "../../stats/collapse.ts";
import { builder } from "../builder.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { IntervalRef, MetricDirectionEnum, NO_INTERVAL } from "./shared-types.ts";

const MetricChangeEnum = builder.enumType("MetricChange", {
  description:
    "Which way the mean moved, whether or not that is significant. NEUTRAL: no change, or a metric of unknown " +
    "direction. UNAVAILABLE: no identical example has a value on both sides.",
  values: METRIC_CHANGES,
});

const MetricVerdictEnum = builder.enumType("MetricVerdict", {
  description:
    "BETTER, WORSE: significantly. DIFFERENT: significantly, on a metric of unknown direction. CANNOT_TELL: see doubt.",
  values: METRIC_VERDICTS,
});

const PairedDifferenceRef = builder.objectRef<PairedDifference>("PairedDifference").implement({
  description: "Comparison minus baseline, over the identical examples that have a value on both sides.",
  fields: (t) => ({
    count: t.exposeInt("count", { description: "How many examples are paired." }),
    mean: t.exposeFloat("mean", { description: "The difference of the two values." }),
    confidenceInterval: t.expose("confidenceInterval", {
      type: IntervalRef,
      nullable: true,
      description: "Of the mean. Null after early stopping, or where scores other than 0 and 1 all differ alike.",
    }),
    pValue: t.exposeFloat("pValue", {
      nullable: true,
      description: "Two-sided, before correction. Null after early stopping.",
    }),
    isSignificant: t.exposeBoolean("isSignificant", {
      description:
        "At 5%, after Holm's correction: among the metrics that gate, or among the rest. False with a doubt, or under 5 ms of latency.",
    }),
    higher: t.exposeInt("higher", { description: "Examples on which the comparison's value is higher." }),
    lower: t.exposeInt("lower", { description: "Examples on which it is lower." }),
    equal: t.exposeInt("equal", { description: "Examples on which they are equal, to 1 in a billion." }),
  }),
});

const CollapsedClassRef = builder.objectRef<CollapsedClass>("CollapsedClass").implement({
  description: "A class whose recall fell significantly, after Holm's correction over the classes.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "As the references spell it." }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many of the paired examples are of this class." }),
    baselineRecall: t.exposeFloat("baselineRecall", { description: "The share of them that the baseline got right." }),
    comparisonRecall: t.exposeFloat("comparisonRecall", { description: "The share that the comparison got right." }),
    pValue: t.exposeFloat("pValue", { description: "Of the sign test: two-sided, before correction." }),
  }),
});

const VALUE = "mean or macro-F1, over the paired examples if there are any. Null where it has no value.";
const INTERVAL = `mean's interval. ${NO_INTERVAL}`;
const MISSING = "expected scores that are missing, as when a judge failed or a run is still to come.";

export const MetricComparisonRef = builder.objectRef<MetricComparison>("MetricComparison").implement({
  description:
    "One metric on two experiments. A failed run counts as the worst score, where the direction is known and the " +
    "scores lie in [0, 1]. latency_ms and cost_usd are means per successful run.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "An annotation's name, or latency_ms, cost_usd or error_rate." }),
    direction: t.expose("direction", { type: MetricDirectionEnum, description: "Which way is better." }),
    baselineValue: t.exposeFloat("baselineValue", { nullable: true, description: `The baseline's ${VALUE}` }),
    comparisonValue: t.exposeFloat("comparisonValue", { nullable: true, description: `The comparison's ${VALUE}` }),
    baselineInterval: t.expose("baselineInterval", {
      type: IntervalRef,
      nullable: true,
      description: `The baseline ${INTERVAL}`,
    }),
    comparisonInterval: t.expose("comparisonInterval", {
      type: IntervalRef,
      nullable: true,
      description: `The comparison ${INTERVAL}`,
    }),
    baselineCount: t.exposeInt("baselineCount", { description: "How many examples baselineValue rests on." }),
    comparisonCount: t.exposeInt("comparisonCount", { description: "How many examples comparisonValue rests on." }),
    baselineMissingFraction: t.exposeFloat("baselineMissingFraction", {
      description: `The share of the baseline's ${MISSING}`,
    }),
    comparisonMissingFraction: t.exposeFloat("comparisonMissingFraction", {
      description: `The share of the comparison's ${MISSING}`,
    }),
    delta: t.exposeFloat("delta", { nullable: true, description: "Comparison minus baseline. Null without both." }),
    change: t.expose("change", { type: MetricChangeEnum, description: "Which way the delta points." }),
    verdict: t.expose("verdict", { type: MetricVerdictEnum, description: "What may be said of the comparison side." }),
    doubt: t.exposeString("doubt", {
      nullable: true,
      description:
        "Why there is no verdict: missing scores, unlike metrics or early stopping. Null where there is one.",
    }),
    detectableDifference: t.exposeFloat("detectableDifference", {
      nullable: true,
      description:
        "The smallest true difference that the test finds four times in five. Null where it could find none.",
    }),
    paired: t.expose("paired", {
      type: PairedDifferenceRef,
      nullable: true,
      description: "The test of the difference. Null where no example is paired.",
    }),
    improvedCount: t.exposeInt("improvedCount", {
      nullable: true,
      description: "Paired examples on which the comparison did better. Null with no pairs or no known direction.",
    }),
    regressedCount: t.exposeInt("regressedCount", {
      nullable: true,
      description: "Paired examples on which it did worse. Null with no pairs or no known direction.",
    }),
    collapsedClasses: t.expose("collapsedClasses", {
      type: [CollapsedClassRef],
      description: "For macro_f1, the largest fall first. Empty for other metrics, and where there is a doubt.",
    }),
    warnings: t.exposeStringList("warnings", {
      description: "What weakens this row: changed or unmatched examples, missing scores, unlike evaluators.",
    }),
  }),
});

builder.queryField("compareExperimentMetrics", (t) =>
  t.field({
    type: [MetricComparisonRef],
    description: "Each annotation name of either experiment, by name, then latency_ms, cost_usd and error_rate.",
    args: {
      baseExperimentId: t.arg.id({ required: true, description: "The baseline: experiments[0] in a filter." }),
      compareExperimentId: t.arg.id({ required: true, description: "One on any version of the same dataset." }),
      filterCondition: t.arg.string({
        description: 'Only the examples that match, such as metadata["tier"] == "pro".',
      }),
      filterExperimentIds: t.arg.idList({
        description:
          "For a filter over more than these two: experiments[1] and on, as `compareExperiments` takes them.",
      }),
    },
    complexity: SCAN_COST,
    resolve: (_, query, ctx) => compareExperimentMetrics(ctx, query),
  }),
);
