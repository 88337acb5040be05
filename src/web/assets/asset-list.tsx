import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { VersionFragment } from "../generated/graphql.ts";
import type { Column } from "../ui/data-table.tsx";
import { NameLink } from "../ui/links.tsx";
import { Loaded } from "../ui/loaded.tsx";
import type { ConnectionPage } from "../ui/paged-table.tsx";
import { SearchableTable } from "../ui/searchable-table.tsx";
import { Section } from "../ui/section.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";

interface Asset {
  id: string;
  name: string;
  latestVersion: VersionFragment;
}

interface AssetListProps<Row> {
  label: string;
  /** The path that the assets' pages are under. */
  path: string;
  read: { data?: { page: ConnectionPage<Row> & { totalCount: number } }; error?: unknown; isCurrent: boolean };
  /** What is particular to this kind of asset. */
  columns: Column<Row>[];
  empty: ReactNode;
}

/** Datasets, prompts or models, each with its current version. */
export function AssetList<Row extends Asset>({ label, path, read, columns, empty }: AssetListProps<Row>) {
  const all: Column<Row>[] = [
    { title: "Name", kind: "prose", cell: ({ id, name }) => <NameLink href={`${path}/${id}`}>{name}</NameLink> },
    {
      title: "Current version",
      cell: ({ latestVersion }) => (
        <Group gap="xs" wrap="nowrap">
          v{latestVersion.number}
          <StatusBadge status={latestVersion.status} />
        </Group>
      ),
    },
    ...columns,
    { title: "Last change", kind: "number", cell: ({ latestVersion }) => <Time value={latestVersion.createdAt} /> },
  ];
  return (
    <Section isFlush>
      <Loaded read={read}>
        {({ page }) => (
          <SearchableTable page={page} isCurrent={read.isCurrent} label={label} columns={all} empty={empty} />
        )}
      </Loaded>
    </Section>
  );
}
