/** What a gate holds an experiment to. The address spells it as the command's options do: `min=accuracy=0.8`. */
import { nodesOf } from "../api/connection.ts";
import { useRead } from "../api/operations.ts";
import { BaselineNamesDocument, type StudyGateInput, type ThresholdInput } from "../generated/graphql.ts";
import { isType } from "../ui/loaded.tsx";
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

/**
 * `branch=main` picks by metadata, unless an experiment on the same dataset has that very name, as `lr=0.1` may.
 * Undefined until the server has said which.
 */
function useBaseline(text: string, experimentId: string | undefined): StudyGateInput | undefined {
  const [, key, value] = /^([\w.-]+)=(.+)$/.exec(text) ?? [];
  const variables = { id: experimentId ?? "", search: text };
  const { data, isCurrent } = useRead({ query: BaselineNamesDocument, variables, pause: !key || !experimentId });
  if (!key) return text ? { baselineName: text } : {};
  if (!isCurrent || !isType(data?.node, "Experiment")) return undefined;
  const isName = nodesOf(data.node.dataset.experiments).some(({ name }) => name === text);
  return isName ? { baselineName: text } : { baselineMetadata: { [key]: value } };
}

/** The address's baseline and thresholds. Null where there is nothing to ask the server, and undefined while loading. */
export function useCriteria(experimentId: string | undefined): StudyGateInput | null | undefined {
  const text = useUrlState()[0].get("baseline") ?? "";
  const baseline = useBaseline(text, experimentId);
  const { given, thresholds, isReadable } = useThresholds();
  if (!isReadable || (!text && given.length === 0)) return null;
  return baseline && { ...thresholds, ...baseline };
}
