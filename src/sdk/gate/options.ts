/** The gate's flags. */
import { AssayError } from "../../base/errors.ts";
import { parseId } from "../../base/ids.ts";
import { RESERVED_METRIC_NAMES } from "../../base/vocabulary.ts";
import type { ThresholdInput } from "../generated/graphql.ts";
import type { StudyFile } from "../study-file/read.ts";

export interface GateOptions {
  baseline?: string;
  min?: ThresholdInput[];
  max?: ThresholdInput[];
  maxDrop?: ThresholdInput[];
}

/** `branch=main` as metadata. Null for any other kind of baseline. */
export function parseSelector(baseline: string): Record<string, string> | null {
  const [, key, value] = baseline.match(/^([\w.-]+)=(.+)$/) ?? [];
  return key && value ? { [key]: value } : null;
}

export function isGated({ baseline, min, max }: GateOptions): boolean {
  return baseline !== undefined || min !== undefined || max !== undefined;
}

function findProblem(file: StudyFile | null, options: GateOptions): string | null {
  const { baseline, min = [], max = [], maxDrop = [] } = options;
  if (baseline === undefined && maxDrop.length > 0) return "--max-drop needs a --baseline to measure the drop from.";
  if (!file) return null;

  const metrics = [...file.metrics.map(({ name }) => name), ...RESERVED_METRIC_NAMES];
  const unknown = [...min, ...max, ...maxDrop].find(({ metric }) => !metrics.includes(metric))?.metric;
  if (unknown) return `The study has no metric "${unknown}". Give one of: ${metrics.join(", ")}.`;

  if (baseline === undefined) return null;
  const names = file.candidates.map(({ name }) => name);
  if (names.includes(baseline))
    return names.length > 1 ? null : "The baseline is the only candidate, so there is nothing to gate.";
  if (parseId(baseline) || parseSelector(baseline)) return null;
  return `--baseline takes an experiment's id, branch=NAME, or one of the candidates: ${names.join(", ")}.`;
}

/** Refuses, before any money is spent, a gate that could never give an answer. `file` is null for a study's id. */
export function checkGateOptions(file: StudyFile | null, options: GateOptions): void {
  const problem = findProblem(file, options);
  if (problem) throw new AssayError("BAD_INPUT", problem);
}
