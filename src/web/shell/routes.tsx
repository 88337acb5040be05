import { Activity, useEffect, useState } from "react";
import { Redirect, Route, Switch, useLocation, useRoute } from "wouter";
import { deferred } from "../ui/deferred.tsx";
import { NotFound } from "../ui/states.tsx";
import { CrashBoundary } from "./crash-boundary.tsx";
import { useLinkedProject } from "./use-linked-project.ts";

/** Each page's code is fetched when it is first opened. */
const PAGES = {
  "/studies": deferred(() => import("../studies/studies-page.tsx")),
  "/studies/:id/:tab?": deferred(() => import("../studies/study-page.tsx")),
  "/reviews": deferred(() => import("../reviews/reviews-page.tsx")),
  "/reviews/:id/rate": deferred(() => import("../reviews/rating-page.tsx")),
  "/reviews/:id": deferred(() => import("../reviews/review-page.tsx")),
  "/experiments/:id": deferred(() => import("../results/experiment-page.tsx")),
  "/lineage/:id": deferred(() => import("../lineage/lineage-page.tsx")),
  "/datasets": deferred(() => import("../datasets/datasets-page.tsx")),
  "/datasets/:id/compare": deferred(() => import("../comparison/compare-page.tsx")),
  "/datasets/:id/:tab?": deferred(() => import("../datasets/dataset-page.tsx")),
  "/prompts": deferred(() => import("../prompts/prompts-page.tsx")),
  "/prompts/:id": deferred(() => import("../prompts/prompt-page.tsx")),
  "/models": deferred(() => import("../models/models-page.tsx")),
  "/models/:id": deferred(() => import("../models/model-page.tsx")),
  "/evaluation-providers": deferred(() => import("../evaluation-providers/evaluation-providers-page.tsx")),
  "/runtimes": deferred(() => import("../runtimes/runtimes-page.tsx")),
  "/access": deferred(() => import("../access/access-page.tsx")),
};

const QUICK_START = "/quick-start";
const QuickStartPage = deferred(() => import("../quick-start/quick-start-page.tsx"));

/** Once opened it is only ever hidden, so that its file, its text and its tries outlive a visit to another page. */
function KeptQuickStart() {
  const [isOpen] = useRoute(QUICK_START);
  const [wasOpen, setWasOpen] = useState(false);
  if (isOpen && !wasOpen) setWasOpen(true);
  return (
    <Activity mode={isOpen ? "visible" : "hidden"}>
      <CrashBoundary>{wasOpen && <QuickStartPage />}</CrashBoundary>
    </Activity>
  );
}

export function Routes() {
  const [path] = useLocation();
  // One study or dataset keeps its state across its tabs, and hands none of it to the next.
  const subject = path.split("/").slice(0, 3).join("/");
  useLinkedProject(path.split("/")[2]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [subject]);
  return (
    <>
      <CrashBoundary key={subject}>
        <Switch>
          {Object.entries(PAGES).map(([pattern, Page]) => (
            <Route<{ id: string; tab?: string }> key={pattern} path={pattern}>
              {(params) => <Page {...params} />}
            </Route>
          ))}
          <Route path={/^\/(experiments|lineage)?$/}>
            <Redirect to="/studies" replace />
          </Route>
          <Route path={QUICK_START} />
          <Route component={NotFound} />
        </Switch>
      </CrashBoundary>
      <KeptQuickStart />
    </>
  );
}
