import { AssayError } from "../../base/errors.ts";
import { keyOf, notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { Context } from "../context.ts";
import { readExperiments, type Experiment } from "../experiments/read-experiments.ts";

/** The base, then the others. All are of one dataset, in any of its versions. */
export type Compared = [base: Experiment, ...others: Experiment[]];

export function requireOneDataset(base: Experiment, other: Experiment, field: string): void {
  if (other.datasetId === base.datasetId) return;
  const message = `"${other.name}" and "${base.name}" ran on different datasets. Compare experiments of one dataset.`;
  throw new AssayError("BAD_INPUT", message, field);
}

/** `fields` names the arguments that gave the base and the others, for errors. */
export async function requireComparable(
  ctx: Context,
  [baseId, ...otherIds]: readonly [string, ...string[]],
  [baseField, othersField]: readonly [string, string],
): Promise<Compared> {
  requireWithin(otherIds.length + 1, LIMITS.comparedExperiments, "experiments in a comparison", othersField);
  const keys = [keyOf("Experiment", baseId, baseField), ...otherIds.map((id) => keyOf("Experiment", id, othersField))];
  const [base, ...found] = await readExperiments(ctx, keys);
  if (!base) throw notFound("Experiment", baseField);
  const others = found.map((other) => {
    if (!other) throw notFound("Experiment", othersField);
    requireOneDataset(base, other, othersField);
    return other;
  });
  return [base, ...others];
}

export interface ComparedIds {
  baseExperimentId: string;
  compareExperimentIds: readonly string[];
}

export async function requireCompared(ctx: Context, ids: ComparedIds): Promise<Compared> {
  const all = [ids.baseExperimentId, ...ids.compareExperimentIds] as const;
  const compared = await requireComparable(ctx, all, ["baseExperimentId", "compareExperimentIds"]);
  if (new Set(all).size === all.length) return compared;
  const message = "An experiment is given twice. List each once, and leave the base out of compareExperimentIds.";
  throw new AssayError("BAD_INPUT", message, "compareExperimentIds");
}
