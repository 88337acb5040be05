import { IconListNumbers } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { LeaderboardDocument, type RankingFragment, type StudyFragment } from "../generated/graphql.ts";
import { ComparePartialButton } from "../studies/compare-partial-button.tsx";
import { NotStarted } from "../studies/not-started.tsx";
import { Outcome } from "../studies/outcome.tsx";
import { StudyTroubles } from "../studies/study-troubles.tsx";
import { deferred } from "../ui/deferred.tsx";
import { LineageButton } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty, Problems } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { RankingTable } from "./ranking-table.tsx";

const LeaderboardPlots = deferred(() => import("../charts/leaderboard-plots.tsx"));
const StudyReviews = deferred(() => import("../reviews/study-reviews.tsx"));

function NoRanking({ study }: { study: StudyFragment }) {
  return (
    <Section isFlush>
      <Empty title="No ranking" icon={IconListNumbers} action={<ComparePartialButton study={study} />}>
        {study.status === "RUNNING"
          ? "The candidates are ranked when the study ends."
          : "No candidate had a result to rank."}
      </Empty>
    </Section>
  );
}

function Ranking({ study, ranking }: { study: StudyFragment; ranking: RankingFragment }) {
  const { id, entries, metricNames, generatedAt, verdict, winner } = ranking;
  const rows = entries.map(({ candidate, ...placing }) => ({
    ...placing,
    name: candidate.name,
    href: `${paths.study(study.id, "runs")}?experiment=${candidate.experiment?.id}`,
    isWinner: candidate.id === winner?.id,
  }));
  const ranked = new Set(entries.map((entry) => entry.candidate.experiment?.id));
  const unranked = study.progress.experiments.flatMap(({ experiment }) =>
    ranked.has(experiment.id) ? [] : experiment.name,
  );
  return (
    <>
      <Problems
        isWarning
        messages={[
          study.status === "RUNNING" ? "The study is running again. This ranking is from before that." : null,
          unranked.length > 0 ? `Not ranked, for lack of results: ${unranked.join(", ")}.` : null,
        ]}
      />
      <Section
        title="Ranking"
        note={
          <>
            By {metricNames.join(", ")}, as of <Time value={generatedAt} />. It is advice, and deploys nothing.
          </>
        }
        actions={
          <>
            {entries.some((entry) => entry.isUnfinished) && <ComparePartialButton study={study} size="xs" />}
            <LineageButton id={id} size="xs" />
          </>
        }
        isFlush
      >
        <RankingTable kind="Candidate" verdict={verdict} entries={rows} />
      </Section>
      <StudyTroubles studyId={study.id} />
      <StudyReviews study={study} metricName={metricNames[0]} />
      <LeaderboardPlots entries={entries} />
    </>
  );
}

export default function LeaderboardTab({ study }: { study: StudyFragment }) {
  const read = useRead({ query: LeaderboardDocument, variables: { id: study.id } });
  if (study.overview.experimentCount === 0) return <NotStarted study={study} />;
  return (
    <>
      <Outcome study={study} />
      <LoadedNode read={read} type="Study">
        {({ leaderboard }) =>
          leaderboard?.entries.length ? (
            <Ranking study={study} ranking={leaderboard} />
          ) : (
            <>
              <NoRanking study={study} />
              <StudyTroubles studyId={study.id} />
            </>
          )
        }
      </LoadedNode>
    </>
  );
}
