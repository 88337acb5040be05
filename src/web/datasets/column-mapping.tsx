import { NativeSelect, Text } from "@mantine/core";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { fieldOf } from "../ui/json.ts";
import { Section } from "../ui/section.tsx";
import { Excerpt } from "../ui/value.tsx";
import { COLUMN_USES, type Mapping, type Preview } from "./upload.ts";

const SAMPLE_ROWS = 3;

/** A row for each of the file's columns, so that a wide file still fits. */
export function ColumnMapping({
  preview,
  mapping,
  onChange,
}: {
  preview: Preview;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}) {
  function choose(chosen: string, use: string) {
    // There is one id column at most.
    const others = (old: string) => (use === "id" && old === "id" ? "metadata" : old);
    onChange(mapping.map(({ column, use: old }) => ({ column, use: column === chosen ? use : others(old) })));
  }
  const picker: Column<Mapping[number]> = {
    title: "Use as",
    cell: ({ column, use }) => (
      <NativeSelect
        aria-label={`Use of ${column}`}
        size="xs"
        w={150}
        data={COLUMN_USES}
        value={use}
        onChange={(event) => choose(column, event.target.value)}
      />
    ),
  };
  const columns: Column<Mapping[number]>[] = [
    { title: "Column", cell: ({ column }) => <Text fw={500}>{column}</Text> },
    ...(preview.is_shaped ? [] : [picker]),
    ...preview.rows.slice(0, SAMPLE_ROWS).map((row, index): Column<Mapping[number]> => ({
      title: `Row ${index + 1}`,
      kind: "prose",
      cell: ({ column }) => <Excerpt value={fieldOf(row, column)} />,
    })),
  ];
  return (
    <Section
      title="Preview"
      note={preview.is_shaped ? "These rows name their own input, output and metadata" : "Prompts see only the input"}
      isFlush
    >
      <DataTable label="Preview" rows={mapping} columns={columns} />
    </Section>
  );
}
