import { Text } from "@mantine/core";
import type { ExperimentSummaryFragment } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { Figures } from "../ui/facts.tsx";
import {
  formatCost,
  formatCount,
  formatDuration,
  formatInterval,
  formatPercent,
  formatScore,
  plural,
} from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Share } from "../ui/value.tsx";

type Metric = ExperimentSummaryFragment["annotationSummaries"][number];

/** As many as share one row with the error rate, latency and cost. More are listed in a table. */
const MAX_SCORE_FIGURES = 4;

function figureOf({ annotationName, meanScore, confidenceInterval, scoreCount }: Metric, runCount: number) {
  const basis = `${formatCount(scoreCount)} of ${formatCount(runCount)} scored`;
  return {
    label: annotationName,
    value: formatScore(meanScore),
    note: confidenceInterval ? `${formatInterval(confidenceInterval)}\n${basis}` : basis,
  };
}

function columnsOf(runCount: number): Column<Metric>[] {
  return [
    { title: "Metric", kind: "prose", cell: (metric) => <Text fw={500}>{metric.annotationName}</Text> },
    { title: "Runs scored", kind: "number", cell: (metric) => <Share part={metric.scoreCount} whole={runCount} /> },
    { title: "Mean", kind: "number", cell: (metric) => formatScore(metric.meanScore) },
    { title: "95% interval", kind: "number", cell: (metric) => formatInterval(metric.confidenceInterval) },
  ];
}

export function Summary({ experiment }: { experiment: ExperimentSummaryFragment }) {
  const { runCount, errorRate, averageRunLatencyMs, costSummary, annotationSummaries: metrics } = experiment;
  const { cost, tokens } = costSummary.total;
  const isListed = metrics.length > MAX_SCORE_FIGURES;
  return (
    <>
      <Figures
        figures={[
          ...(isListed ? [] : metrics.map((metric) => figureOf(metric, runCount))),
          { label: "Error rate", value: formatPercent(errorRate), note: `Of ${plural(runCount, "run")}` },
          { label: "Mean latency", value: formatDuration(averageRunLatencyMs) },
          {
            label: "Total cost",
            value: formatCost(cost),
            note: tokens === null ? "Usage is unknown" : plural(tokens, "token"),
          },
        ]}
      />
      {isListed && (
        <Section title="Scores" note={plural(metrics.length, "metric")} isFlush>
          <DataTable label="Scores" maxHeight={288} rows={metrics} columns={columnsOf(runCount)} />
        </Section>
      )}
    </>
  );
}
