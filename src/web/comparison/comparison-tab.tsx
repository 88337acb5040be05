import { ActionIcon, Group, Select } from "@mantine/core";
import { IconArrowsExchange, IconGitCompare } from "@tabler/icons-react";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { ContendersDocument, type ContenderFragment, type StudyFragment } from "../generated/graphql.ts";
import { ComparePartialButton } from "../studies/compare-partial-button.tsx";
import { NotStarted } from "../studies/not-started.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Comparison } from "./comparison.tsx";

type Finished = ContenderFragment & { experiment: { id: string } };

function isFinished<Candidate extends ContenderFragment>(candidate: Candidate): candidate is Candidate & Finished {
  const status = candidate.experiment?.progress.status;
  return status === "COMPLETED" || status === "STOPPED";
}

const sideOf = ({ experiment, name }: Finished) => ({ id: experiment.id, name });

interface PickersProps {
  study: StudyFragment;
  candidates: ContenderFragment[];
  /** Those of the dataset's other studies, newest first. */
  others: Finished[];
}

const optionOf = (candidate: ContenderFragment) => ({
  value: candidate.id,
  label: candidate.name,
  disabled: !isFinished(candidate),
});

function Pickers({ study, candidates, others }: PickersProps) {
  const [params, change] = useUrlState();
  const finished = candidates.filter(isFinished);
  const named = (param: string) => [...finished, ...others].find(({ id }) => id === params.get(param));
  const baseline = named("baseline") ?? finished[0];
  const comparison = named("comparison") ?? finished.find((candidate) => candidate !== baseline);
  const choose = (baselineId?: string | null, comparisonId?: string | null) =>
    change({ baseline: baselineId, comparison: comparisonId, after: null });
  const data = [...candidates.map(optionOf), { group: "Other studies on this dataset", items: others.map(optionOf) }];
  const picker = {
    data,
    flex: "1 1 16rem",
    maw: 560,
    searchable: candidates.length + others.length > 8,
    placeholder: others.length > 0 ? "Choose one" : "None to choose",
  };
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
        <Comparison base={sideOf(baseline)} others={[sideOf(comparison)]} />
      ) : (
        <Section isFlush>
          {finished.length + others.length < 2 ? (
            <Empty
              title="Fewer than two candidates have finished"
              icon={IconGitCompare}
              action={<ComparePartialButton study={study} />}
            >
              A candidate can be chosen here once it has completed or was stopped early.
            </Empty>
          ) : (
            <Empty
              title="Choose two different candidates"
              icon={IconGitCompare}
              action={finished.length < 2 && <ComparePartialButton study={study} />}
            />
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
      {({ candidates, datasetVersion }) => {
        const others = nodesOf(datasetVersion?.dataset.experiments).flatMap(({ candidate, sequenceNumber }) =>
          candidate && candidate.study.id !== study.id
            ? { ...candidate, name: `${candidate.name} (${candidate.study.name}, #${sequenceNumber})` }
            : [],
        );
        return <Pickers study={study} candidates={candidates} others={others.filter((each) => isFinished(each))} />;
      }}
    </LoadedNode>
  );
}
