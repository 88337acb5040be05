import { Stack, Text } from "@mantine/core";
import { messageOf } from "../api/errors.ts";
import { useRead } from "../api/operations.ts";
import { ExperimentRankingDocument } from "../generated/graphql.ts";
import { numberedName } from "../ui/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section, Separator } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { VerdictBadge } from "../ui/verdict-badge.tsx";
import { RankingTable } from "./ranking-table.tsx";

/** Any experiments of one dataset, by the rule of a study's leaderboard. */
export default function ExperimentRanking({ ids }: { ids: string[] }) {
  const read = useRead({ query: ExperimentRankingDocument, variables: { ids } });
  if (read.isCurrent && read.error?.graphQLErrors.length) {
    return <Problems isWarning title="These cannot be ranked together" messages={[messageOf(read.error)]} />;
  }
  return (
    <Section title="Ranking" note="Of the picked experiments" isFlush>
      <Loaded read={read.isCurrent ? read : {}}>
        {({ rankExperiments: { verdict, summary, metricNames, notes, winner, entries } }) => (
          <>
            <Stack role="status" p="md" gap={6} align="flex-start" style={{ overflowWrap: "anywhere" }}>
              <VerdictBadge verdict={verdict} />
              <Text>
                {summary} {metricNames.length > 0 && `Ranked by ${metricNames.join(", ")}.`}
              </Text>
              <Problems isWarning messages={notes} />
            </Stack>
            <Separator />
            <RankingTable
              kind="Experiment"
              verdict={verdict}
              entries={entries.map(({ experiment, ...placing }) => ({
                ...placing,
                name: numberedName(experiment),
                href: paths.experiment(experiment.id),
                isWinner: experiment.id === winner?.id,
              }))}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}
