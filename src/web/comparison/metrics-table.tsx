import { Box, Text } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import { MetricsDocument, type MetricFragment } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import {
  formatCost,
  formatCount,
  formatDuration,
  formatInterval,
  formatPercent,
  formatScore,
  UNKNOWN,
  withSign,
  type Format,
} from "../ui/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Muted } from "../ui/value.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";

export interface Side {
  /** The experiment's. */
  id: string;
  name: string;
}

/** The metrics that the server measures itself. The rest are scores. */
export const MEASURES = new Map<string, { label: string; format: Format }>([
  ["latency_ms", { label: "Latency", format: formatDuration }],
  ["cost_usd", { label: "Cost per run", format: formatCost }],
  ["error_rate", { label: "Error rate", format: formatPercent }],
]);

export function metricLabel({ name }: MetricFragment): string {
  return MEASURES.get(name)?.label ?? name;
}

function formatOf({ name }: MetricFragment): Format {
  return MEASURES.get(name)?.format ?? formatScore;
}

function valueOf(metric: MetricFragment, value: number | null, missingFraction: number) {
  if (value === null) return <Muted>unavailable</Muted>;
  const text = formatOf(metric)(value);
  if (metric.doubt === null) return text;
  return <Muted>{missingFraction > 0 ? `${text}, with ${formatPercent(missingFraction)} missing` : text}</Muted>;
}

/** A difference that is in doubt would be read as a result all the same. */
function figures(title: string, cell: Column<MetricFragment>["cell"]): Column<MetricFragment> {
  return { title, kind: "number", cell: (metric) => (metric.doubt === null ? cell(metric) : UNKNOWN) };
}

function formatP(pValue: number | null | undefined): string {
  if (typeof pValue !== "number") return UNKNOWN;
  return pValue < 0.0001 ? "< 0.0001" : pValue.toPrecision(3);
}

function Verdict({ metric: { verdict, direction } }: { metric: MetricFragment }) {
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
    { title: "Verdict", kind: "label", cell: (metric) => <Verdict metric={metric} /> },
    { title: base.name, kind: "number", cell: (row) => valueOf(row, row.baselineValue, row.baselineMissingFraction) },
    {
      title: other.name,
      kind: "number",
      cell: (row) => valueOf(row, row.comparisonValue, row.comparisonMissingFraction),
    },
    figures("Difference", (metric) => <Text fw={600}>{withSign(formatOf(metric))(metric.delta)}</Text>),
    figures("95% interval", (metric) => formatInterval(metric.paired?.confidenceInterval, withSign(formatOf(metric)))),
    figures("Raw p", (metric) => formatP(metric.paired?.pValue)),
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

/** The pair's metrics on the examples that match the page's filter, which is about all the `others`. */
export function useMetrics(base: Side, other: Side | undefined, others: Side[]) {
  const filter = useUrlState()[0].get("filter");
  const variables = { baseId: base.id, otherId: other?.id ?? "", otherIds: others.map(({ id }) => id), filter };
  return useRead({ query: MetricsDocument, variables });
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
