/** Other fair ways to pair two experiments. A gate that passes, but would not under one of these, cannot tell. */
import { formatCount } from "../../base/numbers.ts";
import { marksAt, type Pairing } from "../comparison/pairing.ts";
import { ERROR_RATE } from "../scores/measures.ts";
import { countValues } from "../scores/scans.ts";

interface Reading {
  /** What it assumes, to begin a sentence. */
  lead: string;
  pairing: Pairing;
  /** A metric that means nothing under it. */
  excused?: string;
}

/** Pairs the examples that only the baseline has with those that only the other has, in their order. */
function withReplacements(positions: Float64Array, { comparison }: Pairing): Float64Array {
  const isMatched = marksAt(positions, comparison.experiment);
  const added = isMatched.keys().filter((position) => !isMatched[position]);
  return positions.map((position) => (Number.isNaN(position) ? (added.next().value ?? NaN) : position));
}

/** People edit or replace the examples that went wrong, so those left out may be the very ones that show the harm. */
function* widerPairings(pairing: Pairing, ranWholeVersions: boolean): Generator<Reading> {
  const { alignment } = pairing;
  if (!alignment) return;
  const pairedCount = countValues(alignment.pairedPositions);
  let lastCount = pairedCount;
  // An example that a sample or a split leaves out has not been replaced.
  const widest = ranWholeVersions ? withReplacements(alignment.positions, pairing) : alignment.positions;
  for (const [pairedPositions, how] of [
    [alignment.positions, "that changed"],
    [widest, "changed or replaced"],
  ] as const) {
    const count = countValues(pairedPositions);
    if (count === lastCount) continue;
    lastCount = count;
    yield {
      lead: `With the ${formatCount(count - pairedCount, "example")} ${how} since the baseline ran`,
      pairing: { ...pairing, alignment: { positions: pairedPositions, pairedPositions } },
    };
  }
}

/** The simplest come first. */
export function* otherReadings(pairing: Pairing, ranWholeVersions: boolean): Generator<Reading> {
  const wider = [...widerPairings(pairing, ranWholeVersions)];
  yield* wider;
  // The baseline's failed calls count as its worst scores, and so lower the bar.
  const { errorCount } = pairing.baseline.experiment;
  if (errorCount === 0) return;
  const failures = `the baseline's ${formatCount(errorCount, "failed call")}`;
  const baseline = { ...pairing.baseline, excusesFailures: true };
  const excused = ERROR_RATE.name;
  yield { lead: `Without ${failures}`, pairing: { ...pairing, baseline }, excused };
  for (const each of wider) {
    yield { lead: `${each.lead}, and without ${failures}`, pairing: { ...each.pairing, baseline }, excused };
  }
}
