import type { Experiment } from "../experiments/read-experiments.ts";

/**
 * Whether its own scores decided when it ended: it was dropped, or it was the last one left. Ordinary intervals and
 * p-values assume a sample size that was fixed beforehand, so they are null for such an experiment.
 */
export function wasStoppedEarly({ studyId, jobStatus, executedCount, totalCount }: Experiment): boolean {
  return jobStatus === "STOPPED" || (studyId !== null && jobStatus === "COMPLETED" && executedCount < totalCount);
}
