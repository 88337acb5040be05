import { Group, Text } from "@mantine/core";
import { IconVersions } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { describeSelection, SelectionDialog } from "../datasets/selection.tsx";
import { CandidatesDocument, type CandidateFragment, type StudyFragment } from "../generated/graphql.ts";
import { PARAMETERS } from "../models/parameters.ts";
import { useHasRole } from "../shell/session.tsx";
import { CreateButton } from "../ui/create-button.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { fieldsOf, toText } from "../ui/json.ts";
import { VersionLink } from "../ui/links.tsx";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { ROW_BUTTON } from "../ui/task-button.tsx";
import { Muted } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { CandidateDialog } from "./candidate-dialog.tsx";
import { CopyStudyButton } from "./copy-study-button.tsx";
import { RemoveCandidateButton } from "./remove-candidate-button.tsx";

function describeFields(value: unknown): string[] {
  return fieldsOf(value).map(([name, field]) => `${name} ${toText(field)}`);
}

function describeParameters({ parameters }: CandidateFragment): string {
  const set = PARAMETERS.filter(({ name }) => parameters[name] !== null);
  return [...set.map(({ name, label }) => `${label} ${parameters[name]}`), ...describeFields(parameters.extra)].join(
    ", ",
  );
}

const COLUMNS: Column<CandidateFragment>[] = [
  {
    title: "Name",
    width: "14%",
    cell: ({ name, metadata }) => (
      <>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed" truncate maw={160} title={describeFields(metadata).join("\n")}>
          {describeFields(metadata).join(", ")}
        </Text>
      </>
    ),
  },
  { title: "Prompt", cell: (candidate) => <VersionLink version={candidate.promptVersion} /> },
  { title: "Model", cell: (candidate) => <VersionLink version={candidate.modelVersion} /> },
  { title: "Runtime", cell: (candidate) => candidate.runtime?.name ?? <Muted>None</Muted> },
  { title: "Scored by", cell: (candidate) => candidate.evaluationProviders.map(({ name }) => name).join(", ") },
  { title: "Parameters", cell: (candidate) => describeParameters(candidate) || <Muted>Defaults</Muted> },
  { title: "Added", cell: (candidate) => <Time value={candidate.createdAt} /> },
];

export default function CandidatesTab({ study }: { study: StudyFragment }) {
  const read = useRead({ query: CandidatesDocument, variables: { id: study.id } });
  const isEditor = useHasRole("EDITOR");
  const isEditable = isEditor && study.status === "DRAFT";
  const actions: Column<CandidateFragment> = {
    title: "Actions",
    isTitleHidden: true,
    cell: (candidate) => (
      <Group gap={6} justify="flex-end" wrap="nowrap">
        <DialogButton label="Duplicate" {...ROW_BUTTON}>
          <CandidateDialog study={study} original={candidate} />
        </DialogButton>
        <RemoveCandidateButton study={study} candidate={candidate} />
      </Group>
    ),
  };
  const add = isEditable && (
    <>
      {study.datasetVersion && (
        <DialogButton label="Choose examples" size="xs" variant="default">
          <SelectionDialog study={study} versionId={study.datasetVersion.id} />
        </DialogButton>
      )}
      <CreateButton label="Add candidate" size="xs">
        <CandidateDialog study={study} />
      </CreateButton>
    </>
  );
  const copy = isEditor && isType(read.data?.node, "Study") && (
    <CopyStudyButton study={study} candidates={read.data.node.candidates} />
  );
  const empty = (
    <Empty title="No candidates yet" icon={IconVersions}>
      A candidate is one choice of prompt, model and parameters. Add one, then duplicate it to vary a single thing.
    </Empty>
  );
  return (
    <Section
      title="Candidates"
      note={
        study.datasetVersion && (
          <>
            All on <VersionLink version={study.datasetVersion} underline="always" />
            {study.selection && ` · ${describeSelection(study.selection)}`}
          </>
        )
      }
      actions={add || copy}
      isFlush
    >
      <LoadedNode read={read} type="Study">
        {({ candidates }) => (
          <DataTable
            label="Candidates"
            rows={candidates}
            columns={isEditable ? [...COLUMNS, actions] : COLUMNS}
            empty={empty}
          />
        )}
      </LoadedNode>
    </Section>
  );
}
