/** A try is a study of its own. Its name keeps it out of the real one's trend and baselines. */
import { Box, Stack, Text } from "@mantine/core";
import { mutate } from "../api/operations.ts";
import { CancelStudyDocument, type TrialFragment, type TriedRunFragment } from "../generated/graphql.ts";
import { OutputExcerpt, Score } from "../results/run-parts.tsx";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { formatCost } from "../ui/format.ts";
import { OpenButton } from "../ui/open-button.tsx";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Section } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { TaskButton } from "../ui/task-button.tsx";
import { Muted } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Excerpt } from "../ui/value.tsx";
import type { Spec } from "./values.ts";

export const TRIAL_SIZE = 5;
const CAVEAT = `${TRIAL_SIZE} examples show whether the set-up works. They cannot tell which candidate is better.`;
const LINES = 6;

export function toTrialSpec(spec: Spec, versionId: string) {
  const name = `Try on ${TRIAL_SIZE} examples: ${spec.name}`;
  return { ...spec, name, objective: CAVEAT, dataset: { versionId, limit: TRIAL_SIZE } };
}

/** Moves the focus to the try, which may appear off screen just as the button that had the focus is disabled. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

function Answer({ run }: { run: TriedRunFragment | undefined }) {
  const [, change] = useUrlState();
  if (!run) return <Muted>Not run</Muted>;
  return (
    <Stack gap={4}>
      <OpenButton onClick={() => change({ run: run.id })}>
        <OutputExcerpt run={run} lines={LINES} />
      </OpenButton>
      {run.annotations.edges.map(({ node }) => (
        <Text key={node.name} size="xs">
          <Muted>{node.name}</Muted>{" "}
          <b>
            <Score annotation={node} />
          </b>{" "}
          {node.error}
        </Text>
      ))}
    </Stack>
  );
}

/** Each answer with its scores, and on purpose no total or ranking. */
export function Trial({ study, isCurrent }: { study: TrialFragment; isCurrent: boolean }) {
  const { id, status, endReason, progress } = study;
  const candidates = study.candidates.map(({ name, experiment }) => ({
    name,
    runs: experiment?.runs.edges.map(({ node }) => node) ?? [],
  }));
  const examples = new Map(candidates.flatMap(({ runs }) => runs.map(({ example }) => [example.id, example])));
  const width = `${100 / (candidates.length + 2)}%`;
  const cells: Column<TriedRunFragment["example"]>[] = [
    { title: "Input", cell: ({ revision }) => <Excerpt value={revision.input} lines={LINES} /> },
    { title: "Reference", cell: ({ revision }) => <Excerpt value={revision.output} lines={LINES} /> },
    ...candidates.map(({ name, runs }) => ({
      title: name,
      cell: (row: { id: string }) => <Answer run={runs.find(({ example }) => example.id === row.id)} />,
    })),
  ];
  const isRunning = status === "RUNNING";
  return (
    <Section
      title={`Try on ${TRIAL_SIZE} examples`}
      note={`Spent: ${formatCost(progress.costUsd)}`}
      actions={
        <>
          <Box role="status">
            <StatusBadge status={status} />
          </Box>
          {isRunning && (
            <TaskButton size="xs" task={() => mutate(CancelStudyDocument, { id })}>
              Stop
            </TaskButton>
          )}
        </>
      }
      isFlush
    >
      <Stack p="md" gap="xs" ref={takeFocus} tabIndex={-1} style={{ outline: "none" }}>
        <Text c="dimmed">{CAVEAT}</Text>
        {isRunning && <ProgressBar label="Progress of the try" fraction={progress.fraction} isRunning />}
        <Problems messages={[endReason]} />
        <Problems
          isWarning
          messages={[progress.waitReason, isCurrent ? null : "The set-up has changed since this try."]}
        />
      </Stack>
      <DataTable
        label="Tried examples"
        rows={[...examples.values()]}
        columns={cells.map((column) => ({ ...column, kind: "prose", width }))}
      />
    </Section>
  );
}
