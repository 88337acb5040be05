import { MultiSelect, Select, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { nodesOf } from "../api/connection.ts";
import { mutate, useRead } from "../api/operations.ts";
import {
  AddCandidateDocument,
  CandidateChoicesDocument,
  type CandidateChoicesQuery,
  type CandidateFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { formatRange, PARAMETERS } from "../models/parameters.ts";
import { Dialog, DialogForm } from "../ui/dialog.tsx";
import { Disclosure } from "../ui/facts.tsx";
import { FieldRow, MONOSPACE } from "../ui/fields.tsx";
import { labelOf, namedOptions } from "../ui/format.ts";
import { describeVersion, TextLink, type NamedVersion } from "../ui/links.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { initialValues, modelChoices, toInput } from "./candidate-values.ts";

interface CandidateDialogProps {
  study: StudyFragment;
  /** The candidate to start from. */
  original?: CandidateFragment;
}

/** A picker's options, or where to go to make the first one. */
function pickerProps(data: { value: string; label: string }[], href: string, emptyHint: string) {
  const description = data.length === 0 && <TextLink href={href}>{emptyHint}</TextLink>;
  return { data, description, searchable: true, withAsterisk: true, nothingFoundMessage: "Nothing eligible" };
}

function versionOptions(versions: NamedVersion[]) {
  return versions.map((version) => ({ value: version.id, label: describeVersion(version).label }));
}

function CandidateForm({ study, original, choices }: CandidateDialogProps & { choices: CandidateChoicesQuery }) {
  const form = useForm({ initialValues: initialValues(choices, study, original) });
  const { model, runtimes, runtimeId } = modelChoices(choices, form.values);
  const datasets = study.datasetVersion ? [study.datasetVersion] : nodesOf(choices.datasetVersions);
  const add = () => mutate(AddCandidateDocument, { input: toInput(choices, form.values, study.id) });
  return (
    <DialogForm submitLabel="Add" onSubmit={add}>
      <TextInput label="Name" required autoFocus data-autofocus {...form.getInputProps("name")} />
      <FieldRow>
        <Select
          label="Prompt"
          {...pickerProps(versionOptions(nodesOf(choices.promptVersions)), "/prompts", "Activate a prompt first")}
          {...form.getInputProps("promptVersionId")}
        />
        <Select
          label="Dataset"
          {...pickerProps(versionOptions(datasets), "/datasets", "Freeze or activate a dataset first")}
          {...(study.datasetVersion && { disabled: true, description: "All of a study's candidates share it." })}
          {...form.getInputProps("datasetVersionId")}
        />
      </FieldRow>
      <FieldRow>
        <Select
          label="Model"
          {...pickerProps(versionOptions(nodesOf(choices.modelVersions)), "/models", "Activate a model first")}
          {...form.getInputProps("modelVersionId")}
        />
        {model && model.provider !== "MOCK" && (
          <Select
            label="Runtime connection"
            {...pickerProps(namedOptions(runtimes), "/runtimes", `Connect to ${labelOf(model.provider)} first`)}
            {...form.getInputProps("runtimeId")}
            value={runtimeId}
          />
        )}
      </FieldRow>
      <FieldRow>
        {PARAMETERS.map(({ name, label, isWhole }) => {
          const range = model?.capabilities[name];
          return (
            range && (
              <NumberInput
                key={name}
                label={label}
                placeholder="Default"
                description={formatRange(range)}
                isWhole={isWhole}
                min={range.min}
                max={range.max ?? undefined}
                {...form.getInputProps(name)}
                data-path={`parameters.${name}`}
              />
            )
          );
        })}
      </FieldRow>
      <MultiSelect
        label="Evaluation providers"
        {...pickerProps(
          namedOptions(nodesOf(choices.evaluationProviders)),
          "/evaluation-providers",
          "Create an evaluation provider first",
        )}
        {...form.getInputProps("evaluationProviderIds")}
      />
      <Disclosure title="More">
        <FieldRow>
          <Textarea
            label="Extra parameters"
            description="JSON that goes into the request as it is."
            placeholder='{"reasoning_effort": "low"}'
            rows={3}
            styles={MONOSPACE}
            {...form.getInputProps("extra")}
            data-path="parameters.extra"
          />
          <Textarea
            label="Metadata"
            description="JSON, for your own records."
            rows={3}
            styles={MONOSPACE}
            {...form.getInputProps("metadata")}
          />
        </FieldRow>
      </Disclosure>
    </DialogForm>
  );
}

export function CandidateDialog(props: CandidateDialogProps) {
  const read = useRead({
    query: CandidateChoicesDocument,
    variables: { projectId: props.study.project.id },
    requestPolicy: "network-only",
  });
  return (
    <Dialog title={props.original ? `Vary ${props.original.name}` : "Add a candidate"}>
      <Loaded read={read}>{(choices) => <CandidateForm {...props} choices={choices} />}</Loaded>
    </Dialog>
  );
}
