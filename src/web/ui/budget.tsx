import type { ComponentProps } from "react";
import { formatCost } from "./format.ts";
import { NumberInput } from "./number-input.tsx";
import { readNumber, type NumberField } from "./numbers.ts";

const NO_CAP = "No cap";
const BUDGET_RULE = { min: 0 };

export function formatBudget(maxCostUsd: number | null): string {
  return maxCostUsd === null ? NO_CAP : formatCost(maxCostUsd);
}

/** The cap to plan with while the field is being typed in. Null unless it holds an amount above zero. */
export function plannedCapIn(field: NumberField): number | null {
  return readNumber(field, BUDGET_RULE).number || null;
}

export function BudgetInput({ placeholder = NO_CAP, ...input }: ComponentProps<typeof NumberInput>) {
  return (
    <NumberInput
      label="Budget in US dollars"
      placeholder={placeholder}
      {...BUDGET_RULE}
      {...input}
      data-path="maxCostUsd"
    />
  );
}
