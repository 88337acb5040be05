import { ActionIcon, Group, Select, Text } from "@mantine/core";
import { IconArrowsExchange, IconGitCompare } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import {
  CandidateComparisonDocument,
  ContendersDocument,
  type ContenderFragment,
  type SettingFragment,
  type StudyFragment,
} from "../generated/graphql.ts";
import { PromptDiff } from "../prompts/prompt-diff.tsx";
import { ComparePartialButton } from "../studies/compare-partial-button.tsx";
import { NotStarted } from "../studies/not-started.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { labelOf } from "../ui/format.ts";
import { Loaded, LoadedNode } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Muted } from "../ui/value.tsx";
import { ComparedExamples } from "./compared-examples.tsx";
import { MetricsTable } from "./metrics-table.tsx";

type Finished = ContenderFragment & { experiment: { id: string } };

function isFinished(candidate: ContenderFragment): candidate is Finished {
  const status = candidate.experiment?.progress.status;
  return status === "COMPLETED" || status === "STOPPED";
}

function Configuration({ baseline, comparison }: { baseline: Finished; comparison: Finished }) {
  const read = useRead({
    query: CandidateComparisonDocument,
    variables: { baselineId: baseline.id, comparisonId: comparison.id },
  });
  const setting = (value: string | null, isChanged: boolean) =>
    value === null ? <Muted>Not set</Muted> : <Text fw={isChanged ? 600 : undefined}>{value}</Text>;
  const columns: Column<SettingFragment>[] = [
    {
      title: "Setting",
      kind: "label",
      width: "24%",
      cell: (row) => (
        <Muted>
          {labelOf(row.field)}
          {row.changed && " (changed)"}
        </Muted>
      ),
    },
    { title: baseline.name, kind: "prose", width: "38%", cell: (row) => setting(row.baseline, row.changed) },
    { title: comparison.name, kind: "prose", cell: (row) => setting(row.comparison, row.changed) },
  ];
  return (
    <Section title="Configuration" isFlush>
      <Loaded read={read}>
        {({ compareCandidates: compared }) => (
          <>
            <DataTable
              label="Configuration"
              rows={compared.configuration}
              columns={columns}
              isHighlighted={(row) => row.changed}
            />
            <PromptDiff
              m="md"
              mt="xs"
              label="How the prompt changes"
              before={compared.baseline.promptVersion.messages}
              after={compared.comparison.promptVersion.messages}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Comparison({ baseline, comparison }: { baseline: Finished; comparison: Finished }) {
  const base = { id: baseline.experiment.id, name: baseline.name };
  const other = { id: comparison.experiment.id, name: comparison.name };
  return (
    <>
      <MetricsTable base={base} other={other} />
      <Configuration baseline={baseline} comparison={comparison} />
      <ComparedExamples base={base} others={[other]} />
    </>
  );
}

function Pickers({ study, candidates }: { study: StudyFragment; candidates: ContenderFragment[] }) {
  const [params, change] = useUrlState();
  const finished = candidates.filter(isFinished);
  const named = (param: string) => finished.find(({ id }) => id === params.get(param));
  const baseline = named("baseline") ?? finished[0];
  const comparison = named("comparison") ?? finished.find((candidate) => candidate !== baseline);
  const choose = (baselineId?: string | null, comparisonId?: string | null) =>
    change({ baseline: baselineId, comparison: comparisonId, after: null });
  const data = candidates.map((candidate) => ({
    value: candidate.id,
    label: candidate.name,
    disabled: !isFinished(candidate),
  }));
  const picker = { data, w: 300, searchable: candidates.length > 8, placeholder: "None to choose" };
  return (
    <>
      <Group align="flex-end" gap="xs">
        <Select
          label="Baseline"
          {...picker}
          value={baseline?.id ?? null}
          onChange={(id) => choose(id, comparison?.id)}
        />
        <ActionIcon
          aria-label="Swap the two"
          variant="default"
          size="input-sm"
          disabled={!comparison}
          onClick={() => choose(comparison?.id, baseline?.id)}
        >
          <IconArrowsExchange size={16} />
        </ActionIcon>
        <Select
          label="Compared with"
          {...picker}
          value={comparison?.id ?? null}
          onChange={(id) => choose(baseline?.id, id)}
        />
      </Group>
      {baseline && comparison && baseline !== comparison ? (
        <Comparison key={baseline.id + comparison.id} baseline={baseline} comparison={comparison} />
      ) : (
        <Section isFlush>
          {finished.length < 2 ? (
            <Empty
              title="Fewer than two candidates have finished"
              icon={IconGitCompare}
              action={<ComparePartialButton study={study} />}
            >
              A candidate can be chosen here once it has completed or was stopped early.
            </Empty>
          ) : (
            <Empty title="Choose two different candidates" icon={IconGitCompare} />
          )}
        </Section>
      )}
    </>
  );
}

export default function ComparisonTab({ study }: { study: StudyFragment }) {
  const read = useRead({ query: ContendersDocument, variables: { id: study.id } });
  if (study.overview.experimentCount === 0) return <NotStarted study={study} />;
  return (
    <LoadedNode read={read} type="Study">
      {({ candidates }) => <Pickers study={study} candidates={candidates} />}
    </LoadedNode>
  );
}
