import { Button, Checkbox, Group, Paper, Select, SimpleGrid, Stack, Text, Textarea, TextInput } from "@mantine/core";
import type { MetricDirection, ScorerFragment } from "../generated/graphql.ts";
import { Disclosure } from "../ui/facts.tsx";
import { optionsOf } from "../ui/format.ts";
import { fieldOf } from "../ui/json.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import {
  isNumeric,
  newMetric,
  optionsOfMetric,
  valueOfOption,
  type MetricValues,
  type OptionValue,
  type ScorerOption,
} from "./metric-values.ts";

const DIRECTIONS = [
  { value: "" as const, label: "Usual direction" },
  ...optionsOf<MetricDirection>(["HIGHER_IS_BETTER", "LOWER_IS_BETTER", "UNKNOWN"]),
];

function OptionField({
  option,
  path,
  value,
  onChange,
}: {
  option: ScorerOption;
  path: string;
  value?: OptionValue;
  onChange: (value: OptionValue) => void;
}) {
  const field = {
    label: option.name,
    description: option.description,
    required: option.isRequired,
    size: "xs",
    "data-path": path,
  };
  // Leaving a flag unset is a third choice, which a checkbox cannot show.
  const choices = option.enum ?? (option.type === "boolean" && option.default === undefined ? [true, false] : null);
  if (choices) {
    return (
      <Select
        {...field}
        clearable
        placeholder="Not set"
        data={choices.map(String)}
        value={value === undefined || value === "" ? null : String(value)}
        onChange={(chosen) => onChange(choices.find((choice) => String(choice) === chosen) ?? "")}
      />
    );
  }
  if (option.type === "boolean") {
    return (
      <Checkbox
        {...field}
        checked={Boolean(value ?? option.default)}
        onChange={(event) => onChange(event.target.checked)}
      />
    );
  }
  const text = typeof value === "boolean" ? "" : (value ?? "");
  if (isNumeric(option))
    return <NumberInput {...field} isWhole={option.type === "integer"} value={text} onChange={onChange} />;
  return <Textarea {...field} autosize value={text} onChange={(event) => onChange(event.target.value)} />;
}

function Metric({
  metric,
  path,
  onChange,
  onRemove,
}: {
  metric: MetricValues;
  path: string;
  onChange: (metric: MetricValues) => void;
  onRemove: () => void;
}) {
  const options = optionsOfMetric(metric);
  const isInFront = ({ name, isRequired }: ScorerOption) =>
    isRequired || fieldOf(metric.original?.options, name) !== undefined;
  const optionFields = (inFront: boolean) =>
    options
      .filter((option) => isInFront(option) === inFront)
      .map((option) => (
        <OptionField
          key={option.name}
          option={option}
          path={`${path}.options.${option.name}`}
          value={valueOfOption(metric, option)}
          onChange={(value) => onChange({ ...metric, edits: { ...metric.edits, [option.name]: value } })}
        />
      ));
  return (
    <Paper withBorder p="sm" role="group" aria-label={metric.name || "New metric"}>
      <Stack gap="xs" data-path={path}>
        <Group gap="xs" align="flex-start" wrap="nowrap">
          <Group gap="xs" align="flex-start" flex={1}>
            <TextInput
              label="Metric name"
              size="xs"
              flex="1 1 6rem"
              data-path={`${path}.name`}
              required
              value={metric.name}
              onChange={(event) => onChange({ ...metric, name: event.target.value })}
            />
            <Select
              label="Direction"
              size="xs"
              w={150}
              data={DIRECTIONS}
              value={metric.direction}
              onChange={(direction) => onChange({ ...metric, direction: direction ?? "" })}
            />
            <NumberInput
              label="Weight"
              size="xs"
              w={70}
              data-path={`${path}.weight`}
              min={0}
              value={metric.weight}
              onChange={(weight) => onChange({ ...metric, weight })}
            />
          </Group>
          <RemoveButton of={metric.name} mt={22} onRemove={onRemove} />
        </Group>
        <TextInput
          label="Only when"
          size="xs"
          placeholder={'Every example, or a filter such as metadata["kind"] == "refund"'}
          data-path={`${path}.when`}
          value={metric.when}
          onChange={(event) => onChange({ ...metric, when: event.target.value })}
        />
        <Text size="xs" c="dimmed">
          {metric.scorer?.description}
        </Text>
        {optionFields(true)}
        {!options.every(isInFront) && (
          <Disclosure title="Options">
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
              {optionFields(false)}
            </SimpleGrid>
          </Disclosure>
        )}
      </Stack>
    </Paper>
  );
}

/** `scorers` is null for a scoring service, whose metrics are whatever its owner calls them. */
export function MetricFields({
  scorers,
  metrics,
  onChange,
}: {
  scorers: ScorerFragment[] | null;
  metrics: MetricValues[];
  onChange: (metrics: MetricValues[]) => void;
}) {
  const add = (scorer?: ScorerFragment) => onChange([...metrics, newMetric(metrics, scorer)]);
  return (
    <Stack gap="xs">
      <Group gap={6}>
        {(scorers ?? [undefined]).map((scorer) => (
          <Button
            key={scorer?.name ?? ""}
            variant="default"
            size="compact-sm"
            fz="xs"
            title={scorer?.description}
            aria-label={`Add ${scorer?.name ?? "a metric"}`}
            onClick={() => add(scorer)}
          >
            + {scorer?.name ?? "a metric"}
          </Button>
        ))}
      </Group>
      {metrics.map((metric, at) => (
        <Metric
          key={metric.key}
          metric={metric}
          path={`metrics.${at}`}
          onChange={(changed) => onChange(metrics.map((other) => (other === metric ? changed : other)))}
          onRemove={() => onChange(metrics.filter((other) => other !== metric))}
        />
      ))}
    </Stack>
  );
}
