import { Badge, Button, Group, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { useState } from "react";
import { refusalOf } from "../api/errors.ts";
import { mutate, refresh, useRead } from "../api/operations.ts";
import { EditableDatasetDocument, EditDatasetDocument, type EditDatasetInput } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { FormDialog, useCloseDialog } from "../ui/dialog.tsx";
import { textIn } from "../ui/fields.tsx";
import { TextLink } from "../ui/links.tsx";
import { isType } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Problems } from "../ui/states.tsx";
import { ROW_BUTTON } from "../ui/task-button.tsx";
import { CHANGE_COLUMNS } from "./change-columns.tsx";
import { changedFields, usePendingEdits, type PendingEdit, type PendingEdits } from "./pending-edits.ts";

function toInput(edits: PendingEdit[]): Pick<EditDatasetInput, "add" | "change" | "remove"> {
  return {
    add: edits.flatMap(({ before, after }) => (!before && after ? after : [])),
    change: edits.flatMap(({ id, before, after }) => {
      if (!before || !after) return [];
      const fields = changedFields(before, after);
      return { exampleId: id, ...fields, splitsBefore: fields.splits && before.splits };
    }),
    remove: edits.flatMap(({ id, after }) => (after ? [] : id)),
  };
}

/** The example that the server refused as changed meanwhile, from a field such as `change.2.exampleId`. */
function conflictIn(error: unknown, { change, remove }: EditDatasetInput): string | undefined {
  const { code, field } = refusalOf(error);
  const [list, index] = code === "CONFLICT" ? String(field).split(".") : [];
  const ids = { change: change?.map(({ exampleId }) => exampleId), remove };
  return list === "change" || list === "remove" ? ids[list]?.[Number(index)]?.toString() : undefined;
}

/** Warns if someone else has saved a version meanwhile. The server refuses an edit of an example that they changed. */
export default function SaveEditsDialog({
  pending: { datasetId, datasetName, versionId, edits },
}: {
  pending: PendingEdits;
}) {
  const { undo, discard } = usePendingEdits();
  const [description, setDescription] = useState("");
  const [conflictId, setConflictId] = useState<string>();
  const close = useCloseDialog();
  const { data } = useRead({
    query: EditableDatasetDocument,
    variables: { id: datasetId },
    requestPolicy: "network-only",
  });
  const current = isType(data?.node, "Dataset") ? data.node.latestVersion : null;
  const newer = current?.id === versionId ? null : current;

  async function save() {
    const input = { datasetVersionId: current?.id ?? versionId, description: textIn(description), ...toInput(edits) };
    const { editDataset } = await mutate(EditDatasetDocument, { input }).catch((error: unknown) => {
      const id = conflictIn(error, input);
      setConflictId(id);
      refresh();
      throw id
        ? new Error("Someone else has changed or removed the marked example. Undo your edit of it to save the rest.")
        : error;
    });
    notifications.show({ color: "teal", message: `${datasetName} is now at version ${editDataset.version.number}.` });
    discard(datasetId);
  }
  const undoing: Column<PendingEdit> = {
    title: "Actions",
    isTitleHidden: true,
    cell: ({ id }) => (
      <Group gap="xs" wrap="nowrap" justify="flex-end">
        {id === conflictId && <Badge color="red">Conflict</Badge>}
        <Button {...ROW_BUTTON} onClick={() => undo(datasetId, id)}>
          Undo
        </Button>
      </Group>
    ),
  };

  return (
    <FormDialog
      title={`Save the edits to ${datasetName}`}
      size="70rem"
      submitLabel={newer ? `Save on top of version ${newer.number}` : "Save as one version"}
      isDisabled={!current}
      onSubmit={save}
    >
      <Problems messages={[data && !current ? "This dataset has been deleted." : null]} />
      {newer && (
        <>
          <Problems
            isWarning
            messages={[`Version ${newer.number} was saved while you were editing. Your edits are kept.`]}
          />
          <TextLink onClick={close} href={`${paths.dataset(datasetId, "changes")}?base=${versionId}`}>
            See what changed meanwhile
          </TextLink>
        </>
      )}
      <DataTable
        label="Unsaved edits"
        rows={edits}
        columns={[...CHANGE_COLUMNS, undoing]}
        maxHeight={420}
        isHighlighted={({ id }) => id === conflictId}
      />
      <Group align="flex-end">
        <TextInput
          label="What changed"
          flex={1}
          value={description}
          onChange={(event) => setDescription(event.target.value)}
        />
        <Button variant="default" onClick={() => discard(datasetId)}>
          Discard all
        </Button>
      </Group>
    </FormDialog>
  );
}
