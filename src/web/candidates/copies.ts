import { mutate } from "../api/operations.ts";
import {
  SelectStudyExamplesDocument,
  type AddCandidateInput,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { byParameter } from "../models/parameters.ts";

/** Leaves out the metadata: with its branch and commit, a gate could pick the copy as that commit's baseline. */
export function copyOf(candidate: CandidateFragment, studyId: string, datasetVersionId: string): AddCandidateInput {
  const { name, parameters } = candidate;
  return {
    studyId,
    name,
    promptVersionId: candidate.promptVersion.id,
    modelVersionId: candidate.modelVersion.id,
    datasetVersionId,
    runtimeId: candidate.runtime?.id,
    evaluationProviderIds: candidate.evaluationProviders.map(({ id }) => id),
    parameters: { ...byParameter((parameter) => parameters[parameter]), extra: parameters.extra },
  };
}

export async function copySelection({ selection }: StudyFragment, studyId: string): Promise<void> {
  if (!selection) return;
  const { splits, filterCondition, limit } = selection;
  await mutate(SelectStudyExamplesDocument, { input: { studyId, selection: { splits, filterCondition, limit } } });
}
