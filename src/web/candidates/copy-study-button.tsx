import { useLocation } from "wouter";
import { messageOf, mutate } from "../api/operations.ts";
import {
  AddCandidateDocument,
  CreateStudyDocument,
  type AddCandidateInput,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { byParameter } from "../models/parameters.ts";
import { paths } from "../ui/paths.ts";
import { TaskButton } from "../ui/task-button.tsx";
import { announceFailure } from "../ui/use-task.ts";

/** Without its metadata: a branch and commit would pass the copy off as that commit's result, and so as a baseline. */
function copyOf(candidate: CandidateFragment, studyId: string): AddCandidateInput {
  const { name, parameters } = candidate;
  return {
    studyId,
    name,
    promptVersionId: candidate.promptVersion.id,
    modelVersionId: candidate.modelVersion.id,
    datasetVersionId: candidate.datasetVersion.id,
    runtimeId: candidate.runtime?.id,
    evaluationProviderIds: candidate.evaluationProviders.map(({ id }) => id),
    parameters: { ...byParameter((parameter) => parameters[parameter]), extra: parameters.extra },
  };
}

/** A started study's candidates are fixed, so the way to add one more is a new draft with the same ones. */
export function CopyStudyButton({ study, candidates }: { study: StudyFragment; candidates: CandidateFragment[] }) {
  const [, navigate] = useLocation();
  async function copy() {
    const input = { projectId: study.project.id, name: `${study.name} copy`, objective: study.objective };
    const { id } = (await mutate(CreateStudyDocument, { input })).createStudy.study;
    // One at a time keeps their order. One whose assets are no longer eligible is left out, and named.
    for (const candidate of candidates) {
      await mutate(AddCandidateDocument, { input: copyOf(candidate, id) }).catch((error: unknown) =>
        announceFailure(`${candidate.name} was left out. ${messageOf(error)}`),
      );
    }
    navigate(paths.study(id, "candidates"));
  }
  return (
    <TaskButton size="xs" task={copy}>
      Copy to a new study
    </TaskButton>
  );
}
