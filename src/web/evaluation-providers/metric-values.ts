import type { MetricDefinitionFragment, MetricDirection, MetricInput, ScorerFragment } from "../generated/graphql.ts";
import { jsonIn, textIn } from "../ui/fields.tsx";
import { fieldOf, fieldsOf, toText } from "../ui/json.ts";
import { numberIn, type NumberField } from "../ui/numbers.ts";

/** As much of a scorer's JSON Schema as it takes to draw a field. */
export interface ScorerOption {
  name: string;
  type?: string;
  description?: string;
  default?: unknown;
  enum?: OptionValue[];
  isRequired: boolean;
}

export type OptionValue = NumberField | boolean;

export interface MetricValues {
  /** Tells the rows of the form apart. */
  key: number;
  name: string;
  /** Absent for a scoring service, which knows its metrics by name. */
  scorer?: ScorerFragment;
  /** The metric that this one is a copy of. Its options hold until they are edited. */
  original?: MetricDefinitionFragment;
  weight: NumberField;
  when: string;
  direction: MetricDirection | "";
  edits: Record<string, OptionValue>;
}

export function newMetric(others: MetricValues[], scorer?: ScorerFragment): MetricValues {
  const key = Math.max(0, ...others.map((other) => other.key)) + 1;
  const isTaken = others.some((other) => other.name === scorer?.name);
  const name = scorer ? scorer.name + (isTaken ? `_${key}` : "") : "";
  return { key, name, scorer, weight: 1, when: "", direction: "", edits: {} };
}

export function copyMetrics(originals: MetricDefinitionFragment[], scorers: ScorerFragment[]): MetricValues[] {
  return originals.map((original, key) => {
    const { name, weight, when, direction } = original;
    const scorer = scorers.find((known) => known.name === original.scorer);
    return { key, name, scorer, original, weight, when: when ?? "", direction, edits: {} };
  });
}

/** A copied option keeps its type: a service's options have no schema, and a variable stands for a value of any type. */
export function optionsOfMetric({ scorer, original }: MetricValues): ScorerOption[] {
  const schema = (scorer?.optionsSchema ?? {}) as { properties?: Record<string, object>; required?: string[] };
  const properties = { ...schema.properties };
  for (const [name, value] of fieldsOf(original?.options))
    properties[name] = { ...properties[name], type: typeof value };
  return Object.entries(properties).map(([name, property]) => ({
    ...property,
    name,
    isRequired: schema.required?.includes(name) ?? false,
  }));
}

export function isNumeric({ type }: ScorerOption): boolean {
  return type === "number" || type === "integer";
}

export function valueOfOption({ edits, original }: MetricValues, { name }: ScorerOption): OptionValue | undefined {
  const copied = fieldOf(original?.options, name);
  return edits[name] ?? (copied === undefined || typeof copied === "boolean" ? copied : toText(copied, 2));
}

function optionIn(option: ScorerOption, value: OptionValue, path: string): unknown {
  if (value === "") return undefined;
  if (option.enum) return value;
  if (option.type === "object" || option.type === "array") return jsonIn(String(value), "This", path);
  return isNumeric(option) && typeof value !== "boolean" ? numberIn(value) : value;
}

export function toMetricInput(metric: MetricValues, index: number): MetricInput {
  const { name, scorer, original, weight, when, direction, edits } = metric;
  const options = optionsOfMetric(metric).map((option) => {
    const edit = edits[option.name];
    const path = `metrics.${index}.options.${option.name}`;
    return [option.name, edit === undefined ? fieldOf(original?.options, option.name) : optionIn(option, edit, path)];
  });
  return {
    name,
    scorer: scorer?.name ?? original?.scorer,
    weight: numberIn(weight),
    when: textIn(when),
    direction: direction || undefined,
    options: Object.fromEntries(options),
  };
}
