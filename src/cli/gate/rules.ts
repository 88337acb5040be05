/** What fails a gate, and what leaves it unable to tell. */
import { compareValues, formatCount } from "../../base/numbers.ts";
import type { Interval } from "../../base/shapes.ts";
import type { MetricDirection } from "../../base/vocabulary.ts";
import { formatValue } from "../output/text.ts";
import type { Experiment } from "./experiments.ts";

export interface Metric {
  name: string;
  direction: MetricDirection;
  baselineValue: number | null;
  comparisonValue: number | null;
  delta: number | null;
  change: "IMPROVED" | "REGRESSED" | "NEUTRAL" | "UNAVAILABLE";
  baselineMissingFraction: number | null;
  comparisonMissingFraction: number | null;
  paired: { count: number; confidenceInterval: Interval | null; pValue: number | null; isSignificant: boolean } | null;
  warnings: string[];
}

/** A limit for each metric that is named. */
export type Thresholds = [metric: string, limit: number][];

export interface Finding {
  kind: "FAIL" | "CANNOT_TELL";
  metric?: string;
  message: string;
}

export type Verdict = "PASS" | Finding["kind"];

const MOST_MISSING = 0.05;
/** These vary with the provider's load and prices, so they gate only where a threshold names them. */
export const MEASUREMENTS = new Set(["latency_ms", "cost_usd"]);

const fail = (metric: string, message: string): Finding => ({ kind: "FAIL", metric, message });
export const cannotTell = (message: string): Finding => ({ kind: "CANNOT_TELL", message });

/** A certain failure outranks a doubt. */
export function verdictOf(findings: Finding[]): Verdict {
  if (findings.some(({ kind }) => kind === "FAIL")) return "FAIL";
  return findings.length > 0 ? "CANNOT_TELL" : "PASS";
}

export function checkFinished({ status, runCount, expectedRunCount }: Experiment, who: string): Finding[] {
  const done = `${formatCount(runCount)} of ${formatCount(expectedRunCount, "run")}`;
  if (status === "STOPPED")
    return [cannotTell(`${who} was stopped early, after ${done}. Run it without early stopping.`)];
  if (status !== "COMPLETED") return [cannotTell(`${who} is unfinished: ${status}, with ${done}.`)];
  return runCount < expectedRunCount ? [cannotTell(`${who} ended with only ${done}. A gate needs them all.`)] : [];
}

function checkCoverage(metric: Metric): Finding[] {
  const sides = [
    ["The new experiment", metric.comparisonValue, metric.comparisonMissingFraction],
    ["The baseline", metric.baselineValue, metric.baselineMissingFraction],
  ] as const;
  for (const [who, value, missing] of sides) {
    if (value === null) return [cannotTell(`${who} has no value for ${metric.name}.`)];
    if (compareValues(missing ?? 0, MOST_MISSING) > 0) {
      const percent = ((missing ?? 0) * 100).toFixed(1);
      return [cannotTell(`${who} lacks ${percent}% of its ${metric.name} scores; the most allowed is 5%.`)];
    }
  }
  return metric.paired ? [] : [cannotTell(`No example has a value for ${metric.name} on both sides.`)];
}

/** Applies `check` to the named metric, provided that it is there and has enough scores. */
function checkNamed(metrics: Metric[], name: string, check: (metric: Metric) => Finding[]): Finding[] {
  const metric = metrics.find((known) => known.name === name);
  if (!metric)
    return [cannotTell(`There is no metric "${name}". There are: ${metrics.map((known) => known.name).join(", ")}.`)];
  const doubts = checkCoverage(metric);
  return doubts.length > 0 ? doubts : check(metric);
}

function checkSignificance({ name, change, delta, paired }: Metric): Finding[] {
  if (change !== "REGRESSED" || !paired?.isSignificant) return [];
  const evidence = `p = ${paired.pValue?.toPrecision(2)}, ${formatCount(paired.count, "example")}`;
  return [fail(name, `${name} is significantly worse, by ${formatValue(Math.abs(delta ?? 0))} (${evidence}).`)];
}

function checkDrop({ name, direction, delta }: Metric, limit: number): Finding[] {
  const drop = direction === "LOWER_IS_BETTER" ? (delta ?? 0) : -(delta ?? 0);
  if (compareValues(drop, limit) <= 0) return [];
  return [fail(name, `${name} is worse by ${formatValue(drop)}, more than the ${limit} allowed.`)];
}

/** `exampleCount` is that of the smaller experiment, so that a dataset may grow, or be cut down for a quick check. */
export function checkAgainstBaseline(metrics: Metric[], maxDrop: Thresholds, exampleCount: number): Finding[] {
  const sharedCount = Math.max(0, ...metrics.map(({ paired }) => paired?.count ?? 0));
  if (sharedCount === 0) return [cannotTell("The two experiments have no unchanged example in common.")];
  const gated = metrics.filter(({ name, direction }) => direction !== "UNKNOWN" && !MEASUREMENTS.has(name));
  const findings = [
    ...gated.flatMap(({ name }) => checkNamed(metrics, name, checkSignificance)),
    ...maxDrop.flatMap(([name, limit]) => checkNamed(metrics, name, (metric) => checkDrop(metric, limit))),
  ];
  if (maxDrop.length === 0 && gated.every(({ name }) => name === "error_rate")) {
    findings.push(cannotTell("No score has a known direction. Give one a direction, or name it in --max-drop."));
  }
  if (sharedCount < exampleCount / 2) {
    const share = `${formatCount(sharedCount)} of ${formatCount(exampleCount, "example")}`;
    findings.push(cannotTell(`The two have only ${share} in common, under half. Run the baseline on the new data.`));
  }
  return findings;
}

/** `metrics` compare the experiment with itself, so that a bound holds over all of its examples. */
export function checkBounds(metrics: Metric[], min: Thresholds, max: Thresholds): Finding[] {
  function checkMin({ name, direction, comparisonValue: value }: Metric, limit: number): Finding[] {
    if (direction === "LOWER_IS_BETTER") return [cannotTell(`Lower is better for ${name}: bound it with --max.`)];
    const isBelow = compareValues(value ?? 0, limit) < 0;
    return isBelow ? [fail(name, `${name} is ${formatValue(value)}, below the minimum of ${limit}.`)] : [];
  }
  function checkMax({ name, comparisonValue: value }: Metric, limit: number): Finding[] {
    const isAbove = compareValues(value ?? 0, limit) > 0;
    return isAbove ? [fail(name, `${name} is ${formatValue(value)}, above the maximum of ${limit}.`)] : [];
  }
  return [
    ...min.flatMap(([name, limit]) => checkNamed(metrics, name, (metric) => checkMin(metric, limit))),
    ...max.flatMap(([name, limit]) => checkNamed(metrics, name, (metric) => checkMax(metric, limit))),
  ];
}
