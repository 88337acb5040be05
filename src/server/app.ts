/** Every HTTP route, in the order that a request meets them. */
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono, type HonoRequest, type MiddlewareHandler } from "hono";
import { AssayError } from "../base/errors.ts";
import { authenticate } from "../core/access/authenticate.ts";
import { forRead } from "../core/access/read-context.ts";
import type { Core } from "../core/context.ts";
import { findDatabaseFault } from "../core/health.ts";
import { untilQueryMayBegin } from "../graphql/transport/query-turn.ts";
import { readParams } from "../graphql/transport/request-params.ts";
import type { GraphQLServer } from "../graphql/transport/yoga.ts";
import { createApi } from "../rest/api.ts";
import { errorReply, errorResponse, refusalHeaders } from "../rest/errors.ts";
import { createPhoenixApi } from "../rest/phoenix/api.ts";
import { readBody, type RestEnv } from "../rest/request.ts";
import { metricsResponse } from "../runner/metrics.ts";
import { openBodyRoom } from "./body-room.ts";
import { guard } from "./guard.ts";
import { pageRoutes } from "./pages.ts";
import { watchResponse } from "./response-watch.ts";
import { credentialsOf, signInRoutes } from "./sign-in.ts";

type Env = RestEnv & { Bindings: HttpBindings; Variables: { ended: AbortSignal } };

/** The headers go on Node's own response, which yoga writes to directly. */
function browserRules(core: Core): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { incoming, outgoing } = c.env;
    outgoing.setHeader("x-content-type-options", "nosniff").setHeader("cache-control", "no-store");
    await guard(core, incoming);
    const { origin, "access-control-request-headers": requestedHeaders = "" } = incoming.headers;
    if (origin === undefined || !core.settings.allowedOrigins.includes(origin)) return next();
    outgoing.setHeader("access-control-allow-origin", origin).setHeader("vary", "origin");
    if (incoming.method !== "OPTIONS") return next();
    return c.body(null, 204, {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": requestedHeaders,
      "access-control-max-age": "600",
    });
  };
}

/** Whether the request gets a read's limits. GraphQL is left out, since it decides that for each operation. */
function isRead({ method, path }: HonoRequest): boolean {
  return path === "/mcp" || (["GET", "HEAD"].includes(method) && path !== "/graphql" && path !== "/metrics");
}

function signedIn(core: Core): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { incoming, outgoing } = c.env;
    const ended = watchResponse(core, outgoing);
    c.set("ended", ended);
    const ctx = { ...core, actor: await authenticate(core, credentialsOf(incoming.headers)) };
    c.set("ctx", isRead(c.req) ? forRead(ctx, ended) : ctx);
    c.set("bodyRoom", openBodyRoom(ctx, incoming, ended));
    await next();
  };
}

/** A GraphQL client reads `errors`, whatever refused it. */
function graphqlRefusal(error: unknown): Response {
  const { status, body } = errorReply(error);
  const errors = [{ message: body.error.message, extensions: { code: body.error.code } }];
  return Response.json({ errors }, { status, headers: refusalHeaders(status) });
}

export function createApp(core: Core, graphql: GraphQLServer): Hono<Env> {
  const app = new Hono<Env>();
  app.onError((error, c) => (c.req.path === "/graphql" ? graphqlRefusal(error) : errorResponse(error)));
  app.notFound(() => errorResponse(new AssayError("NOT_FOUND", "No route has that method and path.")));
  app.use(browserRules(core));

  app.get("/healthz", async (c) => {
    const fault = await findDatabaseFault(core);
    return c.json({ status: fault ?? "ok" }, fault === null ? 200 : 503);
  });
  app.route("/", signInRoutes(core));
  app.route("/", pageRoutes());

  // Whatever is added below needs a key, and finds the caller's context in `ctx`.
  app.use(signedIn(core));
  app.all("/graphql", async (c) => {
    const { incoming, outgoing } = c.env;
    // To a HEAD, hono would send an answer of its own after yoga's.
    if (incoming.method === "HEAD") return c.body(null, 405, { allow: "GET, POST" });
    const caller = { ctx: c.var.ctx, ended: c.var.ended, credentials: credentialsOf(incoming.headers) };
    const request = { ...caller, givenParams: readParams(c.req.raw, () => readBody(c)) };
    await untilQueryMayBegin(request);
    await graphql(incoming, outgoing, request);
    return RESPONSE_ALREADY_SENT;
  });
  app.get("/metrics", (c) => metricsResponse(c.var.ctx));
  app.route("/", createApi());
  app.route("/", createPhoenixApi());
  app.all("/mcp", async (c) => (await import("../mcp/http.ts")).answerMcpRequest(c.var.ctx, c));
  return app;
}
