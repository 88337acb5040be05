import { Badge, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useRead } from "../api/operations.ts";
import {
  FindingsDocument,
  type RangeFragment,
  type ReviewFindingsFragment,
  type ReviewNameFragment,
} from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCount, formatInterval, formatScore, plural, withSign } from "../ui/format.ts";
import { NameLink } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { MetricScore } from "../ui/metric-score.tsx";
import { paths } from "../ui/paths.ts";
import { Section, Separator } from "../ui/section.tsx";
import { Muted } from "../ui/text.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";

type Estimate = ReviewFindingsFragment["estimates"][number];

export const formatChange = withSign(formatScore);

export const ratersOf = ({ isModelRated }: ReviewNameFragment) => (isModelRated ? "Rating model" : "People");

export function ModelRatedBadge({ review }: { review: ReviewNameFragment }) {
  return review.isModelRated && <Badge color="gray">Model-rated</Badge>;
}

function Difference({ value, interval }: { value: number | null; interval?: RangeFragment | null }) {
  return (
    <>
      {formatChange(value)}
      <Text size="xs" c="dimmed">
        {interval && formatInterval(interval, formatChange)}
      </Text>
    </>
  );
}

function columnsOf({ metricName, leader }: ReviewFindingsFragment, raters: string): Column<Estimate>[] {
  const metric = metricName ?? "Metric";
  const unlessLeader = (cell: (row: Estimate) => ReactNode) => (row: Estimate) =>
    row.experiment.id === leader?.id ? <Muted>Metric's leader</Muted> : cell(row);
  return [
    {
      title: "Experiment",
      kind: "prose",
      cell: ({ experiment }) => <NameLink href={paths.experiment(experiment.id)}>{experiment.name}</NameLink>,
    },
    {
      title: `${raters} would score`,
      kind: "number",
      cell: ({ score, confidenceInterval, caveat }) => (
        <MetricScore of={{ score, scoreInterval: confidenceInterval, caveat }} />
      ),
    },
    {
      title: metric,
      kind: "number",
      cell: (row) => <MetricScore of={{ score: row.metricScore, scoreInterval: row.metricInterval }} />,
    },
    {
      title: `From the leader: ${raters.toLowerCase()}`,
      kind: "number",
      cell: unlessLeader((row) => <Difference value={row.difference} interval={row.differenceInterval} />),
    },
    {
      title: `From the leader: ${metric}`,
      kind: "number",
      cell: unlessLeader((row) => <Difference value={row.metricDifference} />),
    },
    {
      title: "Rated",
      kind: "number",
      cell: ({ ratedCount, failedCallCount }) => (
        <>
          {formatCount(ratedCount)}
          <Text size="xs" c="dimmed">
            {failedCallCount > 0 && `and ${plural(failedCallCount, "failed call")}`}
          </Text>
        </>
      ),
    },
  ];
}

interface FindingsProps {
  review: ReviewNameFragment;
  title: string;
  metricName?: string;
  actions?: ReactNode;
}

export function Findings({ review, title, metricName, actions }: FindingsProps) {
  const read = useRead({ query: FindingsDocument, variables: { id: review.id, metricName } });
  return (
    <Section
      title={title}
      badge={<ModelRatedBadge review={review} />}
      note="With 95% intervals."
      actions={actions}
      isFlush
    >
      <LoadedNode read={read} type="Review">
        {({ findings }) => (
          <>
            <Stack role="status" p="md" gap={6} align="flex-start">
              <VerdictBadge verdict={findings.verdict} />
              <Text style={{ overflowWrap: "anywhere" }}>{findings.summary}</Text>
            </Stack>
            <Separator />
            <DataTable
              label="Corrected scores"
              rows={findings.estimates.toSorted((a, b) => (b.score ?? -1) - (a.score ?? -1))}
              columns={columnsOf(findings, ratersOf(review))}
            />
          </>
        )}
      </LoadedNode>
    </Section>
  );
}
