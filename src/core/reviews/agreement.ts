/** How far a metric, or one reviewer, agrees with the reviewers. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { agreementOf, type Agreement } from "../../stats/agreement.ts";
import { merit } from "../../stats/direction.ts";
import type { Context } from "../context.ts";
import type { RunKey } from "../experiments/read-runs.ts";
import { readComparableMeasures } from "./metric.ts";
import { ratedRun, readRatedScores } from "./outputs.ts";
import { readMeanRatings } from "./ratings.ts";
import { readReviewedExperiments, type Review } from "./reviews.ts";

export const LISTED_DISAGREEMENTS = 20;

export interface ComparedRun {
  run: RunKey;
  peopleScore: number;
  /** Turned so that 1 is best. */
  metricScore: number;
  /** Absent where a reviewer stands in its place. */
  metricName?: string;
}

export interface RunAgreement extends Agreement {
  /** The widest first, and one for each example. */
  disagreements: ComparedRun[];
}

function compare(runs: readonly ComparedRun[]): RunAgreement | null {
  const agreement = agreementOf(runs.map(({ peopleScore, metricScore }) => [peopleScore, metricScore]));
  const gapOf = ({ peopleScore, metricScore }: ComparedRun) => Math.abs(peopleScore - metricScore);
  const widest = runs.filter((run) => gapOf(run) > 0).sort((a, b) => gapOf(b) - gapOf(a));
  const byExample = [...Map.groupBy(widest, ({ run }) => run.position).values()].slice(0, LISTED_DISAGREEMENTS);
  return agreement && { ...agreement, disagreements: byExample.flatMap((same) => same.slice(0, 1)) };
}

/** Over the runs that have both a rating and a score. Null with none. */
export async function readAgreement({ db }: Context, review: Review, metricName: string) {
  const experiments = await readReviewedExperiments(db, review);
  const measure = (await readComparableMeasures(db, experiments)).find(({ name }) => name === metricName);
  if (!measure) return null;
  const ratingsOf = await readMeanRatings(db, review);
  const compared: ComparedRun[] = [];
  for (const experiment of experiments) {
    const scores = await readRatedScores(db, experiment, measure);
    for (const [position, peopleScore] of ratingsOf(experiment.id)) {
      const metricScore = merit(measure.direction, scores[position] ?? NaN);
      if (Number.isNaN(metricScore)) continue;
      compared.push({ run: ratedRun(experiment.id, position), peopleScore, metricScore, metricName });
    }
  }
  return compare(compared);
}

export interface ReviewerSummary {
  name: string;
  ratedExampleCount: number;
  /** With the mean of the other reviewers, this one standing in the metric's place. */
  agreement: RunAgreement | null;
}

export async function readReviewers(db: Db, review: Review): Promise<ReviewerSummary[]> {
  const { rows } = await sql<
    Omit<ReviewerSummary, "agreement"> & { shared: [number, number, number, number][] | null }
  >`
    select reviewer as name, count(distinct position) as rated_example_count,
      json_agg(json_build_array(experiment_id, position, of_others, score) order by position, experiment_id)
        filter (where of_others is not null) as shared
    from (
      select *, avg(score) over (
        partition by experiment_id, position rows between unbounded preceding and unbounded following exclude current row
      ) as of_others from rating where review_id = ${review.id}
    ) as rating
    group by reviewer, key_id order by reviewer, key_id`.execute(db.kysely);
  return rows.map(({ shared, ...reviewer }) => {
    const runs = (shared ?? []).map(([experimentId, position, peopleScore, metricScore]) => ({
      run: ratedRun(experimentId, position),
      peopleScore,
      metricScore,
    }));
    return { ...reviewer, agreement: compare(runs) };
  });
}
