import { useRead } from "../api/operations.ts";
import { MetricsDocument, type MetricFragment } from "../generated/graphql.ts";
import { formatCost, formatDuration, formatPercent, formatScore, type Format } from "../ui/format.ts";
import { useUrlState } from "../ui/url-state.ts";

/** One of the experiments that are compared. */
export interface Side {
  id: string;
  name: string;
}

/** The metrics that the server measures itself. The rest are scores. */
export const MEASURES = new Map<string, { label: string; format: Format }>([
  ["latency_ms", { label: "Latency", format: formatDuration }],
  ["cost_usd", { label: "Cost per run", format: formatCost }],
  ["error_rate", { label: "Error rate", format: formatPercent }],
]);

export function metricLabel({ name }: MetricFragment): string {
  return MEASURES.get(name)?.label ?? name;
}

export function metricFormat({ name }: MetricFragment): Format {
  return MEASURES.get(name)?.format ?? formatScore;
}

/** The pair's metrics on the examples that match the page's filter. It needs `others`, as a filter can name any of them. */
export function useMetrics(base: Side, other: Side | undefined, others: Side[]) {
  const filter = useUrlState()[0].get("filter");
  const variables = { baseId: base.id, otherId: other?.id ?? "", otherIds: others.map(({ id }) => id), filter };
  return useRead({ query: MetricsDocument, variables });
}
