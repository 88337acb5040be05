import { requireCompared, type Compared } from "../../core/comparison/compared.ts";
import { tallyRuns, type RunMeasure, type RunMetricTally } from "../../core/comparison/run-metric-comparisons.ts";
import { builder } from "../builder.ts";
import { eachOf } from "../loaders.ts";
import { SCAN_COST } from "./scan-cost.ts";

const TallyRef = builder.objectRef<RunMetricTally>("ExperimentRunMetricComparison").implement({
  description: "For each example that the base ran: its mean against the lowest mean among the other experiments.",
  fields: (t) => ({
    numRunsImproved: t.exposeInt("numRunsImproved", { description: "Examples on which the base is lower." }),
    numRunsRegressed: t.exposeInt("numRunsRegressed", { description: "Examples on which the base is higher." }),
    numRunsEqual: t.exposeInt("numRunsEqual", { description: "Examples on which they are equal, to 1 in a billion." }),
    numRunsWithoutComparison: t.exposeInt("numRunsWithoutComparison", {
      description: "Examples on which the base, or every other experiment, has no value from a successful run.",
    }),
  }),
});

const readTallies = eachOf(tallyRuns);

const TalliesRef = builder.objectRef<Compared>("ExperimentRunMetricComparisons").implement({
  description: "How often the base was faster or cheaper than all the others.",
  fields: (t) => {
    const tally = (measure: RunMeasure, description: string) =>
      t.field({ type: TallyRef, description, resolve: (compared, _, ctx) => ctx.load(readTallies, compared, measure) });
    return {
      latency: tally("latency", "By latency."),
      totalTokenCount: tally("totalTokenCount", "By prompt and completion tokens together."),
      promptTokenCount: tally("promptTokenCount", "By prompt tokens."),
      completionTokenCount: tally("completionTokenCount", "By completion tokens."),
      totalCost: tally("totalCost", "By the cost of the whole call."),
      promptCost: tally("promptCost", "By the prompt's cost."),
      completionCost: tally("completionCost", "By the completion's cost."),
    };
  },
});

builder.queryField("experimentRunMetricComparisons", (t) =>
  t.field({
    type: TalliesRef,
    description: "Counts the examples on which the base used less time, tokens or money than the best of the others.",
    args: {
      baseExperimentId: t.arg.id({ required: true, description: "The experiment whose examples are counted." }),
      compareExperimentIds: t.arg.idList({
        required: true,
        description: "Up to 19 others, on any version of the same dataset.",
      }),
    },
    complexity: SCAN_COST,
    resolve: (_, ids, ctx) => requireCompared(ctx, ids),
  }),
);
