/** The part of a dataset version that a study runs on. */
import { MultiSelect, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate, useRead } from "../api/operations.ts";
import {
  SelectStudyExamplesDocument,
  VersionSplitsDocument,
  type SelectionFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { MONOSPACE, textIn } from "../ui/fields.tsx";
import { formatCount, plural } from "../ui/format.ts";
import { isType } from "../ui/loaded.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";

export const EXAMPLE_FILTER_HINT = 'Such as metadata["lang"] == "de"';

export function describeSelection({ exampleCount, wholeCount, summary }: SelectionFragment): string {
  return `${formatCount(exampleCount)} of ${plural(wholeCount, "example")}: ${summary}`;
}

export function SelectionDialog({ study: { id, selection }, versionId }: { study: StudyFragment; versionId: string }) {
  const { data } = useRead({ query: VersionSplitsDocument, variables: { id: versionId } });
  const known = isType(data?.node, "DatasetVersion") ? data.node.splitSummaries : [];
  const form = useForm<{ splits: string[]; filter: string; limit: NumberField }>({
    initialValues: {
      splits: selection?.splits ?? [],
      filter: selection?.filterCondition ?? "",
      limit: selection?.limit ?? "",
    },
  });
  const { splits, filter, limit } = form.values;
  const choose = () =>
    mutate(SelectStudyExamplesDocument, {
      input: { studyId: id, selection: { splits, filterCondition: textIn(filter), limit: numberIn(limit) } },
    });
  const options = known.map(({ name, exampleCount, studyCount }) => ({
    value: name,
    label: `${name} (${plural(exampleCount, "example")}, used by ${plural(studyCount, "study", "studies")})`,
  }));
  return (
    <FormDialog title="Choose the examples" size="md" submitLabel="Choose" onSubmit={choose}>
      <Text>Every candidate runs on these. Leave the fields empty to run the whole version.</Text>
      <MultiSelect
        label="Splits"
        searchable
        placeholder={known.length === 0 ? "This version has none" : undefined}
        data={options}
        {...form.getInputProps("splits")}
      />
      <TextInput
        label="Filter"
        placeholder={EXAMPLE_FILTER_HINT}
        styles={MONOSPACE}
        {...form.getInputProps("filter")}
        data-path="filterCondition"
      />
      <NumberInput
        label="Sample size"
        description="The same random sample each time. A larger one contains it."
        placeholder="All"
        min={1}
        isWhole
        {...form.getInputProps("limit")}
      />
    </FormDialog>
  );
}
