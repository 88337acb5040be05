/**
 * A series is one number of each run of an experiment, such as its latency or one metric's score. It has a slot for each
 * repetition of each example, in that order. NaN stands for no run or no value.
 *
 * It is stored as blocks, and then patches that apply to them in order. A write only adds a patch: runs that lie far
 * apart would each have it replace a block of every series.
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

/** Packing replaces whole blocks, so they are small: PostgreSQL keeps 1 kB in its row, and does not compress it. */
export const BLOCK_SLOTS = 128;
export const SLOT_BYTES = 8;
export const BLOCK_BYTES = BLOCK_SLOTS * SLOT_BYTES;

const NAN_IN_HEX = "7ff8000000000000";
export const EMPTY_BLOCK = Buffer.alloc(BLOCK_BYTES, NAN_IN_HEX, "hex");

const PATCH_ENTRY_BYTES = 4 + SLOT_BYTES;

/** `entries` has a slot, its value, the next slot, and so on. */
export function encodePatch(entries: readonly number[]): Buffer {
  const patch = Buffer.allocUnsafe((entries.length / 2) * PATCH_ENTRY_BYTES);
  for (let at = 0, offset = 0; at < entries.length; at += 2, offset += PATCH_ENTRY_BYTES) {
    patch.writeUInt32BE(entries[at] ?? 0, offset);
    patch.writeDoubleBE(entries[at + 1] ?? NaN, offset + 4);
  }
  return patch;
}

export function readPatch(patch: Buffer, set: (slot: number, value: number) => void): void {
  const view = new DataView(patch.buffer, patch.byteOffset, patch.length);
  for (let offset = 0; offset < patch.length; offset += PATCH_ENTRY_BYTES) {
    set(view.getUint32(offset), view.getFloat64(offset + 4));
  }
}
