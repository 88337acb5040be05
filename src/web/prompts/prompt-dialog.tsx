import { Button, Group, Select, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { useNewVersion, type ExistingAsset } from "../assets/use-new-version.tsx";
import { CreatePromptVersionDocument, type MessageRole, type PromptContentFragment } from "../generated/graphql.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { FieldRow, jsonIn, MONOSPACE } from "../ui/fields.tsx";
import { optionsOf } from "../ui/format.ts";
import { describeVersion } from "../ui/links.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import { toText } from "../ui/value.tsx";

const ROLES = optionsOf<MessageRole>(["SYSTEM", "DEVELOPER", "USER", "ASSISTANT", "HISTORY"]);
const BLANK: { role: MessageRole; content: string } = { role: "USER", content: "" };

/** One variable needs no quotes. */
const templateIn = (field: string, label: string, path: string) =>
  field.trim().startsWith("{{") ? field.trim() : jsonIn(field, label, path);

export function PromptDialog({ prompt, from }: { prompt?: ExistingAsset; from?: PromptContentFragment }) {
  const form = useForm({
    initialValues: {
      name: prompt?.name ?? "",
      messages: (from?.messages ?? [BLANK]).map(({ role, content }) => ({ role, content })),
      tools: toText(from?.tools ?? "", 2),
      responseSchema: toText(from?.responseSchema ?? "", 2),
    },
  });
  const { projectId, saveVersion, nameQuestion } = useNewVersion("prompt", prompt, form.values.name);
  async function create() {
    const tools = templateIn(form.values.tools, "Tools", "tools");
    const responseSchema = templateIn(form.values.responseSchema, "Response schema", "responseSchema");
    const { createPromptVersion } = await mutate(CreatePromptVersionDocument, {
      input: { projectId, ...form.values, tools, responseSchema },
    });
    return describeVersion(createPromptVersion.version);
  }
  return (
    <FormDialog
      title={prompt ? `New version of ${prompt.name}` : "New prompt"}
      size="xl"
      submitLabel="Create"
      onSubmit={() => saveVersion(create)}
    >
      {!prompt && <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />}
      {form.values.messages.map(({ role }, index, all) => (
        <Group key={index} align="flex-start" gap="xs">
          <Select
            aria-label={`Role of message ${index + 1}`}
            w={120}
            data={ROLES}
            {...form.getInputProps(`messages.${index}.role`)}
          />
          <Textarea
            aria-label={`Message ${index + 1}`}
            flex="1 1 12rem"
            required
            autosize
            minRows={role === "HISTORY" ? 1 : 4}
            placeholder={
              role === "HISTORY" ? "The input field that holds the earlier turns" : "Answer briefly: {{question}}"
            }
            {...form.getInputProps(`messages.${index}.content`)}
          />
          {all.length > 1 && (
            <RemoveButton of={`message ${index + 1}`} mt={4} onRemove={() => form.removeListItem("messages", index)} />
          )}
        </Group>
      ))}
      <Group justify="space-between">
        <Button variant="default" size="xs" onClick={() => form.insertListItem("messages", { ...BLANK })}>
          Add a message
        </Button>
        <Text size="xs" c="dimmed">
          {"{{name}} inserts a field of the example's input, and {{user.plan}} a nested one."}
        </Text>
      </Group>
      <FieldRow>
        <Textarea
          label="Tools"
          description="A JSON list of {name, description, parameters}, or {{tools}}"
          autosize
          maxRows={12}
          styles={MONOSPACE}
          {...form.getInputProps("tools")}
        />
        <Textarea
          label="Response schema"
          description="A JSON Schema for the reply, or {{schema}}"
          autosize
          maxRows={12}
          styles={MONOSPACE}
          {...form.getInputProps("responseSchema")}
        />
      </FieldRow>
      {nameQuestion}
    </FormDialog>
  );
}
