import { messageOf } from "../api/errors.ts";
import { mutate } from "../api/operations.ts";
import {
  AddCandidateDocument,
  CreateStudyDocument,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { paths } from "../ui/paths.ts";
import { TaskButton } from "../ui/task-button.tsx";
import { announceFailure } from "../ui/use-task.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";
import { copyOf, copySelection } from "./copies.ts";

/** A started study's candidates are fixed, so the way to add one more is a new draft with the same ones. */
export function CopyStudyButton({ study, candidates }: { study: StudyFragment; candidates: CandidateFragment[] }) {
  const navigate = useNavigateAfterSave();
  async function copy(versionId: string) {
    const input = { projectId: study.project.id, name: `${study.name} copy`, objective: study.objective };
    const { id } = (await mutate(CreateStudyDocument, { input })).createStudy.study;
    // One at a time keeps their order. One whose assets are no longer eligible is left out, and named.
    for (const candidate of candidates) {
      await mutate(AddCandidateDocument, { input: copyOf(candidate, id, versionId) }).catch((error: unknown) =>
        announceFailure(`${candidate.name} was left out. ${messageOf(error)}`),
      );
    }
    await copySelection(study, id).catch((error: unknown) =>
      announceFailure(`The copy runs on every example. ${messageOf(error)}`),
    );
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
