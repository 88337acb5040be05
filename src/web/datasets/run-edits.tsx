/** Dataset edits that start from a run: correcting its example's reference, or adding it to a dataset. */
import { Button, Group, Paper, Select, Stack } from "@mantine/core";
import { useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import {
  CurrentExampleDocument,
  EditableDatasetsDocument,
  type CurrentExampleFragment,
  type ExampleFragment,
} from "../generated/graphql.ts";
import { Dialog, useCloseDialog } from "../ui/dialog.tsx";
import { namedOptions } from "../ui/format.ts";
import { fieldsOf } from "../ui/json.ts";
import { Loaded, LoadedNode } from "../ui/loaded.tsx";
import { Problems } from "../ui/states.tsx";
import { Muted, TextBlock } from "../ui/text.tsx";
import { ChangeEditor, ExampleEditor } from "./example-editor.tsx";
import { addition, usePendingEdits } from "./pending-edits.ts";

const FORMS = { correct: "Correct this reference", add: "Add to a dataset" };
const KEPT = "Kept with your unsaved edits.";
type FormName = keyof typeof FORMS;

interface EditFormProps {
  found: CurrentExampleFragment;
  onDone: (note?: string) => void;
}

/** The run may be of an older version, so this edits the example as the current one has it. */
function CorrectReference({ found: { id, current, dataset }, onDone }: EditFormProps) {
  if (!current) return <Problems messages={["The dataset's current version no longer has this example."]} />;
  return (
    <>
      <Problems
        isWarning
        messages={[current.id === id ? null : "The example has changed since this run. This is how it is now."]}
      />
      <ChangeEditor dataset={dataset} example={current} only="output" onKept={() => onDone(KEPT)} onCancel={onDone} />
    </>
  );
}

/** The run's output is offered as the reference, under the name that the chosen dataset gives it. */
function AddToDataset({
  found,
  example,
  output,
  onDone,
}: EditFormProps & { example: ExampleFragment; output: unknown }) {
  const pending = usePendingEdits();
  const [chosenId, choose] = useState<string | null>(null);
  const read = useRead({ query: EditableDatasetsDocument, variables: { projectId: found.dataset.project.id } });
  const datasets = read.data ? nodesOf(read.data.datasets) : [];
  const dataset = datasets.find(({ id }) => id === chosenId);
  const [column] = dataset?.latestVersion.columns.output ?? [];
  const reference = column && output !== null && fieldsOf(output).length === 0 ? { [column]: output } : (output ?? {});
  const { input, metadata } = example.revision;
  return (
    <Loaded read={read}>
      {() => (
        <>
          <Select label="Dataset" searchable data={namedOptions(datasets)} value={chosenId} onChange={choose} />
          {dataset && (
            <ExampleEditor
              key={dataset.id}
              dataset={dataset}
              initial={{ input, output: reference, metadata, splits: [] }}
              onCancel={onDone}
              onKeep={(values) => {
                pending.keep(dataset, addition(values));
                onDone(KEPT);
              }}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

/** `answer` is what the candidates gave instead of the reference. */
export function CorrectReferenceDialog({ exampleId, answer }: { exampleId: string; answer: string }) {
  const read = useRead({ query: CurrentExampleDocument, variables: { id: exampleId }, requestPolicy: "network-only" });
  const close = useCloseDialog();
  return (
    <Dialog title={FORMS.correct}>
      <Stack gap="sm">
        <TextBlock label="Their answer">{answer}</TextBlock>
        <LoadedNode read={read} type="DatasetExample">
          {(found) => <CorrectReference found={found} onDone={close} />}
        </LoadedNode>
      </Stack>
    </Dialog>
  );
}

export function RunEdits({ example, output }: { example: ExampleFragment; output: unknown }) {
  const [{ form, note }, show] = useState<{ form?: FormName; note?: string }>({});
  const read = useRead({
    query: CurrentExampleDocument,
    variables: { id: example.id },
    pause: !form,
    requestPolicy: "network-only",
  });
  const onDone = (done?: string) => show({ note: done });
  return (
    <>
      <Group gap="xs">
        {(Object.keys(FORMS) as FormName[]).map((name) => (
          <Button key={name} size="xs" variant="default" onClick={() => show({ form: name })}>
            {FORMS[name]}
          </Button>
        ))}
        <span role="status">
          <Muted>{note}</Muted>
        </span>
      </Group>
      {form && (
        <Paper withBorder p="sm">
          <Stack gap="sm">
            <LoadedNode read={read} type="DatasetExample">
              {(found) =>
                form === "correct" ? (
                  <CorrectReference found={found} onDone={onDone} />
                ) : (
                  <AddToDataset found={found} example={example} output={output} onDone={onDone} />
                )
              }
            </LoadedNode>
          </Stack>
        </Paper>
      )}
    </>
  );
}
