import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { AssayError, type ErrorCode } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { machineFault } from "../db/faults.ts";
import { jsonContent } from "./json-content.ts";

const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  TOO_MANY_REQUESTS: 429,
  UNAVAILABLE: 503,
};

export const errorSchema = z
  .object({
    error: z.object({
      code: z.enum([...Object.keys(STATUSES), "INTERNAL_SERVER_ERROR"]),
      message: z.string().describe("The cause and the fix."),
      details: z.object({ field: z.string().optional().describe("The input at fault, where there is exactly one.") }),
    }),
  })
  .meta({ id: "Error" });

/** The `responses` entry that every route shares. */
export const REFUSAL = {
  default: {
    description: "A refusal: 400, 401, 403, 404, 409, 413, 429 or 503.",
    content: jsonContent(errorSchema),
  },
};

/** What a caller may see of an error. A fault of ours is logged, and nothing of it is shown. */
export function errorReply(error: unknown): { status: ContentfulStatusCode; body: z.infer<typeof errorSchema> } {
  const refusal = error instanceof AssayError ? error : machineFault(error);
  if (refusal !== error) log.error({ err: error }, "A request failed");
  if (refusal) {
    const { code, message, field } = refusal;
    return { status: STATUSES[code], body: { error: { code, message, details: field ? { field } : {} } } };
  }
  const message = "The server failed to answer. Its log says where.";
  return { status: 500, body: { error: { code: "INTERNAL_SERVER_ERROR", message, details: {} } } };
}

/** What HTTP asks for beside a refusal's status. */
export function refusalHeaders(status: number): Record<string, string> {
  if (status === 401) return { "www-authenticate": "Bearer" };
  return status === 429 ? { "retry-after": "1" } : {};
}

export function errorResponse(error: unknown): Response {
  const { status, body } = errorReply(error);
  return Response.json(body, { status, headers: refusalHeaders(status) });
}
