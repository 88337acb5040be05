/** Making, finding and deleting reviews. */
import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { MAX_INTEGER, notFound, toId } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { nameSchema, optional, requireWithin, textSchema, validate } from "../../base/validate.ts";
import { RATING_SCALES } from "../../base/vocabulary.ts";
import { transaction, type Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { shuffledOrder } from "../../stats/random.ts";
import { isListed, isVisible, requireRole } from "../access/permissions.ts";
import { readExampleLists } from "../assets/datasets.ts";
import type { Context } from "../context.ts";
import type { Deleted } from "../deleted.ts";
import { lockExperiment } from "../experiments/progress.ts";
import { readExperiments, selectExperiments, type Experiment } from "../experiments/read-experiments.ts";
import { pageOf, type CountedPage, type PageRequest } from "../paging.ts";
import { groupedBy, requireById, tableReader } from "../reading.ts";
import { remember } from "../remember.ts";

/** Access is checked when a review is read, so functions that are given one check nothing more. */
export type Review = Row<"review">;

export const readReviews = tableReader("review");

export const commentSchema = optional(textSchema.trim().max(LIMITS.commentCharacters), null);

const createSchema = z.object({
  name: nameSchema,
  instructions: commentSchema,
  experimentIds: z.array(z.string()),
  scale: optional(z.enum(RATING_SCALES), "PASS_FAIL"),
  isModelRated: optional(z.boolean(), false),
});

/** One or more experiments on one dataset version, each named once. */
export async function requireExperiments(ctx: Context, ids: readonly string[]): Promise<[Experiment, ...Experiment[]]> {
  const field = "experimentIds";
  requireWithin(ids.length, LIMITS.candidates, "experiments", field);
  const [first, ...others] = await Promise.all(
    [...new Set(ids)].map((id) => requireById(ctx, "Experiment", readExperiments, id, field)),
  );
  if (!first) throw new AssayError("BAD_INPUT", "Give at least one experiment.", field);
  const stray = others.find((other) => other.datasetVersionId !== first.datasetVersionId);
  if (!stray) return [first, ...others];
  const cause = `"${first.name}" and "${stray.name}" ran on different dataset versions.`;
  throw new AssayError("BAD_INPUT", `${cause} Choose experiments of one version.`, field);
}

export async function createReview(ctx: Context, input: z.input<typeof createSchema>): Promise<Review> {
  requireRole(ctx, "EDITOR");
  const { experimentIds, ...fields } = validate(createSchema, input);
  const experiments = await requireExperiments(ctx, experimentIds);
  const ephemeral = experiments.find((experiment) => experiment.isEphemeral);
  if (ephemeral) {
    const message = `"${ephemeral.name}" is ephemeral, and its ratings would be deleted with it. Review one that is kept.`;
    throw new AssayError("CONFLICT", message, "experimentIds");
  }
  const [{ projectId, datasetVersionId, exampleCount, studyId }] = experiments;
  const ofExperiments = {
    projectId,
    datasetVersionId,
    exampleCount,
    studyId: experiments.every((experiment) => experiment.studyId === studyId) ? studyId : null,
  };
  return transaction(ctx.db, async (tx) => {
    const { kysely } = tx;
    for (const id of experiments.map((experiment) => experiment.id).toSorted((a, b) => a - b)) {
      if (!(await lockExperiment(tx, id))) throw notFound("Experiment", "experimentIds");
    }
    const review = await kysely
      .insertInto("review")
      .values({ ...fields, ...ofExperiments, seed: randomInt(MAX_INTEGER), createdBy: ctx.actor.name })
      .returningAll()
      .executeTakeFirstOrThrow();
    const members = experiments.map(({ id }) => ({ reviewId: review.id, experimentId: id }));
    await kysely.insertInto("reviewExperiment").values(members).execute();
    return review;
  });
}

/** Gives the id that it was given. */
export async function deleteReview(ctx: Context, input: { id: string }): Promise<Deleted> {
  requireRole(ctx, "ADMIN");
  const { id, studyId, datasetVersionId } = await requireById(ctx, "Review", readReviews, input.id, "id");
  const [examples] = await readExampleLists(ctx, [datasetVersionId]);
  await ctx.db.kysely.deleteFrom("review").where("id", "=", id).execute();
  ctx.signals.announce("review", id);
  return {
    id: input.id,
    parentId: studyId === null ? examples && toId("Dataset", examples.assetId) : toId("Study", studyId),
  };
}

export async function listReviews(
  ctx: Context,
  query: PageRequest & { projectId?: string | null },
): Promise<CountedPage<Review>> {
  const isWanted = await isListed(ctx, query.projectId);
  const reviews = ctx.db.kysely.selectFrom("review").selectAll().where(isWanted);
  return pageOf(ctx.db, reviews, { list: "reviews", by: "id", dir: "desc" }, query);
}

/** Newest first. */
export async function readStudyReviews(ctx: Context, studyIds: readonly number[]): Promise<Review[][]> {
  const { rows } = await sql<Review>`
    select * from review where study_id = any(${studyIds}) and ${isVisible(ctx)} order by id desc`.execute(
    ctx.db.kysely,
  );
  return groupedBy(studyIds, rows, (row) => row.studyId);
}

/** Newest first. */
export async function readExperimentReviews(ctx: Context, experimentIds: readonly number[]): Promise<Review[][]> {
  const { rows } = await sql<Review & { experimentId: number }>`
    select review.*, experiment_id from review join review_experiment on review_id = review.id
    where experiment_id = any(${experimentIds}) and ${isVisible(ctx)} order by review.id desc`.execute(ctx.db.kysely);
  return groupedBy(experimentIds, rows, (row) => row.experimentId);
}

export const reviewedExperimentIds = (review: Review) =>
  sql<number[]>`array(select experiment_id from review_experiment where review_id = ${review.id})`;

export function readReviewedExperiments(db: Db, review: Review): Promise<Experiment[]> {
  return selectExperiments(db)
    .where(sql<boolean>`id = any(${reviewedExperimentIds(review)})`)
    .orderBy("id")
    .execute();
}

/** The examples' positions, in the order in which they are rated. */
export function readOrder(db: Db, { exampleCount, seed }: Review): Promise<Uint32Array> {
  const size = exampleCount * 4 + 1;
  return remember(db, `order:${seed}:${exampleCount}`, size, async () => shuffledOrder(exampleCount, seed));
}
