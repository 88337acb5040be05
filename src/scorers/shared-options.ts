/** The options that several scorers take. */
import { z } from "zod";
import { textSchema } from "../base/validate.ts";

export const pathSchema = textSchema.min(1, "Give a dotted path, such as answer or items.0.name.").max(1000).optional();

export const readingOptions = {
  output: pathSchema.describe("Score the value at this path of the reply, read as JSON, instead of the whole reply."),
  extract: textSchema
    .min(1)
    .max(4000)
    .optional()
    .describe("A pattern in RE2 syntax. Score the first group of its last match instead of the whole reply."),
};
export const referenceOption = {
  reference: pathSchema.describe("The field of the example's output to compare with, where it has several."),
};
export const flag = (fallback: boolean, description: string) => z.boolean().default(fallback).describe(description);
