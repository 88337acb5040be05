import { Button, Group } from "@mantine/core";
import { useState } from "react";
import type { DatasetFragment, ListedExampleFragment } from "../generated/graphql.ts";
import { DetailDrawer } from "../ui/dialog.tsx";
import { Problems } from "../ui/states.tsx";
import { ChangeEditor, ExampleEditor } from "./example-editor.tsx";
import { ExampleParts } from "./example-parts.tsx";
import { addition, PARTS, usePendingEdits, valuesOf, type ExampleValues } from "./pending-edits.ts";

interface DrawerProps {
  dataset: DatasetFragment;
  onClose: () => void;
}

export function ExampleDrawer({
  dataset,
  example,
  isEditable,
  onClose,
}: DrawerProps & { example: ListedExampleFragment; isEditable: boolean }) {
  const pending = usePendingEdits();
  const [isEditing, setEditing] = useState(false);
  const edit = isEditable ? pending.find(dataset.id, example) : undefined;
  const before = valuesOf(example);
  const shown = edit?.after ?? before;
  function keep(after: ExampleValues | null) {
    pending.keep(dataset, { id: example.id, before, after });
    onClose();
  }
  return (
    <DetailDrawer title="Example" onClose={onClose}>
      {isEditing ? (
        <ChangeEditor dataset={dataset} example={example} onKept={onClose} onCancel={() => setEditing(false)} />
      ) : (
        <>
          {isEditable && (
            <Group gap="xs">
              <Button size="xs" variant="default" onClick={() => setEditing(true)}>
                Edit
              </Button>
              <Button size="xs" variant="default" onClick={() => keep(edit ? before : null)}>
                {edit ? "Undo" : "Remove"}
              </Button>
            </Group>
          )}
          <Problems isWarning messages={[edit && `${edit.after ? "This change" : "Its removal"} is not saved yet.`]} />
          <ExampleParts
            example={{ ...example, revision: shown, splits: shown.splits }}
            parts={[...PARTS, "splits", "externalId"]}
          />
        </>
      )}
    </DetailDrawer>
  );
}

export function NewExampleDrawer({ dataset, onClose }: DrawerProps) {
  const pending = usePendingEdits();
  function keep(values: ExampleValues) {
    pending.keep(dataset, addition(values));
    onClose();
  }
  const initial = { input: {}, output: {}, metadata: {}, splits: [] };
  return (
    <DetailDrawer title="New example" onClose={onClose}>
      <ExampleEditor dataset={dataset} initial={initial} onKeep={keep} onCancel={onClose} />
    </DetailDrawer>
  );
}
