/** How `assay run` learns what a study asks of the user's own code, and answers. */
import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { answerCodeCalls, answerSchema, takeCodeCalls, takeSchema } from "../../core/execution/take-code-calls.ts";
import type { Context } from "../../core/context.ts";
import { REFUSAL } from "../errors.ts";
import { jsonContent } from "../json-content.ts";
import { readJson, type RestEnv } from "../request.ts";
import { STUDIES_PATH } from "./routes.ts";

const takenSchema = z.object({
  calls: z.array(z.object({ id: z.string(), address: z.string(), request: z.string().describe("JSON text.") })),
  withdrawn: z.array(z.string()).describe("Those of the held calls that are no longer wanted."),
});

export type TakenCalls = z.output<typeof takenSchema>;

interface CallsRoute<Body extends z.ZodType> {
  summary: string;
  body: Body;
  reply: z.ZodType;
  run: (ctx: Context, studyId: string, input: z.input<Body>, gone: AbortSignal) => Promise<object | void>;
}

function addRoute<Body extends z.ZodType>(api: OpenAPIHono<RestEnv>, action: string, route: CallsRoute<Body>): void {
  api.openAPIRegistry.registerPath({
    method: "post",
    path: `${STUDIES_PATH}/{experiment_id}/calls/${action}`,
    operationId: `${action}_calls`,
    tags: ["experiments"],
    summary: route.summary,
    request: {
      params: z.object({ experiment_id: z.string() }),
      body: { required: true, content: jsonContent(route.body) },
    },
    responses: { 200: { description: "It is done.", content: jsonContent(route.reply) }, ...REFUSAL },
  });
  api.post(`${STUDIES_PATH}/:experiment_id/calls/${action}`, async (c) => {
    const input = (await readJson(c)) as z.input<Body>;
    return Response.json(
      (await route.run(c.var.ctx, c.req.param("experiment_id") ?? "", input, c.req.raw.signal)) ?? {},
    );
  });
}

export function addOwnCodeRoutes(api: OpenAPIHono<RestEnv>): void {
  addRoute(api, "take", {
    summary: "Takes the calls that wait for your own code. Where there are none, it waits a second for some.",
    body: takeSchema,
    reply: takenSchema,
    run: takeCodeCalls,
  });
  addRoute(api, "answer", {
    summary: "Answers calls to your own code. A call keeps its first answer.",
    body: answerSchema,
    reply: z.object({}),
    run: answerCodeCalls,
  });
}
