import { isAsyncIterable, type FetchAPI, type GraphQLParams, type Plugin } from "graphql-yoga";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject } from "../../base/json.ts";
import { hasJsonType, JSON_TYPE_NEEDED, parseBodyJson, parseRequestJson } from "../../base/request-json.ts";

export interface HttpRequest {
  /** What `readParams` gave. */
  givenParams: Promise<GraphQLParams> | null;
}

async function paramsOfUrl({ searchParams }: URL): Promise<GraphQLParams> {
  const entries = ["query", "operationName", "variables", "extensions"].map((name) => {
    const text = searchParams.get(name) || undefined;
    const isJson = name === "variables" || name === "extensions";
    return [name, text && isJson ? parseRequestJson(text, `The parameter "${name}"`) : text];
  });
  return Object.fromEntries(entries);
}

async function paramsOfBody(bytes: Promise<Buffer>): Promise<GraphQLParams> {
  const body = await parseBodyJson(await bytes);
  if (isJsonObject(body)) return body;
  throw new AssayError("BAD_INPUT", 'Send one JSON object as the body: {"query": "...", "variables": {...}}.');
}

/** Null where the request is no GET, and has no JSON. */
export function readParams({ method, url, headers }: Request, readBody: () => Promise<Buffer>) {
  if (method === "GET") return paramsOfUrl(new URL(url));
  return hasJsonType(headers) ? paramsOfBody(readBody()) : null;
}

function refusal(fetchAPI: FetchAPI, status: number, message: string): Response {
  return fetchAPI.Response.json({ errors: [{ message, extensions: { code: "BAD_INPUT" } }] }, { status });
}

/** Replaces yoga's parsers, which lose key order and large integers, and take the forms that any web page can post. */
export const requestParams: Plugin<object, HttpRequest> = {
  onRequestParse({ request, serverContext: { givenParams }, setRequestParser, endResponse, fetchAPI }) {
    if (givenParams) return setRequestParser(() => givenParams);
    if (request.method !== "POST" && request.method !== "QUERY") return;
    endResponse(refusal(fetchAPI, 415, JSON_TYPE_NEEDED));
  },
  onResultProcess(step) {
    if (step.resultProcessor || !isAsyncIterable(step.result)) return;
    const message = "To subscribe, send the header accept: text/event-stream, or use a WebSocket.";
    step.setResultProcessor((_, fetchAPI) => refusal(fetchAPI, 406, message), "application/json");
  },
};
