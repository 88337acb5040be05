import { Box, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import type { StudyFragment, StudyProgressFragment } from "../generated/graphql.ts";
import { formatBudget } from "../ui/budget.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { Facts, Figures, metadataFacts, type Fact } from "../ui/facts.tsx";
import { formatCost, formatCount, formatPercent, formatScore, plural, UNKNOWN } from "../ui/format.ts";
import { NameLink, TextLink, VersionLink } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Section, Separator } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Muted } from "../ui/text.tsx";
import { Time, TimeAndAuthor } from "../ui/time.tsx";
import { HeldMoney } from "./held-money.tsx";
import { NotStarted } from "./not-started.tsx";
import { Outcome, outcomeOf } from "./outcome.tsx";
import { PROGRESS_COLUMNS, type ProgressRow } from "./progress-columns.tsx";
import { StudyTrend } from "./study-trend.tsx";
import { StudyTroubles } from "./study-troubles.tsx";
import { describeSelection } from "../datasets/selection.tsx";

const COLUMNS: Column<ProgressRow>[] = [
  {
    title: "Candidate",
    kind: "prose",
    cell: ({ experiment }) => <NameLink href={paths.experiment(experiment.id)}>{experiment.name}</NameLink>,
  },
  ...PROGRESS_COLUMNS,
];

function Execution({ study, progress }: { study: StudyFragment; progress: StudyProgressFragment }) {
  const isRunning = study.status === "RUNNING";
  const failedScoreCount = progress.experiments.reduce((total, row) => total + row.failedScoreCount, 0);
  const health = study.overview.experimentsByStatus.map(({ status, count }) => (
    <StatusBadge key={status} status={status} count={count} />
  ));
  return (
    <Section title={isRunning ? "Live progress" : "Execution"} actions={health} isFlush>
      <Stack p="md" gap="xs">
        <Group justify="space-between" style={{ fontVariantNumeric: "tabular-nums" }}>
          <Text>
            {formatCount(progress.executedCount)} of {formatCount(progress.totalCount)} executed ·{" "}
            {formatCount(progress.evaluatedCount)} evaluated · {plural(progress.errorCount, "error")}
            {failedScoreCount > 0 && ` · ${plural(failedScoreCount, "failed score")}`}
          </Text>
          {isRunning && <Text fw={500}>{formatPercent(progress.fraction)}</Text>}
        </Group>
        {isRunning && <ProgressBar label="Progress of the study" fraction={progress.fraction} isRunning />}
        {progress.activeCandidates.length > 0 && (
          <Text size="xs" c="dimmed" lineClamp={1}>
            Active: {progress.activeCandidates.map((candidate) => candidate.name).join(", ")}
          </Text>
        )}
        <HeldMoney heldUsd={progress.heldUsd} possiblyBilledUsd={progress.possiblyBilledUsd} />
        <Problems title="Waiting" messages={[progress.waitReason]} isWarning />
      </Stack>
      <Separator />
      <DataTable label="Progress by candidate" rows={progress.experiments} columns={COLUMNS} />
    </Section>
  );
}

function setUpOf({ datasetVersion, selection, options, project }: StudyFragment): Fact[] {
  const stopping = options?.earlyStopping;
  const within = typeof stopping?.tolerance === "number" ? ` to within ${stopping.tolerance}` : "";
  const ending = stopping?.stopWhenDecided || within ? `, ends once decided${within}` : "";
  return [
    ["Project", project.name],
    [
      "Dataset",
      datasetVersion && (
        <Box>
          <VersionLink version={datasetVersion} /> <Muted>· {plural(datasetVersion.exampleCount, "example")}</Muted>
        </Box>
      ),
    ],
    ["Runs on", selection && describeSelection(selection)],
    ["Repetitions", options?.repetitions],
    ["Budget", options && formatBudget(options.maxCostUsd)],
    ["Early stopping", options && (stopping ? `Alpha ${stopping.alpha}${ending}` : "Off")],
    ["Reuse of outputs", options && (options.reuseOutputs ? "On" : "Off")],
  ];
}

function historyOf(study: StudyFragment): Fact[] {
  return [
    ["Owner", study.owner ?? UNKNOWN],
    ["Created", <TimeAndAuthor key="created" at={study.createdAt} by={study.createdBy} />],
    ["Started", study.startedAt && <TimeAndAuthor at={study.startedAt} by={study.startedBy} />],
    [
      study.cancelledBy ? "Cancelled" : "Ended",
      study.endedAt && <TimeAndAuthor at={study.endedAt} by={study.cancelledBy} />,
    ],
    ["Last change", <Time key="changed" value={study.updatedAt} />],
    ...metadataFacts(study.metadata).filter(([name, value]) => name !== "owner" || value !== study.owner),
  ];
}

export function OverviewTab({ study, progress }: { study: StudyFragment; progress: StudyProgressFragment }) {
  const { candidateCount, experimentCount, successRate, bestScore } = study.overview;
  const verdict = outcomeOf(study)?.verdict;
  const best = { label: "Best score", value: formatScore(bestScore), note: "On the leaderboard" };
  return (
    <>
      <Outcome study={study}>
        <TextLink href={paths.study(study.id, "leaderboard")} c="inherit" underline="always">
          See the leaderboard
        </TextLink>
      </Outcome>
      <Figures
        figures={[
          { label: "Candidates", value: formatCount(candidateCount) },
          { label: "Experiments", value: formatCount(experimentCount) },
          { label: "Success rate", value: formatPercent(successRate), note: "Of experiments that ended" },
          ...(verdict === "WINNER" || verdict === "TIE" ? [best] : []),
          {
            label: study.status === "RUNNING" ? "Cost so far" : "Cost",
            value: formatCost(progress.costUsd),
            note: progress.costUsd === null ? "A call's cost is unknown" : "Calls, judges and scoring services",
          },
        ]}
      />
      {experimentCount > 0 && <StudyTroubles studyId={study.id} />}
      {experimentCount > 0 ? <Execution study={study} progress={progress} /> : <NotStarted study={study} />}
      {study.endedAt && <StudyTrend studyId={study.id} />}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Section title="Set-up">
          <Facts facts={setUpOf(study)} />
        </Section>
        <Section title="Details">
          <Facts facts={historyOf(study)} />
        </Section>
      </SimpleGrid>
    </>
  );
}
