import { Autocomplete, CloseButton } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconFilter } from "@tabler/icons-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useQuery } from "urql";
import { messageOf } from "../api/errors.ts";
import { ValidateFilterDocument } from "../generated/graphql.ts";
import { MONOSPACE, TYPING_PAUSE_MS } from "../ui/fields.tsx";
import { useListParam } from "../ui/url-state.ts";

/** A name as the filter language writes it in brackets. */
export function subscript(base: string, name: string): string {
  return `${base}[${JSON.stringify(name)}]`;
}

function suggestionsFor(metrics: string[], experimentCount: number): string[] {
  const evals = metrics.map((name) => subscript("evals", name));
  const changes = experimentCount > 1 ? ["experiments[0].output != experiments[1].output"] : [];
  return [
    ...evals.map((metric) => `${metric}.score < 0.5`),
    ...changes,
    "error is not None",
    ...evals.map((metric) => `${metric}.error is not None`),
    'finish_reason == "length"',
    "latency_ms > 1000",
    '"sorry" in output',
  ];
}

/** Checks the condition as it is typed, and puts it in the URL's `filter` once it is valid. */
export function FilterBox({ experimentIds, metrics }: { experimentIds: string[]; metrics: string[] }) {
  const [filter, setFilter] = useListParam("filter");
  const applied = filter ?? "";
  const [draft, setDraft] = useState({ text: applied, applied });
  // Going back in the history changes the filter from outside.
  if (draft.applied !== applied) setDraft({ text: draft.text.trim() === applied ? draft.text : applied, applied });

  const [condition] = useDebouncedValue(draft.text.trim(), TYPING_PAUSE_MS);
  const [check] = useQuery({
    query: ValidateFilterDocument,
    variables: { condition, experimentIds },
    pause: !condition,
  });
  const isSettled = condition === draft.text.trim();
  const isChecked = isSettled && check.operation?.variables.condition === condition;
  const validation = isChecked ? check.data?.validateExperimentRunFilterCondition : undefined;
  const accepted = isSettled && (!condition || validation?.isValid) ? condition : null;

  const apply = useEffectEvent((next: string) => next !== applied && setFilter(next));
  useEffect(() => {
    if (accepted !== null) apply(accepted);
  }, [accepted]);

  const suggestions = suggestionsFor(metrics, experimentIds.length);
  const type = (text: string) => setDraft({ text, applied });
  return (
    <Autocomplete
      aria-label="Filter"
      flex="1 1 20rem"
      size="xs"
      styles={MONOSPACE}
      spellCheck={false}
      placeholder={`Filter, such as ${suggestions[0]}`}
      data={draft.text ? [] : suggestions}
      value={draft.text}
      onChange={type}
      error={isChecked && check.error ? messageOf(check.error) : validation?.errorMessage}
      errorProps={{ role: "alert", fz: "xs" }}
      leftSection={<IconFilter size={14} />}
      rightSection={draft.text && <CloseButton size="sm" aria-label="Clear the filter" onClick={() => type("")} />}
      rightSectionPointerEvents="all"
    />
  );
}
