import { useLocation } from "wouter";
import { messageOf } from "../api/errors.ts";
import { mutate } from "../api/operations.ts";
import {
  AddCandidateDocument,
  CreateStudyDocument,
  SelectStudyExamplesDocument,
  type AddCandidateInput,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { byParameter } from "../models/parameters.ts";
import { paths } from "../ui/paths.ts";
import { TaskButton } from "../ui/task-button.tsx";
import { announceFailure } from "../ui/use-task.ts";

/** Without its metadata: a branch and commit would pass the copy off as that commit's result, and so as a baseline. */
function copyOf(candidate: CandidateFragment, studyId: string, datasetVersionId: string): AddCandidateInput {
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

/** A started study's candidates are fixed, so the way to add one more is a new draft with the same ones. */
export function CopyStudyButton({ study, candidates }: { study: StudyFragment; candidates: CandidateFragment[] }) {
  const [, navigate] = useLocation();
  async function copy(versionId: string) {
    const input = { projectId: study.project.id, name: `${study.name} copy`, objective: study.objective };
    const { id } = (await mutate(CreateStudyDocument, { input })).createStudy.study;
    // One at a time keeps their order. One whose assets are no longer eligible is left out, and named.
    for (const candidate of candidates) {
      await mutate(AddCandidateDocument, { input: copyOf(candidate, id, versionId) }).catch((error: unknown) =>
        announceFailure(`${candidate.name} was left out. ${messageOf(error)}`),
      );
    }
    if (study.selection) {
      const { splits, filterCondition, limit } = study.selection;
      const input = { studyId: id, selection: { splits, filterCondition, limit } };
      await mutate(SelectStudyExamplesDocument, { input }).catch((error: unknown) =>
        announceFailure(`The copy runs on every example. ${messageOf(error)}`),
      );
    }
    navigate(paths.study(id, "candidates"));
  }
  if (!study.datasetVersion) return null;
  const {
    id: ownId,
    dataset: { latestVersion },
  } = study.datasetVersion;
  return (
    <>
      <TaskButton size="xs" task={() => copy(ownId)}>
        Copy to a new study
      </TaskButton>
      {latestVersion.id !== ownId && (
        <TaskButton size="xs" task={() => copy(latestVersion.id)}>
          Copy onto version {latestVersion.number} of the dataset
        </TaskButton>
      )}
    </>
  );
}
