import { Stack, Text } from "@mantine/core";
import { mutate } from "../api/operations.ts";
import { CancelScoringJobDocument, type ScoringJobFragment } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { HeldMoney } from "../studies/held-money.tsx";
import { formatBudget } from "../ui/budget.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCost } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { ROW_BUTTON, TaskButton } from "../ui/task-button.tsx";
import { Time } from "../ui/time.tsx";

export const isUnderWay = ({ status }: ScoringJobFragment) => status === "PENDING" || status === "RUNNING";

const COLUMNS: Column<ScoringJobFragment>[] = [
  {
    title: "Evaluation providers",
    kind: "prose",
    cell: ({ evaluationProviders, failureReason, waitReason, heldUsd, possiblyBilledUsd }) => (
      <Stack gap={2}>
        {evaluationProviders.map(({ name }) => name).join(", ")}
        {(failureReason ?? waitReason) && (
          <Text size="xs" c="dimmed">
            {failureReason ?? `Waiting: ${waitReason}`}
          </Text>
        )}
        <HeldMoney heldUsd={heldUsd} possiblyBilledUsd={possiblyBilledUsd} />
      </Stack>
    ),
  },
  { title: "Status", kind: "label", cell: ({ status }) => <StatusBadge status={status} /> },
  { title: "Spent", kind: "number", cell: ({ spentUsd }) => formatCost(spentUsd) },
  { title: "Budget", kind: "number", cell: ({ maxCostUsd }) => formatBudget(maxCostUsd) },
  { title: "Ended", kind: "label", cell: ({ endedAt }) => endedAt && <Time value={endedAt} /> },
  {
    title: "Actions",
    isTitleHidden: true,
    cell: (job) =>
      isUnderWay(job) && (
        <Needs role="EDITOR">
          <TaskButton {...ROW_BUTTON} task={() => mutate(CancelScoringJobDocument, { id: job.id })}>
            Cancel scoring
          </TaskButton>
        </Needs>
      ),
  },
];

export function ScoringJobs({ jobs }: { jobs: ScoringJobFragment[] }) {
  if (jobs.length === 0) return null;
  return (
    <Section title="Scoring jobs" note="Scores added later, newest first" isFlush>
      <DataTable label="Scoring jobs" rows={jobs} columns={COLUMNS} maxHeight={280} />
    </Section>
  );
}
