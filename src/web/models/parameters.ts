import type { CapabilitiesFragment } from "../generated/graphql.ts";
import { formatNumber } from "../ui/format.ts";

/** The runtime parameters that a model's capability profile covers. */
export const PARAMETERS = [
  { name: "temperature", label: "Temperature", isWhole: false },
  { name: "topP", label: "Top-p", isWhole: false },
  { name: "maxTokens", label: "Max tokens", isWhole: true },
] as const;

export type ParameterName = (typeof PARAMETERS)[number]["name"];

export function byParameter<Value>(valueOf: (name: ParameterName) => Value): Record<ParameterName, Value> {
  return { temperature: valueOf("temperature"), topP: valueOf("topP"), maxTokens: valueOf("maxTokens") };
}

export function formatRange(range: CapabilitiesFragment[ParameterName]): string {
  if (!range) return "Not taken";
  return range.max === null
    ? `${formatNumber(range.min)} or more`
    : `${formatNumber(range.min)} to ${formatNumber(range.max)}`;
}
