/** A study's progress is the sum of its experiments' rows in the progress table. */
import type { StudyStatus } from "../../base/vocabulary.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { Study } from "./read-studies.ts";

export interface StudyProgress {
  study: Study;
  studyId: number;
  status: StudyStatus;
  experiments: Experiment[];
  activeCandidateIds: number[];
  totalCount: number;
  executedCount: number;
  evaluatedCount: number;
  errorCount: number;
  fraction: number;
}

/** The runs that early stopping saved are work done, so that a completed study reaches 1. */
function settledCount({ status, totalCount, evaluatedCount, errorCount }: Experiment): number {
  return status === "STOPPED" || status === "COMPLETED" ? totalCount : evaluatedCount + errorCount;
}

export function progressOf(study: Study, experiments: Experiment[]): StudyProgress {
  const sum = (count: (experiment: Experiment) => number) => experiments.reduce((all, each) => all + count(each), 0);
  const totalCount = sum((experiment) => experiment.totalCount);
  return {
    study,
    studyId: study.id,
    status: study.status,
    experiments,
    activeCandidateIds: experiments.flatMap(({ status, candidateId }) =>
      status === "RUNNING" ? (candidateId ?? []) : [],
    ),
    totalCount,
    executedCount: sum((experiment) => experiment.executedCount),
    evaluatedCount: sum((experiment) => experiment.evaluatedCount),
    errorCount: sum((experiment) => experiment.errorCount),
    fraction: totalCount === 0 ? 0 : sum(settledCount) / totalCount,
  };
}
