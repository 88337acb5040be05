import { Box, Text } from "@mantine/core";
import type { MetricFragment } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCount, formatInterval, formatPercent, UNKNOWN, withSign } from "../ui/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { Muted } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { VerdictBadge } from "../ui/verdict-badge.tsx";
import { metricFormat, metricLabel, useMetrics, type Side } from "./metrics.ts";

function valueOf(metric: MetricFragment, value: number | null, missingFraction: number) {
  if (value === null) return <Muted>unavailable</Muted>;
  const text = metricFormat(metric)(value);
  if (metric.doubt === null) return text;
  return <Muted>{missingFraction > 0 ? `${text}, with ${formatPercent(missingFraction)} missing` : text}</Muted>;
}

/** Hides its figure where the metric is in doubt, because any number shown would be read as a result. */
function figureColumn(title: string, cell: Column<MetricFragment>["cell"]): Column<MetricFragment> {
  return { title, kind: "number", cell: (metric) => (metric.doubt === null ? cell(metric) : UNKNOWN) };
}

function formatP(pValue: number | null | undefined): string {
  if (typeof pValue !== "number") return UNKNOWN;
  return pValue < 0.0001 ? "< 0.0001" : pValue.toPrecision(3);
}

function VerdictCell({ metric: { verdict, direction } }: { metric: MetricFragment }) {
  return (
    <>
      <VerdictBadge verdict={verdict} />
      {direction === "UNKNOWN" && (
        <Text size="xs" c="dimmed">
          Direction unknown
        </Text>
      )}
    </>
  );
}

function columnsOf(base: Side, other: Side): Column<MetricFragment>[] {
  return [
    { title: "Metric", cell: (metric) => <Text fw={500}>{metricLabel(metric)}</Text> },
    { title: "Verdict", kind: "label", cell: (metric) => <VerdictCell metric={metric} /> },
    { title: base.name, kind: "number", cell: (row) => valueOf(row, row.baselineValue, row.baselineMissingFraction) },
    {
      title: other.name,
      kind: "number",
      cell: (row) => valueOf(row, row.comparisonValue, row.comparisonMissingFraction),
    },
    figureColumn("Difference", (metric) => <Text fw={600}>{withSign(metricFormat(metric))(metric.delta)}</Text>),
    figureColumn("95% interval", (metric) =>
      formatInterval(metric.paired?.confidenceInterval, withSign(metricFormat(metric))),
    ),
    figureColumn("Raw p", (metric) => formatP(metric.paired?.pValue)),
    { title: "Examples", kind: "number", cell: (metric) => formatCount(metric.paired?.count) },
  ];
}

const remarksOn = ({ doubt, warnings }: MetricFragment) => (doubt === null ? warnings : [doubt, ...warnings]);

/** Each doubt and warning once, after the names of the metrics that it is about. */
function warningsOf(metrics: MetricFragment[]): string[] {
  return [...new Set(metrics.flatMap(remarksOn))].map((warning) => {
    const affected = metrics.filter((metric) => remarksOn(metric).includes(warning));
    return affected.length === metrics.length ? warning : `${affected.map(metricLabel).join(", ")}: ${warning}`;
  });
}

export function MetricsTable({ base, other, others }: { base: Side; other: Side; others: Side[] }) {
  const read = useMetrics(base, other, others);
  const filter = useUrlState()[0].get("filter");
  const examples = filter ? `Only where ${filter}. The gate above judges all examples.` : "Paired by example.";
  return (
    <Section
      title={filter ? "Metrics of the filtered examples" : "Metrics"}
      note={`${other.name} against ${base.name}. ${examples} Noise is judged over several metrics together.`}
      isFlush
    >
      <Loaded read={read}>
        {({ compareExperimentMetrics: metrics }) => (
          <Box aria-busy={!read.isCurrent} opacity={read.isCurrent ? 1 : 0.6}>
            <DataTable label={`Metrics of ${other.name}`} rows={metrics} columns={columnsOf(base, other)} />
            {warningsOf(metrics).length > 0 && (
              <Box p="md" pt="xs">
                <Problems isWarning messages={warningsOf(metrics)} />
              </Box>
            )}
          </Box>
        )}
      </Loaded>
    </Section>
  );
}
