/** People reword or replace the examples that went wrong, which then have no pair to show the harm. */
import { sql } from "kysely";
import { compareValues, formatCount, formatValue } from "../../base/numbers.ts";
import type { ExampleChoice } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { gainOf } from "../../stats/direction.ts";
import { ALPHA } from "../../stats/intervals.ts";
import { unpairedTest } from "../../stats/unpaired.ts";
import { selectExamples } from "../assets/examples.ts";
import type { Comparison } from "../comparison/compare-metrics.ts";
import { marksAt, type Pairing } from "../comparison/pairing.ts";
import { wholeVersionIdOf } from "../datasets/selections.ts";
import { alignmentSql } from "../filters/alignment.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { remember } from "../remember.ts";
import { measureSide, readMeasures, type Measure } from "../scores/measures.ts";
import type { ScoredExperiment as Experiment, Side } from "../scores/sample.ts";
import { countValues, spansOf } from "../scores/scans.ts";
import { acceptedFall, cannotTell, type Finding, type Threshold } from "./checks.ts";

/** Whether the splits and the filter admit the list's example at the position in `column`. */
const isEligible = ({ splits, filterCondition }: ExampleChoice, listId: number, column: string) => sql`exists (
  select from ${selectExamples(listId, splits)} as example
  where position = ${sql.ref(column)} and ${exampleMatches(filterCondition ?? "")} offset 0
)`;

/**
 * Of the positions in `own` that `other` did not run, those that a change of the dataset kept from it: its whole version
 * lacks the example, or has it outside splits or a filter that would have taken it as `own` has it.
 */
async function keptFrom(db: Db, other: Experiment, own: Experiment, unmatched: number[]): Promise<number[]> {
  const { selection } = other;
  if (!selection) return unmatched;
  const { choice, versionId } = selection;
  const listId = own.datasetVersionId;
  return remember(db, `kept from:${other.datasetVersionId}:${listId}`, 8 * (unmatched.length + 1), async () => {
    const batches: number[][] = [];
    for (const { from, to } of spansOf({ exampleCount: unmatched.length, repetitions: 1 })) {
      const { rows } = await sql<{ position: number }>`
        select position from ${alignmentSql(listId, versionId, unmatched.slice(from, to))} as aligned
        where other_position is null or (
          ${isEligible(choice, listId, "aligned.position")} and not ${isEligible(choice, versionId, "aligned.otherPosition")}
        ) order by position`.execute(sharedDb(db).kysely);
      batches.push(rows.map(({ position }) => position));
    }
    return batches.flat();
  });
}

/** Positions: the baseline's that left the dataset, the experiment's that entered it, and each one's of those that stayed. */
type Turnover = Record<"left" | "entered" | "sharedBefore" | "sharedAfter", number[]>;

async function findTurnover(db: Db, pairing: Pairing): Promise<Turnover | null> {
  const { alignment } = pairing;
  const [baseline, experiment] = [pairing.baseline.experiment, pairing.comparison.experiment];
  if (!alignment || wholeVersionIdOf(baseline) === wholeVersionIdOf(experiment)) return null;
  const { positions } = alignment;
  const isMatched = marksAt(positions, experiment);
  const onlyAfter = Array.from(isMatched.keys().filter((at) => !isMatched[at]));
  const onlyBefore = Array.from(positions.keys().filter((at) => Number.isNaN(positions[at])));
  if (onlyAfter.length === 0 || onlyBefore.length === 0) return null;
  // A sample fills the place of an example that left with the next one drawn, which need not be new.
  const entered = experiment.selection?.choice.limit ? onlyAfter : await keptFrom(db, baseline, experiment, onlyAfter);
  return {
    left: await keptFrom(db, experiment, baseline, onlyBefore),
    entered,
    sharedBefore: Array.from(positions.keys().filter((at) => !Number.isNaN(positions[at]))),
    sharedAfter: Array.from(isMatched.keys().filter((at) => isMatched[at])),
  };
}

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
