/** What people would have scored each experiment, and how far each is from the metric's leader. */
import type { Interval } from "../../base/shapes.ts";
import type { Db } from "../../db/connection.ts";
import { correctedMean, type CorrectedMean, type RatedPair } from "../../stats/corrected-mean.ts";
import { gainOf, merit } from "../../stats/direction.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { measureSide, type Measure } from "../scores/measures.ts";
import { countedScore, describeLack, lacksScores, orNull } from "../scores/rules.ts";
import { describeRunCount, isPartial, wasStoppedEarly } from "../scores/sample.ts";
import { readFailures } from "./outputs.ts";
import { ratedPrefix, readMeanRatings } from "./ratings.ts";
import { readOrder, type Review } from "./reviews.ts";

const WORST_RATING = 0;
/** Stands in for a missing score. Any fixed value leaves the estimate unbiased, since the ratings correct it too. */
const UNSCORED = 0.5;

export interface ReviewEstimate {
  experiment: Experiment;
  ratedCount: number;
  /** It rests on these too: a failed call needs no rating, and counts as the worst. */
  failedCallCount: number;
  people: CorrectedMean | null;
  /** Its corrected score minus the leader's. */
  difference: (CorrectedMean & { ratedCount: number }) | null;
  /** False where early stopping ended it: its own scores then chose the sample, and an interval would not hold. */
  hasIntervals: boolean;
  metricScore: number | null;
  metricInterval: Interval | null;
  metricDifference: number | null;
  /** Why no winner can be named while it is in the review. It follows the experiment's name. */
  doubt: string | null;
}

interface Rated {
  experiment: Experiment;
  /** By position, with 1 as the best. NaN where the experiment has no run. */
  metric: Float64Array;
  /**
   * The ratings by position, of the `ratedPrefix` only. That is a random sample, which examples rated out of order are
   * not.
   */
  people: Map<number, number>;
}

/** The corrected mean of one experiment's scores, or of their differences from those of `minus`. */
function correct(own: Rated, minus?: Rated) {
  const metric = minus ? own.metric.map((score, at) => score - (minus.metric[at] ?? NaN)) : own.metric;
  const pairs = [...own.people].flatMap(([position, rating]): RatedPair[] => {
    const other = minus ? minus.people.get(position) : 0;
    return other === undefined ? [] : [[rating - other, metric[position] ?? NaN]];
  });
  const known = metric.filter((score) => !Number.isNaN(score));
  const metricMean = known.reduce((sum, score) => sum + score, 0) / known.length;
  const corrected = correctedMean({ pairs, metricMean, exampleCount: known.length, lowest: minus ? -1 : 0 });
  return corrected && { ...corrected, ratedCount: pairs.length };
}

async function readSide(
  db: Db,
  experiment: Experiment,
  measure: Measure | null,
  order: Uint32Array,
  ratings: ReadonlyMap<number, number>,
) {
  const failures = await readFailures(db, experiment);
  const measured = measure && { ...measure, ...(await measureSide(db, measure, { experiment })) };
  const metric = failures.map((hasFailed, at) => {
    if (Number.isNaN(hasFailed)) return NaN;
    return (measured && orNull(merit(measured.direction, measured.aggregate.values[at] ?? NaN))) ?? UNSCORED;
  });
  const people = new Map<number, number>();
  for (const position of ratedPrefix(order, failures, ratings)) {
    const rating = countedScore(ratings.get(position) ?? NaN, failures[position] === 1, WORST_RATING);
    if (!Number.isNaN(rating)) people.set(position, rating);
  }
  const lack = measured && lacksScores(measured.coverage) ? describeLack(measured.name, measured.coverage) : null;
  const aggregate = lack ? undefined : measured?.aggregate;
  const hasIntervals = !wasStoppedEarly(experiment);
  return {
    experiment,
    metric,
    people,
    failedCallCount: [...people.keys()].filter((position) => failures[position] === 1).length,
    hasIntervals,
    metricScore: aggregate?.score() ?? null,
    metricInterval: (hasIntervals && aggregate?.interval()) || null,
    doubt: isPartial(experiment) ? `has only ${describeRunCount(experiment)}` : lack,
  };
}

/** The leader is the metric's, so that the ratings that test it had no part in choosing it. */
export async function readEstimates(db: Db, review: Review, experiments: Experiment[], measure: Measure | null) {
  const order = await readOrder(db, review);
  const ratingsOf = await readMeanRatings(db, review);
  const sides = [];
  for (const experiment of experiments) {
    sides.push(await readSide(db, experiment, measure, order, ratingsOf(experiment.id)));
  }
  const direction = measure && !measure.mismatch ? measure.direction : "UNKNOWN";
  const [leader] = sides
    .filter((side) => direction !== "UNKNOWN" && side.doubt === null && side.metricScore !== null)
    .sort((a, b) => gainOf(direction, (b.metricScore ?? 0) - (a.metricScore ?? 0)));
  const estimates = sides.map((side): ReviewEstimate => {
    const { metric, people, ...shown } = side;
    const rival = side === leader ? undefined : leader;
    return {
      ...shown,
      ratedCount: people.size - side.failedCallCount,
      people: correct(side),
      difference: rival ? correct(side, rival) : null,
      metricDifference: orNull((side.metricScore ?? NaN) - (rival?.metricScore ?? NaN)),
    };
  });
  return { estimates, leader: estimates.find(({ experiment }) => experiment === leader?.experiment) ?? null };
}
