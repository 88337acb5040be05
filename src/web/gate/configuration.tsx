import { Text } from "@mantine/core";
import type { SettingFragment } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { labelOf } from "../ui/format.ts";
import { Muted, TextBlock } from "../ui/text.tsx";
import { WordDiff } from "../ui/word-diff.tsx";

/** One side's text, from the lines of a diff that are not the other side's. */
function sideOf(diff: string, otherMark: "+" | "-"): string {
  const lines = diff.split("\n").filter((line) => !line.startsWith(otherMark));
  return lines.map((line) => (line === "@@" ? "…" : line.slice(1))).join("\n");
}

function setting(value: string | null, isChanged: boolean) {
  return value === null ? <Muted>Not set</Muted> : <Text fw={isChanged ? 600 : undefined}>{value}</Text>;
}

export function Configuration({ rows, names }: { rows: SettingFragment[]; names: [string, string] }) {
  const columns: Column<SettingFragment>[] = [
    {
      title: "Setting",
      kind: "label",
      width: "24%",
      cell: ({ field, changed }) => (
        <Muted>
          {field.startsWith("metadata.") ? field : labelOf(field)}
          {changed && " (changed)"}
        </Muted>
      ),
    },
    { title: names[0], kind: "prose", width: "38%", cell: (row) => setting(row.baseline, row.changed) },
    { title: names[1], kind: "prose", cell: (row) => setting(row.comparison, row.changed) },
  ];
  return (
    <>
      <DataTable label="Configuration" rows={rows} columns={columns} isHighlighted={(row) => row.changed} />
      {rows.map(
        ({ field, diff }) =>
          diff && (
            <TextBlock key={field} m="md" mt="xs" label={`Changes to the ${field}`}>
              <WordDiff before={sideOf(diff, "+")} after={sideOf(diff, "-")} />
            </TextBlock>
          ),
      )}
    </>
  );
}
