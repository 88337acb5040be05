import { compareMetrics } from "../../core/comparison/compare-metrics.ts";
import { requireCandidatePair, type CandidatePair } from "../../core/studies/compare-candidates.ts";
import { compareConfigurations, type ConfigurationRow } from "../../core/studies/configuration.ts";
import { builder } from "../builder.ts";
import { MetricComparisonRef } from "./metric-comparison.ts";
import { CandidateRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";

export const ConfigurationRowRef = builder.objectRef<ConfigurationRow>("ConfigurationRow").implement({
  description: "One setting of two experiments.",
  fields: (t) => ({
    field: t.exposeString("field", {
      description:
        "prompt, model, dataset, runtime, evaluation providers, temperature, top-p, max tokens or extra. " +
        "A pipeline has dataset, and metadata.KEY for each of its keys.",
    }),
    baseline: t.exposeString("baseline", { nullable: true, description: "The baseline's. Null where not set." }),
    comparison: t.exposeString("comparison", { nullable: true, description: "The comparison's. Null where not set." }),
    changed: t.exposeBoolean("changed", { description: "Whether they differ." }),
    diff: t.exposeString("diff", {
      nullable: true,
      description:
        "The changed lines of a prompt, a model or the metrics, marked - and +. Null with none, or over 1,000.",
    }),
  }),
});

const CandidateComparisonRef = builder.objectRef<CandidatePair>("CandidateComparison").implement({
  description: "What differs between two candidates, and what came of it.",
  fields: (t) => ({
    baseline: t.expose("baseline", { type: CandidateRef, description: "The one compared against." }),
    comparison: t.expose("comparison", { type: CandidateRef, description: "The one whose changes are shown." }),
    configuration: t.field({
      type: [ConfigurationRowRef],
      description: "Their settings, side by side.",
      resolve: (pair, _, ctx) => compareConfigurations(ctx, pair.experiments),
    }),
    metrics: t.field({
      type: [MetricComparisonRef],
      description: "compareExperimentMetrics for their experiments.",
      complexity: SCAN_COST,
      resolve: (pair, _, ctx) => compareMetrics(ctx, ...pair.experiments, null),
    }),
  }),
});

builder.queryField("compareCandidates", (t) =>
  t.field({
    type: CandidateComparisonRef,
    description: "Two candidates of any studies on one dataset. Each must have completed, or have been stopped early.",
    args: {
      baselineCandidateId: t.arg.id({ required: true, description: "The one to compare against." }),
      comparisonCandidateId: t.arg.id({ required: true, description: "The one whose changes are shown." }),
    },
    resolve: (_, ids, ctx) => requireCandidatePair(ctx, ids),
  }),
);
