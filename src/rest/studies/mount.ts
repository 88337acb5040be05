import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context as RouteContext } from "hono";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject, type JsonObject } from "../../base/json.ts";
import { REFUSAL } from "../errors.ts";
import { jsonContent } from "../json-content.ts";
import { readJson, type RestEnv } from "../request.ts";
import { answer } from "./answers.ts";
import { pathFields, ROUTES, STUDIES_PATH, type Route, type RouteName } from "./routes.ts";

function describeRequest(route: Route): RouteConfig["request"] {
  const fields = Object.entries(route.input.shape);
  const isInPath = ([name]: [string, unknown]) => pathFields(route).includes(name);
  const params = z.object(Object.fromEntries(fields.filter(isInPath)));
  const others = fields.filter((field) => !isInPath(field));
  const schema = z.strictObject(Object.fromEntries(others));
  if (others.length === 0) return { params };
  if (route.method === "get") return { params, query: schema };
  return { params, body: { required: !schema.safeParse({}).success, content: jsonContent(schema) } };
}

async function readInput({ method }: Route, c: RouteContext<RestEnv>): Promise<JsonObject> {
  const query = Object.entries(c.req.query()).filter(([, value]) => value !== "");
  if (method === "get") return Object.fromEntries(query);
  // If it were ignored, ?max_cost_usd=5 would start a study with no budget.
  if (query.length > 0) throw new AssayError("BAD_INPUT", "This route takes no query. Send its fields as a JSON body.");
  const body = await readJson(c);
  if (isJsonObject(body)) return body;
  throw new AssayError("BAD_INPUT", "The body must be a JSON object.");
}

export function addStudyRoutes(api: OpenAPIHono<RestEnv>): void {
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const { method, summary, status = 200 } = route;
    const path = STUDIES_PATH + route.path;
    const success = { description: "Done.", content: jsonContent(route.reply) };
    api.openAPIRegistry.registerPath({
      method,
      path,
      summary,
      operationId: name,
      tags: ["experiments"],
      request: describeRequest(route),
      responses: { [status]: success, ...REFUSAL },
    });
    api.on(method, path.replaceAll(/\{(\w+)\}/g, ":$1"), async (c) => {
      const input = { ...(await readInput(route, c)), ...c.req.param() };
      return Response.json(await answer(c.var.ctx, name, input), { status });
    });
  }
}
