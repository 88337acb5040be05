/** How a metric's runs come to one score. */
import type { Db } from "../../db/connection.ts";
import type { Moments } from "../../stats/moments.ts";
import type { ExampleValues } from "../../stats/paired.ts";
import { meanAggregate, meanEstimate, type Aggregate, type Estimate } from "./aggregate.ts";
import type { LabelledRun } from "./predictions.ts";
import type { ScoredExperiment, Side } from "./sample.ts";

export interface GroupedExample {
  position: number;
  /** Those of its runs that are in the group, and count. */
  runs: LabelledRun[];
}

/** `moments` and `means` are of the examples' own scores, which are all that a mean needs. */
export interface Aggregation {
  /** Whether its labels are predicted classes. */
  readsLabels: boolean;
  ofExperiment(db: Db, experiment: ScoredExperiment, moments: Moments): Promise<Estimate>;
  ofGroup(db: Db, experiment: ScoredExperiment, moments: Moments, examples: GroupedExample[]): Promise<Estimate>;
  ofSide(db: Db, side: Side, means: ExampleValues): Promise<Aggregate>;
}

export const MEAN: Aggregation = {
  readsLabels: false,
  ofExperiment: async (_db, _experiment, moments) => meanEstimate(moments),
  ofGroup: async (_db, _experiment, moments) => meanEstimate(moments),
  ofSide: async (_db, _side, means) => meanAggregate(means),
};
