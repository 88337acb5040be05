/** Other fair ways to pair two experiments. A gate that passes, but would not under one of these, cannot tell. */
import { formatCount } from "../../base/numbers.ts";
import type { Pairing } from "../comparison/pairing.ts";
import { ERROR_RATE } from "../scores/measures.ts";
import { countValues } from "../scores/scans.ts";

interface Reading {
  /** What it assumes, to begin a sentence. */
  lead: string;
  pairing: Pairing;
  /** A metric that means nothing under it. */
  excused?: string;
}

/** People edit the examples that went wrong, so those left out may be the very ones that show the harm. */
function withChanged(pairing: Pairing): Reading | null {
  if (!pairing.alignment) return null;
  const { positions, pairedPositions } = pairing.alignment;
  const changedCount = countValues(positions) - countValues(pairedPositions);
  if (changedCount === 0) return null;
  return {
    lead: `With the ${formatCount(changedCount, "example")} that changed since the baseline ran`,
    pairing: { ...pairing, alignment: { positions, pairedPositions: positions } },
  };
}

/** The simplest come first. */
export function* otherReadings(pairing: Pairing): Generator<Reading> {
  const wider = withChanged(pairing);
  if (wider) yield wider;
  // The baseline's failed calls count as its worst scores, and so lower the bar.
  const { errorCount } = pairing.baseline.experiment;
  if (errorCount === 0) return;
  const failures = `the baseline's ${formatCount(errorCount, "failed call")}`;
  const baseline = { ...pairing.baseline, excusesFailures: true };
  const excused = ERROR_RATE.name;
  yield { lead: `Without ${failures}`, pairing: { ...pairing, baseline }, excused };
  if (wider) yield { lead: `${wider.lead}, and without ${failures}`, pairing: { ...wider.pairing, baseline }, excused };
}
