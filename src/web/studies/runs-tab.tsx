import { Box, Radio } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import { StudyExperimentsDocument, type StudyExperimentFragment, type StudyFragment } from "../generated/graphql.ts";
import { HaltReason } from "../results/halt.tsx";
import { Results } from "../results/results.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatDuration } from "../ui/format.ts";
import { LoadedNode } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { NotStarted } from "./not-started.tsx";
import { PROGRESS_COLUMNS } from "./progress-columns.tsx";
import { UpdateModeControl } from "./update-mode.tsx";

function Experiments({ experiments }: { experiments: StudyExperimentFragment[] }) {
  const [params, change] = useUrlState();
  const chosen = experiments.find(({ id }) => id === params.get("experiment")) ?? experiments[0];
  const choose = (id: string) => change({ experiment: id, after: null });
  const rows = experiments.map((experiment) => ({ ...experiment.progress, experiment }));
  const columns: Column<(typeof rows)[number]>[] = [
    {
      title: "Candidate",
      kind: "prose",
      cell: ({ experiment }) => (
        <>
          <Radio
            name="experiment"
            size="xs"
            label={experiment.name}
            styles={{ label: { fontSize: "var(--mantine-font-size-sm)", fontWeight: 500 } }}
            checked={experiment.id === chosen?.id}
            onChange={() => choose(experiment.id)}
          />
          {experiment.progress.failureReason && (
            <Box fz="xs" c="dimmed" mt={4} pl={26} maw={440}>
              <HaltReason experiment={experiment} />
            </Box>
          )}
        </>
      ),
    },
    ...PROGRESS_COLUMNS,
    { title: "Duration", kind: "number", cell: ({ experiment }) => formatDuration(experiment.job?.durationMs) },
  ];
  return (
    <>
      <Section title="Experiments" note="Choose one to see its results" actions={<UpdateModeControl />} isFlush>
        <DataTable label="Experiments" rows={rows} columns={columns} onRowClick={(row) => choose(row.experiment.id)} />
      </Section>
      {chosen && <Results key={chosen.id} experimentId={chosen.id} />}
    </>
  );
}

export default function RunsTab({ study }: { study: StudyFragment }) {
  const read = useRead({ query: StudyExperimentsDocument, variables: { id: study.id } });
  if (study.overview.experimentCount === 0) return <NotStarted study={study} />;
  return (
    <LoadedNode read={read} type="Study">
      {({ candidates }) => <Experiments experiments={candidates.flatMap(({ experiment }) => experiment ?? [])} />}
    </LoadedNode>
  );
}
