import { Text } from "@mantine/core";
import type { ExperimentSummaryFragment } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { Figures } from "../ui/facts.tsx";
import { formatCost, formatCount, formatDuration, formatPercent, plural } from "../ui/format.ts";
import { MetricScore } from "../ui/metric-score.tsx";
import { Section } from "../ui/section.tsx";
import { Share } from "../ui/text.tsx";

type Metric = ExperimentSummaryFragment["annotationSummaries"][number];

/** As many as share one row with the error rate, latency and costs. More are listed in a table. */
const MAX_SCORE_FIGURES = 3;

const hasOnlyLabels = ({ scoreCount, labelFractions }: Metric) => scoreCount === 0 && labelFractions.length > 0;
const ratedCount = (metric: Metric) => (hasOnlyLabels(metric) ? metric.count - metric.errorCount : metric.scoreCount);

function figureOf(metric: Metric, runCount: number) {
  return {
    label: metric.annotationName,
    value: <MetricScore of={metric} />,
    note: `${formatCount(ratedCount(metric))} of ${formatCount(runCount)} ${hasOnlyLabels(metric) ? "labelled" : "scored"}`,
  };
}

function columnsOf(runCount: number): Column<Metric>[] {
  return [
    { title: "Metric", kind: "prose", cell: (metric) => <Text fw={500}>{metric.annotationName}</Text> },
    { title: "Runs scored", kind: "number", cell: (metric) => <Share part={ratedCount(metric)} whole={runCount} /> },
    { title: "Score", kind: "number", width: "30%", cell: (metric) => <MetricScore of={metric} /> },
  ];
}

export function Summary({ experiment }: { experiment: ExperimentSummaryFragment }) {
  const {
    runCount,
    errorRate,
    latencyMs,
    costSummary,
    evaluationCostSummary,
    annotationSummaries: metrics,
  } = experiment;
  const { cost, tokens } = costSummary.total;
  const isListed = metrics.length > MAX_SCORE_FIGURES;
  return (
    <>
      <Figures
        figures={[
          ...(isListed ? [] : metrics.map((metric) => figureOf(metric, runCount))),
          { label: "Error rate", value: formatPercent(errorRate), note: `Of ${plural(runCount, "run")}` },
          { label: "Mean latency", value: formatDuration(latencyMs), note: "Of successful calls" },
          {
            label: "Cost of calls",
            value: formatCost(cost),
            note: tokens === null ? "Usage is unknown" : plural(tokens, "token"),
          },
          {
            label: "Evaluation cost",
            value: formatCost(evaluationCostSummary.total.cost),
            note: "Judges and scoring services",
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
