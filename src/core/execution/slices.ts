/** Keeps a bounded window of an execution's slices queued. */
import type { QueuedSlice } from "../../db/queue.ts";
import { updateExecution, type Change, type Execution } from "./execution.ts";
import { lastPlaceAllowed } from "./race.ts";
import { positionsAt, unfinishedAmong } from "./work-left.ts";

/** Enough that a job's own statements cost little for each run, and few enough for the workers to finish together. */
export const RUNS_PER_SLICE = 32;
export const QUEUED_SLICES = 64;
/** So that several workers can share a small study. */
const FEWEST_SLICES = 16;
/** Early stopping sees an example's scores only when its slice ends, so small slices let it stop sooner. */
const EXAMPLES_PER_RACING_SLICE = 4;
const RUNS_PER_SCAN = 20_000;

function examplesPerSlice(execution: Execution, runsPerExample: number, isRacing: boolean): number {
  const most = Math.min(RUNS_PER_SLICE / runsPerExample, execution.exampleCount / FEWEST_SLICES);
  return Math.max(1, Math.floor(isRacing ? Math.min(most, EXAMPLES_PER_RACING_SLICE) : most));
}

/** Queues up to `count` slices of the unfinished examples from place `from` on, and gives how many. */
export async function queueSlices(
  { core, tx, announce }: Change,
  execution: Execution,
  experimentIds: readonly number[],
  { from, count }: { from: number; count: number },
): Promise<number> {
  const end = lastPlaceAllowed(execution);
  if (from >= end) return 0;
  const runsPerExample = experimentIds.length * execution.repetitions;
  const sliceLength = examplesPerSlice(execution, runsPerExample, end < execution.exampleCount);
  const slices: QueuedSlice[] = [];
  let place = from;

  function take(position: number): boolean {
    let slice = slices.at(-1);
    if (!slice || slice.positions.length === sliceLength) {
      if (slices.length === count) return false;
      slice = { executionId: execution.id, epoch: execution.epoch, place, positions: [], size: 0 };
      slices.push(slice);
    }
    slice.positions.push(position);
    slice.size += runsPerExample;
    return true;
  }

  // One scan is enough for new work. A resumed study may have long stretches with nothing to do.
  let scanLength = count * sliceLength;
  while (place < end && slices.length < count) {
    const positions = positionsAt(execution, place, Math.min(end, place + scanLength));
    const unfinished = await unfinishedAmong(tx, execution, experimentIds, positions);
    for (const position of positions) {
      if (unfinished.has(position) && !take(position)) break;
      place++;
    }
    scanLength = Math.ceil(RUNS_PER_SCAN / runsPerExample);
  }

  await core.queue.add(tx, slices);
  await updateExecution(tx, execution, { nextPlace: place });
  if (slices.length > 0) announce("execution", execution.id);
  return slices.length;
}
