import { Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { useNewVersion, type ExistingAsset } from "../assets/use-new-version.tsx";
import { CreatePromptVersionDocument, type PromptContentFragment } from "../generated/graphql.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { FieldRow, jsonIn, MONOSPACE } from "../ui/fields.tsx";
import { toText } from "../ui/json.ts";
import { describeVersion } from "../ui/links.tsx";
import { BLANK_MESSAGE, MessageFields } from "./message-fields.tsx";

/** The field holds JSON, or a single variable such as {{tools}}, which is not JSON and is sent as text. */
const templateIn = (field: string, label: string, path: string) =>
  field.trim().startsWith("{{") ? field.trim() : jsonIn(field, label, path);

export function PromptDialog({ prompt, from }: { prompt?: ExistingAsset; from?: PromptContentFragment }) {
  const form = useForm({
    initialValues: {
      name: prompt?.name ?? "",
      messages: (from?.messages ?? [BLANK_MESSAGE]).map(({ role, content }) => ({ role, content })),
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
      <MessageFields form={form} path="messages" messages={form.values.messages} />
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
