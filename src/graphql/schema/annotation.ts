import { ANNOTATOR_KINDS } from "../../base/vocabulary.ts";
import {
  readAnnotationParts,
  readAnnotations,
  type Annotation,
  type AnnotationPart,
  type BriefAnnotation,
} from "../../core/experiments/read-annotations.ts";
import { readRuns } from "../../core/experiments/read-runs.ts";
import { mayBeLong } from "../../core/brief-rows.ts";
import { firstText } from "../../formats/first-text.ts";
import { builder } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";
import { connectionOf } from "./connection.ts";
import { defineKeyedNode } from "./node.ts";
import { ExperimentRunRef } from "./refs.ts";
import { EvaluatorTypeEnum } from "./shared-types.ts";

export const AnnotatorKindEnum = builder.enumType("ExperimentRunAnnotatorKind", {
  description: "Who gave an annotation: a model, a program or a person.",
  values: ANNOTATOR_KINDS,
});

export const AnnotationRef = builder.objectRef<Annotation | BriefAnnotation>("ExperimentRunAnnotation");
export const AnnotationConnection = connectionOf(AnnotationRef);

const readPart = (ctx: GraphQLContext, row: BriefAnnotation, part: AnnotationPart) =>
  ctx.follow(readAnnotationParts, row, part);

/** The resolver of one part. An annotation that a mutation has just stored is whole. */
export function annotationPart<Part extends AnnotationPart>(part: Part) {
  type Value = Annotation[Part];
  const field = `${part}IfShort` as const;
  return (row: Annotation | BriefAnnotation, _: unknown, ctx: GraphQLContext) => {
    if ("metadata" in row) return row[part];
    const listed: Partial<Record<`${AnnotationPart}IfShort`, unknown>> = row;
    const short = listed[field];
    if (short !== undefined && !mayBeLong(row, short)) return short as Value;
    return readPart(ctx, row, part).then((read) => read[part] as Value);
  };
}

const metadataOf = annotationPart("metadata");

defineKeyedNode(AnnotationRef, {
  description: "One score or label on a run.",
  keyOf: (annotation) => [annotation.metricId, annotation.position, annotation.repetition],
  load: (ctx, [metricId, position = 0, repetition = 0]) =>
    ctx.load(readAnnotations, { metricId, position, repetition }),
  fields: (t) => ({
    name: t.exposeString("name", { description: "The metric's name." }),
    run: t.field({
      type: ExperimentRunRef,
      description: "The run that it is on.",
      resolve: ({ experimentId, position, repetition }, _, ctx) =>
        ctx.follow(readRuns, { experimentId, position, repetition }),
    }),
    annotatorKind: t.expose("annotatorKind", { type: AnnotatorKindEnum, description: "Who gave it." }),
    score: t.exposeFloat("score", { nullable: true, description: "Null where scoring failed or gave only a label." }),
    label: t.string({
      nullable: true,
      description: "A verdict in words. Null where none was given.",
      resolve: annotationPart("label"),
    }),
    explanation: t.string({
      nullable: true,
      description: "Why. Null where none was given.",
      resolve: annotationPart("explanation"),
    }),
    extracted: t.string({
      nullable: true,
      description:
        "The part of the reply that was scored, up to 500 characters. Null where that was all of it, or none of it.",
      resolve: async (row, _, ctx) =>
        (row.evaluatorType && firstText(await metadataOf(row, _, ctx), ["extracted"])) || null,
    }),
    error: t.string({
      nullable: true,
      description: "Why scoring failed. Null where it did not.",
      resolve: annotationPart("error"),
    }),
    metadata: t.field({
      type: "JSON",
      description: 'What was sent with it, or {}. A reused score has {"reused": true}.',
      resolve: async (row, _, ctx) => (await metadataOf(row, _, ctx)) ?? {},
    }),
    startTime: t.field({
      type: "DateTime",
      resolve: annotationPart("startTime"),
      description: "When scoring began.",
    }),
    endTime: t.field({
      type: "DateTime",
      resolve: annotationPart("endTime"),
      description: "When scoring ended.",
    }),
    evaluatorType: t.expose("evaluatorType", {
      type: EvaluatorTypeEnum,
      nullable: true,
      description: "Which of the server's evaluators gave it. Null where it came from outside.",
    }),
    evaluatorVersion: t.exposeString("evaluatorVersion", {
      nullable: true,
      description:
        'Its scorer\'s version, or "1+2" where the experiment was scored partly by each. Null where it came from outside.',
    }),
  }),
});
