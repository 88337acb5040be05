import { Button, CopyButton, Group, Select, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { mutate } from "../api/operations.ts";
import { CreateApiKeyDocument, type Role } from "../generated/graphql.ts";
import { ROLES, useSession } from "../shell/session.tsx";
import { Dialog, DialogForm, useCloseDialog } from "../ui/dialog.tsx";
import { MONOSPACE } from "../ui/fields.tsx";
import { namedOptions, optionsOf } from "../ui/format.ts";

const RIGHTS: Record<Role, string> = {
  VIEWER: "Reads.",
  REVIEWER: "Also rates outputs in reviews. It cannot spend, or change anything else.",
  EDITOR: "Also manages datasets, prompts, models, studies and experiments.",
  ADMIN: "Also manages runtime connections, evaluation providers, projects and keys.",
};

function KeyForm({ onCreated }: { onCreated: (token: string) => void }) {
  const { viewer, projects, project } = useSession();
  const form = useForm<{ name: string; role: Role; projectId: string }>({
    initialValues: { name: "", role: "EDITOR", projectId: project.id },
  });
  async function create() {
    const { createApiKey } = await mutate(CreateApiKeyDocument, {
      input: { ...form.values, projectId: form.values.projectId || null },
    });
    onCreated(createApiKey.token);
  }
  return (
    <DialogForm submitLabel="Create" staysOpen onSubmit={create}>
      <TextInput
        label="Name"
        description="Who or what will use it."
        required
        data-autofocus
        {...form.getInputProps("name")}
      />
      <Select
        label="Role"
        data={optionsOf(ROLES)}
        description={RIGHTS[form.values.role]}
        {...form.getInputProps("role")}
      />
      <Select
        label="Project"
        data={[{ value: "", label: "Every project" }, ...namedOptions(projects)]}
        disabled={Boolean(viewer.project)}
        {...form.getInputProps("projectId")}
      />
    </DialogForm>
  );
}

function NewToken({ token }: { token: string }) {
  return (
    <Stack gap="sm">
      <Text>Copy it now. It is stored hashed, and cannot be shown again.</Text>
      <TextInput
        aria-label="The new key"
        readOnly
        autoFocus
        styles={MONOSPACE}
        value={token}
        onFocus={(event) => event.target.select()}
      />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={useCloseDialog()}>
          Done
        </Button>
        <CopyButton value={token}>
          {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>}
        </CopyButton>
      </Group>
    </Stack>
  );
}

export function KeyDialog() {
  const [token, setToken] = useState<string>();
  return (
    <Dialog title="New API key" size="md">
      {token ? <NewToken token={token} /> : <KeyForm onCreated={setToken} />}
    </Dialog>
  );
}
