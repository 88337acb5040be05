/** Which examples took the place of others between two experiments, as opposed to being left out by a selection. */
import { sql } from "kysely";
import type { ExampleChoice } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { selectExamples } from "../assets/examples.ts";
import { marksAt, type Pairing } from "../comparison/pairing.ts";
import { countReplaced, type Turnover } from "../comparison/turnover.ts";
import { wholeVersionIdOf } from "../datasets/selections.ts";
import { alignmentSql } from "../filters/alignment.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { remember } from "../remember.ts";
import type { ScoredExperiment as Experiment } from "../scores/sample.ts";
import { spansOf } from "../scores/scans.ts";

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

/** Null unless some examples left and others entered. */
export async function findTurnover(db: Db, pairing: Pairing, positions: Float64Array): Promise<Turnover | null> {
  const [baseline, experiment] = [pairing.baseline.experiment, pairing.comparison.experiment];
  if (wholeVersionIdOf(baseline) === wholeVersionIdOf(experiment)) return null;
  const isMatched = marksAt(positions, experiment);
  const onlyAfter = Array.from(isMatched.keys().filter((at) => !isMatched[at]));
  const onlyBefore = Array.from(positions.keys().filter((at) => Number.isNaN(positions[at])));
  if (onlyAfter.length === 0 || onlyBefore.length === 0) return null;

  const left = await keptFrom(db, experiment, baseline, onlyBefore);
  const entered = await keptFrom(db, baseline, experiment, onlyAfter);
  // A sample fills the place of an example that left with the next one drawn, which need not be new.
  const drawn = experiment.selection?.choice.limit ? [...new Set(onlyAfter).difference(new Set(entered))] : [];
  const turnover = { left, entered, drawn };
  return countReplaced(turnover) > 0 ? turnover : null;
}
