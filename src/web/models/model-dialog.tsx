import { Autocomplete, Select, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { useNewVersion, type ExistingAsset } from "../assets/use-new-version.tsx";
import { CreateModelVersionDocument, type ModelVersionFragment } from "../generated/graphql.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { Subsection } from "../ui/facts.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { optionsOf } from "../ui/format.ts";
import { describeVersion } from "../ui/links.tsx";
import { CapabilityFields, toCapabilities } from "./capability-fields.tsx";
import { PriceFields, toPricing } from "./pricing.tsx";
import { PROVIDER_HINTS, PROVIDERS } from "./providers.ts";
import { useModelProfile } from "./use-model-profile.ts";

const MOCK_MODELS = ["echo", "first-sentence", "best-sentence", "short-answer", "best-tool"];

export function ModelDialog({ model, original }: { model?: ExistingAsset; original?: ModelVersionFragment }) {
  const form = useForm({
    initialValues: {
      name: model?.name ?? "",
      provider: original?.provider ?? "OPENAI",
      providerModelId: original?.providerModelId ?? "",
    },
  });
  const { projectId, saveVersion, nameQuestion } = useNewVersion("model", model, form.values.name);
  const { provider } = form.values;
  const providerModelId = form.values.providerModelId.trim();
  const profile = useModelProfile({ provider, providerModelId }, original);

  async function create() {
    const { capabilities, pricing } = await profile.settle();
    const details = { capabilities: toCapabilities(capabilities), pricing: toPricing(pricing) };
    const { createModelVersion } = await mutate(CreateModelVersionDocument, {
      input: { ...form.values, providerModelId, projectId, ...details },
    });
    return describeVersion(createModelVersion.version);
  }

  return (
    <FormDialog
      title={model ? `New version of ${model.name}` : "Register a model"}
      submitLabel="Create"
      onSubmit={() => saveVersion(create)}
    >
      {!model && <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />}
      <FieldRow>
        <Select label="Provider" data={optionsOf(PROVIDERS)} {...form.getInputProps("provider")} />
        <Autocomplete
          label="Model id"
          required
          placeholder={PROVIDER_HINTS[provider].model}
          data={provider === "MOCK" ? MOCK_MODELS : []}
          {...form.getInputProps("providerModelId")}
        />
      </FieldRow>
      {providerModelId && (
        <>
          <Subsection title="Parameters that it takes">
            <CapabilityFields values={profile.shown.capabilities} onEdit={profile.editCapabilities} />
          </Subsection>
          <Subsection title="Prices per million tokens">
            <PriceFields values={profile.shown.pricing} onEdit={profile.editPricing} />
          </Subsection>
        </>
      )}
      {nameQuestion}
    </FormDialog>
  );
}
