import { Stack, Text } from "@mantine/core";
import type { Column } from "../ui/data-table.tsx";
import { Excerpt } from "../ui/value.tsx";
import { PART_TITLES } from "./example-parts.tsx";
import { changedFields, PARTS, type ExampleValues, type PendingEdit } from "./pending-edits.ts";

type Change = Pick<PendingEdit, "before" | "after">;

export const kindOf = ({ before, after }: Change) => (!before ? "Added" : !after ? "Removed" : "Changed");

/** What changed, or the reference and the splits of an example that came or went. */
function ChangedParts({ change: { before, after }, values }: { change: Change; values: ExampleValues | null }) {
  if (!values) return null;
  const shown =
    before && after
      ? changedFields(before, after)
      : { output: true, ...(values.splits.length > 0 && { splits: true }) };
  return (
    <Stack gap={4}>
      {[...PARTS, "splits" as const]
        .filter((key) => key in shown)
        .map((key) => (
          <div key={key}>
            <Text size="xs" c="dimmed">
              {PART_TITLES[key]}
            </Text>
            <Excerpt value={key === "splits" ? values.splits.join(", ") || null : values[key]} lines={null} />
          </div>
        ))}
    </Stack>
  );
}

/** For saved differences and unsaved edits alike. */
export const CHANGE_COLUMNS: Column<Change>[] = [
  { title: "Change", kind: "label", cell: kindOf },
  {
    title: "Input",
    kind: "prose",
    cell: ({ before, after }) => <Excerpt value={(after ?? before)?.input} lines={3} />,
  },
  { title: "Before", kind: "prose", cell: (change) => <ChangedParts change={change} values={change.before} /> },
  { title: "After", kind: "prose", cell: (change) => <ChangedParts change={change} values={change.after} /> },
];
