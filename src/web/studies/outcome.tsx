import { Alert, Group, Stack, Text } from "@mantine/core";
import { IconAlertTriangle, IconScale, IconTrophy } from "@tabler/icons-react";
import type { ReactNode } from "react";
import type { OutcomeFragment, StudyFragment } from "../generated/graphql.ts";
import { StatusBadge } from "../ui/status-badge.tsx";
import { VerdictBadge, VERDICTS } from "../ui/verdict-badge.tsx";

const ICONS = { WINNER: IconTrophy, TIE: IconScale, WITHIN_TOLERANCE: IconScale, CANNOT_TELL: IconAlertTriangle };

/** Null while the study runs, because a resumed one still has the leaderboard from when it last ended. */
export function outcomeOf<Study extends OutcomeFragment>({ status, leaderboard }: Study): Study["leaderboard"] | null {
  return status === "RUNNING" ? null : leaderboard;
}

/** A study can complete and still have no verdict. */
export function StudyBadges({ study }: { study: OutcomeFragment }) {
  const verdict = outcomeOf(study)?.verdict;
  return (
    <Group gap={4}>
      <StatusBadge status={study.status} />
      {verdict === "CANNOT_TELL" && <VerdictBadge verdict={verdict} />}
    </Group>
  );
}

export function Outcome({ study, children }: { study: StudyFragment; children?: ReactNode }) {
  const outcome = outcomeOf(study);
  if (!outcome) return null;
  const { verdict, winner, summary } = outcome;
  const { label, color } = VERDICTS[verdict];
  const Icon = ICONS[verdict];
  return (
    <Alert
      role="status"
      color={color}
      title={winner ? `${label}: ${winner.name}` : label}
      icon={<Icon size={18} />}
      p="sm"
      style={{ overflowWrap: "anywhere" }}
    >
      <Stack gap={4} align="flex-start">
        <Text>{summary}</Text>
        {study.endReason && <Text>{study.endReason}</Text>}
        {children}
      </Stack>
    </Alert>
  );
}
