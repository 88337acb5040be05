/** Reading a review's ratings. */
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import type { Context } from "../context.ts";
import { follow, type LiveView } from "../live.ts";
import { requireById } from "../reading.ts";
import type { Reviewer } from "./rate.ts";
import { readReviews, type Review } from "./reviews.ts";

export type Rating = Row<"rating">;

export function selectRatings(db: Db, reviewId: number, by?: Reviewer) {
  const ratings = db.kysely.selectFrom("rating").where("reviewId", "=", reviewId);
  return by ? ratings.where("keyId", "=", by.keyId).where("reviewer", "=", by.reviewer) : ratings;
}

/** Each experiment's ratings by position, averaged over the reviewers. */
export async function readMeanRatings(db: Db, review: Review, by?: Reviewer) {
  const rows = await selectRatings(db, review.id, by)
    .select(["experimentId", "position", sql<number>`avg(score)`.as("score")])
    .groupBy(["experimentId", "position"])
    .orderBy("position")
    .execute();
  const byExperiment = Map.groupBy(rows, (row) => row.experimentId);
  return (experimentId: number) => new Map(byExperiment.get(experimentId)?.map((row) => [row.position, row.score]));
}

/** The examples from the start of the order up to the first that has an output with no rating. */
export function ratedPrefix(order: Uint32Array, failures: Float64Array, ratings: ReadonlyMap<number, number>) {
  const end = order.findIndex((position) => failures[position] === 0 && !ratings.has(position));
  return order.subarray(0, end === -1 ? order.length : end);
}

export interface ReviewProgress {
  reviewId: number;
  ratingCount: number;
  ratedExampleCount: number;
  lastRatedAt: Date | null;
}

export async function readReviewProgress({ db }: Context, reviewIds: readonly number[]): Promise<ReviewProgress[]> {
  const { rows } = await sql<ReviewProgress>`
    select wanted.id as review_id, counted.* from unnest(${reviewIds}::int[]) with ordinality as wanted(id, place), lateral (
      select count(*) as rating_count, count(distinct position) as rated_example_count, max(rated_at) as last_rated_at
      from rating where review_id = wanted.id
    ) as counted order by place`.execute(db.kysely);
  return rows;
}

export async function watchReview(ctx: Context, { reviewId }: { reviewId: string }, signal: AbortSignal) {
  const { id } = await requireById(ctx, "Review", readReviews, reviewId, "reviewId");
  const view: LiveView<ReviewProgress> = {
    key: `review ${id}`,
    read: async (server) => (await readReviewProgress(server, [id]))[0] as ReviewProgress,
    isAffected: (_, topic, ids) => topic === "review" && ids.has(id),
    versionOf: (progress) => JSON.stringify(progress),
  };
  return follow(ctx, view, signal);
}
