import { useRead } from "../api/operations.ts";
import { ExperimentSummaryDocument, type ExperimentSummaryFragment } from "../generated/graphql.ts";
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
import { LoadedNode } from "../ui/loaded.tsx";
import { Breakdown } from "./breakdown.tsx";
import { RunDrawer } from "./run-drawer.tsx";
import { RunsTable } from "./runs-table.tsx";

function Summary({ experiment }: { experiment: ExperimentSummaryFragment }) {
  const { runCount, errorRate, averageRunLatencyMs, costSummary, annotationSummaries } = experiment;
  const { cost, tokens } = costSummary.total;
  const scores = annotationSummaries.map(({ annotationName, meanScore, confidenceInterval, scoreCount }) => {
    const basis = `${formatCount(scoreCount)} of ${formatCount(runCount)} runs scored`;
    return {
      label: annotationName,
      value: formatScore(meanScore),
      note: confidenceInterval ? `${formatInterval(confidenceInterval)}\n${basis}` : basis,
    };
  });
  return (
    <Figures
      figures={[
        ...scores,
        { label: "Error rate", value: formatPercent(errorRate), note: `Of ${plural(runCount, "run")}` },
        { label: "Mean latency", value: formatDuration(averageRunLatencyMs) },
        {
          label: "Total cost",
          value: formatCost(cost),
          note: tokens === null ? "Usage is unknown" : plural(tokens, "token"),
        },
      ]}
    />
  );
}

/** Everything that one experiment found: its means, each run, and a metric by segment. */
export function Results({ experimentId }: { experimentId: string }) {
  const read = useRead({ query: ExperimentSummaryDocument, variables: { id: experimentId } });
  return (
    <LoadedNode read={read} type="Experiment">
      {(experiment) => (
        <>
          <Summary experiment={experiment} />
          <Breakdown experiment={experiment} />
          <RunsTable experiment={experiment} />
          <RunDrawer />
        </>
      )}
    </LoadedNode>
  );
}
