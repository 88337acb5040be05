import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { AssayError, type ErrorCode } from "../base/errors.ts";
import { log } from "../base/log.ts";

const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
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
    description: "A refusal: 400, 401, 403, 404, 409 or 413.",
    content: { "application/json": { schema: errorSchema } },
  },
};

/** What a caller may see of an error. A fault of ours is logged, and nothing of it is shown. */
export function errorReply(error: unknown): { status: ContentfulStatusCode; body: z.infer<typeof errorSchema> } {
  if (error instanceof AssayError) {
    const { code, message, field } = error;
    return { status: STATUSES[code], body: { error: { code, message, details: field ? { field } : {} } } };
  }
  log.error({ err: error }, "A request failed");
  const message = "The server failed to answer. Its log says where.";
  return { status: 500, body: { error: { code: "INTERNAL_SERVER_ERROR", message, details: {} } } };
}

export function errorResponse(error: unknown): Response {
  const { status, body } = errorReply(error);
  return Response.json(body, { status, headers: status === 401 ? { "www-authenticate": "Bearer" } : {} });
}
