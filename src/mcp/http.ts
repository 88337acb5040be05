import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Context } from "../core/context.ts";
import { readJson } from "../rest/request.ts";
import { answer } from "../rest/studies/answers.ts";
import { createToolServer } from "./tools.ts";

/** Streamable HTTP with no sessions, for old and new clients. The caller has checked Origin and signed `ctx` in. */
export async function serveMcp(ctx: Context, request: Request): Promise<Response> {
  const parsedBody = request.method === "POST" ? await readJson(request) : undefined;
  // The tools never change, so there is nothing to listen for, and no stream outlives its key.
  const handler = createMcpHandler(() => createToolServer((name, input) => answer(ctx, name, input)), {
    maxSubscriptions: 0,
  });
  return handler.fetch(request, { parsedBody });
}
