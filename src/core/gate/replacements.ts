/** People reword or replace the examples that went wrong, which then have no pair to show the harm. */
import { sql } from "kysely";
import { formatCount, formatValue } from "../../base/numbers.ts";
import type { ExampleChoice } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { gainOf } from "../../stats/direction.ts";
import { ALPHA } from "../../stats/intervals.ts";
import { unpairedTest } from "../../stats/unpaired.ts";
import { selectExamples } from "../assets/examples.ts";
import { marksAt, type Pairing } from "../comparison/pairing.ts";
import { wholeVersionIdOf } from "../datasets/selections.ts";
import { alignmentSql } from "../filters/alignment.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { remember } from "../remember.ts";
import { ERROR_RATE, measureSide, readMeasures, type Measure } from "../scores/measures.ts";
import type { ScoredExperiment as Experiment, Side } from "../scores/sample.ts";
import { spansOf } from "../scores/scans.ts";
import { cannotTell, type Finding } from "./checks.ts";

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

/** The baseline's positions that left the dataset, and the experiment's that entered it. */
async function findTurnover(db: Db, { baseline: { experiment: baseline }, comparison, alignment }: Pairing) {
  const { experiment } = comparison;
  if (!alignment || wholeVersionIdOf(baseline) === wholeVersionIdOf(experiment)) return null;
  const { positions } = alignment;
  const isMatched = marksAt(positions, experiment);
  const onlyAfter = Array.from(isMatched.keys().filter((at) => !isMatched[at]));
  const onlyBefore = Array.from(positions.keys().filter((at) => Number.isNaN(positions[at])));
  if (onlyAfter.length === 0 || onlyBefore.length === 0) return null;
  // A sample fills the place of an example that left with the next one drawn, which need not be new.
  const entered = experiment.selection?.choice.limit ? onlyAfter : await keptFrom(db, baseline, experiment, onlyAfter);
  return { left: await keptFrom(db, experiment, baseline, onlyBefore), entered };
}

async function valuesAt(db: Db, measure: Measure, side: Side, positions: readonly number[]): Promise<number[]> {
  const { values } = (await measureSide(db, measure, side)).aggregate;
  return positions.map((position) => values[position] ?? NaN).filter((value) => !Number.isNaN(value));
}

/** Unrelated examples differ by chance, so only a significant fall in one of the named metrics raises doubt. */
export async function checkReplacements(db: Db, pairing: Pairing, names: ReadonlySet<string>): Promise<Finding[]> {
  const turnover = await findTurnover(db, pairing);
  if (!turnover) return [];
  const { baseline, comparison } = pairing;
  const findings: Finding[] = [];
  for (const measure of await readMeasures(db, baseline.experiment, comparison.experiment)) {
    const { name, direction } = measure;
    if (!names.has(name)) continue;
    const left = await valuesAt(db, measure, { ...baseline, excusesFailures: measure !== ERROR_RATE }, turnover.left);
    const entered = await valuesAt(db, measure, comparison, turnover.entered);
    const test = unpairedTest(left, entered);
    if (!test || test.pValue > ALPHA / names.size || gainOf(direction, test.after - test.before) >= 0) continue;
    const now = `${name} is ${formatValue(test.after)} on the ${formatCount(entered.length, "new example")}`;
    const before = `the baseline had ${formatValue(test.before)} on the ${formatCount(left.length)} that they replace`;
    findings.push(cannotTell(`${now}, and ${before}. Run the baseline on the same examples.`, name));
  }
  return findings;
}
