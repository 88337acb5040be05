/* eslint-disable */
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A version starts DRAFT. Candidates take ACTIVE versions, of which an asset may have several, and FROZEN datasets. ARCHIVED is final. */
export type AssetStatus =
  | 'ACTIVE'
  | 'ARCHIVED'
  | 'DRAFT'
  | 'FROZEN';

/** What to review, and how. */
export type CreateReviewInput = {
  /** Up to 100, all on one dataset version. */
  experimentIds: Array<string | number>;
  /** What reviewers should look for. */
  instructions?: string | null | undefined;
  /** Set it where a model will give the ratings, so that pages say so. */
  isModelRated?: boolean | null | undefined;
  /** What to call it. */
  name: string;
  /** PASS_FAIL by default. */
  scale?: RatingScale | null | undefined;
};

/** One test case, of 8 MiB at most. */
export type DatasetExampleInput = {
  /** Your own id for it, unique in the version. */
  externalId?: string | null | undefined;
  /** What prompts are filled in from. */
  input: unknown;
  /** For filters and breakdowns. */
  metadata?: unknown;
  /** The reference answer. */
  output?: unknown;
  /** Its splits. By default, those that it has in the current version. */
  splits?: Array<string> | null | undefined;
};

/** A division of a dataset's examples. */
export type DivideDatasetInput = {
  /** The dataset's current version. Any other is a CONFLICT. */
  datasetVersionId: string | number;
  /** Divide only the examples that are in none of these splits yet, so that a held-out one stays so. */
  keepAssigned?: boolean | null | undefined;
  /** The same seed and examples give the same division. */
  seed?: number | null | undefined;
  /** The splits. */
  shares: Array<SplitShareInput>;
};

/** Drops each candidate as soon as another has clearly outscored it. */
export type EarlyStoppingInput = {
  /** The most that the chance may be of dropping a candidate that no other is better than. By default, 0.05. */
  alpha?: number | null | undefined;
  /** Whether the study ends once one candidate is left, whose score then rests on a sample. */
  stopWhenDecided?: boolean | null | undefined;
  /** Ends the study once one candidate is, but for a chance of alpha, within this of the best overall score that a full run would give. It turns on stopWhenDecided. */
  tolerance?: number | null | undefined;
};

/** Up to 10,000 examples to add, change and remove. */
export type EditDatasetInput = {
  /** These come last. */
  add?: Array<DatasetExampleInput> | null | undefined;
  /** These keep their places. */
  change?: Array<ExampleEditInput> | null | undefined;
  /** The dataset's current version. Any other is a CONFLICT. */
  datasetVersionId: string | number;
  /** What changed. */
  description?: string | null | undefined;
  /** The ids of examples. Earlier versions keep them. */
  remove?: Array<string | number> | null | undefined;
};

/** SPLITS_CHANGED is for an example whose content is the same. */
export type ExampleDifferenceKind =
  | 'ADDED'
  | 'CHANGED'
  | 'REMOVED'
  | 'SPLITS_CHANGED';

/** A change to one example. A field that is left out stays as it is, and one that is given is replaced whole. */
export type ExampleEditInput = {
  /** An example of the version that is edited. */
  exampleId: string | number;
  /** What prompts are filled in from. */
  input?: unknown;
  /** For filters and breakdowns. Null removes it. */
  metadata?: unknown;
  /** The reference answer. Null removes it. */
  output?: unknown;
  /** All of its splits. Null keeps them. Changing only these leaves it the same example, with its id. */
  splits?: Array<string> | null | undefined;
  /** The splits that you saw it in. If it has others now, the edit is a CONFLICT. */
  splitsBefore?: Array<string> | null | undefined;
};

/** STOPPED: ended by early stopping. CANCELLED: by a person or the budget. ERROR: halted, as by a bad key. Runs that fail one by one leave an experiment COMPLETED, with an error rate. */
export type ExperimentJobStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'ERROR'
  | 'PENDING'
  | 'RUNNING'
  | 'STOPPED';

/** An experiment, with a baseline given in one way, or bounds, or both. */
export type GateInput = {
  /** The experiment to compare with. */
  baselineId?: string | number | null | undefined;
  /** Such as {"branch": "main"}: the newest fit experiment with this metadata that has the same name, dataset and study name. */
  baselineMetadata?: unknown;
  /** A candidate of the same study, or else the newest completed experiment of this name on the dataset. */
  baselineName?: string | null | undefined;
  /** The one to gate. */
  experimentId: string | number;
  /** It fails above these. */
  max?: Array<ThresholdInput> | null | undefined;
  /** It fails where it is worse than the baseline by more. */
  maxDrop?: Array<ThresholdInput> | null | undefined;
  /** It fails below these. */
  min?: Array<ThresholdInput> | null | undefined;
};

/** FAIL: a check failed. CANNOT_TELL: none failed, but one could not be made. PASS: no harm was shown. */
export type GateVerdict =
  | 'CANNOT_TELL'
  | 'FAIL'
  | 'PASS';

/** Which way the mean moved, whether or not that is significant. NEUTRAL: no change, or a metric of unknown direction. UNAVAILABLE: no identical example has a value on both sides. */
export type MetricChange =
  | 'IMPROVED'
  | 'NEUTRAL'
  | 'REGRESSED'
  | 'UNAVAILABLE';

/** Which way a metric improves. An UNKNOWN one is never called better or worse. */
export type MetricDirection =
  | 'HIGHER_IS_BETTER'
  | 'LOWER_IS_BETTER'
  | 'UNKNOWN';

/** BETTER, WORSE: significantly. DIFFERENT: significantly, on a metric of unknown direction. CANNOT_TELL: see doubt. */
export type MetricVerdict =
  | 'BETTER'
  | 'CANNOT_TELL'
  | 'DIFFERENT'
  | 'SAME'
  | 'WITHIN_NOISE'
  | 'WORSE';

/** One reviewer's ratings. */
export type RateRunsInput = {
  /** Up to 10,000. */
  ratings: Array<RatingInput>;
  /** The review. */
  reviewId: string | number;
  /** Tells apart people who share a key, or have none. By default the key's name, else "anonymous". */
  reviewer?: string | null | undefined;
};

/** One run's rating. It also stands for the example's equal outputs that the reviewer has not rated. */
export type RatingInput = {
  /** Why, in 10,000 characters at most. */
  comment?: string | null | undefined;
  /** One of an item's runs. */
  runId: string | number;
  /** From 0, the worst, to 1, the best. Null withdraws the reviewer's rating. It cannot be left out. */
  score?: number | null | undefined;
};

/** What the rating page offers: 0 or 1, or else 0, 0.25, 0.5, 0.75 or 1. */
export type RatingScale =
  | 'FIVE_STEPS'
  | 'PASS_FAIL';

/** Which study to resume, and how. */
export type ResumeStudyInput = {
  /** The study. */
  id: string | number;
  /** A new cap, which counts all that was spent before. By default, the old one. One with no room for a call is refused. */
  maxCostUsd?: number | null | undefined;
  /** Whether failed runs and scores are tried again. */
  retryFailed?: boolean | null | undefined;
};

/** Whether people score the metric's leader clearly above every rival, or some rival clearly above it. */
export type ReviewVerdict =
  | 'CANNOT_TELL'
  | 'DIFFERENT_WINNER'
  | 'SAME_WINNER';

/** One split of a division. */
export type SplitShareInput = {
  /** Its name. */
  split: string;
  /** Its size against the others', such as 80 to 20. */
  weight?: number;
};

/** Which study to start, and how. An option that is absent or null is as `Study.startDefaults` has it. */
export type StartStudyInput = {
  /** Without it, every candidate runs to the end. */
  earlyStopping?: EarlyStoppingInput | null | undefined;
  /** The study. */
  id: string | number;
  /** The cap in US dollars, for candidates and evaluation providers together. On reaching it, the study is CANCELLED. */
  maxCostUsd?: number | null | undefined;
  /** The `RunPlan.checksum` that was confirmed. Any other plan is refused. */
  planChecksum?: string | null | undefined;
  /** How many times each candidate answers each example: 1 by default, 100 at most. */
  repetitions?: number | null | undefined;
  /** Whether outputs and judges' scores that the project already holds stand in for calls. */
  reuseOutputs?: boolean | null | undefined;
};

/** A baseline given in one way, or bounds, or both. */
export type StudyGateInput = {
  /** The experiment to compare with. */
  baselineId?: string | number | null | undefined;
  /** Such as {"branch": "main"}: the newest fit experiment with this metadata that has the same name, dataset and study name. */
  baselineMetadata?: unknown;
  /** A candidate of the same study, or else the newest completed experiment of this name on the dataset. */
  baselineName?: string | null | undefined;
  /** It fails above these. */
  max?: Array<ThresholdInput> | null | undefined;
  /** It fails where it is worse than the baseline by more. */
  maxDrop?: Array<ThresholdInput> | null | undefined;
  /** It fails below these. */
  min?: Array<ThresholdInput> | null | undefined;
};

/** DRAFT, RUNNING, then COMPLETED, FAILED (an experiment halted) or CANCELLED. An ended study can resume, and one that is not running can be ARCHIVED. */
export type StudyStatus =
  | 'ARCHIVED'
  | 'CANCELLED'
  | 'COMPLETED'
  | 'DRAFT'
  | 'FAILED'
  | 'RUNNING';

/** WINNER: one candidate beat all the others. TIE: some are too close to the leader to call. WITHIN_TOLERANCE: early stopping picked the first entry as within its tolerance of the best. CANNOT_TELL: a candidate is unfinished, too many scores are missing, or every call failed. */
export type StudyVerdict =
  | 'CANNOT_TELL'
  | 'TIE'
  | 'WINNER'
  | 'WITHIN_TOLERANCE';

/** A limit on one metric. */
export type ThresholdInput = {
  /** A metric's name, or latency_ms, cost_usd or error_rate. */
  metric: string;
  /** In the metric's own units. */
  value: number;
};

/** A call or a score that failed; a reply that was cut off, refused by the model, filtered, or given by another model than the rest; or a preference on which the judge's two orders disagreed. */
export type TroubleKind =
  | 'CUT_OFF'
  | 'FAILED_CALL'
  | 'FAILED_SCORE'
  | 'FILTERED'
  | 'ORDERS_DISAGREE'
  | 'OTHER_MODEL'
  | 'REFUSED';

export type ExportableQueryVariables = Exact<{
  id: string | number;
}>;


export type ExportableQuery = { node:
    | { __typename: 'ApiKey', id: string }
    | { __typename: 'Candidate', id: string, experiment: { id: string } | null }
    | { __typename: 'Dataset', id: string, latestVersion: { id: string } }
    | { __typename: 'DatasetExample', id: string }
    | { __typename: 'DatasetVersion', id: string }
    | { __typename: 'EvaluationProvider', id: string }
    | { __typename: 'Experiment', id: string }
    | { __typename: 'ExperimentRun', id: string }
    | { __typename: 'ExperimentRunAnnotation', id: string }
    | { __typename: 'Leaderboard', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelVersion', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Prompt', id: string }
    | { __typename: 'PromptVersion', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Runtime', id: string }
    | { __typename: 'ScoringJob', id: string }
    | { __typename: 'Study', id: string }
   | null };

export type DeletionFragment = { versionCount: number, exampleCount: number, experimentCount: number, runCount: number, annotationCount: number, ratingCount: number, obstacle: string | null, studies: Array<{ name: string }> };

export type DeletionPreviewQueryVariables = Exact<{
  id: string | number;
}>;


export type DeletionPreviewQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset', deletionPreview: { versionCount: number, exampleCount: number, experimentCount: number, runCount: number, annotationCount: number, ratingCount: number, obstacle: string | null, studies: Array<{ name: string }> } }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', deletionPreview: { versionCount: number, exampleCount: number, experimentCount: number, runCount: number, annotationCount: number, ratingCount: number, obstacle: string | null, studies: Array<{ name: string }> } }
   | null };

export type DatasetsNamedQueryVariables = Exact<{
  name: string;
}>;


export type DatasetsNamedQuery = { datasets: { edges: Array<{ node: { id: string } }> } };

export type CurrentVersionQueryVariables = Exact<{
  id: string | number;
}>;


export type CurrentVersionQuery = { node:
    | { __typename: 'ApiKey', id: string }
    | { __typename: 'Candidate', id: string }
    | { __typename: 'Dataset', id: string, latestVersion: { id: string } }
    | { __typename: 'DatasetExample', id: string }
    | { __typename: 'DatasetVersion', id: string }
    | { __typename: 'EvaluationProvider', id: string }
    | { __typename: 'Experiment', id: string }
    | { __typename: 'ExperimentRun', id: string }
    | { __typename: 'ExperimentRunAnnotation', id: string }
    | { __typename: 'Leaderboard', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelVersion', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Prompt', id: string }
    | { __typename: 'PromptVersion', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Runtime', id: string }
    | { __typename: 'ScoringJob', id: string }
    | { __typename: 'Study', id: string }
   | null };

export type VersionQueryVariables = Exact<{
  id: string | number;
}>;


export type VersionQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion', id: string, number: number, status: AssetStatus, exampleCount: number, dataset: { id: string, name: string }, splitSummaries: Array<{ name: string, exampleCount: number, studyCount: number, outsideExperimentCount: number }> }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study' }
   | null };

export type PrintedExampleFragment = { id: string, externalId: string | null, revision: { input: unknown, output: unknown, metadata: unknown } };

export type ExamplesQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  split?: string | null | undefined;
  filter?: string | null | undefined;
  search?: string | null | undefined;
}>;


export type ExamplesQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion', page: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, edges: Array<{ node: { splits: Array<string>, id: string, externalId: string | null, revision: { input: unknown, output: unknown, metadata: unknown } } }> } }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study' }
   | null };

export type DifferencesQueryVariables = Exact<{
  id: string | number;
  baseId?: string | number | null | undefined;
  after?: string | null | undefined;
}>;


export type DifferencesQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion', difference: { page: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, edges: Array<{ node: { kind: ExampleDifferenceKind, splitsBefore: Array<string>, splitsAfter: Array<string>, before: { id: string, externalId: string | null, revision: { input: unknown, output: unknown, metadata: unknown } } | null, after: { id: string, externalId: string | null, revision: { input: unknown, output: unknown, metadata: unknown } } | null } }> } } }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study' }
   | null };

export type EditDatasetMutationVariables = Exact<{
  input: EditDatasetInput;
}>;


export type EditDatasetMutation = { editDataset: { version: { id: string } } };

export type DivideDatasetMutationVariables = Exact<{
  input: DivideDatasetInput;
}>;


export type DivideDatasetMutation = { divideDataset: { version: { id: string } } };

export type WorstRegressionsQueryVariables = Exact<{
  base: string | number;
  next: string | number;
  metric: string;
  first: number;
}>;


export type WorstRegressionsQuery = { compareExperiments: { edges: Array<{ node: { example: { revision: { input: unknown, output: unknown } }, repeatedRunGroups: Array<{ runs: Array<{ output: unknown, error: string | null }> }> } }> } };

export type CreateDemoReviewMutationVariables = Exact<{
  input: CreateReviewInput;
}>;


export type CreateDemoReviewMutation = { createReview: { review: { id: string, items: { edges: Array<{ node: { example: { externalId: string | null }, runs: Array<{ id: string, output: unknown }> } }> } } } };

export type RateDemoRunsMutationVariables = Exact<{
  input: RateRunsInput;
}>;


export type RateDemoRunsMutation = { rateRuns: { __typename: 'ReviewPayload' } };

export type GateFragment = { verdict: GateVerdict, notes: Array<string>, experiment: { id: string, name: string, dataset: { id: string } }, baseline: { id: string, name: string, createdAt: string, metadata: unknown, candidate: { study: { id: string, name: string } } | null } | null, findings: Array<{ kind: GateVerdict, metric: string | null, message: string }>, configuration: Array<{ field: string, baseline: string | null, comparison: string | null, changed: boolean, diff: string | null }>, metrics: Array<{ name: string, direction: MetricDirection, baselineValue: number | null, comparisonValue: number | null, delta: number | null, change: MetricChange, verdict: MetricVerdict, detectableDifference: number | null, baselineMissingFraction: number, comparisonMissingFraction: number, warnings: Array<string>, paired: { count: number, pValue: number | null, isSignificant: boolean, higher: number, lower: number, equal: number, confidenceInterval: { low: number, high: number } | null } | null }> };

export type GateExperimentQueryVariables = Exact<{
  input: GateInput;
}>;


export type GateExperimentQuery = { gate: { verdict: GateVerdict, notes: Array<string>, experiment: { id: string, name: string, dataset: { id: string } }, baseline: { id: string, name: string, createdAt: string, metadata: unknown, candidate: { study: { id: string, name: string } } | null } | null, findings: Array<{ kind: GateVerdict, metric: string | null, message: string }>, configuration: Array<{ field: string, baseline: string | null, comparison: string | null, changed: boolean, diff: string | null }>, metrics: Array<{ name: string, direction: MetricDirection, baselineValue: number | null, comparisonValue: number | null, delta: number | null, change: MetricChange, verdict: MetricVerdict, detectableDifference: number | null, baselineMissingFraction: number, comparisonMissingFraction: number, warnings: Array<string>, paired: { count: number, pValue: number | null, isSignificant: boolean, higher: number, lower: number, equal: number, confidenceInterval: { low: number, high: number } | null } | null }> } };

export type GateStudyQueryVariables = Exact<{
  id: string | number;
  input: StudyGateInput;
}>;


export type GateStudyQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', gate: { verdict: GateVerdict, gates: Array<{ verdict: GateVerdict, notes: Array<string>, experiment: { id: string, name: string, dataset: { id: string } }, baseline: { id: string, name: string, createdAt: string, metadata: unknown, candidate: { study: { id: string, name: string } } | null } | null, findings: Array<{ kind: GateVerdict, metric: string | null, message: string }>, configuration: Array<{ field: string, baseline: string | null, comparison: string | null, changed: boolean, diff: string | null }>, metrics: Array<{ name: string, direction: MetricDirection, baselineValue: number | null, comparisonValue: number | null, delta: number | null, change: MetricChange, verdict: MetricVerdict, detectableDifference: number | null, baselineMissingFraction: number, comparisonMissingFraction: number, warnings: Array<string>, paired: { count: number, pValue: number | null, isSignificant: boolean, higher: number, lower: number, equal: number, confidenceInterval: { low: number, high: number } | null } | null }> }> } }
   | null };

export type ExperimentByIdQueryVariables = Exact<{
  id: string | number;
}>;


export type ExperimentByIdQuery = { node:
    | { __typename: 'ApiKey', id: string }
    | { __typename: 'Candidate', id: string, experiment: { id: string } | null }
    | { __typename: 'Dataset', id: string }
    | { __typename: 'DatasetExample', id: string }
    | { __typename: 'DatasetVersion', id: string }
    | { __typename: 'EvaluationProvider', id: string }
    | { __typename: 'Experiment', id: string }
    | { __typename: 'ExperimentRun', id: string }
    | { __typename: 'ExperimentRunAnnotation', id: string }
    | { __typename: 'Leaderboard', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelVersion', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Prompt', id: string }
    | { __typename: 'PromptVersion', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Runtime', id: string }
    | { __typename: 'ScoringJob', id: string }
    | { __typename: 'Study', id: string }
   | null };

export type ExperimentByNameQueryVariables = Exact<{
  name: string;
}>;


export type ExperimentByNameQuery = { experiments: { edges: Array<{ node: { id: string } }> } };

export type StartMutationVariables = Exact<{
  input: StartStudyInput;
}>;


export type StartMutation = { startStudy: { study: { id: string } } };

export type ArchiveStudyMutationVariables = Exact<{
  id: string | number;
}>;


export type ArchiveStudyMutation = { archiveStudy: { study: { id: string } } };

export type ProgressQueryVariables = Exact<{
  id: string | number;
}>;


export type ProgressQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', progress: { status: StudyStatus, fraction: number, totalCount: number, executedCount: number, errorCount: number, waitReason: string | null, costUsd: number | null, heldUsd: number | null, possiblyBilledUsd: number | null } }
   | null };

export type CancelMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelMutation = { cancelStudy: { study: { id: string } } };

export type ResultsQueryVariables = Exact<{
  id: string | number;
}>;


export type ResultsQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', name: string, status: StudyStatus, spentUsd: number | null, possiblyBilledUsd: number | null, selection: { summary: string, exampleCount: number, wholeCount: number } | null, overview: { latestOutcome: string | null }, candidates: Array<{ id: string, name: string, experiment: { id: string, expectedRunCount: number, latencyMs: number | null, troubles: Array<{ kind: TroubleKind, metricName: string | null, count: number, commonestReason: string, filterCondition: string, message: string }>, job: { failureReason: string | null } | null, progress: { status: ExperimentJobStatus, executedCount: number, errorCount: number }, costSummary: { total: { cost: number | null } }, evaluationCostSummary: { total: { cost: number | null } }, annotationSummaries: Array<{ annotationName: string, direction: MetricDirection, score: number | null, caveat: string | null, meanScore: number | null, scoreCount: number, errorCount: number, scoreInterval: { low: number, high: number } | null, confidenceInterval: { low: number, high: number } | null }> } | null }>, leaderboard: { verdict: StudyVerdict, winner: { name: string } | null, entries: Array<{ rank: number, overallScore: number | null, sharedScore: number | null, isUnfinished: boolean, averageLatencyMs: number | null, totalCost: number | null, isTiedWithLeader: boolean, isParetoOptimal: boolean, reason: string, candidate: { name: string }, confidenceInterval: { low: number, high: number } | null }> } | null }
   | null };

export type NewestStudiesQueryVariables = Exact<{ [key: string]: never; }>;


export type NewestStudiesQuery = { studies: { edges: Array<{ node: { id: string, name: string, metadata: unknown, status: StudyStatus } }> } };

export type StudyNeedsQueryVariables = Exact<{
  id: string | number;
}>;


export type StudyNeedsQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', status: StudyStatus, progress: { errorCount: number, experiments: Array<{ status: ExperimentJobStatus, executedCount: number, totalCount: number }> }, leaderboard: { verdict: StudyVerdict } | null, candidates: Array<{ runtime: { baseUrl: string | null } | null, evaluationProviders: Array<{ baseUrl: string | null }> }> }
   | null };

export type ResumeMutationVariables = Exact<{
  input: ResumeStudyInput;
}>;


export type ResumeMutation = { resumeStudy: { study: { id: string } } };

export type ReviewsQueryVariables = Exact<{
  id: string | number;
}>;


export type ReviewsQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Candidate' }
    | { __typename: 'Dataset' }
    | { __typename: 'DatasetExample' }
    | { __typename: 'DatasetVersion' }
    | { __typename: 'EvaluationProvider' }
    | { __typename: 'Experiment' }
    | { __typename: 'ExperimentRun' }
    | { __typename: 'ExperimentRunAnnotation' }
    | { __typename: 'Leaderboard' }
    | { __typename: 'Model' }
    | { __typename: 'ModelVersion' }
    | { __typename: 'Project' }
    | { __typename: 'Prompt' }
    | { __typename: 'PromptVersion' }
    | { __typename: 'Review' }
    | { __typename: 'Runtime' }
    | { __typename: 'ScoringJob' }
    | { __typename: 'Study', reviews: Array<{ id: string, name: string, isModelRated: boolean, findings: { metricName: string | null, verdict: ReviewVerdict, summary: string, moreExamplesNeeded: number | null, estimates: Array<{ ratedCount: number, score: number | null, difference: number | null, metricScore: number | null, experiment: { id: string, name: string }, confidenceInterval: { low: number, high: number } | null, differenceInterval: { low: number, high: number } | null }> } }> }
   | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const DeletionFragmentDoc = new TypedDocumentString(`
    fragment Deletion on DeletionPreview {
  versionCount
  exampleCount
  studies {
    name
  }
  experimentCount
  runCount
  annotationCount
  ratingCount
  obstacle
}
    `, {"fragmentName":"Deletion"}) as unknown as TypedDocumentString<DeletionFragment, unknown>;
export const PrintedExampleFragmentDoc = new TypedDocumentString(`
    fragment PrintedExample on DatasetExample {
  id
  externalId
  revision(images: REFERENCE) {
    input
    output
    metadata
  }
}
    `, {"fragmentName":"PrintedExample"}) as unknown as TypedDocumentString<PrintedExampleFragment, unknown>;
export const GateFragmentDoc = new TypedDocumentString(`
    fragment Gate on Gate {
  verdict
  experiment {
    id
    name
    dataset {
      id
    }
  }
  baseline {
    id
    name
    createdAt
    metadata
    candidate {
      study {
        id
        name
      }
    }
  }
  findings {
    kind
    metric
    message
  }
  notes
  configuration {
    field
    baseline
    comparison
    changed
    diff
  }
  metrics {
    name
    direction
    baselineValue
    comparisonValue
    delta
    change
    verdict
    detectableDifference
    baselineMissingFraction
    comparisonMissingFraction
    paired {
      count
      confidenceInterval {
        low
        high
      }
      pValue
      isSignificant
      higher
      lower
      equal
    }
    warnings
  }
}
    `, {"fragmentName":"Gate"}) as unknown as TypedDocumentString<GateFragment, unknown>;
export const ExportableDocument = new TypedDocumentString(`
    query Exportable($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Candidate {
      experiment {
        id
      }
    }
    ... on Dataset {
      latestVersion {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ExportableQuery, ExportableQueryVariables>;
export const DeletionPreviewDocument = new TypedDocumentString(`
    query DeletionPreview($id: ID!) {
  node(id: $id) {
    __typename
    ... on Dataset {
      deletionPreview {
        ...Deletion
      }
    }
    ... on Study {
      deletionPreview {
        ...Deletion
      }
    }
  }
}
    fragment Deletion on DeletionPreview {
  versionCount
  exampleCount
  studies {
    name
  }
  experimentCount
  runCount
  annotationCount
  ratingCount
  obstacle
}`) as unknown as TypedDocumentString<DeletionPreviewQuery, DeletionPreviewQueryVariables>;
export const DatasetsNamedDocument = new TypedDocumentString(`
    query DatasetsNamed($name: String!) {
  datasets(name: $name, first: 2) {
    edges {
      node {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DatasetsNamedQuery, DatasetsNamedQueryVariables>;
export const CurrentVersionDocument = new TypedDocumentString(`
    query CurrentVersion($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Dataset {
      latestVersion {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CurrentVersionQuery, CurrentVersionQueryVariables>;
export const VersionDocument = new TypedDocumentString(`
    query Version($id: ID!) {
  node(id: $id) {
    __typename
    ... on DatasetVersion {
      id
      number
      status
      exampleCount
      dataset {
        id
        name
      }
      splitSummaries {
        name
        exampleCount
        studyCount
        outsideExperimentCount
      }
    }
  }
}
    `) as unknown as TypedDocumentString<VersionQuery, VersionQueryVariables>;
export const ExamplesDocument = new TypedDocumentString(`
    query Examples($id: ID!, $after: String, $split: String, $filter: String, $search: String) {
  node(id: $id) {
    __typename
    ... on DatasetVersion {
      page: examples(
        first: 200
        after: $after
        split: $split
        filterCondition: $filter
        search: $search
      ) {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            ...PrintedExample
            splits(datasetVersionId: $id)
          }
        }
      }
    }
  }
}
    fragment PrintedExample on DatasetExample {
  id
  externalId
  revision(images: REFERENCE) {
    input
    output
    metadata
  }
}`) as unknown as TypedDocumentString<ExamplesQuery, ExamplesQueryVariables>;
export const DifferencesDocument = new TypedDocumentString(`
    query Differences($id: ID!, $baseId: ID, $after: String) {
  node(id: $id) {
    __typename
    ... on DatasetVersion {
      difference(baseDatasetVersionId: $baseId) {
        page: examples(first: 1000, after: $after) {
          pageInfo {
            hasNextPage
            endCursor
          }
          edges {
            node {
              kind
              splitsBefore
              splitsAfter
              before {
                ...PrintedExample
              }
              after {
                ...PrintedExample
              }
            }
          }
        }
      }
    }
  }
}
    fragment PrintedExample on DatasetExample {
  id
  externalId
  revision(images: REFERENCE) {
    input
    output
    metadata
  }
}`) as unknown as TypedDocumentString<DifferencesQuery, DifferencesQueryVariables>;
export const EditDatasetDocument = new TypedDocumentString(`
    mutation EditDataset($input: EditDatasetInput!) {
  editDataset(input: $input) {
    version {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<EditDatasetMutation, EditDatasetMutationVariables>;
export const DivideDatasetDocument = new TypedDocumentString(`
    mutation DivideDataset($input: DivideDatasetInput!) {
  divideDataset(input: $input) {
    version {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<DivideDatasetMutation, DivideDatasetMutationVariables>;
export const WorstRegressionsDocument = new TypedDocumentString(`
    query WorstRegressions($base: ID!, $next: ID!, $metric: String!, $first: Int!) {
  compareExperiments(
    baseExperimentId: $base
    compareExperimentIds: [$next]
    change: { metric: $metric, kind: REGRESSED, worstFirst: true }
    first: $first
  ) {
    edges {
      node {
        example {
          revision(images: REFERENCE) {
            input
            output
          }
        }
        repeatedRunGroups {
          runs {
            output
            error
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WorstRegressionsQuery, WorstRegressionsQueryVariables>;
export const CreateDemoReviewDocument = new TypedDocumentString(`
    mutation CreateDemoReview($input: CreateReviewInput!) {
  createReview(input: $input) {
    review {
      id
      items(first: 30) {
        edges {
          node {
            example {
              externalId
            }
            runs {
              id
              output
            }
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CreateDemoReviewMutation, CreateDemoReviewMutationVariables>;
export const RateDemoRunsDocument = new TypedDocumentString(`
    mutation RateDemoRuns($input: RateRunsInput!) {
  rateRuns(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<RateDemoRunsMutation, RateDemoRunsMutationVariables>;
export const GateExperimentDocument = new TypedDocumentString(`
    query GateExperiment($input: GateInput!) {
  gate(input: $input) {
    ...Gate
  }
}
    fragment Gate on Gate {
  verdict
  experiment {
    id
    name
    dataset {
      id
    }
  }
  baseline {
    id
    name
    createdAt
    metadata
    candidate {
      study {
        id
        name
      }
    }
  }
  findings {
    kind
    metric
    message
  }
  notes
  configuration {
    field
    baseline
    comparison
    changed
    diff
  }
  metrics {
    name
    direction
    baselineValue
    comparisonValue
    delta
    change
    verdict
    detectableDifference
    baselineMissingFraction
    comparisonMissingFraction
    paired {
      count
      confidenceInterval {
        low
        high
      }
      pValue
      isSignificant
      higher
      lower
      equal
    }
    warnings
  }
}`) as unknown as TypedDocumentString<GateExperimentQuery, GateExperimentQueryVariables>;
export const GateStudyDocument = new TypedDocumentString(`
    query GateStudy($id: ID!, $input: StudyGateInput!) {
  node(id: $id) {
    __typename
    ... on Study {
      gate(input: $input) {
        verdict
        gates {
          ...Gate
        }
      }
    }
  }
}
    fragment Gate on Gate {
  verdict
  experiment {
    id
    name
    dataset {
      id
    }
  }
  baseline {
    id
    name
    createdAt
    metadata
    candidate {
      study {
        id
        name
      }
    }
  }
  findings {
    kind
    metric
    message
  }
  notes
  configuration {
    field
    baseline
    comparison
    changed
    diff
  }
  metrics {
    name
    direction
    baselineValue
    comparisonValue
    delta
    change
    verdict
    detectableDifference
    baselineMissingFraction
    comparisonMissingFraction
    paired {
      count
      confidenceInterval {
        low
        high
      }
      pValue
      isSignificant
      higher
      lower
      equal
    }
    warnings
  }
}`) as unknown as TypedDocumentString<GateStudyQuery, GateStudyQueryVariables>;
export const ExperimentByIdDocument = new TypedDocumentString(`
    query ExperimentById($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Candidate {
      experiment {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ExperimentByIdQuery, ExperimentByIdQueryVariables>;
export const ExperimentByNameDocument = new TypedDocumentString(`
    query ExperimentByName($name: String!) {
  experiments(name: $name, first: 1) {
    edges {
      node {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ExperimentByNameQuery, ExperimentByNameQueryVariables>;
export const StartDocument = new TypedDocumentString(`
    mutation Start($input: StartStudyInput!) {
  startStudy(input: $input) {
    study {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<StartMutation, StartMutationVariables>;
export const ArchiveStudyDocument = new TypedDocumentString(`
    mutation ArchiveStudy($id: ID!) {
  archiveStudy(input: { id: $id }) {
    study {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<ArchiveStudyMutation, ArchiveStudyMutationVariables>;
export const ProgressDocument = new TypedDocumentString(`
    query Progress($id: ID!) {
  node(id: $id) {
    __typename
    ... on Study {
      progress {
        status
        fraction
        totalCount
        executedCount
        errorCount
        waitReason
        costUsd
        heldUsd
        possiblyBilledUsd
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ProgressQuery, ProgressQueryVariables>;
export const CancelDocument = new TypedDocumentString(`
    mutation Cancel($id: ID!) {
  cancelStudy(input: { id: $id }) {
    study {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<CancelMutation, CancelMutationVariables>;
export const ResultsDocument = new TypedDocumentString(`
    query Results($id: ID!) {
  node(id: $id) {
    __typename
    ... on Study {
      name
      status
      selection {
        summary
        exampleCount
        wholeCount
      }
      overview {
        latestOutcome
      }
      candidates {
        id
        name
        experiment {
          id
          expectedRunCount
          latencyMs
          troubles {
            kind
            metricName
            count
            commonestReason
            filterCondition
            message
          }
          job {
            failureReason
          }
          progress {
            status
            executedCount
            errorCount
          }
          costSummary {
            total {
              cost
            }
          }
          evaluationCostSummary {
            total {
              cost
            }
          }
          annotationSummaries {
            annotationName
            direction
            score
            scoreInterval {
              low
              high
            }
            caveat
            meanScore
            confidenceInterval {
              low
              high
            }
            scoreCount
            errorCount
          }
        }
      }
      spentUsd
      possiblyBilledUsd
      leaderboard {
        verdict
        winner {
          name
        }
        entries {
          rank
          candidate {
            name
          }
          overallScore
          sharedScore
          isUnfinished
          confidenceInterval {
            low
            high
          }
          averageLatencyMs
          totalCost
          isTiedWithLeader
          isParetoOptimal
          reason
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ResultsQuery, ResultsQueryVariables>;
export const NewestStudiesDocument = new TypedDocumentString(`
    query NewestStudies {
  studies(first: 1000) {
    edges {
      node {
        id
        name
        metadata
        status
      }
    }
  }
}
    `) as unknown as TypedDocumentString<NewestStudiesQuery, NewestStudiesQueryVariables>;
export const StudyNeedsDocument = new TypedDocumentString(`
    query StudyNeeds($id: ID!) {
  node(id: $id) {
    __typename
    ... on Study {
      status
      progress {
        errorCount
        experiments {
          status
          executedCount
          totalCount
        }
      }
      leaderboard {
        verdict
      }
      candidates {
        runtime {
          baseUrl
        }
        evaluationProviders {
          baseUrl
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StudyNeedsQuery, StudyNeedsQueryVariables>;
export const ResumeDocument = new TypedDocumentString(`
    mutation Resume($input: ResumeStudyInput!) {
  resumeStudy(input: $input) {
    study {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<ResumeMutation, ResumeMutationVariables>;
export const ReviewsDocument = new TypedDocumentString(`
    query Reviews($id: ID!) {
  node(id: $id) {
    __typename
    ... on Study {
      reviews {
        id
        name
        isModelRated
        findings {
          metricName
          verdict
          summary
          moreExamplesNeeded
          estimates {
            experiment {
              id
              name
            }
            ratedCount
            score
            confidenceInterval {
              low
              high
            }
            difference
            differenceInterval {
              low
              high
            }
            metricScore
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ReviewsQuery, ReviewsQueryVariables>;