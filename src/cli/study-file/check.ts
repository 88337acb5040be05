/** Checks a study file's shape, and words what is wrong for someone who is looking at the YAML. */
import type { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject } from "../../base/json.ts";
import { studyFileSchema, type StudyDefinition } from "./schema.ts";
import type { Path, Source } from "./source.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: "text (in quotes, if it looks like a number)",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a mapping of keys to values",
  record: "a mapping of names to values",
};

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return `Give ${KINDS[issue.expected] ?? issue.expected}.`;
  if (issue.code === "too_small") return `Give ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
  if (issue.code === "too_big") return `Give ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.`;
  return undefined;
}

function isWrongKind(issues: Issue[]): boolean {
  return issues.some((issue) => issue.code === "invalid_type" && issue.path.length === 0);
}

function flatten(issue: Issue, parent: Path): { path: Path; message: string }[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys")
    return [{ path: [...path, ...issue.keys.slice(0, 1)], message: issue.message }];
  if (issue.code === "invalid_union") {
    // Of a short and a long form, the writer meant the one whose kind of value they used.
    const meant = issue.errors.find((issues) => !isWrongKind(issues));
    if (meant) return meant.flatMap((inner) => flatten(inner, path));
    const kinds = issue.errors.map(([first]) => first?.message.slice("Give ".length, -1));
    return [{ path, message: `${issue.input === undefined ? "Missing. " : ""}Give ${kinds.join(", or ")}.` }];
  }
  return [{ path, message: `${issue.input === undefined ? "Missing. " : ""}${issue.message}` }];
}

export function checkShape(source: Source): StudyDefinition {
  if (!isJsonObject(source.content)) {
    throw source.mistake(
      [],
      "This is not a study file, which is YAML with the keys dataset, prompts, models and metrics.",
    );
  }
  const result = studyFileSchema.safeParse(source.content, { error: wordIssue, reportInput: true });
  if (result.success) return result.data;
  const mistakes = result.error.issues.flatMap((issue) => flatten(issue, []));
  const lines = mistakes.map(({ path, message }) => source.mistake(path, message).message);
  throw new AssayError("BAD_INPUT", lines.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).join("\n"));
}
