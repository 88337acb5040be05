import { Select } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import {
  BreakdownDocument,
  type ClassFiguresFragment,
  type ExperimentSummaryFragment,
  type GroupFragment,
} from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCount, formatInterval, formatPercent, formatScore } from "../ui/format.ts";
import { LoadedNode } from "../ui/loaded.tsx";
import { Section, Separator } from "../ui/section.tsx";
import { Share } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Excerpt } from "../ui/value.tsx";
import { ConfusionMatrix } from "./confusion-matrix.tsx";
import { subscript } from "./filter-box.tsx";

/** About thirty rows. A short list that scrolls inside the page is easily taken for the whole. */
const MAX_HEIGHT = 1200;

const VALUE: Column<GroupFragment> = {
  title: "Value",
  kind: "prose",
  cell: (group) => <Excerpt value={group.value} />,
};
const EXAMPLES: Column<GroupFragment> = {
  title: "Examples",
  kind: "number",
  cell: (group) => formatCount(group.exampleCount),
};

const COLUMNS: Column<GroupFragment>[] = [
  VALUE,
  {
    title: "Examples scored",
    kind: "number",
    cell: (group) => <Share part={group.scoredExampleCount} whole={group.exampleCount} />,
  },
  { title: "Score", kind: "number", cell: (group) => formatScore(group.score) },
  { title: "95% interval", kind: "number", cell: (group) => formatInterval(group.scoreInterval) },
];

const LABELS: Column<GroupFragment> = {
  title: "Labels",
  kind: "prose",
  width: "40%",
  cell: (group) => (
    <Excerpt
      value={group.labelFractions.map(({ label, fraction }) => `${label} (${formatPercent(fraction)})`).join(", ")}
      lines={null}
    />
  ),
};

const sizeOf = ({ predictions, outsideCount, failedCount }: ClassFiguresFragment) =>
  predictions.reduce((sum, { count }) => sum + count, outsideCount + failedCount);

function describeMistakes(figures: ClassFiguresFragment): string {
  const mistakes = figures.predictions.filter(({ name }) => name !== figures.name).slice(0, 2);
  return mistakes.map(({ name, count }) => `${name} (${formatPercent(count / sizeOf(figures))})`).join(", ");
}

const CLASS_COLUMNS: Column<ClassFiguresFragment>[] = [
  { title: "Class", kind: "prose", cell: ({ name }) => <Excerpt value={name} /> },
  { title: "Examples", kind: "number", cell: (figures) => formatCount(sizeOf(figures)) },
  { title: "Precision", kind: "number", cell: ({ precision }) => formatScore(precision) },
  { title: "Recall", kind: "number", cell: ({ recall }) => formatScore(recall) },
  { title: "F1", kind: "number", cell: ({ f1 }) => formatScore(f1) },
  { title: "Most often taken for", kind: "prose", width: "40%", cell: describeMistakes },
];

function Classes({ figures }: { figures: ClassFiguresFragment[] }) {
  const weakestFirst = [...new Map(figures.map((each) => [each.name, each])).values()].sort((a, b) => a.f1 - b.f1);
  return (
    <>
      <DataTable label="Breakdown" maxHeight={MAX_HEIGHT} rows={weakestFirst} columns={CLASS_COLUMNS} />
      <Separator />
      <ConfusionMatrix figures={weakestFirst} />
    </>
  );
}

function Groups({ id, by, metric }: { id: string; by: string; metric: string }) {
  const read = useRead({ query: BreakdownDocument, variables: { id, by, metric } });
  return (
    <LoadedNode read={read} type="Experiment">
      {({ breakdown }) => {
        const figures = breakdown.flatMap(({ asClass }) => asClass ?? []);
        if (figures.length > 0) return <Classes figures={figures} />;
        const hasLabels = breakdown.some((group) => group.labelFractions.length > 0);
        const hasOnlyLabels = hasLabels && breakdown.every((group) => group.scoredExampleCount === 0);
        const columns = hasOnlyLabels ? [VALUE, EXAMPLES] : COLUMNS;
        return (
          <DataTable
            label="Breakdown"
            maxHeight={MAX_HEIGHT}
            rows={breakdown}
            columns={hasLabels ? [...columns, LABELS] : columns}
          />
        );
      }}
    </LoadedNode>
  );
}

export function Breakdown({ experiment }: { experiment: ExperimentSummaryFragment }) {
  const [params, change] = useUrlState();
  const metrics = experiment.annotationSummaries.map((summary) => summary.annotationName);
  const metric = metrics.find((name) => name === params.get("metric")) ?? metrics[0];
  const by = params.get("by");
  if (!metric) return null;

  const { input, output, metadata } = experiment.datasetVersion.columns;
  const group = (title: string, base: string, names: string[]) => ({
    group: title,
    items: names.map((name) => ({ value: subscript(base, name), label: name })),
  });
  const columns = [
    group("Metadata", "metadata", metadata),
    group("Reference", "reference_output", output),
    group("Input", "input", input),
  ];
  const pickers = (
    <>
      <Select
        aria-label="Metric to break down"
        size="xs"
        data={metrics}
        value={metric}
        onChange={(name) => change({ metric: name })}
      />
      <Select
        aria-label="Break down by"
        placeholder="By column"
        size="xs"
        searchable
        clearable
        clearButtonProps={{ "aria-label": "Clear the breakdown" }}
        data={columns}
        value={by}
        onChange={(path) => change({ by: path })}
      />
    </>
  );
  return (
    <Section title="Breakdown" note={!by && "A healthy mean can hide a weak segment"} actions={pickers} isFlush>
      {by && <Groups key={`${experiment.id} ${by} ${metric}`} id={experiment.id} by={by} metric={metric} />}
    </Section>
  );
}
