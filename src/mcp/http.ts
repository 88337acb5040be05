import { createMcpHandler, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Context } from "../core/context.ts";
import { errorReply } from "../rest/errors.ts";
import { readJson, type Incoming } from "../rest/request.ts";
import { answer } from "../rest/studies/answers.ts";
import { createToolServer } from "./tools.ts";

/** A body that could not be read has no request id to answer to. */
function unreadable(error: unknown): Response {
  const { status, body } = errorReply(error);
  const code = status === 400 ? ProtocolErrorCode.ParseError : ProtocolErrorCode.InvalidRequest;
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message: body.error.message } }, { status });
}

/** Streamable HTTP with no sessions, for old and new clients. The caller has checked Origin and signed `ctx` in. */
export async function answerMcpRequest(ctx: Context, incoming: Incoming): Promise<Response> {
  const request = incoming.req.raw;
  const parsedBody = request.method === "POST" ? await readJson(incoming).catch(unreadable) : undefined;
  if (parsedBody instanceof Response) return parsedBody;
  // The tools never change, so there is nothing to listen for, and no stream outlives its key.
  const handler = createMcpHandler(() => createToolServer((name, input) => answer(ctx, name, input)), {
    maxSubscriptions: 0,
  });
  return handler.fetch(request, { parsedBody });
}
