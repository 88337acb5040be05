import { Group, SegmentedControl, Select, Switch } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import {
  ComparedExamplesDocument,
  type ComparedExampleFragment,
  type ExampleChangeKind,
  type MetricFragment,
} from "../generated/graphql.ts";
import { FilterBox } from "../results/filter-box.tsx";
import { RunDrawer } from "../results/run-drawer.tsx";
import type { Column } from "../ui/data-table.tsx";
import { formatCount } from "../ui/format.ts";
import { LoadedTable } from "../ui/paged-table.tsx";
import { Section, Separator } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Excerpt, excerptLength } from "../ui/value.tsx";
import { GroupCell, type Detail } from "./group-cell.tsx";
import { MEASURES, metricLabel, useMetrics, type Side } from "./metrics.ts";

const LINES = 4;
const KINDS: ExampleChangeKind[] = ["REGRESSED", "IMPROVED"];

function columnsOf(sides: Side[], { lines, metric }: Detail): Column<ComparedExampleFragment>[] {
  const width = `${100 / (sides.length + 2)}%`;
  return [
    {
      title: "Input",
      kind: "prose",
      width,
      cell: ({ example }) => <Excerpt value={example.revision.input} lines={lines} />,
    },
    {
      title: "Reference",
      kind: "prose",
      width,
      cell: ({ example }) => <Excerpt value={example.revision.output} lines={lines} />,
    },
    ...sides.map(({ name }, index): Column<ComparedExampleFragment> => ({
      title: index === 0 ? `${name} (baseline)` : name,
      kind: "prose",
      width,
      cell: (row) => (
        <GroupCell group={row.repeatedRunGroups[index]} exampleId={row.example.id} lines={lines} metric={metric} />
      ),
    })),
  ];
}

function ChangePicker({
  metrics,
  metric,
  kind,
  isCounted,
}: {
  metrics: MetricFragment[];
  metric: MetricFragment;
  kind?: ExampleChangeKind;
  /** False while the counts are still those of another filter. */
  isCounted: boolean;
}) {
  const [, change] = useUrlState();
  const count = (examples: number | null) => (isCounted ? formatCount(examples) : "…");
  const kinds = [
    { value: "", label: "All" },
    { value: "REGRESSED", label: `Only regressions (${count(metric.regressedCount)})` },
    { value: "IMPROVED", label: `Only improvements (${count(metric.improvedCount)})` },
  ];
  const names = metrics.map((choice) => ({ value: choice.name, label: metricLabel(choice) }));
  return (
    <>
      <SegmentedControl
        aria-label="Examples to show"
        size="xs"
        data={kinds}
        value={kind ?? ""}
        onChange={(only) => change({ only, after: null })}
      />
      <Select
        aria-label="Metric that changed"
        size="xs"
        w={150}
        data={names}
        value={metric.name}
        onChange={(name) => change({ metric: name, after: null })}
      />
    </>
  );
}

/** The outputs side by side. Regressions and improvements are those of a pair, so with more sides only the filter narrows. */
export function ComparedExamples({ base, others }: { base: Side; others: Side[] }) {
  const [params, changeUrl] = useUrlState();
  const isWhole = params.has("whole");
  const filter = params.get("filter");
  const otherIds = others.map(({ id }) => id);
  const counts = useMetrics(base, others[0], others);
  const metrics = counts.data?.compareExperimentMetrics ?? [];
  const directed =
    others.length === 1
      ? metrics.filter(({ direction, change }) => direction !== "UNKNOWN" && (filter || change !== "UNAVAILABLE"))
      : [];
  const metric = directed.find(({ name }) => name === params.get("metric")) ?? directed[0];
  const kind = KINDS.find((known) => known === params.get("only"));
  const change = kind && metric ? { metric: metric.name, kind, worstFirst: true } : null;

  const lines = isWhole ? null : LINES;
  const variables = {
    baseId: base.id,
    otherIds,
    filter,
    change,
    after: params.get("after"),
    maxCharacters: excerptLength(lines),
  };
  const read = useRead({
    query: ComparedExamplesDocument,
    variables,
    pause: Boolean(kind) && !counts.data && !counts.error,
  });
  const scores = metrics.map(({ name }) => name).filter((name) => !MEASURES.has(name));
  return (
    <Section
      title="Examples"
      note={change && "Largest change first"}
      actions={
        <Switch
          label="Expand texts"
          size="xs"
          checked={isWhole}
          onChange={() => changeUrl({ whole: isWhole ? null : "1" })}
        />
      }
      isFlush
    >
      <Group px="md" py="xs" gap="xs" align="flex-start">
        {metric && <ChangePicker metrics={directed} metric={metric} kind={kind} isCounted={counts.isCurrent} />}
        <FilterBox experimentIds={[base.id, ...otherIds]} metrics={scores} />
      </Group>
      <Separator />
      <LoadedTable
        read={read}
        label="Examples side by side"
        columns={columnsOf([base, ...others], { lines, metric: metric?.name })}
        empty={<Empty title="No example matches" />}
      />
      <RunDrawer />
    </Section>
  );
}
