/** A review's ratings as a file, or as a dataset on which judges can compete. */
import { sql } from "kysely";
import { toId } from "../../base/ids.ts";
import type { Json } from "../../base/json.ts";
import type { Db } from "../../db/connection.ts";
import { scan } from "../../db/scan.ts";
import { givenExample, type GivenExample } from "../../formats/example.ts";
import { toRecord, writeCsv, writeJsonLines, type Column, type ExportFormat } from "../../formats/write-rows.ts";
import { AssayError } from "../../base/errors.ts";
import { splitReasoning } from "../../scorers/reasoning.ts";
import { soleValue } from "../../scorers/subject.ts";
import { isPass } from "../../stats/agreement.ts";
import { requireRole } from "../access/permissions.ts";
import { saveDatasetVersion } from "../assets/datasets.ts";
import { EXAMPLE_BYTES } from "../assets/examples.ts";
import type { Export } from "../datasets/export-dataset.ts";
import type { Context } from "../context.ts";
import { toRunId } from "../experiments/read-runs.ts";
import { requireById } from "../reading.ts";
import { RATED_REPETITION, ratedRun } from "./outputs.ts";
import { readReviewProgress, type Rating } from "./ratings.ts";
import { readReviews, type Review } from "./reviews.ts";

interface FullRating extends Rating {
  experimentName: string;
  keyName: string | null;
  exampleId: number;
  externalId: string | null;
  input: Json;
  reference: Json;
  output: Json;
}

/** In dataset order. */
function scanRatings(db: Db, review: Review): AsyncGenerator<FullRating[]> {
  const key = sql`rating.position, rating.experiment_id, key_id, reviewer`;
  return scan<FullRating>(db, (last, limit) => {
    const isAfter = last
      ? sql`(${key}) > (${last.position}, ${last.experimentId}, ${last.keyId}, ${last.reviewer})`
      : sql`true`;
    return sql`(
      select rating.*, (select name from experiment where id = rating.experiment_id) as experiment_name,
        (select name from api_key where id = key_id) as key_name,
        example_id, external_id, example.input, example.output as reference, run.output,
        ${EXAMPLE_BYTES} + coalesce(octet_length(run.output::text), 0) as bytes
      from (select * from rating where review_id = ${review.id} and ${isAfter} order by ${key} limit ${limit}) as rating,
      lateral (
        select example_id, output from run
        where (experiment_id, position, repetition) = (rating.experiment_id, rating.position, ${RATED_REPETITION}) offset 0
      ) as run,
      lateral (select * from example where id = example_id offset 0) as example
      order by ${key}
    )`;
  });
}

function columnsOf(review: Review): Column<FullRating>[] {
  return [
    ["run_id", ({ experimentId, position }) => toRunId(ratedRun(experimentId, position))],
    ["experiment", (rating) => rating.experimentName],
    ["example_id", (rating) => toId("DatasetExample", rating.exampleId)],
    ["external_id", (rating) => rating.externalId],
    ["input", (rating) => rating.input],
    ["reference_output", (rating) => rating.reference],
    ["output", (rating) => rating.output],
    ["reviewer", (rating) => rating.reviewer],
    ["key", (rating) => rating.keyName],
    ["model_rated", () => review.isModelRated],
    ["score", (rating) => rating.score],
    ["comment", (rating) => rating.comment],
    ["rated_at", (rating) => rating.ratedAt.toISOString()],
  ];
}

export async function exportRatings(ctx: Context, id: string, format: ExportFormat): Promise<Export> {
  const review = await requireById(ctx, "Review", readReviews, id);
  const [ratings, columns] = [scanRatings(ctx.db, review), columnsOf(review)];
  return {
    name: review.name,
    chunks: format === "csv" ? writeCsv(ratings, columns) : writeJsonLines(ratings, toRecord(columns)),
  };
}

/** One for each distinct output among one example's ratings. */
function toExamples(review: Review, ratings: FullRating[]): GivenExample[] {
  return [...Map.groupBy(ratings, ({ output }) => JSON.stringify(output)).values()].map((same) => {
    const { position, input, reference, output } = same[0] as FullRating;
    const score = same.reduce((sum, rating) => sum + rating.score, 0) / same.length;
    const comments = [...new Set(same.flatMap(({ comment }) => comment ?? []))];
    return givenExample(`Example ${position + 1}`, {
      input: {
        input: soleValue(input) ?? input,
        reference: soleValue(reference) ?? reference,
        answer: splitReasoning(output).reply,
      },
      output: { label: isPass(score) ? "pass" : "fail" },
      metadata: { score, comments, model_rated: review.isModelRated },
    });
  });
}

async function* ratedExamples(db: Db, review: Review): AsyncGenerator<GivenExample[]> {
  // A batch may end in the middle of an example's ratings.
  let unfinished: FullRating[] = [];
  for await (const batch of scanRatings(db, review)) {
    const byExample = [...Map.groupBy([...unfinished, ...batch], ({ position }) => position).values()];
    unfinished = byExample.pop() ?? [];
    if (byExample.length > 0) yield byExample.flatMap((ratings) => toExamples(review, ratings));
  }
  yield toExamples(review, unfinished);
}

export async function saveRatingsAsDataset(ctx: Context, input: { reviewId: string; name: string }) {
  requireRole(ctx, "EDITOR");
  const review = await requireById(ctx, "Review", readReviews, input.reviewId, "reviewId");
  const [progress] = await readReviewProgress(ctx, [review.id]);
  if (!progress?.ratingCount) throw new AssayError("CONFLICT", "This review has no ratings to save. Rate some first.");
  const dataset = {
    projectId: toId("Project", review.projectId),
    name: input.name,
    description: `The ${review.isModelRated ? "model-given " : ""}ratings of the review "${review.name}".`,
  };
  const { version } = await saveDatasetVersion(ctx, dataset, { open: () => ratedExamples(ctx.db, review) });
  return version;
}
