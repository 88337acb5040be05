import { CombinedError } from "urql";

/** A form's own refusal of one field. `path` is that field's `data-path`. */
export class FieldError extends Error {
  readonly path: string;

  constructor(path: string, problem: string) {
    super(problem);
    this.path = path;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof CombinedError) return error.graphQLErrors[0]?.message ?? messageOf(error.networkError);
  return error instanceof Error ? error.message : "The connection to the server was lost.";
}

/** What the server sends beside a refusal's message. Empty for any other error. */
export function refusalOf(error: unknown): { code?: unknown; field?: unknown; problem?: unknown } {
  return (error instanceof CombinedError && error.graphQLErrors[0]?.extensions) || {};
}

/** The one field at fault, and what is wrong with it. */
export function faultOf(error: unknown): { path: string; problem: string } | undefined {
  if (error instanceof FieldError) return { path: error.path, problem: error.message };
  const { field, problem } = refusalOf(error);
  return typeof field === "string" && typeof problem === "string" ? { path: field, problem } : undefined;
}
