import { Badge, Group, Text, TextInput } from "@mantine/core";
import { IconKey } from "@tabler/icons-react";
import { useState } from "react";
import { mutate, useRead } from "../api/operations.ts";
import {
  ApiKeysDocument,
  CreateProjectDocument,
  RevokeApiKeyDocument,
  type ApiKeyFragment,
} from "../generated/graphql.ts";
import { useSession } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import type { Column } from "../ui/data-table.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { labelOf } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { LoadedTable } from "../ui/paged-table.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { ROW_BUTTON } from "../ui/task-button.tsx";
import { Time } from "../ui/time.tsx";
import { useCursor } from "../ui/url-state.ts";
import { KeyDialog } from "./key-dialog.tsx";

function RevokeButton({ apiKey: { id, name } }: { apiKey: ApiKeyFragment }) {
  return (
    <DialogButton label="Revoke" {...ROW_BUTTON}>
      <FormDialog
        title={`Revoke ${name}?`}
        size="md"
        submitLabel="Revoke"
        isDestructive
        onSubmit={() => mutate(RevokeApiKeyDocument, { id })}
      >
        <Text>Whatever uses this key stops working at once. This cannot be undone.</Text>
      </FormDialog>
    </DialogButton>
  );
}

const KEY_COLUMNS: Column<ApiKeyFragment>[] = [
  { title: "Name", cell: (key) => <Text fw={500}>{key.name}</Text> },
  { title: "Role", cell: (key) => labelOf(key.role) },
  { title: "Project", cell: (key) => key.project?.name ?? "Every project" },
  { title: "Status", cell: (key) => <StatusBadge status={key.revokedAt ? "REVOKED" : "ACTIVE"} /> },
  { title: "Created", cell: (key) => <Time value={key.createdAt} /> },
  {
    title: "Actions",
    isTitleHidden: true,
    kind: "number",
    cell: (key) => !key.revokedAt && <RevokeButton apiKey={key} />,
  },
];

function Keys() {
  const read = useRead({ query: ApiKeysDocument, variables: { after: useCursor() } });
  const empty = (
    <Empty title="No keys yet" icon={IconKey}>
      Give each person and each pipeline a key of its own.
    </Empty>
  );
  return <LoadedTable read={read} label="API keys" columns={KEY_COLUMNS} empty={empty} />;
}

function ProjectDialog() {
  const [name, setName] = useState("");
  return (
    <FormDialog
      title="New project"
      size="md"
      submitLabel="Create"
      onSubmit={() => mutate(CreateProjectDocument, { name })}
    >
      <TextInput
        label="Name"
        required
        data-autofocus
        data-path="name"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </FormDialog>
  );
}

export default function AccessPage() {
  const { viewer, projects } = useSession();
  const newProject = !viewer.project && (
    <CreateButton label="New project" needs="ADMIN" size="xs">
      <ProjectDialog />
    </CreateButton>
  );
  const newKey = !viewer.isKeyless && (
    <CreateButton label="New key" needs="ADMIN" size="xs">
      <KeyDialog />
    </CreateButton>
  );
  return (
    <Page
      title="Projects and keys"
      description="A key that is bound to a project sees that project, and what the organization shares."
    >
      <Section title="Projects" actions={newProject}>
        <Group gap="xs">
          {projects.map(({ id, name }) => (
            <Badge key={id} color="gray" size="lg">
              {name}
            </Badge>
          ))}
        </Group>
      </Section>
      <Section title="API keys" actions={newKey} isFlush>
        {viewer.isKeyless ? (
          <Empty title="Sign-in is off" icon={IconKey}>
            Only this machine can reach the server. To share it, make the first key there with{" "}
            <code>assay keys create</code>.
          </Empty>
        ) : (
          <Keys />
        )}
      </Section>
    </Page>
  );
}
