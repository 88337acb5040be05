/** What a gate holds an experiment to. The address spells it as the command's options do: `min=accuracy=0.8`. */
import type { StudyGateInput, ThresholdInput } from "../generated/graphql.ts";
import { useUrlState } from "../ui/url-state.ts";

export const THRESHOLD_KINDS = [
  { param: "min", field: "min", label: "Minimum" },
  { param: "max", field: "max", label: "Maximum" },
  { param: "max-drop", field: "maxDrop", label: "Largest drop" },
] as const;

/** Null where it is not a metric's name and a plain number. */
export function parseThreshold(text: string): ThresholdInput | null {
  const [, metric, number] = /^(.+)=(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/is.exec(text) ?? [];
  const value = Number(number);
  return metric && Number.isFinite(value) ? { metric, value } : null;
}

export function useThresholds() {
  const [params] = useUrlState();
  const given = THRESHOLD_KINDS.flatMap((kind) =>
    [...new Set(params.getAll(kind.param))].map((text) => ({ ...kind, text, threshold: parseThreshold(text) })),
  );
  const of = (field: string) => given.flatMap((one) => (one.field === field && one.threshold ? one.threshold : []));
  return {
    given,
    thresholds: { min: of("min"), max: of("max"), maxDrop: of("maxDrop") },
    /** To gate without a threshold that was asked for could give a false pass. */
    isReadable: given.every(({ threshold }) => threshold),
    search: new URLSearchParams(given.map(({ param, text }) => [param, text])),
  };
}

/** `branch=main` picks by metadata, unless a candidate has that very name. */
function baselineOf(text: string, candidateNames: string[]): StudyGateInput {
  const [, key, value] = /^([\w.-]+)=(.+)$/.exec(text) ?? [];
  return key && !candidateNames.includes(text) ? { baselineMetadata: { [key]: value } } : { baselineName: text };
}

/** The address's baseline and thresholds. Null where there is nothing to ask the server. */
export function useCriteria(candidateNames: string[]): StudyGateInput | null {
  const baseline = useUrlState()[0].get("baseline");
  const { given, thresholds, isReadable } = useThresholds();
  if (!isReadable || (!baseline && given.length === 0)) return null;
  return { ...thresholds, ...(baseline ? baselineOf(baseline, candidateNames) : {}) };
}
