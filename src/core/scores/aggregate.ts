/** What some examples come to: a mean, or a score that holds macro-F1. Whoever ranks or compares needs no more. */
import type { Interval } from "../../base/shapes.ts";
import { examplesOf, gapEvidence, sampleInterval, sampleScore, type ClassTerm } from "../../stats/bootstrap.ts";
import { predictionsAt } from "../../stats/class-counts.ts";
import { collapsedClasses, type CollapsedClass } from "../../stats/collapse.ts";
import type { Scale } from "../../stats/intervals.ts";
import { meanInterval, meanOf, momentsOf, type Moments } from "../../stats/moments.ts";
import { difference, pairedTest, type ExampleValues, type PairedTest } from "../../stats/paired.ts";
import { realign } from "./scans.ts";

/** Both are null with no example. */
export interface Estimate {
  score(): number | null;
  interval(): Interval | null;
}

export interface Aggregate extends Estimate {
  /** Each example's own score. Those without one take no part. */
  values: ExampleValues;
  /** The macro-F1s in it. */
  terms: readonly ClassTerm[];
  /** Of the examples at `positions`, in that order. */
  at(positions: Float64Array): Aggregate;
  /** Of only those examples that have a value in `others` too. */
  within(others: ExampleValues): Aggregate;
  /** Its score minus the baseline's, on the examples that both have. Null with none. */
  testAgainst(baseline: Aggregate): PairedTest | null;
  collapsedSince(baseline: Aggregate): CollapsedClass[];
}

function valuesWithin(values: ExampleValues, others: ExampleValues): ExampleValues {
  let kept = values;
  for (let at = 0; at < values.length; at++) {
    if (!Number.isNaN(others[at] ?? NaN) || Number.isNaN(values[at] ?? NaN)) continue;
    if (kept === values) kept = values.slice();
    kept[at] = NaN;
  }
  return kept;
}

function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: compute() }).value;
}

export function meanEstimate(moments: Moments): Estimate {
  return { score: () => meanOf(moments), interval: () => meanInterval(moments) };
}

export function meanAggregate(values: ExampleValues, scale: Scale = "score"): Aggregate {
  const moments = once(() => momentsOf(values));
  return {
    values,
    terms: [],
    score: () => meanOf(moments()),
    interval: () => meanInterval(moments(), scale),
    at: (positions) => meanAggregate(realign(values, positions), scale),
    within: (others) => meanAggregate(valuesWithin(values, others), scale),
    testAgainst: (baseline) => pairedTest(baseline.values, values, scale),
    collapsedSince: () => [],
  };
}

export function classAggregate(values: ExampleValues, terms: readonly ClassTerm[]): Aggregate {
  const sample = { values, terms };
  const within = (others: ExampleValues) => classAggregate(valuesWithin(values, others), terms);
  return {
    ...sample,
    score: once(() => sampleScore(sample)),
    interval: once(() => sampleInterval(sample)),
    at(positions) {
      const moved = terms.map((term) => ({ ...term, predictions: predictionsAt(term.predictions, positions) }));
      return classAggregate(realign(values, positions), moved);
    },
    within,
    testAgainst(baseline) {
      const byExample = pairedTest(baseline.values, values);
      if (!byExample) return null;
      const [before, after] = [baseline.within(values), within(baseline.values)];
      const mean = difference(after.score() ?? 0, before.score() ?? 0);
      return { ...byExample, isBinary: false, mean, ...gapEvidence(before, after, mean) };
    },
    collapsedSince(baseline) {
      const examples = examplesOf(valuesWithin(values, baseline.values));
      return terms.flatMap(({ predictions }, index) =>
        collapsedClasses(baseline.terms[index]?.predictions ?? predictions, predictions, examples),
      );
    },
  };
}

/** The weighted sum of `parts`, whose value for each example is given. */
export function weightedAggregate(values: ExampleValues, parts: readonly { weight: number; aggregate: Aggregate }[]) {
  const terms = parts.flatMap(({ weight, aggregate }) =>
    aggregate.terms.map((term) => ({ ...term, weight: weight * term.weight })),
  );
  return terms.length === 0 ? meanAggregate(values) : classAggregate(values, terms);
}
