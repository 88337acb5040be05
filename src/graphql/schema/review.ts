import { RATING_SCALES } from "../../base/vocabulary.ts";
import { readWholeVersions } from "../../core/assets/datasets.ts";
import { saveRatingsAsDataset } from "../../core/reviews/export.ts";
import { rateRuns } from "../../core/reviews/rate.ts";
import { readReviewProgress, watchReview, type ReviewProgress } from "../../core/reviews/ratings.ts";
import {
  createReview,
  listReviews,
  readExperimentReviews,
  readReviewedExperiments,
  readReviews,
  readStudyReviews,
  type Review,
} from "../../core/reviews/reviews.ts";
import { readStudies } from "../../core/studies/read-studies.ts";
import { builder } from "../builder.ts";
import { eachOf } from "../loaders.ts";
import { connectionOf, pageArgs, pageCost } from "./connection.ts";
import { DatasetVersionPayload } from "./dataset.ts";
import { defineMutation, payloadOf } from "./mutation.ts";
import { defineNode } from "./node.ts";
import { DatasetVersionRef, ExperimentRef, ReviewRef, StudyRef } from "./refs.ts";
import { streamOf } from "./subscription.ts";

const RatingScaleEnum = builder.enumType("RatingScale", {
  description: "What the rating page offers: 0 or 1, or else 0, 0.25, 0.5, 0.75 or 1.",
  values: RATING_SCALES,
});

const ProgressRef = builder.objectRef<ReviewProgress>("ReviewProgress").implement({
  description: "How much has been rated, by all reviewers together.",
  fields: (t) => ({
    review: t.field({
      type: ReviewRef,
      nullable: true,
      description: "Whose progress it is. Select it to keep a client's cache current. Null once it is deleted.",
      resolve: (progress, _, ctx) => ctx.load(readReviews, progress.reviewId),
    }),
    ratingCount: t.exposeInt("ratingCount", { description: "One for each reviewer and run." }),
    ratedExampleCount: t.exposeInt("ratedExampleCount", { description: "The examples with at least one rating." }),
    lastRatedAt: t.expose("lastRatedAt", { type: "DateTime", nullable: true, description: "Null with no ratings." }),
  }),
});

const experimentsOf = eachOf((ctx, review: Review) => readReviewedExperiments(ctx.db, review));

defineNode(ReviewRef, {
  description: "People's ratings of some experiments' outputs. Ratings never gate, and never reorder a leaderboard.",
  read: readReviews,
  fields: (t) => ({
    name: t.exposeString("name", { description: "What it is called." }),
    instructions: t.exposeString("instructions", { nullable: true, description: "For reviewers. Null with none." }),
    scale: t.expose("scale", { type: RatingScaleEnum, description: "How its page asks for a rating." }),
    isModelRated: t.exposeBoolean("isModelRated", { description: "Whether a model gives its ratings, not people." }),
    exampleCount: t.exposeInt("exampleCount", { description: "How many items it has." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    createdBy: t.exposeString("createdBy", { nullable: true, description: "The key's name. Null without keys." }),
    datasetVersion: t.field({
      type: DatasetVersionRef,
      description: "What its experiments ran on.",
      resolve: (review, _, ctx) => ctx.follow(readWholeVersions, review.datasetVersionId),
    }),
    study: t.field({
      type: StudyRef,
      nullable: true,
      description: "The study of all its experiments. Null where they are not all of one.",
      resolve: ({ studyId }, _, ctx) => (studyId === null ? null : ctx.follow(readStudies, studyId)),
    }),
    experiments: t.field({
      type: [ExperimentRef],
      description: "Whose outputs are rated, oldest first.",
      resolve: (review, _, ctx) => ctx.load(experimentsOf, review),
    }),
    progress: t.field({
      type: ProgressRef,
      description: "How much has been rated.",
      resolve: (review, _, ctx) => ctx.load(readReviewProgress, review.id),
    }),
  }),
});

const ReviewConnection = connectionOf(ReviewRef);

builder.queryField("reviews", (t) =>
  t.field({
    type: ReviewConnection,
    description: "Newest first.",
    args: { ...pageArgs(t.arg), projectId: t.arg.id({ description: "Only this project's." }) },
    complexity: pageCost,
    resolve: (_, query, ctx) => listReviews(ctx, query),
  }),
);

builder.objectField(StudyRef, "reviews", (t) =>
  t.field({
    type: [ReviewRef],
    description: "The reviews of its experiments alone, newest first.",
    resolve: (study, _, ctx) => ctx.load(readStudyReviews, study.id),
  }),
);

builder.objectField(ExperimentRef, "reviews", (t) =>
  t.field({
    type: [ReviewRef],
    description: "The reviews that rate its outputs, newest first.",
    resolve: (experiment, _, ctx) => ctx.load(readExperimentReviews, experiment.id),
  }),
);

builder.subscriptionField("reviewProgress", (t) =>
  t.field({
    type: ProgressRef,
    description: "An event whenever a review's ratings change.",
    args: { reviewId: t.arg.id({ required: true, description: "The review to follow." }) },
    subscribe: streamOf(watchReview),
    resolve: (progress: ReviewProgress) => progress,
  }),
);

const ReviewPayload = payloadOf("ReviewPayload", "review", ReviewRef);

defineMutation("createReview", {
  description: "Makes a review, with its examples in a random order of its own.",
  input: builder.inputType("CreateReviewInput", {
    description: "What to review, and how.",
    fields: (t) => ({
      name: t.string({ required: true, description: "What to call it." }),
      instructions: t.string({ description: "What reviewers should look for." }),
      experimentIds: t.idList({ required: true, description: "Up to 100, all on one dataset version." }),
      scale: t.field({ type: RatingScaleEnum, description: "PASS_FAIL by default." }),
      isModelRated: t.boolean({ description: "Set it where a model will give the ratings, so that pages say so." }),
    }),
  }),
  payload: ReviewPayload,
  run: createReview,
});

const RatingInput = builder.inputType("RatingInput", {
  description: "One run's rating. It also stands for the example's equal outputs that the reviewer has not rated.",
  fields: (t) => ({
    runId: t.id({ required: true, description: "One of an item's runs." }),
    score: t.float({
      description: "From 0, the worst, to 1, the best. Null withdraws the reviewer's rating. It cannot be left out.",
    }),
    comment: t.string({ description: "Why, in 10,000 characters at most." }),
  }),
});

defineMutation("rateRuns", {
  description: "Stores all the ratings or none. A second rating of a run replaces only the same reviewer's first.",
  input: builder.inputType("RateRunsInput", {
    description: "One reviewer's ratings.",
    fields: (t) => ({
      reviewId: t.id({ required: true, description: "The review." }),
      reviewer: t.string({
        description: 'Tells apart people who share a key, or have none. By default the key\'s name, else "anonymous".',
      }),
      ratings: t.field({ type: [RatingInput], required: true, description: "Up to 10,000." }),
    }),
  }),
  payload: ReviewPayload,
  run: rateRuns,
});

defineMutation("saveRatingsAsDataset", {
  description:
    "Makes a dataset version with one example for each rated output, " +
    "whose inputs are input, reference and answer, and whose reference is pass or fail.",
  input: builder.inputType("SaveRatingsAsDatasetInput", {
    description: "Which ratings to save, and where.",
    fields: (t) => ({
      reviewId: t.id({ required: true, description: "The review." }),
      name: t.string({ required: true, description: "The dataset's name. One that exists gets a new version." }),
    }),
  }),
  payload: DatasetVersionPayload,
  run: saveRatingsAsDataset,
});
