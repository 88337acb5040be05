import { Button, Checkbox, Text } from "@mantine/core";
import { IconFlask } from "@tabler/icons-react";
import { useLocation } from "wouter";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import {
  DatasetExperimentsDocument,
  type DatasetExperimentFragment,
  type DatasetFragment,
  type MetricScoreFragment,
} from "../generated/graphql.ts";
import type { Column } from "../ui/data-table.tsx";
import { deferred } from "../ui/deferred.tsx";
import { formatCost, formatCount, formatDuration, formatPercent, numberedName, UNKNOWN } from "../ui/format.ts";
import { NameLink, TextLink } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { MetricScore } from "../ui/metric-score.tsx";
import { SearchableTable, useListVariables } from "../ui/searchable-table.tsx";
import { NewReviewButton } from "../reviews/new-review-button.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { ExperimentStatus } from "../ui/status-badge.tsx";
import { Muted } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";

const ScoresOverTime = deferred(() => import("../charts/scores-over-time.tsx"));
const ExperimentRanking = deferred(() => import("../leaderboard/experiment-ranking.tsx"));

type Experiment = DatasetExperimentFragment;

function Name({
  experiment: { id, name, sequenceNumber, candidate, datasetVersion, selection, progress },
}: {
  experiment: Experiment;
}) {
  return (
    <>
      <Muted>#{sequenceNumber}</Muted> <NameLink href={paths.experiment(id)}>{name}</NameLink>
      <Text size="xs" c="dimmed">
        {candidate ? (
          <TextLink href={paths.study(candidate.study.id)} c="dimmed">
            {candidate.study.name}
          </TextLink>
        ) : (
          "Outside pipeline"
        )}{" "}
        · on v{datasetVersion.number}
        {selection && `, ${selection.summary}`}
      </Text>
      {progress.status === "ERROR" && (
        <Text size="xs" c="var(--worse)" lineClamp={3}>
          {progress.failureReason}
        </Text>
      )}
    </>
  );
}

function Score({ experiment, metric }: { experiment: Experiment; metric: string }) {
  const summary = experiment.annotationSummaries.find(({ annotationName }) => annotationName === metric);
  return summary ? <MetricScore of={summary} /> : <Muted>{UNKNOWN}</Muted>;
}

function metricsOf(experiments: Experiment[], isWanted: (summary: MetricScoreFragment) => boolean): string[] {
  const summaries = experiments.flatMap((experiment) => experiment.annotationSummaries).filter(isWanted);
  return [...new Set(summaries.map(({ annotationName }) => annotationName))].toSorted();
}

function columnsOf(metrics: string[]): Column<Experiment>[] {
  return [
    { title: "Experiment", kind: "prose", cell: (experiment) => <Name experiment={experiment} /> },
    {
      title: "Status",
      cell: ({ progress, isPartial }) => <ExperimentStatus status={progress.status} isPartial={isPartial} />,
    },
    ...metrics.map((metric): Column<Experiment> => ({
      title: metric,
      kind: "number",
      cell: (experiment) => <Score experiment={experiment} metric={metric} />,
    })),
    { title: "Errors", kind: "number", cell: ({ errorRate }) => formatPercent(errorRate) },
    { title: "Failed scores", kind: "number", cell: ({ progress }) => formatCount(progress.failedScoreCount) },
    { title: "Latency", kind: "number", cell: ({ latencyMs }) => formatDuration(latencyMs) },
    { title: "Cost", kind: "number", cell: ({ costSummary }) => formatCost(costSummary.total.cost) },
    { title: "Created", kind: "number", cell: ({ createdAt }) => <Time value={createdAt} /> },
  ];
}

/** The experiments that are picked for a comparison, in the order of picking. They are kept across pages. */
function usePicking(datasetId: string) {
  const [params, change] = useUrlState();
  const [, navigate] = useLocation();
  const picked = params.get("picked")?.split(",") ?? [];
  const isRanked = params.has("ranked") && picked.length > 1;
  const toggle = (id: string) =>
    change({ picked: (picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]).join() });
  const column: Column<Experiment> = {
    title: "Pick",
    isTitleHidden: true,
    width: 40,
    cell: ({ id, name, sequenceNumber }) => (
      <Checkbox
        size="xs"
        aria-label={`Pick ${numberedName({ name, sequenceNumber })}`}
        checked={picked.includes(id)}
        onChange={() => toggle(id)}
      />
    ),
  };
  const button = (
    <>
      <NewReviewButton name="Review" experimentIds={picked.filter(Boolean)} />
      <Button
        size="xs"
        variant="default"
        disabled={picked.length < 2}
        aria-expanded={isRanked}
        onClick={() => change({ ranked: isRanked ? null : "1" })}
      >
        Rank
      </Button>
      <Button size="xs" disabled={picked.length < 2} onClick={() => navigate(paths.comparison(datasetId, picked))}>
        Compare{picked.length > 1 && ` ${picked.length}`}
      </Button>
    </>
  );
  return { column, button, ranking: isRanked && <ExperimentRanking ids={picked} /> };
}

export function ExperimentsTab({ dataset }: { dataset: DatasetFragment }) {
  const read = useRead({
    query: DatasetExperimentsDocument,
    variables: { id: dataset.id, ...useListVariables() },
  });
  const picking = usePicking(dataset.id);
  const empty = (
    <Empty title="Nothing has been run on this dataset" icon={IconFlask}>
      Start a study on it, or record your own pipeline's results through the API.
    </Empty>
  );
  return (
    <LoadedNode read={read} type="Dataset">
      {({ experiments: page }) => {
        const experiments = nodesOf(page);
        const plotted = metricsOf(experiments, ({ score }) => score !== null);
        const metrics = metricsOf(
          experiments,
          ({ score, caveat, labelFractions }) => score !== null || caveat !== null || labelFractions.length > 0,
        );
        return (
          <>
            {experiments.length > 1 && plotted.length > 0 && (
              <ScoresOverTime
                experiments={experiments.toSorted((a, b) => b.sequenceNumber - a.sequenceNumber)}
                metrics={plotted}
              />
            )}
            {picking.ranking}
            <Section
              title="Experiments"
              note="Pick two or more to compare or rank. The first is the baseline."
              actions={picking.button}
              isFlush
            >
              <SearchableTable
                label="Experiments"
                page={page}
                isCurrent={read.isCurrent}
                columns={[picking.column, ...columnsOf(metrics)]}
                empty={empty}
              />
            </Section>
          </>
        );
      }}
    </LoadedNode>
  );
}
