import { Group, Switch, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import type { ValidationFragment } from "../generated/graphql.ts";
import { DeleteButton, type DeleteDocument } from "../manage/delete-button.tsx";
import { Needs, useHasRole, useSession } from "../shell/session.tsx";
import type { Column } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { ROW_BUTTON, TaskButton } from "../ui/task-button.tsx";
import { useTask } from "../ui/use-task.ts";
import type { Endpoint } from "./endpoint-values.ts";

interface Actions<Row> {
  setEnabled: (row: Row, enabled: boolean) => Promise<unknown>;
  test: (row: Row) => Promise<ValidationFragment>;
  editor: (row: Row) => ReactNode;
  /** The dialog that makes a new one from this one. */
  copier?: (row: Row) => ReactNode;
  deletion: DeleteDocument;
}

/** A key that is bound to a project cannot change what the organization shares. */
function useMayChange({ project }: Endpoint): boolean {
  const isBound = useSession().viewer.project !== null;
  return useHasRole("ADMIN") && (project !== null || !isBound);
}

function EnabledSwitch<Row extends Endpoint>({ row, setEnabled }: Actions<Row> & { row: Row }) {
  const [isPending, run] = useTask();
  const mayChange = useMayChange(row);
  return (
    <Switch
      size="xs"
      aria-label={`Enable ${row.label}`}
      aria-busy={isPending}
      checked={row.enabled}
      disabled={!mayChange}
      onChange={() => run(() => setEnabled(row, !row.enabled))}
    />
  );
}

function RowActions<Row extends Endpoint>({ row, test, editor, copier, deletion }: Actions<Row> & { row: Row }) {
  async function announceTest() {
    const { isValid, problem } = await test(row);
    if (!isValid) throw new Error(`${row.label}: ${problem}`);
    notifications.show({ color: "teal", message: `${row.label} passed its test.` });
  }
  const mayChange = useMayChange(row);
  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {copier && (
        <Needs role="EDITOR">
          <DialogButton label="Duplicate" {...ROW_BUTTON}>
            {copier(row)}
          </DialogButton>
        </Needs>
      )}
      {mayChange && (
        <>
          <TaskButton {...ROW_BUTTON} task={announceTest}>
            Test
          </TaskButton>
          <DialogButton label="Edit" {...ROW_BUTTON}>
            {editor(row)}
          </DialogButton>
          <DeleteButton target={{ id: row.id, name: row.label, document: deletion }} {...ROW_BUTTON} />
        </>
      )}
    </Group>
  );
}

/** The columns that both kinds of endpoint have, around those of one kind. */
export function endpointColumns<Row extends Endpoint>(particular: Column<Row>[], actions: Actions<Row>): Column<Row>[] {
  return [
    { title: "Name", cell: (row) => <Text fw={500}>{row.label}</Text> },
    ...particular,
    {
      title: "URL and secret",
      kind: "prose",
      cell: (row) => (
        <>
          {row.baseUrl}
          <Text size="xs" c="dimmed">
            {row.secretRef ?? "No key"}
          </Text>
        </>
      ),
    },
    { title: "Scope", cell: (row) => row.project?.name ?? "Every project" },
    { title: "Enabled", cell: (row) => <EnabledSwitch row={row} {...actions} /> },
    { title: "Actions", isTitleHidden: true, cell: (row) => <RowActions row={row} {...actions} /> },
  ];
}
