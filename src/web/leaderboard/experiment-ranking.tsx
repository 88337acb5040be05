import { Box, MultiSelect, Stack, Text } from "@mantine/core";
import { messageOf } from "../api/errors.ts";
import { useRead } from "../api/operations.ts";
import { ExperimentRankingDocument, RankedExperimentsDocument } from "../generated/graphql.ts";
import { numberedName } from "../ui/format.ts";
import { isType, Loaded } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section, Separator } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { VerdictBadge } from "../ui/verdict-badge.tsx";
import { RankingTable } from "./ranking-table.tsx";

/** It opens above its button, where the browser would otherwise keep it out of sight. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}

/** Any experiments of one dataset, by the rule of a study's leaderboard. */
export default function ExperimentRanking({ ids }: { ids: string[] }) {
  const [params, change] = useUrlState();
  const chosen = params.getAll("rank-on");
  const read = useRead({
    query: ExperimentRankingDocument,
    variables: { ids, metricNames: chosen.length > 0 ? chosen : null },
  });
  const nodes = useRead({ query: RankedExperimentsDocument, variables: { ids } }).data?.nodes ?? [];
  const picked = nodes.flatMap((node) => (isType(node, "Experiment") ? node : []));
  const offered = picked.flatMap(({ annotationSummaries }) => annotationSummaries.map((each) => each.annotationName));
  const failures = picked
    .filter(({ errorRate }) => errorRate === 1)
    .map(
      (experiment) =>
        `Every call of ${numberedName(experiment)} failed. Run it again, or unpick it to rank the others.`,
    );
  const isRefused = read.isCurrent && Boolean(read.error?.graphQLErrors.length);
  const chooser = (
    <MultiSelect
      aria-label="Metrics to rank on"
      placeholder={chosen.length > 0 ? undefined : "Rank on every shared metric"}
      size="xs"
      w={260}
      data={[...new Set([...offered, ...chosen])].toSorted()}
      value={chosen}
      onChange={(names) => change({ "rank-on": names })}
    />
  );
  return (
    <Section ref={reveal} title="Ranking" note="Of the picked experiments" actions={chooser} isFlush>
      {isRefused ? (
        <Box p="md">
          <Problems isWarning title="These cannot be ranked together" messages={[...failures, messageOf(read.error)]} />
        </Box>
      ) : (
        <Loaded read={read.isCurrent ? read : {}}>
          {({ rankExperiments: { verdict, summary, metricNames, notes, winner, entries } }) => (
            <>
              <Stack role="status" p="md" gap={6} align="flex-start" style={{ overflowWrap: "anywhere" }}>
                <VerdictBadge verdict={verdict} />
                <Text>
                  {summary} {metricNames.length > 0 && `Ranked by ${metricNames.join(", ")}.`}
                </Text>
                <Problems isWarning messages={[...failures, ...notes]} />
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
      )}
    </Section>
  );
}
