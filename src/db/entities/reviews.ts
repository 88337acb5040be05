import { defineEntity, p } from "@mikro-orm/postgresql";
import { RATING_SCALES } from "../../base/vocabulary.ts";
import { projectId } from "./access.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, double, id, timestamp } from "./columns.ts";
import { experimentId } from "./experiments.ts";
import { datasetVersionId, studyId } from "./studies.ts";

export const Review = defineEntity({
  name: "Review",
  triggers: announceEdits(),
  properties: {
    id: id(),
    projectId,
    datasetVersionId: () => datasetVersionId().deleteRule("cascade"),
    /** Set where all its experiments are of one study. */
    studyId: () => studyId().strictNullable().deleteRule("cascade"),
    name: p.text(),
    instructions: p.text().strictNullable(),
    scale: p.enum(RATING_SCALES),
    isModelRated: p.boolean(),
    exampleCount: p.integer(),
    /** Decides the order of its examples, and of each example's outputs. */
    seed: p.integer(),
    ...creationColumns(),
  },
});

const memberColumns = () => ({
  reviewId: () => p.manyToOne(Review).mapToPk().fieldName("review_id").deleteRule("cascade").primary(),
  experimentId: () => experimentId().primary().index(),
});

export const ReviewExperiment = defineEntity({ name: "ReviewExperiment", properties: memberColumns() });

/** One reviewer's score for an experiment's first run of one example. */
export const Rating = defineEntity({
  name: "Rating",
  properties: {
    ...memberColumns(),
    position: p.integer().primary(),
    /** A reviewer is a key and a name, so that people can share a key, or have none. 0 stands for no stored key. */
    keyId: p.integer().primary(),
    reviewer: p.text().primary(),
    score: double(),
    comment: p.text().strictNullable(),
    /** Whether it was given to another experiment's equal output. */
    isCopy: p.boolean(),
    ratedAt: timestamp(),
  },
});
