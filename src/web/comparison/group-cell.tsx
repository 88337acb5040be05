import { Badge, Group, Stack } from "@mantine/core";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { ChangedExampleDocument, type RunGroupFragment } from "../generated/graphql.ts";
import { OutputExcerpt } from "../results/run-parts.tsx";
import { formatDuration, formatNumber, shorten } from "../ui/format.ts";
import { isType } from "../ui/loaded.tsx";
import { OpenButton } from "../ui/open-button.tsx";
import { Muted } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Excerpt } from "../ui/value.tsx";

/** How many scores a cell shows. The run's drawer shows them all. */
const MAX_SCORES = 4;

export interface Detail {
  lines: number | null;
  /** The one by which examples are picked. Its score comes first. */
  metric?: string;
}

/** The example as this experiment saw it, where its version of the dataset differs from the baseline's. */
function ChangedExample({ id, lines }: Detail & { id: string }) {
  const { data } = useRead({ query: ChangedExampleDocument, variables: { id } });
  const revision = isType(data?.node, "DatasetExample") ? data.node.revision : undefined;
  return (
    <Stack gap={2} fz="xs" align="flex-start">
      <Badge color="yellow">Example changed</Badge>
      {revision && (
        <>
          <Muted>Its input</Muted>
          <Excerpt value={revision.input} lines={lines} />
          <Muted>Its reference</Muted>
          <Excerpt value={revision.output} lines={lines} />
        </>
      )}
    </Stack>
  );
}

function labelsOf({ runs }: RunGroupFragment, metric: string): string {
  const annotations = runs.flatMap((run) => nodesOf(run.annotations)).filter(({ name }) => name === metric);
  return shorten([...new Set(annotations.flatMap(({ label }) => label ?? []))].join(", "), 40);
}

/** One experiment's runs of one example. `exampleId` is that of the baseline's version. */
export function GroupCell({
  group,
  exampleId,
  lines,
  metric,
}: Detail & { group: RunGroupFragment | undefined; exampleId: string }) {
  const [, change] = useUrlState();
  if (!group?.runs.length) return <Muted>Not run</Muted>;
  const scores = group.scores.toSorted(
    (a, b) => Number(b.annotationName === metric) - Number(a.annotationName === metric),
  );
  const changed = group.runs.find(({ example }) => example.id !== exampleId)?.example;
  return (
    <Stack gap={6}>
      {changed && <ChangedExample id={changed.id} lines={lines} />}
      <Group gap="sm" fz="xs" style={{ rowGap: 0 }}>
        {scores.slice(0, MAX_SCORES).map(({ annotationName, score }) => (
          <span key={annotationName}>
            <Muted>{annotationName}</Muted>{" "}
            <b>{(score === null && labelsOf(group, annotationName)) || formatNumber(score)}</b>
          </span>
        ))}
        {scores.length > MAX_SCORES && <Muted>and {scores.length - MAX_SCORES} more</Muted>}
        <Muted>{formatDuration(group.latencyMs)}</Muted>
      </Group>
      {group.runs.map((run, index) => (
        <OpenButton key={run.id} onClick={() => change({ run: run.id })}>
          <OutputExcerpt run={run} lines={lines && index > 0 ? 1 : lines} />
        </OpenButton>
      ))}
    </Stack>
  );
}
