/** What is said where a cost cap ends an execution. */
import { formatUsd } from "../../base/numbers.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { isActive, isScoringJob, type Execution } from "./execution.ts";

export const UNKNOWN_COST_REASON =
  "A reply did not report its usage, so the cost cap cannot be kept. Use this endpoint with no cap.";

/** How the money stood when the next call did not fit. */
export interface Shortfall {
  spentUsd: number;
  possiblyBilledUsd: number;
  /** What the next call must be able to pay for, the judging of its output included. */
  neededUsd: number;
}

/** What the runs that are left would cost, going by those that were answered. A resume retries those that failed. */
function remainingUsd(spentUsd: number, experiments: readonly Experiment[]): number {
  const answered = (each: Experiment) => each.executedCount - each.errorCount;
  const doneCount = experiments.reduce((sum, each) => sum + answered(each), 0);
  const leftCount = experiments.filter(isActive).reduce((sum, each) => sum + each.totalCount - answered(each), 0);
  return doneCount === 0 ? 0 : (spentUsd * leftCount) / doneCount;
}

export const leastCap = ({ spentUsd, possiblyBilledUsd, neededUsd }: Shortfall) =>
  spentUsd + possiblyBilledUsd + neededUsd;

export function capReachedReason(
  execution: Execution,
  experiments: readonly Experiment[],
  shortfall: Shortfall,
): string {
  const { spentUsd, possiblyBilledUsd, neededUsd } = shortfall;
  const currency = { style: "currency", currency: "USD", maximumFractionDigits: 12 } as const;
  const cap = execution.maxCostUsd?.toLocaleString("en-US", currency);
  const held =
    possiblyBilledUsd > 0 ? `, and ${formatUsd(possiblyBilledUsd)} is held for calls whose cost never came back` : "";
  const state =
    `The cost cap of ${cap} has no room for the next call, which may cost up to ${formatUsd(neededUsd, "up")}. ` +
    `${formatUsd(spentUsd, "down")} is spent${held}.`;
  // A scoring job's cap counts its own calls alone, and a study's all that came before.
  if (isScoringJob(execution)) {
    return `${state} Score the experiment again to go on, with a cap of at least ${formatUsd(neededUsd, "up")}.`;
  }
  const leastUsd = leastCap(shortfall);
  const restUsd = remainingUsd(spentUsd, experiments);
  const toFinish = restUsd > 0 ? `; about ${formatUsd(leastUsd + restUsd, "up")} should finish it` : "";
  return `${state} Resume the study with a cap of at least ${formatUsd(leastUsd, "up")} to go on${toFinish}.`;
}
