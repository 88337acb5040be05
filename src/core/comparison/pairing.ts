/**
 * Two experiments' values, example by example. The paired counts and the lists of regressed and improved examples
 * both come from here, which is why they agree.
 */
import type { Db } from "../../db/connection.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { mayReadMetadata } from "../scores/reads-metadata.ts";
import { measureSide, type Measure } from "../scores/measures.ts";
import type { Side } from "../scores/sample.ts";
import { countValues, EDITED, scanAlignment } from "../scores/scans.ts";
import { matchingPositions, type ExampleFilter } from "./example-filter.ts";

export interface Pairing {
  baseline: Side;
  comparison: Side;
  /** Null where both ran on one version. */
  alignment: Alignment | null;
}

/** For each of the base's examples: its position in the other's version, and the same again only if it is paired. */
interface Alignment {
  positions: Float64Array;
  pairedPositions: Float64Array;
}

/** An edit that could have moved a score unpairs its example, so that a corrected reference is no improvement. */
async function align(db: Db, base: Experiment, other: Experiment): Promise<Alignment | null> {
  const scanned = await scanAlignment(db, base, other);
  if (!scanned) return null;
  const { positions, edits } = scanned;
  const isMetadataRead = edits.includes(EDITED.METADATA) && (await mayReadMetadata(db, [base, other]));
  const harmless = isMetadataRead ? EDITED.NOTHING : EDITED.METADATA;
  return {
    positions,
    pairedPositions: positions.map((position, at) => ((edits[at] ?? 0) > harmless ? NaN : position)),
  };
}

export function marksAt(positions: Iterable<number>, { exampleCount }: Pick<Experiment, "exampleCount">): Uint8Array {
  const marks = new Uint8Array(exampleCount);
  for (const position of positions) if (!Number.isNaN(position)) marks[position] = 1;
  return marks;
}

export async function pairUp(db: Db, base: Experiment, other: Experiment, filter: ExampleFilter | null) {
  const alignment = await align(db, base, other);
  const matches = filter && (await matchingPositions(db, filter));
  const otherMatches = matches?.map((position) => alignment?.positions[position] ?? position);
  return {
    baseline: { experiment: base, chosen: matches && marksAt(matches, base) },
    comparison: { experiment: other, chosen: otherMatches ? marksAt(otherMatches, other) : null },
    alignment,
  } satisfies Pairing;
}

/** How many of the chosen examples cannot be paired, and why. */
export function countUnpaired({ baseline, comparison, alignment }: Pairing) {
  if (!alignment) return { changed: 0, unmatched: 0 };
  const chosenOf = (positions: Float64Array) => positions.filter((_, at) => baseline.chosen?.[at] !== 0);
  const positions = chosenOf(alignment.positions);
  const matched = countValues(positions);
  const onlyInOther = comparison.chosen ? 0 : comparison.experiment.exampleCount - matched;
  return {
    changed: matched - countValues(chosenOf(alignment.pairedPositions)),
    unmatched: positions.length - matched + onlyInOther,
  };
}

export type Pairs = Awaited<ReturnType<typeof measurePairs>>;

/** `before` and `after` are at the base's positions, and have a value only where the example is paired. */
export async function measurePairs(db: Db, measure: Measure, pairing: Pairing) {
  const [baseline, comparison] = await Promise.all([
    measureSide(db, measure, pairing.baseline),
    measureSide(db, measure, pairing.comparison),
  ]);
  const { alignment } = pairing;
  const aligned = alignment ? comparison.aggregate.at(alignment.pairedPositions) : comparison.aggregate;
  const before = baseline.aggregate.within(aligned.values);
  return { baseline, comparison, before, after: aligned.within(before.values) };
}
