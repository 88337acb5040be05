import { Badge, Group, Text } from "@mantine/core";
import { IconTrophy } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { LeaderboardDocument, type EntryFragment, type StudyFragment } from "../generated/graphql.ts";
import { ComparePartialButton } from "../studies/compare-partial-button.tsx";
import { NotStarted } from "../studies/not-started.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { deferred } from "../ui/deferred.tsx";
import { formatCost, formatDuration, formatInterval, formatScore } from "../ui/format.ts";
import { LineageButton, NameLink } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty, Problems } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Share } from "../ui/value.tsx";

const LeaderboardPlots = deferred(() => import("../charts/leaderboard-plots.tsx"));

function Candidate({ entry, studyId }: { entry: EntryFragment; studyId: string }) {
  return (
    <>
      <NameLink href={`${paths.study(studyId, "runs")}?experiment=${entry.candidate.experiment?.id}`}>
        {entry.candidate.name}
      </NameLink>
      <Group gap={4} mt={2}>
        {entry.rank > 1 && entry.isTiedWithLeader && <Badge color="yellow">Tied with the leader</Badge>}
        {entry.isParetoOptimal && (
          <Badge
            color="indigo"
            title="No other candidate is at least as good on score, cost and latency, and better on one"
          >
            Pareto-optimal
          </Badge>
        )}
      </Group>
    </>
  );
}

function columnsOf(studyId: string): Column<EntryFragment>[] {
  return [
    { title: "Rank", width: 56, cell: (entry) => <Text fw={600}>{entry.rank}</Text> },
    { title: "Candidate", width: "14%", cell: (entry) => <Candidate entry={entry} studyId={studyId} /> },
    {
      title: "Score",
      kind: "number",
      cell: (entry) => (
        <>
          <Text fw={600}>{formatScore(entry.overallScore)}</Text>
          <Text size="xs" c="dimmed">
            {entry.confidenceInterval && formatInterval(entry.confidenceInterval)}
          </Text>
        </>
      ),
    },
    {
      title: "Examples",
      kind: "number",
      cell: (entry) => <Share part={entry.scoredExampleCount} whole={entry.exampleCount} />,
    },
    { title: "Latency", kind: "number", cell: (entry) => formatDuration(entry.averageLatencyMs) },
    { title: "Total cost", kind: "number", cell: (entry) => formatCost(entry.totalCost) },
    { title: "Reason", kind: "prose", width: "46%", cell: (entry) => entry.reason },
  ];
}

function whyUnranked({ status, endReason }: StudyFragment): string {
  if (status === "RUNNING") return "The candidates are ranked when the study ends.";
  return `Only candidates that finished are ranked, and none did. ${endReason ?? ""}`;
}

function NoLeaderboard({ study }: { study: StudyFragment }) {
  return (
    <Section isFlush>
      <Empty title="No ranking" icon={IconTrophy} action={<ComparePartialButton study={study} />}>
        {whyUnranked(study)}
      </Empty>
    </Section>
  );
}

/** The best candidate may be among those that are missing from the ranking. */
function Unranked({ study, entries }: { study: StudyFragment; entries: EntryFragment[] }) {
  const ranked = new Set(entries.map((entry) => entry.candidate.experiment?.id));
  const names = study.progress.experiments.flatMap(({ experiment }) =>
    ranked.has(experiment.id) ? [] : experiment.name,
  );
  if (names.length === 0) return null;
  return <Problems isWarning messages={[`Unfinished, and so not ranked: ${names.join(", ")}.`]} />;
}

export default function LeaderboardTab({ study }: { study: StudyFragment }) {
  const read = useRead({ query: LeaderboardDocument, variables: { id: study.id } });
  if (study.overview.experimentCount === 0) return <NotStarted study={study} />;
  return (
    <LoadedNode read={read} type="Study">
      {({ leaderboard }) =>
        leaderboard?.entries.length ? (
          <>
            <Section
              title="Ranking"
              note={
                <>
                  By {leaderboard.metricNames.join(", ")}, as of <Time value={leaderboard.generatedAt} />. It is advice,
                  and deploys nothing.
                </>
              }
              actions={<LineageButton id={leaderboard.id} size="xs" />}
              isFlush
            >
              <DataTable label="Ranking" rows={leaderboard.entries} columns={columnsOf(study.id)} />
            </Section>
            <Unranked study={study} entries={leaderboard.entries} />
            <LeaderboardPlots entries={leaderboard.entries} />
          </>
        ) : (
          <NoLeaderboard study={study} />
        )
      }
    </LoadedNode>
  );
}
