import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  Paper,
  Select,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import type { MetricDirection, ScorerFragment } from "../generated/graphql.ts";
import { Disclosure } from "../ui/facts.tsx";
import { optionsOf } from "../ui/format.ts";
import { NumberInput } from "../ui/number-input.tsx";
import {
  isNumeric,
  newMetric,
  optionsOfScorer,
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
  value,
  onChange,
}: {
  option: ScorerOption;
  value?: OptionValue;
  onChange: (value: OptionValue) => void;
}) {
  const field = { label: option.name, description: option.description, required: option.isRequired, size: "xs" };
  if (option.type === "boolean" && option.default === undefined) {
    // Leaving it unset is a third choice, which a checkbox cannot show.
    return (
      <Select
        {...field}
        clearable
        placeholder="Not set"
        data={["true", "false"]}
        value={typeof value === "boolean" ? String(value) : null}
        onChange={(chosen) => onChange(chosen === null ? "" : chosen === "true")}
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
  onChange,
  onRemove,
}: {
  metric: MetricValues;
  onChange: (metric: MetricValues) => void;
  onRemove: () => void;
}) {
  const options = optionsOfScorer(metric.scorer);
  const fieldsOf = (isRequired: boolean) =>
    options
      .filter((option) => option.isRequired === isRequired)
      .map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={metric.options[option.name]}
          onChange={(value) => onChange({ ...metric, options: { ...metric.options, [option.name]: value } })}
        />
      ));
  return (
    <Paper withBorder p="sm" role="group" aria-label={metric.name || "New metric"}>
      <Stack gap="xs">
        <Group gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            label="Metric name"
            size="xs"
            flex={1}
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
            min={0}
            value={metric.weight}
            onChange={(weight) => onChange({ ...metric, weight })}
          />
          <CloseButton aria-label={`Remove ${metric.name}`} onClick={onRemove} />
        </Group>
        <TextInput
          label="Only when"
          size="xs"
          placeholder={'Every example, or a filter such as metadata["kind"] == "refund"'}
          value={metric.when}
          onChange={(event) => onChange({ ...metric, when: event.target.value })}
        />
        {metric.scorer && (
          <>
            <Text size="xs" c="dimmed">
              {metric.scorer.description}
            </Text>
            {fieldsOf(true)}
            <Disclosure title="Options">
              <SimpleGrid cols={2} spacing="sm">
                {fieldsOf(false)}
              </SimpleGrid>
            </Disclosure>
          </>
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
      {metrics.map((metric) => (
        <Metric
          key={metric.key}
          metric={metric}
          onChange={(changed) => onChange(metrics.map((other) => (other === metric ? changed : other)))}
          onRemove={() => onChange(metrics.filter((other) => other !== metric))}
        />
      ))}
    </Stack>
  );
}
