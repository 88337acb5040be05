import { Autocomplete, Button, Group, Pill, Select, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { useRead } from "../api/operations.ts";
import { MEASURES } from "../comparison/metrics.ts";
import { GateMetricsDocument } from "../generated/graphql.ts";
import { Form } from "../ui/fields.tsx";
import { isType } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { parseThreshold, THRESHOLD_KINDS, useThresholds } from "./criteria.ts";

function BaselineField({ applied, names }: { applied: string; names: string[] }) {
  const [, change] = useUrlState();
  const [draft, setDraft] = useState({ text: applied, applied });
  // Going back in the history changes the baseline from outside.
  if (draft.applied !== applied) setDraft({ text: applied, applied });
  const apply = (text: string) => text !== applied && change({ baseline: text });
  const applyDraft = () => apply(draft.text.trim());
  return (
    <Form onSubmit={applyDraft}>
      <Autocomplete
        label="Baseline"
        description="An experiment's name, or metadata such as branch=main for the newest fit run that has it"
        size="xs"
        maw={520}
        data={[...new Set([...names, "branch=main"])]}
        filter={({ options }) => options}
        value={draft.text}
        onChange={(text) => setDraft({ text, applied })}
        onOptionSubmit={apply}
        onBlur={applyDraft}
      />
    </Form>
  );
}

function NewThreshold({ experimentIds }: { experimentIds: string[] }) {
  const [params, change] = useUrlState();
  const [draft, setDraft] = useState({ param: "min", metric: "", value: "", problem: "" });
  const edit = (changes: Partial<typeof draft>) => setDraft({ ...draft, problem: "", ...changes });
  const { data } = useRead({ query: GateMetricsDocument, variables: { ids: experimentIds } });
  const scores = data?.nodes.flatMap((node) => (isType(node, "Experiment") ? node.annotationSummaries : [])) ?? [];

  function add() {
    const text = `${draft.metric}=${draft.value.trim()}`;
    if (parseThreshold(text)?.metric !== draft.metric) {
      return edit({ problem: "Give a metric, and a plain number such as 0.8." });
    }
    const others = params.getAll(draft.param).filter((other) => parseThreshold(other)?.metric !== draft.metric);
    change({ [draft.param]: [...others, text] });
    return edit({ metric: "", value: "" });
  }
  return (
    <>
      <Group component={Form} gap="xs" align="flex-end" onSubmit={add}>
        <Select
          label="Threshold"
          size="xs"
          w={130}
          data={THRESHOLD_KINDS.map(({ param, label }) => ({ value: param, label }))}
          value={draft.param}
          onChange={(param) => param && edit({ param })}
        />
        <Autocomplete
          label="On metric"
          size="xs"
          w={170}
          data={[...new Set([...scores.map(({ annotationName }) => annotationName), ...MEASURES.keys()])]}
          value={draft.metric}
          onChange={(metric) => edit({ metric })}
        />
        <TextInput
          label="Value"
          size="xs"
          w={90}
          value={draft.value}
          onChange={(event) => edit({ value: event.target.value })}
        />
        <Button type="submit" size="xs" variant="default">
          Add threshold
        </Button>
      </Group>
      <Problems messages={[draft.problem]} />
    </>
  );
}

function Thresholds() {
  const [params, change] = useUrlState();
  const { given } = useThresholds();
  if (given.length === 0) return null;
  const unreadable = given.filter(({ threshold }) => !threshold);
  return (
    <>
      <Pill.Group>
        {given.map(({ param, label, text }) => (
          <Pill
            key={`${param} ${text}`}
            bg="var(--highlight)"
            withRemoveButton
            removeButtonProps={{ "aria-label": `Remove ${label} ${text}`, "aria-hidden": false, tabIndex: 0 }}
            onRemove={() => change({ [param]: params.getAll(param).filter((other) => other !== text) })}
          >
            {label} {text}
          </Pill>
        ))}
      </Pill.Group>
      <Problems
        messages={unreadable.map(({ text }) => `"${text}" is no threshold, such as accuracy=0.8. Remove it to gate.`)}
      />
    </>
  );
}

interface CriteriaFormProps {
  /** Whose metrics are offered. */
  experimentIds: string[];
  /** Those to offer as the baseline. Left out where the page has settled the baseline. */
  baselineNames?: string[];
}

export function CriteriaForm({ experimentIds, baselineNames }: CriteriaFormProps) {
  const [params] = useUrlState();
  return (
    <Section title="Gate" note="Whether a change is fit to ship. This page's address keeps what you set.">
      <Stack gap="xs">
        {baselineNames && <BaselineField applied={params.get("baseline") ?? ""} names={baselineNames} />}
        <NewThreshold experimentIds={experimentIds} />
        <Thresholds />
      </Stack>
    </Section>
  );
}
