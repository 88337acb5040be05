/** People reword, replace or remove the examples that went wrong, which then have no pair to show the harm. */
import { compareValues, formatCount, formatValue } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import { gainOf } from "../../stats/direction.ts";
import { ALPHA } from "../../stats/intervals.ts";
import { unpairedTest } from "../../stats/unpaired.ts";
import type { Comparison } from "../comparison/compare-metrics.ts";
import type { Pairing } from "../comparison/pairing.ts";
import { measureSide, readMeasures, type Measure } from "../scores/measures.ts";
import type { Side } from "../scores/sample.ts";
import { countValues } from "../scores/scans.ts";
import { acceptedFall, cannotTell, type Finding, type Threshold } from "./checks.ts";
import { findLosses, findTurnover, type Turnover } from "./turnover.ts";

/** One side's examples that have no partner, beside those that have. */
async function readGroup(db: Db, measure: Measure, side: Side, own: readonly number[], shared: readonly number[]) {
  const { aggregate } = await measureSide(db, measure, side);
  const at = (positions: readonly number[]) => aggregate.at(Float64Array.from(positions));
  const [group, rest] = [at(own), at(shared)];
  const values = [...group.values].filter((value) => !Number.isNaN(value));
  const sharedCount = countValues(rest.values);
  const weightOf = (count: number) => count / (sharedCount + count);
  return {
    values,
    score: group.score(),
    /** The score of the shared examples together with `count` like these. */
    scoreWith(count: number): number {
      const [without, withAll] = [rest.score() ?? 0, at([...shared, ...own]).score() ?? 0];
      return without + ((withAll - without) * weightOf(count)) / weightOf(values.length);
    },
  };
}

/** Null where a group has no value. */
async function compareGroups(db: Db, measure: Measure, pairing: Pairing, turnover: Turnover, excusesFailures: boolean) {
  const { baseline, comparison } = pairing;
  const left = await readGroup(db, measure, { ...baseline, excusesFailures }, turnover.left, turnover.sharedBefore);
  const entered = await readGroup(
    db,
    measure,
    { ...comparison, excusesFailures },
    turnover.entered,
    turnover.sharedAfter,
  );
  const test = unpairedTest(left.values, entered.values);
  if (!test) return null;
  // The rest of the larger group were only added, or only removed.
  const replacedCount = Math.min(left.values.length, entered.values.length);
  const now = `${measure.name} is ${formatValue(entered.score)} on the ${formatCount(entered.values.length, "new example")}`;
  const before = `the baseline had ${formatValue(left.score)} on the ${formatCount(left.values.length)} that they replace`;
  return {
    isWorse: gainOf(measure.direction, test.after - test.before) < 0,
    pValue: test.pValue,
    wholeFall: gainOf(measure.direction, left.scoreWith(replacedCount) - entered.scoreWith(replacedCount)),
    description: `${excusesFailures ? "Without failed calls, " : ""}${now}, and ${before}.`,
  };
}

/**
 * Holds the replacements to the rules of the shared examples. They are other examples, so a breach only raises doubt.
 * The groups are compared again without their failed calls, which may have lowered the baseline's.
 */
export async function checkReplacements(
  db: Db,
  pairing: Pairing,
  { metrics, directed }: Comparison,
  maxDrop: readonly Threshold[],
): Promise<{ findings: Finding[]; notes: string[] }> {
  const turnover = await findTurnover(db, pairing);
  const [findings, notes]: [Finding[], string[]] = [[], []];
  if (!turnover) return { findings, notes };
  const { baseline, comparison } = pairing;
  for (const measure of await readMeasures(db, baseline.experiment, comparison.experiment)) {
    const { name } = measure;
    const metric = metrics.find((each) => each.name === name);
    if (!metric || !(directed.has(name) || maxDrop.some((limit) => limit.metric === name))) continue;
    for (const excusesFailures of baseline.experiment.errorCount > 0 ? [false, true] : [false]) {
      const groups = await compareGroups(db, measure, pairing, turnover, excusesFailures);
      if (!groups) continue;
      const { isWorse, pValue, wholeFall, description } = groups;
      const isSignificant = isWorse && directed.has(name) && pValue <= ALPHA / directed.size;
      if (isSignificant || compareValues(wholeFall, acceptedFall(metric, maxDrop)) > 0) {
        const whole = wholeFall > 0 ? ` With them, it is worse by ${formatValue(wholeFall)}.` : "";
        findings.push(cannotTell(`${description}${whole} Run the baseline on the same examples.`, name));
        break;
      }
      if (isWorse) notes.push(description);
    }
  }
  return { findings, notes };
}

/** No more of the baseline's examples than this share can hide a large fall. */
const MOST_REMOVED = 0.1;

export async function checkRemovals(db: Db, pairing: Pairing): Promise<Finding[]> {
  const losses = await findLosses(db, pairing);
  if (!losses || losses.count <= MOST_REMOVED * losses.of) return [];
  const share = `${formatCount(losses.count)} of the baseline's ${formatCount(losses.of, "example")}`;
  return [cannotTell(`${share} were removed, so harm to them cannot show. Run the baseline on the same examples.`)];
}
