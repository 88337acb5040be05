import { Group, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { mutate } from "../api/operations.ts";
import {
  AddCandidateDocument,
  RemoveCandidateDocument,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { ROW_BUTTON, TaskButton } from "../ui/task-button.tsx";
import { copyOf, copySelection } from "./copies.ts";

export function RemoveCandidateButton({ study, candidate }: { study: StudyFragment; candidate: CandidateFragment }) {
  async function undo() {
    const input = { ...copyOf(candidate, study.id, candidate.datasetVersion.id), metadata: candidate.metadata };
    const { addCandidate } = await mutate(AddCandidateDocument, { input });
    notifications.hide(candidate.id);
    // Removing a study's last candidate also clears its choice of examples, so that is restored too.
    if (addCandidate.candidate.study.overview.candidateCount === 1) await copySelection(study, study.id);
  }
  async function remove() {
    await mutate(RemoveCandidateDocument, { id: candidate.id });
    const message = (
      <Group justify="space-between" wrap="nowrap">
        <Text style={{ overflowWrap: "anywhere" }}>{candidate.name} was removed.</Text>
        <TaskButton {...ROW_BUTTON} flex="none" task={undo}>
          Undo
        </TaskButton>
      </Group>
    );
    notifications.show({ id: candidate.id, message, autoClose: 20_000 });
  }
  return (
    <TaskButton {...ROW_BUTTON} task={remove}>
      Remove
    </TaskButton>
  );
}
