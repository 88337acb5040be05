import { Select, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { nodesOf } from "../api/connection.ts";
import { mutate, useRead } from "../api/operations.ts";
import { AddressFields, ConnectionTest, SettingFields } from "../endpoints/endpoint-fields.tsx";
import { readDefaults, toChanges, toNewEndpoint, useEndpointValues } from "../endpoints/endpoint-values.ts";
import {
  CreateEvaluationProviderDocument,
  ProviderChoicesDocument,
  TestEvaluationProviderDocument,
  UpdateEvaluationProviderDocument,
  type CreateEvaluationProviderInput,
  type EvaluationProviderFragment,
  type EvaluatorType,
  type ProviderChoicesQuery,
} from "../generated/graphql.ts";
import { PriceFields, toPricing } from "../models/pricing.tsx";
import { PROVIDER_HINTS, REMOTE_PROVIDERS } from "../models/providers.ts";
import { useModelProfile } from "../models/use-model-profile.ts";
import { useProjectId, useSession } from "../shell/session.tsx";
import { Dialog, DialogForm, FormDialog } from "../ui/dialog.tsx";
import { Disclosure, Subsection } from "../ui/facts.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { namedOptions, optionsOf } from "../ui/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { MetricFields } from "./metric-fields.tsx";
import { MetricTrial } from "./metric-trial.tsx";
import { copyMetrics, toMetricInput } from "./metric-values.ts";
import { ProviderDetails } from "./provider-details.tsx";

const TYPES = optionsOf<EvaluatorType>(["BUILTIN", "LLM_JUDGE", "HTTP"]);

export async function testEvaluationProvider(input: CreateEvaluationProviderInput) {
  return (await mutate(TestEvaluationProviderDocument, { input })).testEvaluationProvider;
}

function ProviderForm({ choices, original }: { choices: ProviderChoicesQuery; original?: EvaluationProviderFragment }) {
  const { viewer, project } = useSession();
  const runtimes = nodesOf(choices.runtimes);
  const scorersOf = (type?: EvaluatorType) => choices.evaluatorTypes.find((info) => info.type === type)?.scorers ?? [];
  const judge = { provider: original?.provider ?? "OPENAI", providerModelId: original?.model ?? "" };
  const form = useForm({
    initialValues: {
      ...useEndpointValues(original),
      ...(viewer.project && { scope: "PROJECT" as const }),
      name: original ? `${original.name} copy` : "",
      type: original?.type ?? "BUILTIN",
      runtimeId: runtimes.find(({ id }) => id === original?.runtime?.id)?.id ?? null,
      provider: judge.provider,
      model: judge.providerModelId,
      metrics: copyMetrics(original?.metrics ?? [], scorersOf(original?.type)),
    },
  });
  form.watch("type", () => form.setFieldValue("metrics", []));
  const { type, provider, model, metrics } = form.values;
  const runtime = type === "LLM_JUDGE" ? runtimes.find(({ id }) => id === form.values.runtimeId) : undefined;
  const profile = useModelProfile(
    { provider: runtime?.provider ?? provider, providerModelId: model.trim() },
    { ...judge, pricing: original?.pricing },
  );

  async function toInput(): Promise<CreateEvaluationProviderInput> {
    // What was typed for another type is no longer on screen, so it is not sent.
    const values =
      type === "BUILTIN" ? { ...form.values, baseUrl: "", secretRef: "", timeoutSeconds: "" } : form.values;
    const address = runtime ? { runtimeId: runtime.id, baseUrl: null, secretRef: null } : { provider };
    const judging = type === "LLM_JUDGE" && { ...address, model, pricing: toPricing((await profile.settle()).pricing) };
    return { ...toNewEndpoint(values, project.id), ...judging, type, metrics: metrics.map(toMetricInput) };
  }
  const toDraft = async () => ({ ...(await toInput()), name: form.values.name || "Unnamed" });

  return (
    <DialogForm
      submitLabel="Create"
      isDisabled={metrics.length === 0}
      onSubmit={async () => mutate(CreateEvaluationProviderDocument, { input: await toInput() })}
    >
      <FieldRow>
        <TextInput label="Name" required autoFocus data-autofocus {...form.getInputProps("name")} />
        <Select label="Type" data={TYPES} {...form.getInputProps("type")} />
      </FieldRow>
      {type === "LLM_JUDGE" && runtimes.length > 0 && (
        <Select
          label="Runtime connection"
          placeholder="Choose one, or give a provider and key below"
          data={namedOptions(runtimes)}
          allowDeselect
          {...form.getInputProps("runtimeId")}
        />
      )}
      {type === "LLM_JUDGE" && (
        <FieldRow>
          {!runtime && (
            <Select label="Judge's provider" data={optionsOf(REMOTE_PROVIDERS)} {...form.getInputProps("provider")} />
          )}
          <TextInput
            label="Judge's model"
            required
            placeholder={PROVIDER_HINTS[runtime?.provider ?? provider].model}
            {...form.getInputProps("model")}
          />
        </FieldRow>
      )}
      {type !== "BUILTIN" && !runtime && (
        <AddressFields form={form} isSaved={false} provider={type === "HTTP" ? type : provider} />
      )}
      {type === "LLM_JUDGE" && (
        <Subsection title="Prices per million tokens">
          <PriceFields values={profile.shown.pricing} onEdit={profile.editPricing} />
        </Subsection>
      )}
      <Subsection title="Metrics">
        <MetricFields
          scorers={type === "HTTP" ? null : scorersOf(type)}
          metrics={metrics}
          onChange={(values) => form.setFieldValue("metrics", values)}
        />
      </Subsection>
      {metrics.length > 0 && (
        <Disclosure title="Try it on one example">
          <MetricTrial values={form.values} toInput={toDraft} />
        </Disclosure>
      )}
      <SettingFields form={form} isSaved={false} hasTimeout={type !== "BUILTIN"} />
      {type !== "BUILTIN" && (
        <ConnectionTest values={form.values} test={() => toDraft().then(testEvaluationProvider)} />
      )}
    </DialogForm>
  );
}

/** `original` is the provider to start from. */
export function CreateProviderDialog({ original }: { original?: EvaluationProviderFragment }) {
  const read = useRead({ query: ProviderChoicesDocument, variables: { projectId: useProjectId() } });
  return (
    <Dialog title={original ? `New provider from ${original.label}` : "New evaluation provider"}>
      <Loaded read={read}>{(choices) => <ProviderForm choices={choices} original={original} />}</Loaded>
    </Dialog>
  );
}

export function EditProviderDialog({ provider }: { provider: EvaluationProviderFragment }) {
  const form = useForm({ initialValues: useEndpointValues(provider) });
  const isRemote = provider.type !== "BUILTIN";
  async function save() {
    const { timeoutMs } = provider.runtime ?? (await readDefaults());
    return mutate(UpdateEvaluationProviderDocument, {
      input: { id: provider.id, ...toChanges(form.values, timeoutMs) },
    });
  }
  return (
    <FormDialog title={`Edit ${provider.label}`} submitLabel="Save" onSubmit={save}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      {isRemote && <AddressFields form={form} isSaved provider={provider.provider ?? "HTTP"} />}
      <ProviderDetails provider={provider} />
      <SettingFields form={form} isSaved hasTimeout={isRemote} />
    </FormDialog>
  );
}
