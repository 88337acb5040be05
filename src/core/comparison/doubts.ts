/** What weakens a comparison, and what keeps it from giving a verdict at all. */
import { formatCount } from "../../base/numbers.ts";
import type { Db } from "../../db/connection.ts";
import { pathsOf } from "../../filter/syntax.ts";
import { sourceOf } from "../filters/field-sql.ts";
import { sampleCallTimes, wereSideBySide } from "../scores/call-times.ts";
import type { Measure, SideValues } from "../scores/measures.ts";
import { describeLack, lacksScores } from "../scores/rules.ts";
import { wasStoppedEarly, type Side } from "../scores/sample.ts";
import type { ExampleFilter } from "./example-filter.ts";
import { countUnpaired, type Pairing } from "./pairing.ts";

const STOPPED = "Early stopping chose when to end, so ordinary intervals and p-values do not hold and are left out.";

/** Pairs are only the examples that both sides reached, so one stopped side sets the size of both samples. */
export function hasStoppedSide({ baseline, comparison }: Pairing): boolean {
  return wasStoppedEarly(baseline.experiment) || wasStoppedEarly(comparison.experiment);
}

/** The warnings that hold for every metric. */
export function pairingWarnings(pairing: Pairing, filter: ExampleFilter | null): string[] {
  const { changed, unmatched } = countUnpaired(pairing);
  const picksResults = filter && pathsOf(filter.condition).some(({ field }) => sourceOf(field) !== "example");
  const hasSelection = [pairing.baseline, pairing.comparison].some(({ experiment }) => experiment.selection);
  const lists = hasSelection ? "selections" : "dataset versions";
  return [
    changed > 0 && `Left out: ${formatCount(changed, "example")} that changed between the dataset versions.`,
    unmatched > 0 && `Left out: ${formatCount(unmatched, "unmatched example")}, in only one of the ${lists}.`,
    hasStoppedSide(pairing) && STOPPED,
    picksResults && "The filter picks examples by their results, which can make a difference look real when it is not.",
  ].filter((warning) => typeof warning === "string");
}

const hasNoValue = ({ coverage }: SideValues) => coverage.missingCount === coverage.dueCount;

export function missingWarnings(side: string, values: SideValues): string[] {
  const { coverage, unmadeCount } = values;
  const absentCount = coverage.missingCount + unmadeCount;
  // A side with no value at all already shows as unavailable.
  if (hasNoValue(values) || absentCount === 0) return [];
  const expected = formatCount(coverage.dueCount + unmadeCount, "expected score");
  return [`The ${side} is missing ${formatCount(absentCount)} of its ${expected}.`];
}

export async function driftWarnings(db: Db, { baseline, comparison }: Pairing): Promise<string[]> {
  const timesOf = ({ experiment }: Side) => sampleCallTimes(db, experiment);
  if (wereSideBySide(await timesOf(baseline), await timesOf(comparison))) return [];
  return ["The two ran at different times, so a change in the server's speed could explain the change in latency."];
}

interface Evidence {
  baseline: SideValues;
  comparison: SideValues;
  /** The identical examples that both sides ran, and how many of them have a value on both. */
  sharedCount: number;
  pairCount: number;
}

/** Why neither side may be called better on this metric. Null where the test decides. */
export function doubtAbout(
  { name, scale, mismatch }: Measure,
  pairing: Pairing,
  { baseline, comparison, pairCount, sharedCount }: Evidence,
): string | null {
  const sides = { "The new experiment": comparison, "The baseline": baseline };
  for (const [who, values] of Object.entries(sides)) {
    if (hasNoValue(values)) return `${who} has no value for ${name}.`;
    if (lacksScores(values.coverage)) return `${who} ${describeLack(name, values.coverage)}.`;
  }
  if (pairCount === 0) return `No example has a value for ${name} on both sides.`;
  if (mismatch) return mismatch;
  // Across dataset versions, the few scores that a side may lack could be all of the shared ones.
  if (scale === "score" && lacksScores({ dueCount: 2 * sharedCount, missingCount: sharedCount - pairCount })) {
    return `Only ${formatCount(pairCount)} of ${formatCount(sharedCount, "shared example")} have ${name} on both sides.`;
  }
  return hasStoppedSide(pairing) ? STOPPED : null;
}
