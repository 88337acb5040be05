export type ErrorCode =
  | "BAD_INPUT"
  | "NOT_FOUND"
  | "CONFLICT"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "LIMIT_EXCEEDED"
  | "TOO_MANY_REQUESTS"
  | "UNAVAILABLE";

/**
 * A refusal that is safe to show. Its message names the cause and the fix.
 * Any other error is a fault of ours: interfaces log it and show nothing of it.
 */
export class AssayError extends Error {
  override readonly name = "AssayError";
  readonly code: ErrorCode;
  /** The input at fault, as a dotted path, where there is exactly one. */
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }

  /** The message without the field's path, which a form that shows it at the field has no use for. */
  get problem(): string {
    const label = `${this.field}: `;
    return this.message.startsWith(label) ? this.message.slice(label.length) : this.message;
  }
}

/** Refuses one input, in the form that `problem` undoes. */
export function badField(field: string, problem: string): AssayError {
  return new AssayError("BAD_INPUT", `${field}: ${problem}`, field);
}

/** The code that Node or a library puts on its errors, such as ENOSPC or an SQLSTATE. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
