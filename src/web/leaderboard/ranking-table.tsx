import { Badge, Box, Group, Text } from "@mantine/core";
import type { PlacingFragment, StudyVerdict } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCost, formatDuration, formatScore, UNKNOWN } from "../ui/format.ts";
import { NameLink } from "../ui/links.tsx";
import { MetricScore } from "../ui/metric-score.tsx";
import { Share } from "../ui/text.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";

/** A candidate, or an experiment, in its place. */
type Entry = PlacingFragment & { name: string; href: string; isWinner: boolean };

interface RankingTableProps {
  /** What is ranked, as a column's title. */
  kind: string;
  verdict: StudyVerdict;
  entries: Entry[];
}

/** Where there is no verdict, nothing is marked that could be taken for one. */
function Marks({ entry, verdict }: { entry: Entry; verdict: StudyVerdict }) {
  const hasVerdict = verdict !== "CANNOT_TELL";
  return (
    <Group gap={4} mt={2}>
      {entry.isWinner && <VerdictBadge verdict="WINNER" />}
      {entry.isUnfinished && <Badge color="yellow">Unfinished</Badge>}
      {verdict === "WITHIN_TOLERANCE" && entry.rank === 1 && <VerdictBadge verdict={verdict} />}
      {verdict === "TIE" && entry.isTiedWithLeader && <VerdictBadge verdict="TIE" />}
      {hasVerdict && entry.isParetoOptimal && (
        <Badge color="gray" title="No other is as good on rank, cost and latency, and clearly better on one">
          Pareto-optimal
        </Badge>
      )}
    </Group>
  );
}

const SHARED: Column<Entry> = {
  title: "On the shared examples",
  kind: "number",
  cell: ({ sharedScore }) => <Text fw={600}>{formatScore(sharedScore)}</Text>,
};

export function RankingTable({ kind, verdict, entries }: RankingTableProps) {
  const isShared = entries.some(({ sharedScore }) => sharedScore !== null);
  const hasAnswers = entries.some(({ averageLatencyMs }) => averageLatencyMs !== null);
  const columns: Column<Entry>[] = [
    {
      title: "Rank",
      width: 56,
      cell: ({ rank, overallScore }) => <Text fw={600}>{hasAnswers && overallScore !== null ? rank : UNKNOWN}</Text>,
    },
    {
      title: kind,
      kind: "prose",
      width: "18%",
      cell: (entry) => (
        <>
          <NameLink href={entry.href}>{entry.name}</NameLink>
          <Marks entry={entry} verdict={verdict} />
        </>
      ),
    },
    ...(isShared ? [SHARED] : []),
    {
      title: isShared ? "On all it ran" : "Score",
      kind: "number",
      cell: ({ overallScore: score, confidenceInterval: scoreInterval }) => (
        <Box fw={isShared ? undefined : 600}>
          <MetricScore of={{ score, scoreInterval }} />
        </Box>
      ),
    },
    {
      title: "Examples",
      kind: "number",
      cell: (entry) => <Share part={entry.scoredExampleCount} whole={entry.exampleCount} />,
    },
    { title: "Latency", kind: "number", cell: (entry) => formatDuration(entry.averageLatencyMs) },
    { title: "Total cost", kind: "number", cell: (entry) => formatCost(entry.totalCost) },
    { title: "Reason", kind: "prose", width: "42%", cell: (entry) => <Box miw="17rem">{entry.reason}</Box> },
  ];
  return <DataTable label="Ranking" rows={entries} columns={columns} />;
}
