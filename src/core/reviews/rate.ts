import { sql } from "kysely";
import { z } from "zod";
import { badField, type AssayError } from "../../base/errors.ts";
import { notFound } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { nameSchema, optional, requireWithin, validate } from "../../base/validate.ts";
import { transaction, type Db } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import type { Context } from "../context.ts";
import { readRuns, runKeyOf, runName, type RunKey } from "../experiments/read-runs.ts";
import { requireById } from "../reading.ts";
import { RATED_REPETITION, readEqualRuns } from "./outputs.ts";
import { commentSchema, readReviews, type Review } from "./reviews.ts";

export interface Reviewer {
  keyId: number;
  reviewer: string;
}

/** Nobody can act for another key's reviewer, whatever name they give. */
export function reviewerOf({ actor }: Context, name: string | null | undefined): Reviewer {
  const { reviewer } = validate(z.object({ reviewer: optional(nameSchema, null) }), { reviewer: name });
  return { keyId: actor.keyId ?? 0, reviewer: reviewer ?? actor.name ?? "anonymous" };
}

const RATING_LOCK = 0x52_41_54_45;
const SCORE_RANGE = "Give a score from 0, the worst, to 1, the best.";
const NO_SCORE = "Give a score, or null to withdraw the rating.";

const rateSchema = z.object({
  reviewId: z.string(),
  reviewer: z.string().nullish(),
  ratings: z.array(
    z.object({
      runId: z.string(),
      // A forgotten score must not withdraw a rating.
      score: z.number().min(0, SCORE_RANGE).max(1, SCORE_RANGE).nullish().pipe(z.number(NO_SCORE).nullable()),
      comment: commentSchema,
    }),
  ),
});

type Change = RunKey & { score: number | null; comment: string | null; isCopy: boolean };

async function whyUnratable(ctx: Context, key: RunKey, field: string): Promise<AssayError> {
  const [run] = await readRuns(ctx, [key]);
  if (!run) return notFound("ExperimentRun", field);
  const refuse = (cause: string) => badField(field, `${cause} Rate the review's items.`);
  if (run.error !== null) return refuse("That call failed, so it counts as the worst score already.");
  if (run.repetition !== RATED_REPETITION) return refuse("A review rates the first repetition of each example.");
  return refuse("That run's experiment is not in this review.");
}

/** Each given rating, and a copy for each equal output that is given none. The last one given for a run stands. */
async function withCopies(ctx: Context, review: Review, given: Change[]): Promise<Change[]> {
  const positions = given.map(({ position }) => position);
  const groups = await readEqualRuns(ctx.db, review, positions);
  const equalsOf = new Map(groups.flatMap((runs) => runs.map((run) => [runName(run), runs])));
  const changes = new Map<string, Change>();
  for (const [index, change] of given.entries()) {
    const equals = equalsOf.get(runName(change));
    if (!equals) throw await whyUnratable(ctx, change, `ratings.${index}.runId`);
    for (const run of equals) changes.set(runName(run), { ...change, ...run, isCopy: true });
  }
  for (const change of given) changes.set(runName(change), change);
  return [...changes.values()];
}

/** Keeps what is rated from being deleted meanwhile. Experiments come first, as they do in a delete. */
async function holdRated(tx: Db, review: Review, changes: readonly Change[]): Promise<void> {
  const hold = async (table: "experiment" | "review", ids: number[]) => {
    const held = tx.kysely
      .selectFrom(table)
      .select("id")
      .where(sql<boolean>`id = any(${ids})`);
    return (await held.orderBy("id").forShare().execute()).length === ids.length;
  };
  const experimentIds = [...new Set(changes.map(({ experimentId }) => experimentId))];
  if (!(await hold("experiment", experimentIds))) throw notFound("ExperimentRun", "ratings");
  if (!(await hold("review", [review.id]))) throw notFound("Review", "reviewId");
}

/** A copy never replaces or withdraws a rating that the run itself was given. */
async function store(tx: Db, review: Review, { keyId, reviewer }: Reviewer, changes: Change[]): Promise<void> {
  const given = sql`json_to_recordset(${JSON.stringify(changes)})
    as given("experimentId" int, position int, score float8, comment text, "isCopy" boolean)`;
  await holdRated(tx, review, changes);
  // One reviewer's requests take turns, so that two of them cannot deadlock on their rows.
  await sql`select pg_advisory_xact_lock(${RATING_LOCK}, hashtext(${`${review.id} ${reviewer}`}))`.execute(tx.kysely);
  await sql`
    delete from rating using ${given}
    where (review_id, experiment_id, rating.position, key_id, reviewer)
        = (${review.id}, "experimentId", given.position, ${keyId}, ${reviewer})
      and (is_copy or not "isCopy")`.execute(tx.kysely);
  await sql`
    insert into rating (review_id, experiment_id, position, key_id, reviewer, score, comment, is_copy)
    select ${review.id}, "experimentId", position, ${keyId}, ${reviewer}, score, nullif(comment, ''), "isCopy"
    from ${given} where score is not null on conflict do nothing`.execute(tx.kysely);
}

/** All or nothing. Sending the same again changes nothing, so a client may retry. */
export async function rateRuns(ctx: Context, input: z.input<typeof rateSchema>): Promise<Review> {
  requireRole(ctx, "REVIEWER");
  requireWithin(input.ratings.length, LIMITS.ratingsPerRequest, "ratings in a request", "ratings");
  const { reviewId, reviewer: name, ratings } = validate(rateSchema, input);
  const reviewer = reviewerOf(ctx, name);
  const review = await requireById(ctx, "Review", readReviews, reviewId, "reviewId");
  const given = ratings.map(({ runId, ...rating }, index) => ({
    ...runKeyOf(runId, `ratings.${index}.runId`),
    ...rating,
    isCopy: false,
  }));
  const changes = await withCopies(ctx, review, given);
  await transaction(ctx.db, (tx) => store(tx, review, reviewer, changes));
  ctx.signals.announce("review", review.id);
  return review;
}
