import { lazy, Suspense, useEffect } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { Loading, NotFound } from "../ui/states.tsx";
import { CrashBoundary } from "./crash-boundary.tsx";

/** Each page's code is fetched when it is first opened. */
const PAGES = {
  "/studies": lazy(() => import("../studies/studies-page.tsx")),
  "/studies/:id/:tab?": lazy(() => import("../studies/study-page.tsx")),
  "/experiments/:id": lazy(() => import("../results/experiment-page.tsx")),
  "/lineage/:id": lazy(() => import("../lineage/lineage-page.tsx")),
  "/datasets": lazy(() => import("../datasets/datasets-page.tsx")),
  "/datasets/:id/compare": lazy(() => import("../comparison/compare-page.tsx")),
  "/datasets/:id/:tab?": lazy(() => import("../datasets/dataset-page.tsx")),
  "/prompts": lazy(() => import("../prompts/prompts-page.tsx")),
  "/prompts/:id": lazy(() => import("../prompts/prompt-page.tsx")),
  "/models": lazy(() => import("../models/models-page.tsx")),
  "/models/:id": lazy(() => import("../models/model-page.tsx")),
  "/evaluation-providers": lazy(() => import("../evaluation-providers/evaluation-providers-page.tsx")),
  "/runtimes": lazy(() => import("../runtimes/runtimes-page.tsx")),
  "/access": lazy(() => import("../access/access-page.tsx")),
};

export function Routes() {
  const [path] = useLocation();
  // One study or dataset keeps its state across its tabs, and hands none of it to the next.
  const subject = path.split("/").slice(0, 3).join("/");
  useEffect(() => {
    scrollTo(0, 0);
  }, [subject]);
  return (
    <CrashBoundary key={subject}>
      <Suspense fallback={<Loading />}>
        <Switch>
          {Object.entries(PAGES).map(([pattern, Page]) => (
            <Route<{ id: string; tab?: string }> key={pattern} path={pattern}>
              {(params) => <Page {...params} />}
            </Route>
          ))}
          <Route path={/^\/(experiments|lineage)?$/}>
            <Redirect to="/studies" replace />
          </Route>
          <Route component={NotFound} />
        </Switch>
      </Suspense>
    </CrashBoundary>
  );
}
