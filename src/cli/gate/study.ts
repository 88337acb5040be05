/** The gate over every candidate of a study. */
import { AssayError } from "../../base/errors.ts";
import { parseId } from "../../base/ids.ts";
import { RESERVED_METRIC_NAMES } from "../../base/vocabulary.ts";
import type { Client } from "../client/client.ts";
import type { StudyFile } from "../study-file/read.ts";
import { findExperiment, parseSelector } from "./experiments.ts";
import { gateExperiment, type GateOptions, type GateResult } from "./gate.ts";

export function isGated({ baseline, min, max }: GateOptions): boolean {
  return baseline !== undefined || min !== undefined || max !== undefined;
}

function findProblem(file: StudyFile, options: GateOptions): string | null {
  const { baseline, min = [], max = [], maxDrop = [], markdown } = options;
  if (baseline === undefined && maxDrop.length > 0) return "--max-drop needs a --baseline to measure the drop from.";
  if (!isGated(options)) return markdown ? "--markdown summarises a gate. Add --baseline, --min or --max." : null;

  const metrics = [...file.metrics.map(({ name }) => name), ...RESERVED_METRIC_NAMES];
  const [unknown] = [...min, ...max, ...maxDrop].find(([name]) => !metrics.includes(name)) ?? [];
  if (unknown) return `The study has no metric "${unknown}". Give one of: ${metrics.join(", ")}.`;

  if (baseline === undefined) return null;
  const names = file.candidates.map(({ name }) => name);
  if (names.includes(baseline))
    return names.length > 1 ? null : "The baseline is the only candidate, so there is nothing to gate.";
  if (parseId(baseline) || parseSelector(baseline)) return null;
  return `--baseline takes an experiment's id, branch=NAME, or one of the candidates: ${names.join(", ")}.`;
}

/** Refuses, before any money is spent, a gate that could never give an answer. */
export function checkGateOptions(file: StudyFile, options: GateOptions): void {
  const problem = findProblem(file, options);
  if (problem) throw new AssayError("BAD_INPUT", problem);
}

export async function gateCandidates(
  client: Client,
  candidates: { name: string; experimentId: string }[],
  options: GateOptions,
): Promise<GateResult[]> {
  const results: GateResult[] = [];
  for (const { name, experimentId } of candidates) {
    if (name !== options.baseline)
      results.push(await gateExperiment(client, await findExperiment(client, experimentId), options));
  }
  return results;
}
