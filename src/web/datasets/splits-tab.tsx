import { Button, Checkbox, Group, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { DivideDatasetDocument, type DatasetFragment } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { formatCount } from "../ui/format.ts";
import { NameLink } from "../ui/links.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";
import { paths } from "../ui/paths.ts";
import { RemoveButton } from "../ui/remove-button.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";

type Version = DatasetFragment["latestVersion"];
type Values = { shares: { split: string; weight: NumberField }[]; seed: NumberField; keepAssigned: boolean };

function DivideDialog({ version }: { version: Version }) {
  const form = useForm<Values>({
    initialValues: {
      shares: [
        { split: "dev", weight: 80 },
        { split: "test", weight: 20 },
      ],
      seed: 0,
      keepAssigned: version.splits.length > 0,
    },
  });
  const { shares, seed, keepAssigned } = form.values;
  function divide() {
    const weighed = shares.map(({ split, weight }) => ({ split, weight: numberIn(weight) ?? 0 }));
    const input = { datasetVersionId: version.id, shares: weighed, seed: numberIn(seed), keepAssigned };
    return mutate(DivideDatasetDocument, { input });
  }
  return (
    <FormDialog title="Divide at random" size="md" submitLabel="Divide" onSubmit={divide}>
      <Text>Each example goes into one of these splits. This makes a new version, and changes no example.</Text>
      {shares.map((_, at) => (
        <Group key={at} gap="xs" align="flex-end" wrap="nowrap">
          <TextInput label={`Split ${at + 1}`} required flex={2} {...form.getInputProps(`shares.${at}.split`)} />
          <NumberInput
            label={`Weight ${at + 1}`}
            required
            min={0}
            flex={1}
            {...form.getInputProps(`shares.${at}.weight`)}
          />
          <RemoveButton mb={4} of={`split ${at + 1}`} onRemove={() => form.removeListItem("shares", at)} />
        </Group>
      ))}
      <Button variant="default" size="xs" onClick={() => form.insertListItem("shares", { split: "", weight: 10 })}>
        Add a split
      </Button>
      <NumberInput
        label="Seed"
        description="The same seed gives the same division."
        isWhole
        {...form.getInputProps("seed")}
      />
      {version.splits.length > 0 && (
        <Checkbox
          label="Only examples that are in none of these yet"
          description="What was held out stays held out."
          {...form.getInputProps("keepAssigned", { type: "checkbox" })}
        />
      )}
    </FormDialog>
  );
}

export function SplitsTab({ dataset: { id, latestVersion } }: { dataset: DatasetFragment }) {
  const columns: Column<Version["splitSummaries"][number]>[] = [
    {
      title: "Split",
      cell: ({ name }) => <NameLink href={`${paths.dataset(id)}?split=${encodeURIComponent(name)}`}>{name}</NameLink>,
    },
    { title: "Examples", kind: "number", cell: (split) => formatCount(split.exampleCount) },
    { title: "Used by studies", kind: "number", cell: (split) => formatCount(split.studyCount) },
    { title: "Outside experiments", kind: "number", cell: (split) => formatCount(split.outsideExperimentCount) },
  ];
  const divide = (
    <Needs role="EDITOR">
      <DialogButton label="Divide at random" size="xs">
        <DivideDialog version={latestVersion} />
      </DialogButton>
    </Needs>
  );
  const empty = (
    <Empty title="No splits yet">Tune on one part of the examples, and confirm the winner on another.</Empty>
  );
  return (
    <Section
      title={`Splits of version ${latestVersion.number}`}
      note="A study counts if it ran any of the split's examples, even before the split was made"
      actions={divide}
      isFlush
    >
      <DataTable label="Splits" rows={latestVersion.splitSummaries} columns={columns} empty={empty} />
    </Section>
  );
}
