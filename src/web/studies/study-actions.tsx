import { Text } from "@mantine/core";
import { IconPlayerPlay } from "@tabler/icons-react";
import { mutate } from "../api/operations.ts";
import { ArchiveStudyDocument, CancelStudyDocument, type StudyFragment } from "../generated/graphql.ts";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { ResumeDialog } from "./resume-dialog.tsx";
import { StartDialog } from "./start-dialog.tsx";

export function StudyActions({ study }: { study: StudyFragment }) {
  const { id, status } = study;
  if (status === "ARCHIVED") return null;
  if (status === "RUNNING") {
    return (
      <DialogButton key="cancel" label="Cancel study" variant="default">
        <FormDialog
          title="Cancel the study?"
          size="md"
          submitLabel="Cancel study"
          isDestructive
          onSubmit={() => mutate(CancelStudyDocument, { id })}
        >
          <Text>No more calls will be made. The results so far are kept, and you can resume later.</Text>
        </FormDialog>
      </DialogButton>
    );
  }
  return (
    <>
      <DialogButton label="Archive" variant="default">
        <FormDialog
          title="Archive the study?"
          size="md"
          submitLabel="Archive"
          onSubmit={() => mutate(ArchiveStudyDocument, { id })}
        >
          <Text>It leaves the list of studies and can no longer be run. Its results stay readable.</Text>
        </FormDialog>
      </DialogButton>
      {status === "DRAFT" ? (
        <DialogButton
          key="start"
          label="Start study"
          leftSection={<IconPlayerPlay size={16} />}
          disabled={study.overview.candidateCount === 0}
        >
          <StartDialog studyId={id} defaults={study.startDefaults} />
        </DialogButton>
      ) : (
        <DialogButton key="resume" label="Resume" variant={status === "COMPLETED" ? "default" : "filled"}>
          <ResumeDialog study={study} />
        </DialogButton>
      )}
    </>
  );
}
