/** Trying the metrics of a provider on one example, before it is saved. */
import { Button, Group, Select, Stack, Text, Textarea } from "@mantine/core";
import { useState } from "react";
import { nodesOf } from "../api/connection.ts";
import { ask, mutate, useRead } from "../api/operations.ts";
import {
  EditableDatasetsDocument,
  FirstExampleDocument,
  TryEvaluationProviderDocument,
  type CreateEvaluationProviderInput,
  type TrialScoreFragment,
} from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { useFormFailure } from "../ui/failure.tsx";
import { FieldRow, jsonIn } from "../ui/fields.tsx";
import { formatCost, formatScore, namedOptions } from "../ui/format.ts";
import { toFieldText } from "../ui/json.ts";
import { isType } from "../ui/loaded.tsx";
import { TextBlock } from "../ui/text.tsx";
import { useTask } from "../ui/use-task.ts";

const NOTHING_TYPED = { input: "", reference: "", metadata: {} as unknown, reply: "" };

/** Plain text stands for an object with that one field. */
function partIn(text: string, field: string, path: string): unknown {
  if (text.trim().startsWith("{")) return jsonIn(text, "This", path);
  return text.trim() ? { [field]: text } : {};
}

function TrialScore({ name, score, label, explanation, extracted, error, costUsd }: TrialScoreFragment) {
  const verdict = [score !== null && formatScore(score), label].filter(Boolean).join(", ");
  const lines = [error ? `Not scored. ${error}` : verdict, extracted && `Read as: ${extracted}`, explanation];
  return (
    <TextBlock label={costUsd ? `${name}, for ${formatCost(costUsd)}` : name}>
      {lines.filter(Boolean).join("\n")}
    </TextBlock>
  );
}

/** Scores are shown only for as long as `values` and the example stay the same. */
export function MetricTrial({
  values,
  toInput,
}: {
  values: object;
  toInput: () => Promise<CreateEvaluationProviderInput>;
}) {
  const failure = useFormFailure();
  const { data } = useRead({ query: EditableDatasetsDocument, variables: { projectId: useProjectId() } });
  const datasets = namedOptions(nodesOf(data?.datasets));
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [tried, setTried] = useState<{ values: object; typed: object; scores: TrialScoreFragment[] }>();
  const [isPending, run] = useTask(failure.show);

  async function takeFrom(id: string) {
    const { node } = await ask(FirstExampleDocument, { id });
    const [example] = isType(node, "Dataset") ? nodesOf(node.examples) : [];
    if (!example) throw new Error("That dataset has no examples. Choose another, or type one.");
    const { input, output, metadata } = example.revision;
    setTyped(({ reply }) => ({ input: toFieldText(input), reference: toFieldText(output), metadata, reply }));
  }
  async function score() {
    failure.clear();
    setTried(undefined);
    const example = {
      input: partIn(typed.input, "question", "example.input"),
      output: partIn(typed.reference, "answer", "example.output"),
      metadata: typed.metadata,
    };
    const input = { ...(await toInput()), example, output: typed.reply };
    setTried({ values, typed, ...(await mutate(TryEvaluationProviderDocument, { input })).tryEvaluationProvider });
  }
  const field = (name: "input" | "reference" | "reply", label: string, path: string) => (
    <Textarea
      label={label}
      size="xs"
      autosize
      minRows={2}
      maxRows={8}
      data-path={path}
      value={typed[name]}
      onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
    />
  );

  return (
    <Stack gap="xs">
      {datasets.length > 0 && (
        <Select
          label="Take the first example of"
          size="xs"
          searchable
          placeholder="A dataset, or type text or JSON below"
          data={datasets}
          onChange={(id) => id && run(() => takeFrom(id))}
        />
      )}
      <FieldRow>
        {field("input", "Example's input", "example.input")}
        {field("reference", "Example's reference", "example.output")}
      </FieldRow>
      {field("reply", "Reply to score", "output")}
      <Group gap="sm">
        <Button variant="default" size="xs" loading={isPending} onClick={() => run(score)}>
          Score this reply
        </Button>
        <Text size="xs" c="dimmed">
          Nothing is saved. A judge's calls are paid for.
        </Text>
      </Group>
      <Stack role="status" gap={6}>
        {tried?.values === values &&
          tried.typed === typed &&
          tried.scores.map((each) => <TrialScore key={each.name} {...each} />)}
      </Stack>
    </Stack>
  );
}
