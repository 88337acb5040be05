import { GraphQLError, type GraphQLErrorExtensions } from "graphql";
import { AssayError } from "../../base/errors.ts";
import { UNKNOWN_HASH } from "./persisted-queries.ts";
import { errorReply, refusalHeaders } from "../../rest/errors.ts";

/** One failed statement fails every field of its batch; it is logged once. */
const replies = new WeakMap<object, ReturnType<typeof errorReply>>();

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

function replyTo(cause: unknown) {
  if (!(cause instanceof Error)) return errorReply(cause);
  const reply = replies.get(cause) ?? errorReply(cause);
  replies.set(cause, reply);
  return reply;
}

/** What a client may see of an error, whichever transport it came by. */
export function presentError(error: unknown): GraphQLError {
  const cause = rootCause(error);
  const located = error instanceof GraphQLError ? error : undefined;
  const { nodes, source, positions, path } = located ?? {};
  const present = (message: string, extensions: GraphQLErrorExtensions) =>
    new GraphQLError(message, { nodes, source, positions, path, extensions });

  // graphql-js blames the request with no path or with a place in the document. Otherwise it could not send our value.
  if (located && cause instanceof GraphQLError && (!path || cause.nodes)) {
    const { code, http } = located.extensions;
    return present(located.message, { code: code === UNKNOWN_HASH ? code : "BAD_INPUT", http });
  }
  const { status, body } = replyTo(cause);
  const { code, message } = body.error;
  const details = cause instanceof AssayError && cause.field ? { field: cause.field, problem: cause.problem } : {};
  // With no path nothing was run, and the refusal is that of the whole request.
  return present(
    message,
    path ? { code, ...details } : { code, ...details, http: { status, headers: refusalHeaders(status) } },
  );
}
