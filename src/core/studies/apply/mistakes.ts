/** What is wrong with a spec, and where in it. The wording is for someone who is looking at the YAML. */
import type { z } from "zod";
import { AssayError, type ErrorCode } from "../../../base/errors.ts";
import { isJsonObject } from "../../../base/json.ts";
import { specSchema, type Spec } from "./spec.ts";

export type Path = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

/** A refusal whose `field` is the path of the value at fault, such as spec.models.0. */
export function mistake(path: Path, problem: string, code: ErrorCode = "BAD_INPUT"): AssayError {
  const field = ["spec", ...path].join(".");
  return new AssayError(code, `${field}: ${problem}`, field);
}

/** The spec's keys for those inputs of the write functions that have another name. */
const SPEC_KEYS: Record<string, string[]> = {
  providerModelId: ["model"],
  filterCondition: ["filter"],
  splits: ["split"],
  parameters: [],
};

/** These name no one value of a spec: the ids that link the writes, and a dataset's rows, however they were given. */
const WHOLE_ENTRY = /Ids?$|^(file|examples)$/;

function withinEntry(path: Path, { field, message, problem, code }: AssayError): AssayError {
  const [first, ...rest] = field?.split(".") ?? [];
  const keys = first && (SPEC_KEYS[first] ?? (!WHOLE_ENTRY.test(first) && [first]));
  return keys ? mistake([...path, ...keys, ...rest], problem, code) : mistake(path, message, code);
}

/** Gives a refusal from `work` the path of the entry that caused it, and of the field in that entry. */
export async function blame<Result>(path: Path, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof AssayError ? withinEntry(path, error) : error;
  }
}

const MOST_MISTAKES = 50;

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

/** The refusal has a line for each mistake in the spec's shape, as `describe` words it. */
export function parseSpec(content: unknown, describe: (path: Path, problem: string) => AssayError = mistake): Spec {
  if (!isJsonObject(content)) {
    throw describe([], "This is not a study, which is a mapping with the keys dataset, prompts, models and metrics.");
  }
  const result = specSchema.safeParse(content, { error: wordIssue, reportInput: true });
  if (result.success) return result.data;
  const mistakes = result.error.issues
    .flatMap((issue) => flatten(issue, []))
    .slice(0, MOST_MISTAKES)
    .map(({ path, message }) => describe(path, message))
    .toSorted((a, b) => a.message.localeCompare(b.message, "en", { numeric: true }));
  throw new AssayError("BAD_INPUT", mistakes.map(({ message }) => message).join("\n"), mistakes[0]?.field);
}
