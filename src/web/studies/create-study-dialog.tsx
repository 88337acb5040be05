import { Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { CreateStudyDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { textIn } from "../ui/fields.tsx";
import { paths } from "../ui/paths.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";

export function CreateStudyDialog() {
  const projectId = useProjectId();
  const navigate = useNavigateAfterSave();
  const form = useForm({ initialValues: { name: "", objective: "", owner: "" } });
  async function create() {
    const { name, objective, owner } = form.values;
    const input = { projectId, name, objective: textIn(objective), metadata: { owner: textIn(owner) } };
    const { createStudy } = await mutate(CreateStudyDocument, { input });
    navigate(paths.study(createStudy.study.id, "candidates"));
  }
  return (
    <FormDialog title="Create a study" size="md" submitLabel="Create" onSubmit={create}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      <Textarea
        label="Objective"
        placeholder="What do you want to find out?"
        rows={3}
        {...form.getInputProps("objective")}
      />
      <TextInput
        label="Owner"
        description="If empty, the name of the key that you signed in with."
        {...form.getInputProps("owner")}
        data-path="metadata"
      />
    </FormDialog>
  );
}
