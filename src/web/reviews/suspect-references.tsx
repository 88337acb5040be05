import { useRead } from "../api/operations.ts";
import { CorrectReferenceDialog } from "../datasets/run-edits.tsx";
import { SuspectReferencesDocument } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { DataTable } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Section } from "../ui/section.tsx";
import { ROW_BUTTON } from "../ui/task-button.tsx";
import { Share } from "../ui/text.tsx";
import { Excerpt } from "../ui/value.tsx";

/** Shows nothing where there are none. */
export function SuspectReferences({ experimentIds, metricName }: { experimentIds: string[]; metricName?: string }) {
  const read = useRead({
    query: SuspectReferencesDocument,
    variables: { experimentIds, metricName },
    pause: experimentIds.length < 2,
  });
  const suspects = read.data?.suspectReferences ?? [];
  if (suspects.length === 0) return null;
  return (
    <Section title="Suspect references" note="Most candidates give the same answer, and it is scored as wrong." isFlush>
      <DataTable
        label="Suspect references"
        rows={suspects}
        maxHeight={420}
        columns={[
          { title: "Input", kind: "prose", cell: ({ example }) => <Excerpt value={example.revision.input} /> },
          { title: "Reference", kind: "prose", cell: ({ example }) => <Excerpt value={example.revision.output} /> },
          { title: "Their answer", kind: "prose", cell: ({ answer }) => <Excerpt value={answer} /> },
          {
            title: "Agreeing",
            kind: "number",
            cell: ({ agreeingCount }) => <Share part={agreeingCount} whole={experimentIds.length} />,
          },
          {
            title: "Actions",
            isTitleHidden: true,
            kind: "number",
            cell: ({ example, answer }) => (
              <Needs role="EDITOR">
                <DialogButton label="Correct it" {...ROW_BUTTON}>
                  <CorrectReferenceDialog exampleId={example.id} answer={answer} />
                </DialogButton>
              </Needs>
            ),
          },
        ]}
      />
    </Section>
  );
}
