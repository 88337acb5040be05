import { Group, Stack, Text } from "@mantine/core";
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { RunDetailDocument, type RunDetailFragment } from "../generated/graphql.ts";
import { ExampleParts } from "../datasets/example-parts.tsx";
import { RunEdits } from "../datasets/run-edits.tsx";
import { Needs } from "../shell/session.tsx";
import { DetailDrawer } from "../ui/dialog.tsx";
import { Disclosure, Facts, Subsection } from "../ui/facts.tsx";
import { formatCost, formatCount, formatDuration } from "../ui/format.ts";
import { TextLink } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { paths } from "../ui/paths.ts";
import { Problems } from "../ui/states.tsx";
import { Muted, TextBlock } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Messages, Value } from "../ui/value.tsx";
import { evaluatorOf, Score } from "./run-parts.tsx";

function Scores({ run }: { run: RunDetailFragment }) {
  const annotations = nodesOf(run.annotations);
  if (annotations.length === 0) return <Muted>None</Muted>;
  return (
    <Stack gap="xs">
      {annotations.map((annotation) => (
        <Stack key={annotation.id} gap={4}>
          <Group gap="xs" wrap="nowrap">
            <Text>{annotation.name}</Text>
            <Text fw={600}>
              <Score annotation={annotation} />
            </Text>
            <Text c="dimmed" truncate flex={1}>
              {annotation.score !== null && annotation.label !== annotation.extracted && annotation.label}
            </Text>
            <Text size="xs" c="dimmed">
              {evaluatorOf(annotation)}
            </Text>
          </Group>
          {annotation.extracted && <TextBlock label="Extracted">{annotation.extracted}</TextBlock>}
          <Problems messages={[annotation.error]} />
          {annotation.explanation && <TextBlock>{annotation.explanation}</TextBlock>}
        </Stack>
      ))}
    </Stack>
  );
}

function RunDetail({ run }: { run: RunDetailFragment }) {
  const { prompt, completion, total } = run.costSummary;
  return (
    <>
      {run.messages && (
        <Subsection title="Messages sent">
          <Messages messages={run.messages} />
        </Subsection>
      )}
      <Subsection title="Output">
        {run.reasoning && (
          <Disclosure title="Reasoning">
            <TextBlock>{run.reasoning}</TextBlock>
          </Disclosure>
        )}
        {run.error === null ? (
          <Value value={run.output} />
        ) : (
          <Problems title="The call failed" messages={[run.error]} />
        )}
      </Subsection>
      <ExampleParts example={run.example} parts={["output"]} />
      <Needs role="EDITOR">
        <RunEdits example={run.example} output={run.output} />
      </Needs>
      <Subsection title="Scores">
        <Scores run={run} />
      </Subsection>
      <ExampleParts example={run.example} parts={["input", "metadata", "externalId"]} />
      <Subsection title="Call">
        <Facts
          facts={[
            ["Repetition", run.repetitionNumber],
            ["Finished", <Time key="finished" value={run.endTime} />],
            ["Latency", formatDuration(run.latencyMs)],
            ["Tokens", `${formatCount(prompt.tokens)} in, ${formatCount(completion.tokens)} out`],
            ["Cost", formatCost(total.cost)],
            ["Answered by", run.answeredModel],
            ["Finish reason", run.finishReason],
            [
              "Reused from",
              run.reusedFrom && (
                <TextLink href={paths.experiment(run.reusedFrom.experimentId)}>An earlier experiment</TextLink>
              ),
            ],
            ["Trace", run.traceId],
          ]}
        />
      </Subsection>
    </>
  );
}

function LoadedRun({ id }: { id: string }) {
  const read = useRead({ query: RunDetailDocument, variables: { id } });
  return (
    <LoadedNode read={read} type="ExperimentRun">
      {(run) => <RunDetail run={run} />}
    </LoadedNode>
  );
}

/** Shows the run that the URL's `run` names. */
export function RunDrawer() {
  const [params, change] = useUrlState();
  const id = params.get("run");
  if (!id) return null;
  return (
    <DetailDrawer title="Result" onClose={() => change({ run: null })}>
      <LoadedRun key={id} id={id} />
    </DetailDrawer>
  );
}
