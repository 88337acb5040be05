import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import { findBaseline, type Experiment } from "./experiments.ts";
import { cannotTell, checkAgainstBaseline, checkBounds, checkFinished, verdictOf } from "./rules.ts";
import type { Finding, Metric, Thresholds, Verdict } from "./rules.ts";

const COMPARE = graphql(`
  query CompareMetrics($base: ID!, $next: ID!) {
    compareExperimentMetrics(baseExperimentId: $base, compareExperimentId: $next) {
      name
      direction
      baselineValue
      comparisonValue
      delta
      change
      baselineMissingFraction
      comparisonMissingFraction
      paired {
        count
        confidenceInterval {
          low
          high
        }
        pValue
        isSignificant
        higher
        lower
        equal
      }
      warnings
    }
  }
`);

export interface GateOptions {
  baseline?: string;
  min?: Thresholds;
  max?: Thresholds;
  maxDrop?: Thresholds;
  /** A file, or true for stdout. */
  markdown?: string | true;
  json?: boolean;
}

export interface GateResult {
  verdict: Verdict;
  experiment: { id: string; name: string };
  baseline: { id: string; name: string } | null;
  datasetId: string;
  findings: Finding[];
  /** Against the baseline. Empty where no comparison was made. */
  metrics: Metric[];
}

async function compare(client: Client, base: Experiment, next: Experiment): Promise<Metric[]> {
  return (await query(client, COMPARE, { base: base.id, next: next.id })).compareExperimentMetrics;
}

function checkBaseline(baseline: Experiment | string, experiment: Experiment): Finding[] {
  if (typeof baseline === "string") return [cannotTell(`There is no baseline. ${baseline}`)];
  if (baseline.id === experiment.id) return [cannotTell("The baseline is this very experiment.")];
  if (baseline.datasetId === experiment.datasetId) return checkFinished(baseline, "The baseline");
  return [cannotTell("The baseline ran on another dataset, so the two have no example in common.")];
}

export async function gateExperiment(
  client: Client,
  experiment: Experiment,
  options: GateOptions,
): Promise<GateResult> {
  const { min = [], max = [], maxDrop = [] } = options;
  const baseline = options.baseline === undefined ? null : await findBaseline(client, options.baseline, experiment);
  const unfinished = checkFinished(experiment, "The experiment");
  const findings = [...unfinished, ...(baseline === null ? [] : checkBaseline(baseline, experiment))];
  const found = typeof baseline === "string" ? null : baseline;

  let metrics: Metric[] = [];
  if (found && findings.length === 0) {
    metrics = await compare(client, found, experiment);
    findings.push(...checkAgainstBaseline(metrics, maxDrop, Math.min(found.exampleCount, experiment.exampleCount)));
  }
  if (unfinished.length === 0 && min.length + max.length > 0) {
    findings.push(...checkBounds(await compare(client, experiment, experiment), min, max));
  }
  return {
    verdict: verdictOf(findings),
    experiment: { id: experiment.id, name: experiment.name },
    baseline: found && { id: found.id, name: found.name },
    datasetId: experiment.datasetId,
    findings: findings.filter(
      (finding, index) => findings.findIndex(({ message }) => message === finding.message) === index,
    ),
    metrics,
  };
}
