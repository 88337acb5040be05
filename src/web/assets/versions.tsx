import { Group, Text } from "@mantine/core";
import { mutate } from "../api/operations.ts";
import {
  ActivateVersionDocument,
  ArchiveVersionDocument,
  DeleteAssetVersionDocument,
  FreezeVersionDocument,
  type VersionFragment,
} from "../generated/graphql.ts";
import { DeleteButton } from "../manage/delete-button.tsx";
import { Needs } from "../shell/session.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { LineageButton, NameLink } from "../ui/links.tsx";
import { Section } from "../ui/section.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { ROW_BUTTON, TaskButton } from "../ui/task-button.tsx";
import { TimeAndAuthor } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";

/** The version that the URL names, else the current one. */
export function useChosenVersion<Row extends VersionFragment>(versions: Row[], currentId: string): Row | undefined {
  const [params] = useUrlState();
  return (
    versions.find(({ id }) => id === params.get("version")) ??
    versions.find(({ id }) => id === currentId) ??
    versions[0]
  );
}

/** The steps that make a version eligible for candidates. */
export function PromoteButtons({
  version: { id, status },
  canFreeze,
  size = ROW_BUTTON.size,
}: {
  version: VersionFragment;
  canFreeze?: boolean;
  size?: string;
}) {
  return (
    <Needs role="EDITOR">
      {canFreeze && status === "DRAFT" && (
        <TaskButton {...ROW_BUTTON} size={size} task={() => mutate(FreezeVersionDocument, { id })}>
          Freeze
        </TaskButton>
      )}
      {(status === "DRAFT" || status === "FROZEN") && (
        <TaskButton
          {...ROW_BUTTON}
          size={size}
          variant={status === "DRAFT" ? "filled" : "default"}
          task={() => mutate(ActivateVersionDocument, { id })}
        >
          Activate
        </TaskButton>
      )}
    </Needs>
  );
}

function ArchiveButton({ version: { id, number, status } }: { version: VersionFragment }) {
  if (status === "ARCHIVED") return null;
  return (
    <Needs role="EDITOR">
      <DialogButton label="Archive" {...ROW_BUTTON}>
        <FormDialog
          title={`Archive version ${number}?`}
          size="md"
          submitLabel="Archive"
          isDestructive
          onSubmit={() => mutate(ArchiveVersionDocument, { id })}
        >
          <Text>New candidates can no longer use it, and this cannot be undone. Nothing is deleted.</Text>
        </FormDialog>
      </DialogButton>
    </Needs>
  );
}

interface VersionsProps<Row> {
  versions: Row[];
  /** The page that shows one version's content. */
  path: string;
  chosen?: Row;
  columns: Column<Row>[];
  canFreeze?: boolean;
}

export function Versions<Row extends VersionFragment>({
  versions,
  path,
  chosen,
  columns,
  canFreeze,
}: VersionsProps<Row>) {
  const all: Column<Row>[] = [
    {
      title: "Version",
      cell: ({ id, number }) => <NameLink href={`${path}?version=${id}`}>Version {number}</NameLink>,
    },
    { title: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
    ...columns,
    { title: "Created", cell: ({ createdAt, createdBy }) => <TimeAndAuthor at={createdAt} by={createdBy} /> },
    {
      title: "Actions",
      isTitleHidden: true,
      cell: (version) => (
        <Group gap={6} justify="flex-end" wrap="nowrap">
          <PromoteButtons version={version} canFreeze={canFreeze} />
          <ArchiveButton version={version} />
          {versions.length > 1 && (
            <DeleteButton
              target={{ id: version.id, name: `version ${version.number}`, document: DeleteAssetVersionDocument }}
              {...ROW_BUTTON}
            />
          )}
          <LineageButton id={version.id} {...ROW_BUTTON} />
        </Group>
      ),
    },
  ];
  return (
    <Section title="Versions" note={`Candidates can use the ${canFreeze ? "frozen and " : ""}active ones`} isFlush>
      <DataTable
        label="Versions"
        rows={versions}
        columns={all}
        isHighlighted={(version) => versions.length > 1 && version === chosen}
      />
    </Section>
  );
}
