import { useRead } from "../api/operations.ts";
import { StudyTrendDocument } from "../generated/graphql.ts";
import { deferred } from "../ui/deferred.tsx";
import { LoadedNode } from "../ui/loaded.tsx";

const TrendPlot = deferred(() => import("../charts/trend-plot.tsx"));

/** Shows nothing for a study that has had no earlier run. */
export function StudyTrend({ studyId }: { studyId: string }) {
  const read = useRead({ query: StudyTrendDocument, variables: { id: studyId } });
  if (!read.data && !read.error) return null;
  return (
    <LoadedNode read={read} type="Study">
      {({ trend }) =>
        trend.some(({ points }) => points.some(({ study }) => study.id !== studyId)) && <TrendPlot lines={trend} />
      }
    </LoadedNode>
  );
}
