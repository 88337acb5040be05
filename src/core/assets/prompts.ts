import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { toStorable, type Json } from "../../base/json.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { nameSchema, longTextSchema, validate } from "../../base/validate.ts";
import { MESSAGE_ROLES } from "../../base/vocabulary.ts";
import { jsonVariables, soleVariable } from "../../formats/template.ts";
import { readResponseSchema, readTools } from "../../formats/tools.ts";
import type { Context } from "../context.ts";
import { tableReader } from "../reading.ts";
import { latestVersionReader } from "./read-versions.ts";
import { createVersion } from "./versions.ts";

export const readPromptVersions = tableReader("promptVersion");
export const readLatestPromptVersions = latestVersionReader("Prompt");

const messageSchema = z
  .object({
    role: z.enum(
      MESSAGE_ROLES,
      "Give SYSTEM, DEVELOPER, USER, ASSISTANT or HISTORY. A TOOL turn comes from a history.",
    ),
    content: longTextSchema,
  })
  .refine(({ content }) => content.trim() !== "", { path: ["content"], error: "Give a message that is not blank." })
  .refine(({ role, content }) => role !== "HISTORY" || /^(\{\{[^{}\r\n]+\}\}|[^{}\r\n]+)$/.test(content.trim()), {
    path: ["content"],
    error: "A HISTORY message holds only the name of an input field, such as conversation.",
  });

const promptSchema = z.object({
  projectId: z.string().nullish(),
  name: nameSchema,
  messages: z.array(messageSchema).min(1, "Give at least one message."),
  tools: z.custom<Json>().optional(),
  responseSchema: z.custom<Json>().optional(),
});

/** Only a study file's own code goes without messages. */
const maybeEmptySchema = promptSchema.extend({ messages: z.array(messageSchema) });

/** What has variables is checked by the run plan, against each example. */
function checkTemplate(field: string, given: Json, read: (value: Json) => unknown): Json {
  if (given === null) return null;
  const value = toStorable(given);
  try {
    if (Buffer.byteLength(JSON.stringify(value)) > LIMITS.fieldBytes) {
      throw new AssayError("LIMIT_EXCEEDED", `The limit is ${formatBytes(LIMITS.fieldBytes)}. Shorten it.`);
    }
    if (typeof value === "string" && soleVariable(value) === undefined) {
      throw new AssayError("BAD_INPUT", `Give the value itself, or one variable, such as {{${field}}}.`);
    }
    if (jsonVariables(value).length === 0) read(value);
  } catch (error) {
    throw error instanceof AssayError ? new AssayError(error.code, `${field}: ${error.message}`, field) : error;
  }
  // A string is stored as if it were JSON text already, so a lone variable has to be quoted here.
  return typeof value === "string" ? JSON.stringify(value) : value;
}

type PromptInput = Omit<z.input<typeof promptSchema>, "messages"> & { messages: { role: string; content: string }[] };

export async function createPromptVersion(ctx: Context, input: PromptInput, { mayBeEmpty = false } = {}) {
  const schema = mayBeEmpty ? maybeEmptySchema : promptSchema;
  const { messages, tools = null, responseSchema = null, ...name } = validate(schema, input);
  return createVersion(ctx, "Prompt", name, {
    messages,
    tools: checkTemplate("tools", tools, readTools),
    responseSchema: checkTemplate("responseSchema", responseSchema, readResponseSchema),
  });
}
