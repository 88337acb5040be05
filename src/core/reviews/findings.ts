/** Whether people would pick the metric's leader. */
import { compareValues, formatCount, formatValue, RELATIVE_TOLERANCE } from "../../base/numbers.ts";
import { FEWEST_RATED } from "../../stats/corrected-mean.ts";
import { significantAfterHolm } from "../../stats/holm.ts";
import { ALPHA } from "../../stats/intervals.ts";
import type { Context } from "../context.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import type { Measure } from "../scores/measures.ts";
import { readEstimates, type ReviewEstimate } from "./estimates.ts";
import { chooseMeasure } from "./metric.ts";
import { readReviewedExperiments, type Review } from "./reviews.ts";

export const REVIEW_VERDICTS = ["SAME_WINNER", "DIFFERENT_WINNER", "CANNOT_TELL"] as const;

interface Conclusion {
  verdict: (typeof REVIEW_VERDICTS)[number];
  summary: string;
  moreExamplesNeeded: number | null;
}

export interface ReviewFindings extends Conclusion {
  metricName: string | null;
  leader: Experiment | null;
  estimates: ReviewEstimate[];
}

/** Its difference from the leader, as the raters would score it. */
type Rival = NonNullable<ReviewEstimate["difference"]> & { estimate: ReviewEstimate };

const named = ({ experiment }: ReviewEstimate) => `"${experiment.name}"`;

function cannotTell(summary: string, moreExamplesNeeded: number | null = null): Conclusion {
  return { verdict: "CANNOT_TELL", summary, moreExamplesNeeded };
}

/** `raters` is "people", unless a model gave the ratings. */
function testLeader(leader: ReviewEstimate, estimates: ReviewEstimate[], metric: string, raters: string): Conclusion {
  const rivals = estimates
    .flatMap((estimate) => (estimate.difference ? [{ ...estimate.difference, estimate }] : []))
    .sort((a, b) => b.mean - a.mean);
  const significant = significantAfterHolm(rivals);
  const ahead = rivals.filter(({ mean }) => mean > RELATIVE_TOLERANCE);
  const isTied = ({ estimate }: Rival) => compareValues(estimate.metricScore ?? NaN, leader.metricScore ?? NaN) === 0;
  const differ = ({ estimate, mean }: Rival) =>
    `${metric} ranks ${named(leader)} first, and ${raters} would score ${named(estimate)} higher, by about ${formatValue(mean)}.`;

  const undoubted = rivals.filter(({ estimate }) => estimate.doubt === null);
  const better = undoubted.find((rival) => rival.mean > 0 && significant.has(rival));
  // Where the metric scores two the same, the leader is only the older one. That must not make it look right or wrong.
  const tied = undoubted.find(isTied);
  if (better && !(tied && tied.mean >= better.mean)) {
    const summary = `${metric} and ${raters} pick different winners: ${differ(better)}`;
    return { verdict: "DIFFERENT_WINNER", summary, moreExamplesNeeded: 0 };
  }
  if (tied) {
    const tie = `${metric} picks no winner: it scores ${named(leader)} and ${named(tied.estimate)} the same.`;
    const [above, below] = tied.mean > 0 ? [tied.estimate, leader] : [leader, tied.estimate];
    const gap = ` Yet ${raters} would score ${named(above)} above ${named(below)}, by about ${formatValue(Math.abs(tied.mean))}.`;
    return cannotTell(significant.has(tied) ? tie + gap : tie);
  }
  const doubtful = estimates.find(({ doubt }) => doubt !== null);
  if (doubtful) return cannotTell(`No winner is confirmed while ${named(doubtful)} ${doubtful.doubt}.`);
  if (ahead.length === 0 && significant.size === rivals.length) {
    const summary = `${metric} and ${raters} pick the same winner: ${named(leader)}.`;
    return { verdict: "SAME_WINNER", summary, moreExamplesNeeded: 0 };
  }

  // A different winner needs only one rival to be significantly better. The same winner needs all to be worse.
  const moreFor = (rival: Rival) =>
    Math.max(1, (rival.ratedCountToTell(ALPHA / rivals.length) ?? Infinity) - rival.ratedCount);
  const open = rivals.filter((rival) => !significant.has(rival));
  const more = ahead.length > 0 ? Math.min(...ahead.map(moreFor)) : Math.max(...open.map(moreFor));
  const standing = ahead[0]
    ? `On these ratings, ${metric} and ${raters} pick different winners: ${differ(ahead[0])} That could still be chance.`
    : `${metric} ranks ${named(leader)} first, and the ratings cannot yet tell it from ${named(open[0]?.estimate ?? leader)}.`;
  return Number.isFinite(more)
    ? cannotTell(
        `${standing} About ${formatCount(more, "more rated example")} would settle it, if the gap holds.`,
        more,
      )
    : cannotTell(`${standing} The dataset is too small for more ratings to settle so narrow a gap.`);
}

function conclude(review: Review, measure: Measure | null, leader: ReviewEstimate | null, estimates: ReviewEstimate[]) {
  const compared = estimates.filter(({ doubt }) => doubt === null);
  const lacking = FEWEST_RATED - Math.min(...compared.map((each) => each.ratedCount + each.failedCallCount));
  const needed = `An estimate needs ${FEWEST_RATED} rated examples`;
  if (review.exampleCount < FEWEST_RATED) return cannotTell(`${needed}, and the dataset has ${review.exampleCount}.`);
  if (lacking > 0) return cannotTell(`${needed}, in the review's order: rate ${lacking} more.`, lacking);
  if (estimates.length < 2) return cannotTell("It takes two experiments to have a winner.");
  if (!measure) return cannotTell("No metric has scores from 0 to 1, so the estimates rest on the ratings alone.");
  if (!leader) {
    const cause = `${measure.name} ranks nobody first: it has no direction, or no experiment has all its scores.`;
    return cannotTell(measure.mismatch ?? cause);
  }
  return testLeader(leader, estimates, measure.name, review.isModelRated ? "the rating model" : "people");
}

export async function readFindings(
  { db }: Context,
  review: Review,
  metricName?: string | null,
): Promise<ReviewFindings> {
  const experiments = await readReviewedExperiments(db, review);
  const measure = await chooseMeasure(db, experiments, metricName);
  const { estimates, leader } = await readEstimates(db, review, experiments, measure);
  return {
    ...conclude(review, measure, leader, estimates),
    metricName: measure?.name ?? null,
    leader: leader?.experiment ?? null,
    estimates,
  };
}
