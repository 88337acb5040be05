import { readBriefRunAnnotations } from "../../core/experiments/read-annotations.ts";
import { readRuns } from "../../core/experiments/read-runs.ts";
import {
  LISTED_DISAGREEMENTS,
  readAgreement,
  readReviewers,
  type ComparedRun,
  type ReviewerSummary,
  type RunAgreement,
} from "../../core/reviews/agreement.ts";
import type { ReviewEstimate } from "../../core/reviews/estimates.ts";
import { readFindings, REVIEW_VERDICTS, type ReviewFindings } from "../../core/reviews/findings.ts";
import { readComparableMeasures } from "../../core/reviews/metric.ts";
import { readReviewedExperiments, type Review } from "../../core/reviews/reviews.ts";
import { annotationPart } from "./annotation.ts";
import { builder } from "../builder.ts";
import { eachOf } from "../loaders.ts";
import { ExperimentRef, ExperimentRunRef, ReviewRef } from "./refs.ts";
import { SCAN_COST } from "./scan-cost.ts";
import { IntervalRef } from "./shared-types.ts";

const ConfusionRef = builder.objectRef<RunAgreement["confusion"]>("AgreementTable").implement({
  description: "How many runs each side passed. A score of 0.5 or more is a pass.",
  fields: (t) => ({
    bothPass: t.exposeInt("bothPass", { description: "Both passed it." }),
    onlyPeoplePass: t.exposeInt("onlyPeoplePass", { description: "The metric failed what people passed." }),
    onlyMetricPasses: t.exposeInt("onlyMetricPasses", { description: "The metric passed what people failed." }),
    bothFail: t.exposeInt("bothFail", { description: "Both failed it." }),
  }),
});

const DisagreementRef = builder.objectRef<ComparedRun>("Disagreement").implement({
  description: "A run that the two sides scored differently.",
  fields: (t) => ({
    run: t.field({
      type: ExperimentRunRef,
      description: "The run.",
      resolve: ({ run }, _, ctx) => ctx.follow(readRuns, run),
    }),
    peopleScore: t.exposeFloat("peopleScore", { description: "The mean of its ratings." }),
    metricScore: t.exposeFloat("metricScore", { description: "The metric's score, turned so that 1 is best." }),
    explanation: t.string({
      nullable: true,
      description: "The metric's reason. Null where it gave none.",
      async resolve({ run, metricName }, _, ctx) {
        const annotation = (await ctx.load(readBriefRunAnnotations, run)).find(({ name }) => name === metricName);
        return annotation && annotationPart("explanation")(annotation, {}, ctx);
      },
    }),
  }),
});

const AgreementRef = builder.objectRef<RunAgreement>("Agreement").implement({
  description: "A metric against the reviewers' mean. One for which lower is better is first turned round.",
  fields: (t) => ({
    count: t.exposeInt("count", { description: "How many runs both scored." }),
    kappa: t.exposeFloat("kappa", {
      nullable: true,
      description: "Cohen's, on pass or fail: 1 is full agreement, 0 is chance. Null where all verdicts are the same.",
    }),
    correlation: t.exposeFloat("correlation", {
      nullable: true,
      description: "Pearson's, on the scores. Null where a side gave one score throughout.",
    }),
    bias: t.exposeFloat("bias", { description: "The metric's mean minus the reviewers', on the same runs." }),
    confusion: t.expose("confusion", { type: ConfusionRef, description: "Their passes and fails." }),
    disagreements: t.expose("disagreements", {
      type: [DisagreementRef],
      description: `The ${LISTED_DISAGREEMENTS} widest at most, and one for each example.`,
    }),
  }),
});

const ReviewerRef = builder.objectRef<ReviewerSummary>("Reviewer").implement({
  description: "One who has rated: a name under a key.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "As given to rateRuns." }),
    ratedExampleCount: t.exposeInt("ratedExampleCount", { description: "The examples on which they gave a rating." }),
    agreement: t.expose("agreement", {
      type: AgreementRef,
      nullable: true,
      description: "With the other reviewers, this one in the metric's place. Null where they share no run.",
    }),
  }),
});

const STOPPED_EARLY = "Null too where early stopping ended the experiment.";

const EstimateRef = builder.objectRef<ReviewEstimate>("ReviewEstimate").implement({
  description: "What people would have scored a whole experiment, from their ratings and the metric's scores.",
  fields: (t) => ({
    experiment: t.expose("experiment", { type: ExperimentRef, description: "The experiment." }),
    ratedCount: t.exposeInt("ratedCount", {
      description: "The rated examples that it rests on: the review's order, up to its first unrated output.",
    }),
    failedCallCount: t.exposeInt("failedCallCount", {
      description: "The failed calls up to there, on which it rests too. Each counts as the worst rating.",
    }),
    score: t.float({
      nullable: true,
      description: "From 0 to 1, where 1 is best. Null under 20 rated examples.",
      resolve: ({ people }) => people?.mean,
    }),
    confidenceInterval: t.field({
      type: IntervalRef,
      nullable: true,
      description: `The score's, at 95%. Null without a score. ${STOPPED_EARLY}`,
      resolve: ({ people, hasIntervals }) => (hasIntervals ? people?.interval : null),
    }),
    difference: t.float({
      nullable: true,
      description: "People's score for it minus theirs for the metric's leader. Null for the leader, or with no score.",
      resolve: ({ difference }) => difference?.mean,
    }),
    differenceInterval: t.field({
      type: IntervalRef,
      nullable: true,
      description: `The difference's, at 95%. Null without a difference. ${STOPPED_EARLY}`,
      resolve: ({ difference, hasIntervals }) => (hasIntervals ? difference?.interval : null),
    }),
    metricScore: t.exposeFloat("metricScore", {
      nullable: true,
      description: "The metric's own score, in its own direction. Null where too many of its scores are missing.",
    }),
    metricInterval: t.expose("metricInterval", {
      type: IntervalRef,
      nullable: true,
      description: `The metric's own, at 95%. Null without its score. ${STOPPED_EARLY}`,
    }),
    metricDifference: t.exposeFloat("metricDifference", {
      nullable: true,
      description: "The metric's score minus its leader's. Null for the leader, or where either has none.",
    }),
    caveat: t.string({
      nullable: true,
      description: "What weakens these figures, such as runs that were never made. Null where nothing does.",
      resolve: ({ doubt }) => doubt && `It ${doubt}.`,
    }),
  }),
});

const VerdictEnum = builder.enumType("ReviewVerdict", {
  description: "Whether people score the metric's leader clearly above every rival, or some rival clearly above it.",
  values: REVIEW_VERDICTS,
});

const FindingsRef = builder.objectRef<ReviewFindings>("ReviewFindings").implement({
  description: "Whether people would pick the metric's leader.",
  fields: (t) => ({
    metricName: t.exposeString("metricName", { nullable: true, description: "Null where the review has no metric." }),
    verdict: t.expose("verdict", { type: VerdictEnum, description: "The answer." }),
    summary: t.exposeString("summary", { description: "The answer in plain words." }),
    leader: t.expose("leader", {
      type: ExperimentRef,
      nullable: true,
      description: "The whole experiment with the metric's best score. Null where there is none.",
    }),
    moreExamplesNeeded: t.exposeInt("moreExamplesNeeded", {
      nullable: true,
      description:
        "About how many more rated examples would settle it, or give first estimates. Null where ratings cannot.",
    }),
    estimates: t.expose("estimates", { type: [EstimateRef], description: "One for each experiment." }),
  }),
});

const findingsOf = eachOf(readFindings);
const agreementOf = eachOf(readAgreement);
const reviewersOf = eachOf((ctx, review: Review) => readReviewers(ctx.db, review));
const measuresOf = eachOf(async ({ db }, review: Review) =>
  readComparableMeasures(db, await readReviewedExperiments(db, review)),
);
const METRIC = { required: true, description: "One of `metricNames`." } as const;

builder.objectFields(ReviewRef, (t) => ({
  metricNames: t.stringList({
    description: "The metrics that ratings can be held against: those with scores from 0 to 1, the weightiest first.",
    resolve: async (review, _, ctx) => (await ctx.load(measuresOf, review)).map(({ name }) => name),
  }),
  reviewers: t.field({
    type: [ReviewerRef],
    description: "By name.",
    complexity: SCAN_COST,
    resolve: (review, _, ctx) => ctx.load(reviewersOf, review),
  }),
  agreement: t.field({
    type: AgreementRef,
    nullable: true,
    description: "How far a metric agrees with the reviewers. Null where no run has both a rating and its score.",
    args: { metricName: t.arg.string(METRIC) },
    complexity: SCAN_COST,
    resolve: (review, { metricName }, ctx) => ctx.load(agreementOf, review, metricName),
  }),
  estimates: t.field({
    type: [EstimateRef],
    description: "What people would have scored each experiment.",
    args: { metricName: t.arg.string(METRIC) },
    complexity: SCAN_COST,
    resolve: async (review, { metricName }, ctx) => (await ctx.load(findingsOf, review, metricName)).estimates,
  }),
  findings: t.field({
    type: FindingsRef,
    description: "The estimates, and what they say of the metric's leader.",
    args: { metricName: t.arg.string({ description: "One of `metricNames`; the first by default." }) },
    complexity: SCAN_COST,
    resolve: (review, { metricName }, ctx) => ctx.load(findingsOf, review, metricName),
  }),
}));
