import type { Usage } from "../../base/shapes.ts";
import type { Tally, UsagePart, UsageTotals } from "../../db/entities/experiments.ts";
import { addExactly, sumValue } from "../../stats/exact-sum.ts";

export interface CostBreakdown {
  tokens: number | null;
  cost: number | null;
}

export interface CostSummary {
  prompt: CostBreakdown;
  completion: CostBreakdown;
  total: CostBreakdown;
}

export interface CostDetail {
  tokenType: "input" | "cache_read" | "cache_write" | "output" | "reasoning";
  isPrompt: boolean;
  value: CostBreakdown;
}

/** A run, or a judge's annotation. */
export type CallUsage = Usage & { error: string | null };

const DETAIL_PARTS = ["cache_read", "cache_write", "reasoning"] as const;
const emptyTally = (): Tally => ({ sum: [], knownCount: 0, unknownCount: 0 });

/** Changes `totals` in place. A `sign` of -1 takes out a call that was added before. */
export function addUsage(totals: UsageTotals, call: CallUsage, sign: 1 | -1): void {
  function addTo(tally: Tally, value: number | null) {
    if (value !== null) {
      addExactly(tally.sum, sign * value);
      tally.knownCount += sign;
    } else if (call.error === null) {
      tally.unknownCount += sign;
    }
  }
  function addPart(name: UsagePart, tokens: number | null, cost: number | null) {
    const part = (totals[name] ??= { tokens: emptyTally(), cost: emptyTally() });
    addTo(part.tokens, tokens);
    addTo(part.cost, cost);
  }
  addPart("prompt", call.promptTokens, call.promptCost);
  addPart("completion", call.completionTokens, call.completionCost);
  for (const name of DETAIL_PARTS) {
    const detail = call.usageDetails?.[name];
    if (detail) addPart(name, detail.tokens, detail.cost);
  }
}

export function usageTotalsOf(calls: readonly CallUsage[]): UsageTotals {
  const totals: UsageTotals = {};
  for (const call of calls) addUsage(totals, call, 1);
  return totals;
}

/** Null, never too low, where a successful call's value is unknown. */
function valueOf(tally: Tally | undefined): number | null {
  return tally && tally.knownCount > 0 && tally.unknownCount === 0 ? sumValue(tally.sum) : null;
}

function breakdownOf(totals: UsageTotals, name: UsagePart): CostBreakdown {
  return { tokens: valueOf(totals[name]?.tokens), cost: valueOf(totals[name]?.cost) };
}

function combine(a: CostBreakdown, b: CostBreakdown, sign: 1 | -1): CostBreakdown {
  const apply = (x: number | null, y: number | null) => (x === null || y === null ? null : Math.max(0, x + sign * y));
  return { tokens: apply(a.tokens, b.tokens), cost: apply(a.cost, b.cost) };
}

export function costSummaryOf(totals: UsageTotals): CostSummary {
  const prompt = breakdownOf(totals, "prompt");
  const completion = breakdownOf(totals, "completion");
  return { prompt, completion, total: combine(prompt, completion, 1) };
}

function splitPart(totals: UsageTotals, whole: "prompt" | "completion"): CostDetail[] {
  const isPrompt = whole === "prompt";
  const names = DETAIL_PARTS.filter((name) => (name === "reasoning") !== isPrompt && totals[name]?.tokens.knownCount);
  const details = names.map((tokenType) => ({ tokenType, isPrompt, value: breakdownOf(totals, tokenType) }));
  const rest = details.reduce((left, detail) => combine(left, detail.value, -1), breakdownOf(totals, whole));
  if (rest.tokens === null && rest.cost === null) return [];
  return [{ tokenType: isPrompt ? "input" : "output", isPrompt, value: rest }, ...details];
}

/** The entries add up to the total: `input` and `output` are what the other kinds leave. */
export function costDetailsOf(totals: UsageTotals): CostDetail[] {
  return [...splitPart(totals, "prompt"), ...splitPart(totals, "completion")];
}
