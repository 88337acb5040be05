import pLimit from "p-limit";
import { pauseIfDue } from "../../base/pause.ts";
import type { Interval } from "../../base/shapes.ts";
import type { MetricDirection } from "../../base/vocabulary.ts";
import type { Db } from "../../db/connection.ts";
import type { CollapsedClass } from "../../stats/collapse.ts";
import { gainOf } from "../../stats/direction.ts";
import { significantAfterHolm } from "../../stats/holm.ts";
import { ALPHA } from "../../stats/intervals.ts";
import { detectableDifference, difference, type PairedTest } from "../../stats/paired.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { ERROR_RATE, LATENCY, readMeasures, type Measure, type SideValues } from "../scores/measures.ts";
import { readOwnMetrics } from "../scores/own-metrics.ts";
import { missingFraction } from "../scores/rules.ts";
import { countValues } from "../scores/scans.ts";
import { requireComparable } from "./compared.ts";
import { doubtAbout, driftWarnings, hasStoppedSide, missingWarnings, pairingWarnings } from "./doubts.ts";
import { modelChangeWarnings } from "./model-changes.ts";
import { checkExampleFilter, parseExampleFilter, type ExampleFilter } from "./example-filter.ts";
import { measurePairs, pairUp, type Pairing, type Pairs } from "./pairing.ts";

export const METRIC_CHANGES = ["IMPROVED", "REGRESSED", "NEUTRAL", "UNAVAILABLE"] as const;
export const METRIC_VERDICTS = ["BETTER", "WORSE", "DIFFERENT", "WITHIN_NOISE", "SAME", "CANNOT_TELL"] as const;

export interface PairedDifference extends Omit<PairedTest, "pValue"> {
  pValue: number | null;
  isSignificant: boolean;
}

/** The schema describes each field. */
export interface MetricComparison {
  name: string;
  direction: MetricDirection;
  baselineValue: number | null;
  comparisonValue: number | null;
  baselineInterval: Interval | null;
  comparisonInterval: Interval | null;
  baselineCount: number;
  comparisonCount: number;
  baselineMissingFraction: number;
  comparisonMissingFraction: number;
  delta: number | null;
  change: (typeof METRIC_CHANGES)[number];
  verdict: (typeof METRIC_VERDICTS)[number];
  doubt: string | null;
  paired: PairedDifference | null;
  detectableDifference: number | null;
  improvedCount: number | null;
  regressedCount: number | null;
  collapsedClasses: CollapsedClass[];
  warnings: string[];
}

/** The runs that are still to come count as missing here. */
function absentFraction({ coverage: { dueCount, missingCount }, unmadeCount }: SideValues): number {
  return missingFraction({ dueCount: dueCount + unmadeCount, missingCount: missingCount + unmadeCount });
}

/** All of a row that does not depend on the other rows. */
function compareOn(measure: Measure, pairing: Pairing, pairs: Pairs, sharedCount: number, warnings: string[]) {
  const { name, direction } = measure;
  const { baseline, comparison, before, after } = pairs;
  const test = after.testAgainst(before);
  const [first, second] = test ? [before, after] : [baseline.aggregate, comparison.aggregate];
  const [baselineValue, comparisonValue] = [first.score(), second.score()];
  const doubt = doubtAbout(measure, pairing, { baseline, comparison, pairCount: test?.count ?? 0, sharedCount });
  const hasBoth = baselineValue !== null && comparisonValue !== null;
  const delta = hasBoth ? difference(comparisonValue, baselineValue) : null;
  const gain = gainOf(direction, delta ?? 0);
  const isSlight = Math.abs(delta ?? 0) < (measure.noticeable ?? 0);
  const isStopped = hasStoppedSide(pairing);
  const isRanked = test !== null && direction !== "UNKNOWN";
  const isHigherBetter = direction === "HIGHER_IS_BETTER";
  return {
    name,
    direction,
    baselineValue,
    comparisonValue,
    baselineInterval: isStopped ? null : first.interval(),
    comparisonInterval: isStopped ? null : second.interval(),
    baselineCount: test?.count ?? countValues(first.values),
    comparisonCount: test?.count ?? countValues(second.values),
    baselineMissingFraction: absentFraction(baseline),
    comparisonMissingFraction: absentFraction(comparison),
    delta,
    change: !test ? "UNAVAILABLE" : gain > 0 ? "IMPROVED" : gain < 0 ? "REGRESSED" : "NEUTRAL",
    doubt,
    test,
    isSlight,
    improvedCount: isRanked ? test[isHigherBetter ? "higher" : "lower"] : null,
    regressedCount: isRanked ? test[isHigherBetter ? "lower" : "higher"] : null,
    collapsedClasses: doubt === null ? after.collapsedSince(before) : [],
    warnings: [
      ...warnings,
      ...(measure.mismatch ? [measure.mismatch] : []),
      ...(isSlight && test && test.pValue <= ALPHA
        ? [`A gap of under ${LATENCY.noticeable} ms counts as noise, however steady.`]
        : []),
      ...missingWarnings("baseline", baseline),
      ...missingWarnings("comparison", comparison),
      ...(hasBoth && !test ? ["No identical example has a value on both sides, so the means are not comparable."] : []),
    ],
  } satisfies Partial<MetricComparison> & { test: PairedTest | null; isSlight: boolean };
}

const SIGNIFICANT = {
  IMPROVED: "BETTER",
  REGRESSED: "WORSE",
  NEUTRAL: "DIFFERENT",
  UNAVAILABLE: "CANNOT_TELL",
} as const;

type Row = ReturnType<typeof compareOn>;

/** What a gate goes by is corrected apart from the rest, or the provider's load or one rating could turn it. */
function judge(rows: readonly Row[], pairing: Pairing, isGated: (row: Row) => boolean): MetricComparison[] {
  function familyOf(members: readonly Row[]) {
    const tests = members.flatMap(({ test, doubt }) => (test && doubt === null ? [test] : []));
    return { significant: significantAfterHolm(tests), alpha: ALPHA / tests.length };
  }
  const [gated, others] = [familyOf(rows.filter(isGated)), familyOf(rows.filter((row) => !isGated(row)))];
  const withheld = hasStoppedSide(pairing) && { confidenceInterval: null, pValue: null };
  return rows.map((measured) => {
    const { test, isSlight, ...row } = measured;
    const { significant, alpha } = isGated(measured) ? gated : others;
    const isSignificant = test !== null && !isSlight && significant.has(test);
    const paired = test && { ...test, ...withheld, isSignificant };
    if (!test || row.doubt !== null) return { ...row, paired, verdict: "CANNOT_TELL", detectableDifference: null };
    const verdict = isSignificant ? SIGNIFICANT[row.change] : row.delta ? "WITHIN_NOISE" : "SAME";
    return { ...row, paired, verdict, detectableDifference: detectableDifference(test, alpha) };
  });
}

export interface Comparison {
  metrics: MetricComparison[];
  /** The last of them. Every run has a value for it, so its pairs and warnings are those of the whole comparison. */
  errorRate: MetricComparison;
  /** The names of either side's own metrics that have a direction, which a gate goes by, and of those that have none. */
  directed: Set<string>;
  undirected: Set<string>;
}

/** The database reads one while the other is worked out. */
const MEASURES_AT_ONCE = 2;

export async function compareOnPairs(db: Db, pairing: Pairing, warnings: string[] = []): Promise<Comparison> {
  const [base, other] = [pairing.baseline.experiment, pairing.comparison.experiment];
  const failures = await measurePairs(db, ERROR_RATE, pairing);
  const shared = failures.before.values;
  const rows = await pLimit(MEASURES_AT_ONCE).map(await readMeasures(db, base, other), async (measure) => {
    const pairs = measure === ERROR_RATE ? failures : await measurePairs(db, measure, pairing);
    const skips = await measure.skipsOf?.(db, base);
    const sharedCount = countValues(skips ? shared.filter((_, position) => !skips[position]) : shared);
    // With every scan remembered, nothing above waits, and other requests would.
    await pauseIfDue();
    return compareOn(measure, pairing, pairs, sharedCount, warnings);
  });

  const own = [...(await readOwnMetrics(db, base)), ...(await readOwnMetrics(db, other))];
  const directed = new Set(own.filter(({ direction }) => direction !== "UNKNOWN").map(({ name }) => name));
  const undirected = new Set(own.map(({ name }) => name)).difference(directed);
  const metrics = judge(rows, pairing, ({ name }) => directed.has(name) || name === ERROR_RATE.name);
  return { metrics, errorRate: metrics.at(-1) as MetricComparison, directed, undirected };
}

/** The caller has read both experiments, which are of one dataset. */
export async function compare(ctx: Context, base: Experiment, other: Experiment, filter: ExampleFilter | null) {
  const pairing = await pairUp(ctx.db, base, other, filter);
  const warnings = [...pairingWarnings(pairing, filter), ...(await modelChangeWarnings(ctx.db, base, other))];
  const comparison = await compareOnPairs(ctx.db, pairing, warnings);
  const latency = comparison.metrics.find(({ name }) => name === LATENCY.name);
  if (latency?.paired?.isSignificant) latency.warnings.push(...(await driftWarnings(ctx.db, pairing)));
  return comparison;
}

export const compareMetrics = async (...sides: Parameters<typeof compare>) => (await compare(...sides)).metrics;

export interface MetricComparisonQuery {
  baseExperimentId: string;
  /** It may be the base itself, which gives one experiment's values under the rules of a comparison. */
  compareExperimentId: string;
  filterCondition?: string | null;
  /** The others of a wider comparison, which the filter is about. */
  filterExperimentIds?: readonly string[] | null;
}

export async function compareExperimentMetrics(ctx: Context, query: MetricComparisonQuery) {
  const ids = [query.baseExperimentId, query.compareExperimentId] as const;
  const compared = await requireComparable(ctx, ids, ["baseExperimentId", "compareExperimentId"]);
  const [base, other = base] = compared;
  const wider =
    query.filterExperimentIds &&
    (await requireComparable(ctx, [ids[0], ...query.filterExperimentIds], ["baseExperimentId", "filterExperimentIds"]));
  const filter = parseExampleFilter(wider ?? compared, query.filterCondition);
  return compareMetrics(ctx, base, other, await checkExampleFilter(ctx.db, filter));
}
