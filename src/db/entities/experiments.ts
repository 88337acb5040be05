import { defineEntity, p } from "@mikro-orm/postgresql";
import type { JsonObject } from "../../base/json.ts";
import type { Selection } from "../../base/shapes.ts";
import { EVALUATOR_TYPES, JOB_STATUSES, METRIC_DIRECTIONS } from "../../base/vocabulary.ts";
import type { ExactSum } from "../../stats/exact-sum.ts";
import type { Moments } from "../../stats/moments.ts";
import { projectId } from "./access.ts";
import { Asset } from "./assets.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, double, id, json, timestamp } from "./columns.ts";
import { EvaluationProvider } from "./endpoints.ts";
import { Candidate, datasetVersionId, studyId } from "./studies.ts";

export const Experiment = defineEntity({
  name: "Experiment",
  triggers: announceEdits(),
  properties: {
    id: id(),
    projectId,
    datasetId: () => p.manyToOne(Asset).mapToPk().fieldName("dataset_id"),
    datasetVersionId,
    /** A copy of its dataset version's `selection`. Null where it runs a whole version. */
    selection: json<Selection>().strictNullable(),
    /** Both are null for an outside pipeline. */
    studyId: () => studyId().strictNullable().deleteRule("restrict"),
    candidateId: () =>
      p.manyToOne(Candidate).mapToPk().fieldName("candidate_id").strictNullable().deleteRule("restrict").unique(),
    name: p.text(),
    description: p.text().strictNullable(),
    metadata: json<JsonObject>(),
    sequenceNumber: p.integer(),
    exampleCount: p.integer(),
    repetitions: p.integer(),
    isEphemeral: p.boolean(),
    ...creationColumns(),
  },
  uniques: [{ properties: ["datasetId", "sequenceNumber"] }],
});

export const experimentId = () => p.manyToOne(Experiment).mapToPk().fieldName("experiment_id").deleteRule("cascade");

/** The sum of the known values, and how many were unknown and so are missing from it. */
export interface Tally {
  sum: ExactSum;
  knownCount: number;
  unknownCount: number;
}

export type UsagePart = "prompt" | "completion" | "cache_read" | "cache_write" | "reasoning";
export type UsageTotals = Partial<Record<UsagePart, { tokens: Tally; cost: Tally }>>;

export interface RunTotals {
  /** The examples with a run, and the sums over them of each one's mean. */
  exampleCount: number;
  errorRateSum: ExactSum;
  latencyMsSum: ExactSum;
  /** The examples with a successful run, and the sum over them of those runs' mean. */
  answeredExampleCount: number;
  answerLatencyMsSum: ExactSum;
  /** The examples with a failed run. */
  failedExampleCount: number;
  usage: UsageTotals;
  evaluationUsage: UsageTotals;
}

/** All that changes about an experiment. Its row lock orders the experiment's writes. */
export const ExperimentProgress = defineEntity({
  name: "ExperimentProgress",
  properties: {
    experimentId: () => p.oneToOne(Experiment).primary().mapToPk().fieldName("experiment_id").deleteRule("cascade"),
    /** This and the next three describe a study's work on it, and are null for an outside pipeline. */
    jobStatus: p.enum(JOB_STATUSES).strictNullable(),
    startedAt: p.datetime().strictNullable(),
    endedAt: p.datetime().strictNullable(),
    failureReason: p.text().strictNullable(),
    /** The evaluation provider whose calls halted that work. */
    haltingProviderId: p.integer().strictNullable(),
    /** How an outside pipeline said that it ended. */
    outcome: p.enum(["COMPLETED", "ERROR"] as const).strictNullable(),
    outcomeReason: p.text().strictNullable(),
    executedCount: p.integer().default(0),
    evaluatedCount: p.integer().default(0),
    errorCount: p.integer().default(0),
    lastRunNumber: p.integer().default(0),
    /** Of the patches that have yet to be packed: see `experiments/write/numbers.ts`. */
    patchWeight: p.integer().default(0),
    totals: json<RunTotals>(),
    /** Rises with every change to this row, its runs or its annotations. */
    revision: p.integer().default(0),
    updatedAt: timestamp(),
  },
});

export interface ScoreTotals {
  /** The answers that the metric's `when` skipped, which are in no other total. Absent with none. */
  skipCount?: number;
  count: number;
  errorCount: number;
  scoreCount: number;
  labelledExampleCount: number;
  /** Of each example's mean score. */
  moments: Moments;
  /**
   * Of the examples that have both a score and a failed run. Which score is the worst can change with the direction,
   * so their means are kept as given, with failed runs as 0, and with failed runs as 1.
   */
  withFailures: {
    /** The scores that a pipeline gave to failed runs. */
    scoreCount: number;
    asGiven: Moments;
    asZero: Moments;
    asOne: Moments;
  };
}

/** One annotation name in one experiment. */
export const Metric = defineEntity({
  name: "Metric",
  properties: {
    id: id(),
    experimentId,
    name: p.text(),
    direction: p.enum(METRIC_DIRECTIONS),
    weight: double(),
    /** Whether a scoring job brought it. It is then no part of a study's work, or of the experiment's progress. */
    isAddedLater: p.boolean().default(false),
    /** This and the next three are set where the server scores it. */
    evaluationProviderId: () =>
      p
        .manyToOne(EvaluationProvider)
        .mapToPk()
        .fieldName("evaluation_provider_id")
        .strictNullable()
        .deleteRule("restrict"),
    evaluatorType: p.enum(EVALUATOR_TYPES).strictNullable(),
    evaluatorVersion: p.text().strictNullable(),
    /** Equal for two metrics exactly where scorer, options, evaluator version and judge are equal. */
    signature: p.text().strictNullable(),
    /** Set where its score is macro-F1 and not a mean. `reference` is the path of the class in an example's output. */
    macroF1: json<{ reference?: string }>().strictNullable().fieldName("macro_f1"),
    /** A filter on the example, where the metric skips some. */
    when: p.text().strictNullable(),
    totals: json<ScoreTotals>(),
  },
  uniques: [{ properties: ["experimentId", "name"] }],
});
