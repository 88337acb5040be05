/**
 * A series is one number of each run of an experiment, such as its latency or one metric's score. It has a slot for each
 * repetition of each example, in that order, and is stored in blocks. NaN stands for no run or no value.
 */
import type { Row } from "../../db/entities/all.ts";
import { totalCost } from "../../providers/cost.ts";

export type MeasuredRun = Pick<
  Row<"run">,
  "error" | "latencyMs" | "promptTokens" | "completionTokens" | "promptCost" | "completionCost"
>;

/** The names are stored. A total is missing where either part is. */
export const RUN_SERIES = {
  hasFailed: (run) => Number(run.error !== null),
  latency: (run) => run.latencyMs,
  totalTokenCount: (run) => (run.promptTokens ?? NaN) + (run.completionTokens ?? NaN),
  promptTokenCount: (run) => run.promptTokens,
  completionTokenCount: (run) => run.completionTokens,
  totalCost,
  promptCost: (run) => run.promptCost,
  completionCost: (run) => run.completionCost,
} satisfies Record<string, (run: MeasuredRun) => number | null>;

export type RunSeries = keyof typeof RUN_SERIES;
export type Series = RunSeries | `${"score" | "unscored"} ${number}`;

export const scoreSeries = (metricId: number): Series => `score ${metricId}`;

/** 1 where the run has an annotation without a score: a label, a scoring error or a skip. */
export const unscoredSeries = (metricId: number): Series => `unscored ${metricId}`;

/** A write replaces whole blocks, so they are small: PostgreSQL keeps 1 kB in its row, and does not compress it. */
export const BLOCK_SLOTS = 128;
export const SLOT_BYTES = 8;
export const BLOCK_BYTES = BLOCK_SLOTS * SLOT_BYTES;

const NAN_IN_HEX = "7ff8000000000000";
export const EMPTY_BLOCK = Buffer.alloc(BLOCK_BYTES, NAN_IN_HEX, "hex");
