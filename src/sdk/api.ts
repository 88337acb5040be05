/**
 * The declarations that the package ships, which index.ts implements. They stand apart because the implementation can
 * start a server, whose types no user should have to load.
 */
import type { Gate } from "./gate/query.ts";
import type { Listing, ListKind, ListOptions } from "./listing.ts";
import type { Progress } from "./run/follow.ts";
import type { StoredResults } from "./run/results.ts";
import type { Study } from "./study.ts";

export { AssayError } from "../base/errors.ts";
export type { RunCall, RunReply, ScoreCall, ScoreReply } from "./study.ts";
export type { Gate, Progress, Study };

/** Each outranks its variable: ASSAY_URL, ASSAY_API_KEY and ASSAY_DATA_DIR. */
export interface ServerChoice {
  url?: string;
  apiKey?: string;
  dataDir?: string;
}

export interface Watcher {
  /** Cancels the study. What has finished is kept, and given. */
  signal?: AbortSignal;
  /** Just before its calls begin. `url` is its page, or null where the server ends with the study. */
  onStart?: (study: { id: string; url: string | null }) => void;
  onProgress?: (progress: Progress) => void;
  /** For what was doubtful in reading the dataset. */
  onWarning?: (warning: string) => void;
}

/** Each is by metric name. */
export interface Limits {
  /** Fail below this score. */
  min?: Record<string, number>;
  /** Fail above this score. */
  max?: Record<string, number>;
  /** Fail when worse than the baseline by more. */
  maxDrop?: Record<string, number>;
}

export interface RunOptions extends ServerChoice, Limits, Watcher {
  /** What each candidate is gated against: a candidate's name, an experiment's id, or `branch=NAME`. */
  baseline?: string;
}

/** What the study was expected to take. Costs are in US dollars, and null where they are unknown. */
export interface Plan {
  candidateCount: number;
  datasetItemCount: number;
  modelInvocationCount: number;
  evaluationItemCount: number;
  estimatedCost: number | null;
  estimatedPromptCost: number | null;
  estimatedCompletionCost: number | null;
  estimatedEvaluationCost: number | null;
  isCostAssumed: boolean;
  referenceReadings: { metricName: string; reading: string }[];
}

/** What `assay run --json` prints. `verdict` and `gates` are there where a gate was asked for. */
export type StudyResults = StoredResults & { plan: Plan; verdict?: Gate["verdict"]; gates?: Gate[] };

/**
 * Runs a study, given as an object or as a file's path, to its end. It rejects for a mistake in the study, before any
 * call. A study that halts or fails its gate resolves: read `study.status`, and `verdict` where a gate was asked for.
 */
export declare function runStudy<Input = Record<string, unknown>>(
  study: Study<Input> | string,
  options?: RunOptions,
): Promise<StudyResults>;

/** Finishes the study with this `id`, or else the newest of that name. Its own code must be as it was. */
export declare function resumeStudy<Input = Record<string, unknown>>(
  study: Study<Input> | string,
  options?: RunOptions & { id?: string; maxCostUsd?: number },
): Promise<Omit<StudyResults, "plan">>;

/** Gates the experiment `next`, given by its id or its name, against a baseline, as `assay compare` does. */
export declare function compare(
  baseline: string,
  next: string,
  options?: ServerChoice & Limits,
): Promise<{ verdict: Gate["verdict"]; gates: Gate[] }>;

/** Finds things by name, as `assay list` does. */
export declare function list(kind: ListKind, options?: ServerChoice & ListOptions): Promise<Listing>;
