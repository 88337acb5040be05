import { Button, Group, Stack, TagsInput, Textarea } from "@mantine/core";
import { useState } from "react";
import { messageOf } from "../api/errors.ts";
import type { EditableDatasetFragment, ListedExampleFragment } from "../generated/graphql.ts";
import { Subsection } from "../ui/facts.tsx";
import { jsonIn, MONOSPACE } from "../ui/fields.tsx";
import { fieldsOf, isBlank, toText } from "../ui/json.ts";
import { Problems } from "../ui/states.tsx";
import { isImage, Value } from "../ui/value.tsx";
import { PART_TITLES } from "./example-parts.tsx";
import { ImageButton } from "./image-button.tsx";
import { PARTS, usePendingEdits, valuesOf, type ExampleValues } from "./pending-edits.ts";

type PartName = (typeof PARTS)[number];

/** One box of the form. Text stays text and any other value is typed as JSON, so no value changes its type unasked. */
interface Box {
  part: PartName;
  /** Null where the box holds the whole part. */
  field: string | null;
  value: unknown;
  /** Null until the user types. */
  typed: string | null;
}

/** A box for each field that the example or its dataset has, or else one for the whole part. */
function boxesOf(part: PartName, whole: unknown, columns: string[]): Box[] {
  const own = new Map(fieldsOf(whole));
  const fields = own.size > 0 || isBlank(whole) ? [...new Set([...own.keys(), ...columns])] : [];
  if (fields.length === 0) return [{ part, field: null, value: whole, typed: null }];
  return fields.map((field) => ({ part, field, value: own.get(field), typed: null }));
}

const isJson = ({ value }: Box) => value !== undefined && typeof value !== "string";
const titleOf = ({ part, field }: Box) => field ?? PART_TITLES[part];
const textOf = ({ typed, value }: Box) => typed ?? toText(value, 2);
const takesImage = (box: Box) => box.part === "input" && !isJson(box) && (textOf(box) === "" || isImage(textOf(box)));

function valueIn(box: Box): unknown {
  if (box.typed === null) return box.value;
  return isJson(box) ? jsonIn(box.typed, titleOf(box)) : box.typed;
}

function partIn(boxes: Box[]): unknown {
  if (boxes[0]?.field === null) return valueIn(boxes[0]) ?? {};
  return Object.fromEntries(boxes.map((box) => [box.field, valueIn(box)]).filter(([, value]) => value !== undefined));
}

interface EditorProps {
  dataset: EditableDatasetFragment;
  initial: ExampleValues;
  /** Without it, every part and the splits. */
  only?: PartName;
  onKeep: (values: ExampleValues) => void;
  onCancel: () => void;
}

export function ExampleEditor({ dataset: { latestVersion }, initial, only, onKeep, onCancel }: EditorProps) {
  const parts = only ? [only] : PARTS;
  const [boxes, setBoxes] = useState(() =>
    parts.flatMap((part) => boxesOf(part, initial[part], latestVersion.columns[part])),
  );
  const [splits, setSplits] = useState(initial.splits);
  const [failure, setFailure] = useState<string>();
  const boxesIn = (part: PartName) => boxes.filter((box) => box.part === part);
  const type = (box: Box, typed: string) => setBoxes(boxes.map((each) => (each === box ? { ...box, typed } : each)));

  function keep() {
    try {
      const edited = Object.fromEntries(parts.map((part) => [part, partIn(boxesIn(part))]));
      onKeep({ ...initial, ...edited, splits: splits.toSorted() });
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  return (
    <Stack gap="sm">
      {parts.map((part) => (
        <Subsection key={part} title={PART_TITLES[part]}>
          <Stack gap={6}>
            {boxesIn(part).map((box) => (
              <Stack key={box.field} gap={2}>
                {isImage(textOf(box)) ? (
                  <Value value={{ [titleOf(box)]: textOf(box) }} />
                ) : (
                  <Textarea
                    label={box.field}
                    aria-label={titleOf(box)}
                    description={isJson(box) && "JSON"}
                    styles={isJson(box) ? MONOSPACE : undefined}
                    autosize
                    maxRows={12}
                    value={textOf(box)}
                    onChange={(event) => type(box, event.target.value)}
                  />
                )}
                {takesImage(box) && <ImageButton field={titleOf(box)} onChoose={(url) => type(box, url)} />}
              </Stack>
            ))}
          </Stack>
        </Subsection>
      ))}
      {!only && <TagsInput label="Splits" data={latestVersion.splits} value={splits} onChange={setSplits} />}
      <Problems messages={[failure]} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
        <Button onClick={keep}>Keep this edit</Button>
      </Group>
    </Stack>
  );
}

interface ChangeEditorProps extends Omit<EditorProps, "initial" | "onKeep"> {
  example: ListedExampleFragment;
  onKept: () => void;
}

/** The boxes are filled once, so the edit is of the example as it was then, even if it is read again meanwhile. */
export function ChangeEditor({ example, onKept, ...editor }: ChangeEditorProps) {
  const pending = usePendingEdits();
  const [start] = useState(() => {
    const kept = pending.find(editor.dataset.id, example);
    const before = kept?.before ?? valuesOf(example);
    return { id: example.id, before, after: kept?.after ?? before };
  });
  function keep(after: ExampleValues) {
    pending.keep(editor.dataset, { ...start, after });
    onKept();
  }
  return <ExampleEditor {...editor} initial={start.after} onKeep={keep} />;
}
