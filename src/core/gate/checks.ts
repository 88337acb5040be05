/** What fails a gate, and what keeps it from passing. */
import { compareValues, formatBeside, formatCount, formatValue } from "../../base/numbers.ts";
import { RESERVED_METRIC_NAMES, type MetricDirection } from "../../base/vocabulary.ts";
import { gainOf } from "../../stats/direction.ts";
import type { Comparison, MetricComparison } from "../comparison/compare-metrics.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { lacksScores } from "../scores/rules.ts";
import { describeRunCount, isPartial } from "../scores/sample.ts";
import { errorRateOf } from "../scores/summary.ts";
import { countToShare } from "./selections.ts";

export interface Threshold {
  metric: string;
  value: number;
}

export interface Finding {
  kind: "FAIL" | "CANNOT_TELL";
  metric: string | null;
  message: string;
}

const fail = (metric: string, message: string): Finding => ({ kind: "FAIL", metric, message });
export const cannotTell = (message: string, metric: string | null = null): Finding => ({
  kind: "CANNOT_TELL",
  metric,
  message,
});

export function checkFinished(experiment: Experiment, who: string): Finding[] {
  const { status } = experiment;
  const done = describeRunCount(experiment);
  if (status === "STOPPED")
    return [cannotTell(`${who} was stopped early, after ${done}. Run it without early stopping.`)];
  if (status !== "COMPLETED") return [cannotTell(`${who} is unfinished: ${status}, with ${done}.`)];
  return isPartial(experiment) ? [cannotTell(`${who} ended with only ${done}. A gate needs them all.`)] : [];
}

/** Applies `check` to the named metric, provided that it is there and beyond doubt. */
function checkNamed(metrics: MetricComparison[], name: string, check: (metric: MetricComparison) => Finding[]) {
  const metric = metrics.find((known) => known.name === name);
  if (metric) return metric.doubt === null ? check(metric) : [cannotTell(metric.doubt, name)];
  return [cannotTell(`There is no metric "${name}". There are: ${metrics.map((known) => known.name).join(", ")}.`)];
}

const fallOf = ({ direction, delta }: MetricComparison) => -gainOf(direction, delta ?? 0);

function checkSignificance(metric: MetricComparison): Finding[] {
  const { name, verdict, paired } = metric;
  if (verdict !== "WORSE" || !paired) return [];
  const evidence = `p = ${paired.pValue?.toPrecision(2)}, ${formatCount(paired.count, "example")}`;
  return [fail(name, `${name} is significantly worse, by ${formatValue(fallOf(metric))} (${evidence}).`)];
}

/** Of a score in [0, 1]. For any other, it is a share of the baseline's value. */
const LARGE_FALL = 0.1;

const largeFallOf = ({ paired, baselineValue }: MetricComparison) =>
  LARGE_FALL * (paired?.isInUnitRange ? 1 : Math.abs(baselineValue ?? 0));

/** The largest fall that can pass. */
export function acceptedFall(metric: MetricComparison, maxDrop: readonly Threshold[]): number {
  const limits = maxDrop.filter((limit) => limit.metric === metric.name).map(({ value }) => value);
  return limits.length > 0 ? Math.min(...limits) : largeFallOf(metric);
}

/** A small dataset must not pass a large fall only because it cannot prove it. */
function checkLargeFall(metric: MetricComparison): Finding[] {
  const { name, verdict, paired } = metric;
  if (verdict === "WORSE" || compareValues(fallOf(metric), largeFallOf(metric)) <= 0) return [];
  const fall = `${name} is worse by ${formatValue(fallOf(metric))}`;
  const doubt = `${formatCount(paired?.count ?? 0, "example")} cannot show whether that is chance`;
  return [cannotTell(`${fall}, and ${doubt}. Add examples, or set the largest drop that you accept.`, name)];
}

function checkDrop(metric: MetricComparison, limit: number): Finding[] {
  const { name, direction } = metric;
  if (direction === "UNKNOWN") {
    return [cannotTell(`It is not known whether a higher ${name} is better. Give it a direction.`, name)];
  }
  if (compareValues(fallOf(metric), limit) <= 0) return [];
  return [fail(name, `${name} is worse by ${formatBeside(fallOf(metric), limit)}, more than the ${limit} allowed.`)];
}

/** `gated` names the metrics that are held to the baseline with no threshold. */
export function checkChanges(metrics: MetricComparison[], gated: string[], maxDrop: readonly Threshold[]): Finding[] {
  const hasLimit = ({ name }: MetricComparison) => maxDrop.some(({ metric }) => metric === name);
  const check = (metric: MetricComparison) => [
    ...checkSignificance(metric),
    ...(hasLimit(metric) ? [] : checkLargeFall(metric)),
  ];
  return [
    ...gated.flatMap((name) => checkNamed(metrics, name, check)),
    ...maxDrop.flatMap(({ metric, value }) => checkNamed(metrics, metric, (named) => checkDrop(named, value))),
  ];
}

/** Fewer examples than this, and than a tenth of the baseline's, cannot speak for it. */
const SLIVER = 20;

/** Whether the examples in common can stand for the rest. */
export function checkOverlap({ errorRate }: Comparison, baseline: Experiment, experiment: Experiment): Finding[] {
  const sharedCount = errorRate.paired?.count ?? 0;
  if (sharedCount === 0) return [cannotTell("The two experiments have no unchanged example in common.")];
  const tooFew = (of: number) => {
    const share = `${formatCount(sharedCount)} of ${formatCount(of, "example")}`;
    return [cannotTell(`The two have only ${share} in common. Run the baseline on the same examples.`)];
  };
  const wantedCount = countToShare(baseline, experiment);
  if (sharedCount < wantedCount / 2) return tooFew(wantedCount);
  if (sharedCount < Math.min(SLIVER, baseline.exampleCount / 10)) return tooFew(baseline.exampleCount);

  const [before, after] = [errorRateOf(baseline) ?? 0, errorRateOf(experiment) ?? 0];
  if (sharedCount === experiment.exampleCount || compareValues(after - before, LARGE_FALL) <= 0) return [];
  const rise = `from ${formatValue(before)} to ${formatValue(after)}`;
  return [cannotTell(`Over all the examples, shared or not, ${errorRate.name} rose ${rise}.`, errorRate.name)];
}

/** The comparison is of the experiment with itself, so that a bound holds over all of its examples. */
export function checkBounds({ metrics, errorRate }: Comparison, min: readonly Threshold[], max: readonly Threshold[]) {
  const failedShare = errorRate.comparisonValue ?? 0;
  /** Where a failed call is not the worst score for this bound, failing may be how it was kept. */
  function checkFailures({ name, direction, paired }: MetricComparison, wanted: MetricDirection): Finding[] {
    if (failedShare === 0 || RESERVED_METRIC_NAMES.some((reserved) => reserved === name)) return [];
    const hasWorst = direction !== "UNKNOWN" && paired?.isInUnitRange;
    const mayHelp = hasWorst ? direction !== wanted : lacksScores({ dueCount: 1, missingCount: failedShare });
    return mayHelp ? [cannotTell(`Failed calls may be what keeps ${name} within its bound.`, name)] : [];
  }
  function checkMin(metric: MetricComparison, limit: number): Finding[] {
    const { name, direction, comparisonValue: value } = metric;
    if (direction === "LOWER_IS_BETTER") return [cannotTell(`Lower is better for ${name}: give it a maximum.`, name)];
    if (compareValues(value ?? 0, limit) >= 0) return checkFailures(metric, "HIGHER_IS_BETTER");
    return [fail(name, `${name} is ${formatBeside(value ?? 0, limit)}, below the minimum of ${limit}.`)];
  }
  function checkMax(metric: MetricComparison, limit: number): Finding[] {
    const { name, comparisonValue: value } = metric;
    if (compareValues(value ?? 0, limit) <= 0) return checkFailures(metric, "LOWER_IS_BETTER");
    return [fail(name, `${name} is ${formatBeside(value ?? 0, limit)}, above the maximum of ${limit}.`)];
  }
  return [
    ...min.flatMap(({ metric, value }) => checkNamed(metrics, metric, (named) => checkMin(named, value))),
    ...max.flatMap(({ metric, value }) => checkNamed(metrics, metric, (named) => checkMax(named, value))),
  ];
}
