/** The runs and annotations that an outside pipeline may send. */
import { z } from "zod";
import { LARGEST_NUMBER } from "../../base/numbers.ts";
import { jsonSchema, longObjectSchema, longTextSchema, nameSchema, optional, textSchema } from "../../base/validate.ts";
import { ANNOTATOR_KINDS, METRIC_DIRECTIONS, RESERVED_METRIC_NAMES } from "../../base/vocabulary.ts";

const TRACE_ID_CHARACTERS = 200;

/** Clients that have no error often send an empty one. */
const errorSchema = optional(longTextSchema, "").transform((error) => error || null);

const timeSchema = z
  .date("Give a date and a time.")
  .min(new Date("1970-01-01"), "Give a time from 1970 on.")
  .max(new Date("9999-12-31T23:59:59.999Z"), "Give a time before the year 10000.");

const scoreSchema = z
  .number("A score is a finite number.")
  .refine(
    (score) => Math.abs(score) < LARGEST_NUMBER,
    `A score lies between -${LARGEST_NUMBER} and ${LARGEST_NUMBER}.`,
  );

export const annotationSchema = z
  .object({
    name: nameSchema.refine(
      (name) => !RESERVED_METRIC_NAMES.some((reserved) => reserved === name),
      `Assay measures ${RESERVED_METRIC_NAMES.join(", ")} itself. Use another name.`,
    ),
    annotatorKind: optional(z.enum(ANNOTATOR_KINDS), "CODE"),
    score: optional(scoreSchema, null),
    label: optional(textSchema, null),
    explanation: optional(longTextSchema, null),
    error: errorSchema,
    metadata: optional(longObjectSchema, null),
    direction: optional(z.enum(METRIC_DIRECTIONS), null),
    startTime: optional(timeSchema, null),
    endTime: optional(timeSchema, null),
  })
  .refine(
    ({ score, label, explanation, error }) => (score ?? label ?? explanation ?? error) !== null,
    "Give a score, a label, an explanation or an error.",
  )
  .refine(({ score, label, error }) => error === null || (score ?? label) === null, {
    path: ["error"],
    message: "An annotation that failed has no score or label. Send one or the other.",
  });

const tokensSchema = optional(z.int().min(0, "A token count is 0 or more."), null);
const costSchema = optional(z.number().min(0, "A cost is 0 or more.").max(LARGEST_NUMBER), null);

export const runSchema = z
  .object({
    exampleId: z.string(),
    repetitionNumber: optional(z.int(), 1),
    output: optional(jsonSchema, null),
    error: errorSchema,
    startTime: timeSchema,
    endTime: timeSchema,
    traceId: optional(textSchema.max(TRACE_ID_CHARACTERS), null),
    usage: z
      .object({
        promptTokens: tokensSchema,
        completionTokens: tokensSchema,
        promptCost: costSchema,
        completionCost: costSchema,
      })
      .nullish(),
    annotations: optional(z.array(annotationSchema), []),
  })
  .refine((run) => run.endTime >= run.startTime, { path: ["endTime"], message: "The run ends before it starts." });

export type RunInput = z.output<typeof runSchema>;
export type AnnotationInput = z.output<typeof annotationSchema>;
