import type { MetricDirection, MetricInput, ScorerFragment } from "../generated/graphql.ts";
import { jsonIn, textIn } from "../ui/fields.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";

/** As much of a scorer's JSON Schema as it takes to draw a field. */
export interface ScorerOption {
  name: string;
  type?: string;
  description?: string;
  default?: unknown;
  isRequired: boolean;
}

export type OptionValue = NumberField | boolean;

export interface MetricValues {
  /** Tells the rows of the form apart. */
  key: number;
  name: string;
  /** Absent for a scoring service, which knows its metrics by name. */
  scorer?: ScorerFragment;
  weight: NumberField;
  when: string;
  direction: MetricDirection | "";
  options: Record<string, OptionValue>;
}

export function newMetric(others: MetricValues[], scorer?: ScorerFragment): MetricValues {
  const key = Math.max(0, ...others.map((other) => other.key)) + 1;
  const isTaken = others.some((other) => other.name === scorer?.name);
  const name = scorer ? scorer.name + (isTaken ? `_${key}` : "") : "";
  return { key, name, scorer, weight: 1, when: "", direction: "", options: {} };
}

export function optionsOfScorer(scorer: ScorerFragment | undefined): ScorerOption[] {
  const schema = (scorer?.optionsSchema ?? {}) as { properties?: Record<string, object>; required?: string[] };
  return Object.entries(schema.properties ?? {}).map(([name, property]) => ({
    ...property,
    name,
    isRequired: schema.required?.includes(name) ?? false,
  }));
}

export function isNumeric({ type }: ScorerOption): boolean {
  return type === "number" || type === "integer";
}

function optionIn(option: ScorerOption, value: OptionValue): unknown {
  if (value === "") return undefined;
  if (option.type === "object") return jsonIn(String(value), `The option ${option.name}`);
  return isNumeric(option) && typeof value !== "boolean" ? numberIn(value) : value;
}

export function toMetricInput({ name, scorer, weight, when, direction, options }: MetricValues): MetricInput {
  const given = optionsOfScorer(scorer).map((option) => [option.name, optionIn(option, options[option.name] ?? "")]);
  return {
    name,
    scorer: scorer?.name,
    weight: numberIn(weight),
    when: textIn(when),
    direction: direction || undefined,
    options: Object.fromEntries(given),
  };
}
