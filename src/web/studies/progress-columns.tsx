import type { CountsFragment } from "../generated/graphql.ts";
import type { Column } from "../ui/data-table.tsx";
import { formatCount } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Share } from "../ui/text.tsx";

export type ProgressRow = CountsFragment & { experiment: { id: string; name: string } };

/** How far an experiment has come, wherever experiments are listed. */
export const PROGRESS_COLUMNS: Column<ProgressRow>[] = [
  { title: "Status", cell: (row) => <StatusBadge status={row.status} /> },
  {
    title: "Progress",
    width: "18%",
    cell: (row) => (
      <ProgressBar
        label={`Progress of ${row.experiment.name}`}
        fraction={row.executedCount / (row.totalCount || 1)}
        isRunning={row.status === "RUNNING"}
      />
    ),
  },
  {
    title: "Executed",
    kind: "number",
    cell: (row) => <Share part={row.executedCount} whole={row.totalCount} />,
  },
  { title: "Evaluated", kind: "number", cell: (row) => formatCount(row.evaluatedCount) },
  { title: "Errors", kind: "number", cell: (row) => formatCount(row.errorCount) },
  { title: "Failed scores", kind: "number", cell: (row) => formatCount(row.failedScoreCount) },
];
