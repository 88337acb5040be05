import { useSubscription } from "urql";
import { useRead } from "../api/operations.ts";
import { FollowStudyDocument, StudyDocument, type StudyFragment } from "../generated/graphql.ts";
import { ManageButtons } from "../manage/manage-buttons.tsx";
import { Needs } from "../shell/session.tsx";
import { deferred } from "../ui/deferred.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { PageTabs } from "../ui/page-tabs.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { StudyBadges } from "./outcome.tsx";
import { OverviewTab } from "./overview-tab.tsx";
import { StudyActions } from "./study-actions.tsx";

const CandidatesTab = deferred(() => import("../candidates/candidates-tab.tsx"));
const RunsTab = deferred(() => import("./runs-tab.tsx"));
const ComparisonTab = deferred(() => import("../comparison/comparison-tab.tsx"));
const GateTab = deferred(() => import("../gate/gate-tab.tsx"));
const LeaderboardTab = deferred(() => import("../leaderboard/leaderboard-tab.tsx"));

/** The overview shows each step of a running study, which is more often than the page is read again. */
function useProgress(study: StudyFragment, tab: string) {
  const isLive = study.status === "RUNNING" && tab === "overview";
  const [{ data, fetching }] = useSubscription({
    query: FollowStudyDocument,
    variables: { id: study.id },
    pause: !isLive,
  });
  const live = isLive ? data?.studyProgress : undefined;
  // Until a new subscription's first event, `fetching` is true and the data is that of the one before.
  return live && !fetching ? live : study.progress;
}

function Study({ study, tab }: { study: StudyFragment; tab: string }) {
  const progress = useProgress(study, tab);
  const tabs = {
    overview: <OverviewTab study={study} progress={progress} />,
    candidates: <CandidatesTab study={study} />,
    runs: <RunsTab study={study} />,
    comparison: <ComparisonTab study={study} />,
    leaderboard: <LeaderboardTab study={study} />,
    gate: <GateTab study={study} />,
  };
  return (
    <Page
      title={study.name}
      parents={[{ label: "Studies", href: "/studies" }]}
      badge={<StudyBadges study={study} />}
      description={study.objective}
      actions={
        <Needs role="EDITOR">
          <ManageButtons list="studies" subject={study} />
          <StudyActions study={study} />
        </Needs>
      }
    >
      <PageTabs tabs={tabs} current={tab} pathOf={(name) => paths.study(study.id, name)} />
    </Page>
  );
}

export default function StudyPage({ id, tab = "overview" }: { id: string; tab?: string }) {
  const read = useRead({ query: StudyDocument, variables: { id } });
  return (
    <LoadedNode read={read} type="Study">
      {(study) => <Study study={study} tab={tab} />}
    </LoadedNode>
  );
}
