import { Group } from "@mantine/core";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import {
  RunsDocument,
  type ExperimentRunSort,
  type ExperimentSummaryFragment,
  type RunRowFragment,
} from "../generated/graphql.ts";
import type { Column } from "../ui/data-table.tsx";
import { ExportMenu } from "../ui/export-menu.tsx";
import { formatDuration, UNKNOWN } from "../ui/format.ts";
import { LoadedNode } from "../ui/loaded.tsx";
import { OpenButton } from "../ui/open-button.tsx";
import { PagedTable } from "../ui/paged-table.tsx";
import { Section, Separator } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { Muted } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Excerpt } from "../ui/value.tsx";
import { FilterBox } from "./filter-box.tsx";
import { evaluatorOf, OutputExcerpt, ScoreCell } from "./run-parts.tsx";

/** The URL's `sort` for latency. The server reserves this name, so no metric can have it. */
const LATENCY = "latency_ms";

function useSort(metrics: string[]) {
  const [params, change] = useUrlState();
  const sortedBy = [LATENCY, ...metrics].find((name) => name === params.get("sort"));
  const dir = params.get("dir") === "desc" ? "desc" : "asc";
  const sort: ExperimentRunSort | null = sortedBy
    ? { col: sortedBy === LATENCY ? { metric: "latencyMs" } : { annotationName: sortedBy }, dir }
    : null;
  function sortBy(name: string): Column<RunRowFragment>["sort"] {
    const to = (next: string | null) => () => change({ sort: next && name, dir: next, after: null });
    if (name !== sortedBy) return { order: "none", onChange: to("asc") };
    return dir === "asc" ? { order: "ascending", onChange: to("desc") } : { order: "descending", onChange: to(null) };
  }
  return { sort, sortBy };
}

function Evaluators({ run }: { run: RunRowFragment }) {
  const names = new Set(nodesOf(run.annotations).map(evaluatorOf));
  return names.size === 0
    ? UNKNOWN
    : [...names].map((name) => (
        <div key={name}>
          <Muted>{name}</Muted>
        </div>
      ));
}

export function RunsTable({ experiment }: { experiment: ExperimentSummaryFragment }) {
  const { id, name, repetitions } = experiment;
  const metrics = experiment.annotationSummaries.map((summary) => summary.annotationName);
  const [params, change] = useUrlState();
  const { sort, sortBy } = useSort(metrics);
  const filter = params.get("filter");
  const read = useRead({ query: RunsDocument, variables: { id, sort, filter, after: params.get("after") } });
  const open = (run: RunRowFragment) => change({ run: run.id });

  const repetition: Column<RunRowFragment> = {
    title: "Repetition",
    kind: "number",
    cell: (run) => run.repetitionNumber,
  };
  const columns: Column<RunRowFragment>[] = [
    {
      title: "Input",
      kind: "prose",
      width: "30%",
      cell: (run) => (
        <OpenButton onClick={() => open(run)}>
          <Excerpt value={run.example.revision.input} />
        </OpenButton>
      ),
    },
    ...(repetitions > 1 ? [repetition] : []),
    { title: "Output", kind: "prose", width: "30%", cell: (run) => <OutputExcerpt run={run} /> },
    ...metrics.map((metric): Column<RunRowFragment> => ({
      title: metric,
      kind: "number",
      sort: sortBy(metric),
      cell: (run) => (
        <ScoreCell annotation={nodesOf(run.annotations).find((annotation) => annotation.name === metric)} />
      ),
    })),
    { title: "Latency", kind: "number", sort: sortBy(LATENCY), cell: (run) => formatDuration(run.latencyMs) },
    { title: "Evaluator", kind: "label", cell: (run) => <Evaluators run={run} /> },
    {
      title: "Finished",
      cell: (run) => (
        <Muted>
          <Time value={run.endTime} />
        </Muted>
      ),
    },
  ];
  const empty = <Empty title={filter ? "No result matches this filter" : "No results yet"} />;

  return (
    <Section
      title="Item results"
      note={name}
      actions={<ExportMenu path={`/runs/${id}`} narrowedBy={["filter"]} />}
      isFlush
    >
      <Group px="md" py="xs">
        <FilterBox experimentIds={[id]} metrics={metrics} />
      </Group>
      <Separator />
      <LoadedNode read={read} type="Experiment">
        {({ runs }) => (
          <PagedTable
            label="Item results"
            page={runs}
            isCurrent={read.isCurrent}
            columns={columns}
            empty={empty}
            onRowClick={open}
          />
        )}
      </LoadedNode>
    </Section>
  );
}
