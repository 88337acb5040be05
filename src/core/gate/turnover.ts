/** Which examples a change of the dataset took from a comparison, and which it brought. */
import { sql } from "kysely";
import type { ExampleChoice } from "../../base/shapes.ts";
import { sharedDb, type Db } from "../../db/connection.ts";
import { selectExamples } from "../assets/examples.ts";
import { marksAt, type Pairing } from "../comparison/pairing.ts";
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
 * Of the positions in `own` that `other` did not run, those that a change of the dataset kept from it: its splits and
 * filter would take the example as `own` has it, but its version lacks it or has it outside them. `gone` adds those that
 * its version lacks, whether or not it would have taken them.
 */
async function keptFrom(db: Db, other: Experiment, own: Experiment, unmatched: number[], kind: "wanted" | "gone") {
  const { selection } = other;
  if (!selection) return unmatched;
  const { choice, versionId } = selection;
  const listId = own.datasetVersionId;
  const isKept = sql`${kind === "gone" ? sql`other_position is null or` : sql``} (
    ${isEligible(choice, listId, "aligned.position")} and not ${isEligible(choice, versionId, "aligned.otherPosition")}
  )`;
  return remember(db, `${kind}:${other.datasetVersionId}:${listId}`, 8 * (unmatched.length + 1), async () => {
    const batches: number[][] = [];
    for (const { from, to } of spansOf({ exampleCount: unmatched.length, repetitions: 1 })) {
      const { rows } = await sql<{ position: number }>`
        select position from ${alignmentSql(listId, versionId, unmatched.slice(from, to))} as aligned
        where ${isKept} order by position`.execute(sharedDb(db).kysely);
      batches.push(rows.map(({ position }) => position));
    }
    return batches.flat();
  });
}

/** Each side's positions, by whether the other side ran the example. Null where the dataset did not change. */
function sortPositions({ alignment, baseline, comparison }: Pairing) {
  if (!alignment || wholeVersionIdOf(baseline.experiment) === wholeVersionIdOf(comparison.experiment)) return null;
  const { positions } = alignment;
  const isMatched = marksAt(positions, comparison.experiment);
  return {
    onlyBefore: Array.from(positions.keys().filter((at) => Number.isNaN(positions[at]))),
    onlyAfter: Array.from(isMatched.keys().filter((at) => !isMatched[at])),
    sharedBefore: Array.from(positions.keys().filter((at) => !Number.isNaN(positions[at]))),
    sharedAfter: Array.from(isMatched.keys().filter((at) => isMatched[at])),
  };
}

/** Positions: the baseline's that left the dataset, the experiment's that entered it, and each one's of those that stayed. */
export type Turnover = Record<"left" | "entered" | "sharedBefore" | "sharedAfter", number[]>;

export async function findTurnover(db: Db, pairing: Pairing): Promise<Turnover | null> {
  const sorted = sortPositions(pairing);
  if (!sorted?.onlyAfter.length || !sorted.onlyBefore.length) return null;
  const { onlyBefore, onlyAfter, ...shared } = sorted;
  const [baseline, experiment] = [pairing.baseline.experiment, pairing.comparison.experiment];
  // A sample fills the place of an example that left with the next one drawn, which need not be new.
  const isSample = experiment.selection?.choice.limit;
  const entered = isSample ? onlyAfter : await keptFrom(db, baseline, experiment, onlyAfter, "gone");
  return { left: await keptFrom(db, experiment, baseline, onlyBefore, "gone"), entered, ...shared };
}

/** How many of the baseline's examples that the experiment wanted are gone, with no new one in their place. */
export async function findLosses(db: Db, pairing: Pairing): Promise<{ count: number; of: number } | null> {
  const sorted = sortPositions(pairing);
  if (!sorted?.onlyBefore.length) return null;
  const [baseline, experiment] = [pairing.baseline.experiment, pairing.comparison.experiment];
  const lost = await keptFrom(db, experiment, baseline, sorted.onlyBefore, "wanted");
  const gained = await keptFrom(db, baseline, experiment, sorted.onlyAfter, "wanted");
  // A sample shares few of the baseline's examples, though it might have drawn any.
  const isSample = experiment.selection?.choice.limit;
  return {
    count: lost.length - gained.length,
    of: isSample ? baseline.exampleCount : lost.length + sorted.sharedBefore.length,
  };
}
