/** A review as its reviewers go through it. */
import { sql } from "kysely";
import { shuffledOrder } from "../../stats/random.ts";
import type { Context } from "../context.ts";
import { cursorKey, pageSize, toCursor, toPage, type CountedPage, type PageRequest } from "../paging.ts";
import { groupedBy } from "../reading.ts";
import { readEqualRuns, readFailures, type EqualRuns } from "./outputs.ts";
import { reviewerOf } from "./rate.ts";
import { ratedPrefix, readMeanRatings, selectRatings, type Rating } from "./ratings.ts";
import { readReviewedExperiments, readOrder, type Review } from "./reviews.ts";

export interface ReviewOutput {
  runs: EqualRuns;
  rating: Pick<Rating, "score" | "comment"> | null;
}

export interface ReviewItem {
  /** From 1. */
  number: number;
  exampleId: number;
  outputs: ReviewOutput[];
}

const listOf = (review: Review) => `review ${review.id}`;

function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  return [...shuffledOrder(items.length, seed)].map((at) => items[at] as Item);
}

export async function listItems(
  ctx: Context,
  review: Review,
  request: PageRequest & { reviewer?: string | null },
): Promise<CountedPage<ReviewItem>> {
  const [after = 0] = cursorKey(request, listOf(review)) ?? [];
  const reviewer = reviewerOf(ctx, request.reviewer);
  const order = await readOrder(ctx.db, review);
  const positions = [...order.subarray(after, after + pageSize(request) + 1)];
  const isWanted = sql<boolean>`position = any(${positions})`;
  const [groups, ratings, examples] = await Promise.all([
    readEqualRuns(ctx.db, review, positions),
    selectRatings(ctx.db, review.id, reviewer).selectAll().where(isWanted).execute(),
    sql<{ exampleId: number }>`
      select example_id from unnest(${positions}::int[]) with ordinality as wanted(position, place), lateral (
        select example_id from version_example
        where (version_id, position) = (${review.datasetVersionId}, wanted.position) offset 0
      ) as example order by place`.execute(ctx.db.kysely),
  ]);
  const ratingsAt = groupedBy(positions, ratings, (rating) => rating.position);
  const groupsAt = groupedBy(positions, groups, ([run]) => run.position);
  const items = examples.rows.map(({ exampleId }, at) => {
    const number = after + at + 1;
    const outputs = shuffled(groupsAt[at] ?? [], review.seed ^ number).map((runs) => {
      const given = runs.map((run) => ratingsAt[at]?.find((rating) => rating.experimentId === run.experimentId));
      // An equal output that arrived after the rating has none, and estimates wait for it.
      return { runs, rating: given.includes(undefined) ? null : (given[0] ?? null) };
    });
    return { number, exampleId, outputs };
  });
  return {
    ...toPage(request, items, (item) => toCursor(listOf(review), item.number)),
    count: async () => order.length,
  };
}

/** The cursor before the first example that this reviewer has yet to finish. */
export async function readResumeCursor(ctx: Context, review: Review, name: string | null | undefined) {
  const order = await readOrder(ctx.db, review);
  const ratingsOf = await readMeanRatings(ctx.db, review, reviewerOf(ctx, name));
  let finished = order;
  for (const experiment of await readReviewedExperiments(ctx.db, review)) {
    finished = ratedPrefix(finished, await readFailures(ctx.db, experiment), ratingsOf(experiment.id));
  }
  return toCursor(listOf(review), finished.length);
}
