import { z } from "zod";
import { AssayError } from "./errors.ts";
import { isJsonObject, toStorable, type Json, type JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { formatCount } from "./numbers.ts";

/** Any text that will be stored or looked up. */
export const textSchema = z.string().overwrite(toStorable);

export const nameSchema = textSchema
  .trim()
  .min(1, "Give a name that is not blank.")
  .max(LIMITS.nameCharacters, `A name has ${LIMITS.nameCharacters} characters at most.`);

// Zod's own JSON schemas copy the value, which would lose its key order and its large integers.
export const jsonSchema = z.custom<Json>((value) => value !== undefined, "Give a JSON value.").transform(toStorable);
export const jsonObjectSchema = z
  .custom<Json>(isJsonObject, "Give a JSON object.")
  .transform((value) => toStorable(value as JsonObject));

/** Absent and null both become `fallback`: GraphQL clients send either for "not set". */
export function optional<Schema extends z.ZodType, const Fallback>(schema: Schema, fallback: Fallback) {
  return schema.nullish().transform((value) => value ?? fallback);
}

/** Refuses with BAD_INPUT, naming the first field at fault. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join(".") || undefined;
  throw new AssayError("BAD_INPUT", `${field ? `${field}: ` : ""}${issue?.message}`, field);
}

export function requireWithin(count: number, limit: number, what: string, field?: string): void {
  if (count <= limit) return;
  const [given, most] = [count, limit].map((value) => formatCount(value));
  throw new AssayError("LIMIT_EXCEEDED", `The limit is ${most} ${what}; this asks for ${given}.`, field);
}
