/** Other fair ways to pair two experiments. A gate that passes, but would not under one of these, cannot tell. */
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import type { Pairing } from "../comparison/pairing.ts";
import { countReplaced } from "../comparison/turnover.ts";
import { ERROR_RATE } from "../scores/measures.ts";
import { countValues } from "../scores/scans.ts";
import { findTurnover } from "./replacements.ts";

interface Reading {
  /** What it assumes, to begin a sentence. */
  lead: string;
  pairing: Pairing;
  /** A metric that means nothing under it. */
  excused?: string;
}

/** People edit or replace the examples that went wrong, so those left out may be the very ones that show the harm. */
async function* widerPairings(db: Db, pairing: Pairing): AsyncGenerator<Reading> {
  const { alignment } = pairing;
  if (!alignment) return;
  const { positions } = alignment;
  const changedCount = countValues(positions) - countValues(alignment.pairedPositions);
  const widened = { ...pairing, alignment: { positions, pairedPositions: positions } };
  const lead = (count: number, how: string) =>
    `With the ${formatCount(count, "example")} ${how} since the baseline ran`;
  if (changedCount > 0) yield { lead: lead(changedCount, "that changed"), pairing: widened };
  const turnover = await findTurnover(db, pairing, positions);
  if (!turnover) return;
  yield {
    lead: lead(changedCount + countReplaced(turnover), "changed or replaced"),
    pairing: { ...widened, turnover },
  };
}

/** The simplest come first. */
export async function* otherReadings(db: Db, pairing: Pairing): AsyncGenerator<Reading> {
  const wider = await Array.fromAsync(widerPairings(db, pairing));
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
