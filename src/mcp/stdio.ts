import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { finished } from "node:stream/promises";
import { parseJson } from "../base/json.ts";
import { validate } from "../base/validate.ts";
import { pathFields, ROUTES, STUDIES_PATH, type Route } from "../rest/studies/routes.ts";
import { createToolServer } from "./tools.ts";

/** Fetches a path of the server, and throws an `AssayError` unless the reply is a success. */
type Get = (path: string, signal: AbortSignal) => Promise<Pick<Response, "text">>;

function pathFor(route: Route, input: unknown): string {
  const given = Object.entries(validate(route.input, input)).map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(given);
  let path = STUDIES_PATH + route.path;
  for (const name of pathFields(route)) {
    // No id has a dot, and a URL would read "." or ".." as a step to another route.
    path = path.replace(`{${name}}`, encodeURIComponent(query.get(name)?.replaceAll(".", "!") ?? ""));
    query.delete(name);
  }
  return `${path}?${query.toString()}`;
}

/** Serves the tools on stdin and stdout from a server's REST routes, until stdin ends. */
export async function forwardStdio(get: Get): Promise<void> {
  const session = serveStdio(() =>
    createToolServer(async (name, input, signal) => {
      const response = await get(pathFor(ROUTES[name], input), signal);
      return parseJson(await response.text());
    }),
  );
  await finished(process.stdin, { writable: false });
  await session.close();
}
