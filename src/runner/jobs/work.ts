/** What a task works with, and the annotations that it makes. */
import type { Usage, Verdict } from "../../base/shapes.ts";
import type { PlacedExample } from "../../core/assets/examples.ts";
import type { Assignment, Scoring } from "../../core/execution/assignments.ts";
import type { Task } from "../../core/execution/work-left.ts";
import type { NewAnnotation } from "../../core/experiments/write/changes.ts";
import type { Timing } from "../../providers/attempt.ts";
import { ANNOTATOR_KIND } from "../../scorers/catalogue.ts";
import type { StopSignals } from "../calls/stop-signals.ts";
import type { ActiveExecution } from "./active-execution.ts";
import type { PendingRuns } from "./pending-runs.ts";

export interface Work extends Assignment {
  execution: ActiveExecution;
  task: Task;
  example: PlacedExample;
  /** The example's place in the execution's order. */
  place: number;
  stop: StopSignals;
  pendingRuns: PendingRuns;
  /** The call groups of its paid scores that have not begun. The budget keeps money back for these. */
  judges: Set<string>;
}

export const groupOf = ({ metric }: Scoring) => `metric ${metric.id}`;

export function timesOf({ startTime, latencyMs }: Timing) {
  return { startTime, endTime: new Date(startTime.getTime() + latencyMs) };
}

export function annotationOf(
  { task }: Work,
  scoring: Scoring,
  verdict: Verdict,
  timing: Timing,
  usage: Usage,
): NewAnnotation {
  return {
    ...verdict,
    ...usage,
    ...timesOf(timing),
    name: scoring.metric.name,
    position: task.position,
    repetition: task.repetition,
    annotatorKind: ANNOTATOR_KIND[scoring.evaluator.type],
    metadata: verdict.metadata ?? null,
    reuseKey: null,
  };
}

export const instant = (): Timing => ({ startTime: new Date(), latencyMs: 0 });
