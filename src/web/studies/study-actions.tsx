import { Checkbox, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconPlayerPlay } from "@tabler/icons-react";
import { mutate } from "../api/operations.ts";
import {
  ArchiveStudyDocument,
  CancelStudyDocument,
  ResumeStudyDocument,
  type StudyFragment,
} from "../generated/graphql.ts";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { formatCost } from "../ui/format.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";
import { Problems } from "../ui/states.tsx";
import { StartDialog } from "./start-dialog.tsx";

function ResumeDialog({ study }: { study: StudyFragment }) {
  const form = useForm<{ retryFailed: boolean; budget: NumberField }>({
    initialValues: { retryFailed: true, budget: study.options?.maxCostUsd ?? "" },
  });
  const { retryFailed, budget } = form.values;
  const resume = () =>
    mutate(ResumeStudyDocument, { input: { id: study.id, retryFailed, maxCostUsd: numberIn(budget) } });
  return (
    <FormDialog title="Resume the study" size="md" submitLabel="Resume" onSubmit={resume}>
      <Problems isWarning messages={[study.status === "COMPLETED" ? null : study.endReason]} />
      <Text>Only what is missing will run. No successful call is paid for twice.</Text>
      <Checkbox label="Retry failed calls and scores" {...form.getInputProps("retryFailed", { type: "checkbox" })} />
      <NumberInput
        label="Budget in US dollars"
        placeholder={typeof study.options?.maxCostUsd === "number" ? "As before" : "No cap"}
        description={`For the whole study. Spent so far: ${formatCost(study.progress.costUsd)}.`}
        min={0}
        {...form.getInputProps("budget")}
      />
    </FormDialog>
  );
}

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
