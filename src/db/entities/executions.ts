import { defineEntity, p } from "@mikro-orm/postgresql";
import type { MetricDefinition } from "../../base/shapes.ts";
import type { EarlyStoppingOptions } from "../../base/start-options.ts";
import type { Race } from "../../stats/early-stopping.ts";
import type { ToleranceRace } from "../../stats/tolerance.ts";
import { double, id, json, timestamp } from "./columns.ts";
import { Experiment } from "./experiments.ts";
import { Study } from "./studies.ts";

export interface EarlyStopping extends EarlyStoppingOptions {
  /** Decides the order in which every candidate gets the examples. */
  seed: number;
  /** Those that make the overall score. */
  metrics: Pick<MetricDefinition, "name" | "direction" | "weight" | "when">[];
}

/** The server's work on one study, or one scoring job on an experiment. Lock it before the study or the progress. */
export const Execution = defineEntity({
  name: "Execution",
  properties: {
    id: id(),
    /** Exactly one of these two is set. */
    studyId: () => p.manyToOne(Study).mapToPk().fieldName("study_id").strictNullable().deleteRule("restrict").unique(),
    experimentId: () =>
      p.manyToOne(Experiment).mapToPk().fieldName("experiment_id").strictNullable().deleteRule("cascade").index(),
    datasetVersionId: p.integer(),
    exampleCount: p.integer(),
    repetitions: p.integer(),
    /** While ENDING no call starts, and the workers store what has finished. */
    phase: p.enum(["RUNNING", "ENDING", "ENDED"] as const),
    /** Rises at each start. A job of an earlier epoch makes no call. */
    epoch: p.integer(),
    /** A failure from before this epoch is still to be retried. */
    retryEpoch: p.integer(),
    /** How far through the order of the examples jobs have been queued. */
    nextPlace: p.integer(),
    /** Both are null unless something ends it before its work does. */
    outcome: p.enum(["COMPLETED", "FAILED", "CANCELLED"] as const).strictNullable(),
    outcomeReason: p.text().strictNullable(),
    endingSince: p.datetime().strictNullable(),
    /** Why calls are held back. A worker renews `waitSeenAt` while that lasts, so a stale reason is a dead worker's. */
    waitReason: p.text().strictNullable(),
    waitSeenAt: p.datetime().strictNullable(),
    maxCostUsd: double().strictNullable(),
    /** Where the cap ended it: the least cap that has room for the next call. */
    leastCapUsd: double().strictNullable(),
    reuseOutputs: p.boolean(),
    earlyStopping: json<EarlyStopping>().strictNullable(),
    /** Its contenders are experiment ids. */
    race: json<Race | ToleranceRace>().strictNullable(),
    /** This and the next two are a scoring job's. A study has its own. */
    evaluationProviderIds: json<number[]>().strictNullable(),
    startedAt: p.datetime().strictNullable(),
    endedAt: p.datetime().strictNullable(),
  },
  indexes: [{ name: "execution_under_way", properties: ["id"], where: "phase <> 'ENDED'" }, { properties: ["epoch"] }],
});

/** A process that takes jobs. */
export const Worker = defineEntity({
  name: "Worker",
  properties: {
    id: p.uuid().primary(),
    startedAt: timestamp(),
    seenAt: timestamp(),
    /** The endpoints of a command's own studies. Null for a lasting worker, which may call any. */
    endpointKeys: p.array().strictNullable(),
  },
});

/**
 * What one worker has spent in one epoch of an execution. Only that worker writes the row, and always all of it, so a
 * repeated write changes nothing, and what a dead worker had reserved stays counted.
 */
export const Spending = defineEntity({
  name: "Spending",
  properties: {
    id: p.uuid().primary(),
    executionId: () => p.manyToOne(Execution).mapToPk().fieldName("execution_id").deleteRule("cascade").index(),
    /** A worker that holds money saves the row again at each heartbeat. */
    savedAt: timestamp(),
    spentUsd: double(),
    hasUnknownCost: p.boolean(),
    /** Reserved for calls under way. */
    heldUsd: double(),
    /** The most that the calls which got no reply can have cost. */
    possiblyBilledUsd: double().default(0),
    openCallCount: p.integer(),
    /** The dearest call so far of each candidate and each judged metric. */
    dearestUsd: json<Record<string, number>>(),
  },
});
