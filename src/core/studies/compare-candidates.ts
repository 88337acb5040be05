import { AssayError } from "../../base/errors.ts";
import { requireOneDataset } from "../comparison/compared.ts";
import type { Context } from "../context.ts";
import { readCandidateExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { readCandidates, type Candidate } from "./read-studies.ts";

/** Two candidates that can be compared, with their experiments. */
export interface CandidatePair {
  baseline: Candidate;
  comparison: Candidate;
  experiments: [Experiment, Experiment];
}

export interface CandidateIds {
  baselineCandidateId: string;
  comparisonCandidateId: string;
}

function requireFinished(candidate: Candidate, experiment: Experiment | null | undefined, field: string): Experiment {
  if (experiment?.status === "COMPLETED" || experiment?.status === "STOPPED") return experiment;
  const state = experiment ? `is ${experiment.status}` : "has not run";
  const fix = experiment ? "Let the study finish, or resume it." : "Start the study first.";
  throw new AssayError("CONFLICT", `"${candidate.name}" ${state}, so it cannot be compared yet. ${fix}`, field);
}

export async function requireCandidatePair(ctx: Context, ids: CandidateIds): Promise<CandidatePair> {
  const read = (field: keyof CandidateIds) => requireById(ctx, "Candidate", readCandidates, ids[field], field);
  const baseline = await read("baselineCandidateId");
  const comparison = await read("comparisonCandidateId");
  if (baseline.id === comparison.id) {
    throw new AssayError("BAD_INPUT", "Pick two different candidates.", "comparisonCandidateId");
  }
  const [before, after] = await readCandidateExperiments(ctx, [baseline.id, comparison.id]);
  const experiments: CandidatePair["experiments"] = [
    requireFinished(baseline, before, "baselineCandidateId"),
    requireFinished(comparison, after, "comparisonCandidateId"),
  ];
  requireOneDataset(...experiments, "comparisonCandidateId");
  return { baseline, comparison, experiments };
}
