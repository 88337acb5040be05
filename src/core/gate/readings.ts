/** Other fair ways to pair two experiments. A gate that passes, but would not under one of these, cannot tell. */
import { formatCount } from "../../base/numbers.ts";
import { countUnpaired, type Pairing } from "../comparison/pairing.ts";
import { ERROR_RATE } from "../scores/measures.ts";

interface Reading {
  /** How a finding under it begins. */
  lead: string;
  pairing: Pairing;
  /** A metric that means nothing under it. */
  excused?: string;
}

export function* otherReadings(pairing: Pairing): Generator<Reading> {
  const { baseline, alignment } = pairing;
  const { errorCount } = baseline.experiment;
  // The baseline's failed calls count as its worst scores, and so lower the bar.
  if (errorCount > 0) {
    yield {
      lead: `Without the baseline's ${formatCount(errorCount, "failed call")}`,
      pairing: { ...pairing, baseline: { ...baseline, excusesFailures: true } },
      excused: ERROR_RATE.name,
    };
  }
  // People edit the examples that went wrong, so those that are left out may be the very ones that show the harm.
  const { changed } = countUnpaired(pairing);
  if (alignment && changed > 0) {
    yield {
      lead: `With the ${formatCount(changed, "example")} that changed since the baseline ran`,
      pairing: { ...pairing, alignment: { ...alignment, pairedPositions: alignment.positions } },
    };
  }
}
