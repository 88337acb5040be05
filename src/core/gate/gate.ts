/** Whether an experiment is fit to ship. Doubt never gives a pass. */
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { formatCount, formatValue } from "../../base/numbers.ts";
import { jsonObjectSchema, optional, textSchema, validate } from "../../base/validate.ts";
import { compare, compareOnPairs, type Comparison, type MetricComparison } from "../comparison/compare-metrics.ts";
import { pairUp } from "../comparison/pairing.ts";
import type { Context } from "../context.ts";
import { readExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { requireById } from "../reading.ts";
import { readFailedCalls } from "../scores/troubles.ts";
import { compareConfigurations, isSameCandidate, type ConfigurationRow } from "../studies/configuration.ts";
import { findByMetadata, findByName, type Found } from "./baseline.ts";
import { otherReadings } from "./readings.ts";
import { checkRemovals } from "./removals.ts";
import { checkReplacements } from "./replacements.ts";
import { cannotTell, checkBounds, checkChanges, checkFinished, checkOverlap } from "./checks.ts";
import type { Finding, Threshold } from "./checks.ts";
import { describeSelections } from "./selections.ts";

export const GATE_VERDICTS = ["PASS", "FAIL", "CANNOT_TELL"] as const;
export type GateVerdict = (typeof GATE_VERDICTS)[number];

const thresholds = optional(
  z.array(z.object({ metric: textSchema, value: z.number() })).max(LIMITS.metricsPerExperiment),
  [],
);

const criteriaSchema = z
  .object({
    baselineId: optional(z.string(), null),
    baselineName: optional(textSchema, null),
    baselineMetadata: optional(jsonObjectSchema, null),
    min: thresholds,
    max: thresholds,
    maxDrop: thresholds,
  })
  .check(({ value: { baselineId, baselineName, baselineMetadata, min, max, maxDrop }, issues }) => {
    const baselineCount = [baselineId, baselineName, baselineMetadata].filter((way) => way !== null).length;
    const refuse = (message: string) => issues.push({ code: "custom", message, input: null });
    if (baselineCount > 1) refuse("Give the baseline in one way: by id, by name or by metadata.");
    if (baselineCount > 0) return;
    if (maxDrop.length > 0) refuse("A largest drop needs a baseline to measure the drop from.");
    else if (min.length + max.length === 0) refuse("Give a baseline, a minimum or a maximum.");
  });

export type GateCriteria = z.input<typeof criteriaSchema>;

export interface Gate {
  verdict: GateVerdict;
  experiment: Experiment;
  baseline: Experiment | null;
  findings: Finding[];
  notes: string[];
  /** Against the baseline. Empty where no comparison was made. */
  metrics: MetricComparison[];
  configuration: ConfigurationRow[];
}

/** A certain failure outranks a doubt. */
export function worstVerdict(verdicts: readonly GateVerdict[]): GateVerdict {
  return verdicts.includes("FAIL") ? "FAIL" : verdicts.includes("CANNOT_TELL") ? "CANNOT_TELL" : "PASS";
}

async function findBaseline(ctx: Context, experiment: Experiment, criteria: z.output<typeof criteriaSchema>) {
  const { baselineId, baselineName, baselineMetadata } = criteria;
  if (baselineId !== null) return requireById(ctx, "Experiment", readExperiments, baselineId, "baselineId");
  if (baselineName !== null) return findByName(ctx, experiment, baselineName);
  return baselineMetadata && findByMetadata(ctx, experiment, baselineMetadata);
}

function checkBaseline(baseline: Found, experiment: Experiment): Finding[] {
  if (typeof baseline === "string") return [cannotTell(`There is no baseline. ${baseline}`)];
  if (baseline.id === experiment.id) return [cannotTell("The baseline is this very experiment.")];
  if (baseline.datasetId === experiment.datasetId) return checkFinished(baseline, "The baseline");
  return [cannotTell("The baseline ran on another dataset, so the two have no example in common.")];
}

async function checkAnswered(ctx: Context, experiment: Experiment): Promise<Finding[]> {
  if (experiment.errorCount < experiment.executedCount) return [];
  const troubles = await readFailedCalls(ctx.db, experiment);
  return troubles.map(({ commonestReason }) => cannotTell(`Every call failed. Commonest reason: ${commonestReason}`));
}

function describePower({ name, detectableDifference: size }: MetricComparison): string {
  if (size === null) return `These examples could not have shown a significant fall in ${name}.`;
  return `The smallest fall in ${name} that these examples could have detected is about ${formatValue(size)}.`;
}

/** Otherwise the reading would seem to contradict the interval beside it. */
function describeNearMiss({ name, verdict, paired }: MetricComparison): string[] {
  const interval = paired?.confidenceInterval;
  if (verdict !== "WITHIN_NOISE" || !interval || interval.low * interval.high <= 0) return [];
  return [`The interval of ${name} leaves out 0, but the test is stricter: it allows for trying several metrics.`];
}

function describeCollapses({ name, collapsedClasses }: MetricComparison): string[] {
  return collapsedClasses.map(({ name: className, baselineRecall, comparisonRecall, exampleCount }) => {
    const fall = `from ${formatValue(baselineRecall)} to ${formatValue(comparisonRecall)}`;
    return `${name}: the class "${className}" collapsed. Its recall fell ${fall}, on ${formatCount(exampleCount, "example")}.`;
  });
}

async function holdToBaseline(
  ctx: Context,
  baseline: Experiment,
  experiment: Experiment,
  maxDrop: readonly Threshold[],
  configuration: readonly ConfigurationRow[],
) {
  const comparison = await compare(ctx, baseline, experiment, null);
  const { metrics, errorRate, directed, undirected } = comparison;
  const gated = [...directed, errorRate.name];
  const check = (compared: Comparison) => [
    ...checkOverlap(compared, baseline, experiment),
    ...checkChanges(compared.metrics, gated, maxDrop),
  ];

  const findings = check(comparison);
  if (directed.size + maxDrop.length === 0) {
    findings.push(cannotTell("No score has a known direction, so none can be worse. Give one a direction."));
  }
  const notes: string[] = [];
  if (findings.length === 0) {
    const usual = await pairUp(ctx.db, baseline, experiment, null);
    const replacements = await checkReplacements(ctx.db, usual, comparison, maxDrop);
    if (!(await isSameCandidate(ctx, experiment, configuration))) {
      findings.push(...(await checkRemovals(ctx.db, baseline, experiment)));
    }
    findings.push(...replacements.findings);
    notes.push(...replacements.notes);
    for (const { lead, pairing, excused } of otherReadings(usual)) {
      const doubts = check(await compareOnPairs(ctx.db, pairing)).filter(({ metric }) => metric !== excused);
      findings.push(...doubts.map(({ metric, message }) => cannotTell(`${lead}: ${message}`, metric)));
      if (doubts.length > 0) break;
    }
  }

  const general = errorRate.warnings;
  notes.push(
    ...metrics.flatMap(describeCollapses),
    ...metrics.filter(({ name }) => gated.includes(name)).flatMap(describeNearMiss),
    ...metrics
      .filter(({ name, doubt, verdict }) => directed.has(name) && !doubt && verdict !== "WORSE")
      .map(describePower),
    ...[...undirected].map((name) => `${name} has no direction, so it is not gated.`),
    ...general,
    ...metrics
      .filter(({ name, doubt }) => directed.has(name) && doubt === null)
      .flatMap(({ name, warnings }) =>
        warnings.filter((each) => !general.includes(each)).map((each) => `${name}: ${each}`),
      ),
  );
  return { metrics, findings, notes };
}

/** The caller has read the experiment. */
export async function gateExperiment(ctx: Context, experiment: Experiment, given: GateCriteria): Promise<Gate> {
  const criteria = validate(criteriaSchema, given);
  const { min, max, maxDrop } = criteria;
  const found = await findBaseline(ctx, experiment, criteria);
  const baseline = typeof found === "string" ? null : found;
  const unfinished = checkFinished(experiment, "The experiment");
  const obstacles = [...unfinished, ...(found === null ? [] : checkBaseline(found, experiment))];

  const configuration = baseline ? await compareConfigurations(ctx, [baseline, experiment]) : [];
  const held =
    baseline && obstacles.length === 0 ? await holdToBaseline(ctx, baseline, experiment, maxDrop, configuration) : null;
  const findings = [...obstacles, ...(await checkAnswered(ctx, experiment)), ...(held?.findings ?? [])];
  if (unfinished.length === 0 && min.length + max.length > 0) {
    findings.push(...checkBounds(await compare(ctx, experiment, experiment, null), min, max));
  }
  const byMessage = new Map(findings.map((finding) => [finding.message, finding]));
  return {
    verdict: worstVerdict(findings.map(({ kind }) => kind)),
    experiment,
    baseline,
    findings: [...byMessage.values()],
    notes: [...new Set([...describeSelections(experiment, baseline), ...(held?.notes ?? [])])].filter(
      (note) => !byMessage.has(note),
    ),
    metrics: held?.metrics ?? [],
    configuration,
  };
}

export async function gate(ctx: Context, { experimentId, ...criteria }: GateCriteria & { experimentId: string }) {
  return gateExperiment(
    ctx,
    await requireById(ctx, "Experiment", readExperiments, experimentId, "experimentId"),
    criteria,
  );
}
