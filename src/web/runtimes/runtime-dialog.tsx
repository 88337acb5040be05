import { Select, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { AddressFields, ConnectionTest, SettingFields } from "../endpoints/endpoint-fields.tsx";
import { readDefaults, toChanges, toNewEndpoint, useEndpointValues } from "../endpoints/endpoint-values.ts";
import {
  CreateRuntimeDocument,
  TestRuntimeDocument,
  UpdateRuntimeDocument,
  type CreateRuntimeInput,
  type RuntimeFragment,
} from "../generated/graphql.ts";
import { REMOTE_PROVIDERS } from "../models/providers.ts";
import { useProjectId } from "../shell/session.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { optionsOf } from "../ui/format.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn } from "../ui/numbers.ts";
import { HeaderFields, headerValuesOf, toHeaders } from "./header-fields.tsx";

export async function testRuntime(input: CreateRuntimeInput) {
  return (await mutate(TestRuntimeDocument, { input })).testRuntime;
}

export function RuntimeDialog({ runtime }: { runtime?: RuntimeFragment }) {
  const projectId = useProjectId();
  const form = useForm({
    initialValues: {
      ...useEndpointValues(runtime),
      provider: runtime?.provider ?? "OPENAI",
      maxConcurrency: runtime?.maxConcurrency ?? "",
      headers: headerValuesOf(runtime),
    },
  });
  const { provider, name } = form.values;
  const isSaved = Boolean(runtime);
  const particulars = (defaultConcurrency?: number) => ({
    maxConcurrency: numberIn(form.values.maxConcurrency) ?? defaultConcurrency,
    headers: toHeaders(form.values.headers),
  });
  const toInput = () => ({
    ...toNewEndpoint(form.values, runtime?.project?.id ?? projectId),
    provider,
    ...particulars(),
  });

  async function save() {
    if (!runtime) return mutate(CreateRuntimeDocument, { input: toInput() });
    const { timeoutMs, maxConcurrency } = await readDefaults();
    return mutate(UpdateRuntimeDocument, {
      input: { id: runtime.id, ...toChanges(form.values, timeoutMs), ...particulars(maxConcurrency) },
    });
  }

  return (
    <FormDialog
      title={runtime ? `Edit ${runtime.label}` : "New runtime connection"}
      submitLabel={runtime ? "Save" : "Create"}
      onSubmit={save}
    >
      <FieldRow>
        <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
        <Select
          label="Provider"
          data={optionsOf(REMOTE_PROVIDERS)}
          disabled={isSaved}
          {...form.getInputProps("provider")}
        />
      </FieldRow>
      <AddressFields form={form} isSaved={isSaved} provider={provider} />
      <HeaderFields headers={form.values.headers} onChange={(headers) => form.setFieldValue("headers", headers)} />
      <SettingFields form={form} isSaved={isSaved}>
        <NumberInput
          label="Most calls at once"
          placeholder="Default"
          min={1}
          max={10_000}
          isWhole
          {...form.getInputProps("maxConcurrency")}
        />
      </SettingFields>
      <ConnectionTest values={form.values} test={() => testRuntime({ ...toInput(), name: name || "Unnamed" })} />
    </FormDialog>
  );
}
