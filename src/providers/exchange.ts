import { AssayError } from "../base/errors.ts";
import { toStorable, tryParseJson, type Json } from "../base/json.ts";
import { CallError, type Stopwatch } from "./attempt.ts";
import { classify, errorInSuccess, type ErrorReply } from "./classify.ts";
import { urlOf, type Endpoint } from "./endpoint.ts";
import { resolveSecret } from "./secrets.ts";

export interface Exchange {
  endpoint: Endpoint;
  /** Under the endpoint's URL. */
  path?: string;
  /** JSON text. Null makes it a GET. */
  body: string | null;
  /** The wire names of the parameters in the body, so that a refusal which names one is recognised. */
  parameterNames?: string[];
  timed: Stopwatch;
  signal: AbortSignal | undefined;
}

/** Shorter keys, such as "ollama", are placeholders that may be honest words of a reply. */
const SHORTEST_REAL_KEY = 16;

let transport: Promise<typeof import("./transport.ts")> | undefined;

function headersFor({ provider }: Endpoint, secret: string | null): Record<string, string> {
  const headers: Record<string, string> = { "content-type": "application/json", "user-agent": "assay" };
  if (provider === "ANTHROPIC") headers["anthropic-version"] = "2023-06-01";
  if (secret === null) return headers;
  if (provider === "ANTHROPIC") return { ...headers, "x-api-key": secret };
  if (provider === "GOOGLE") return { ...headers, "x-goog-api-key": secret };
  return { ...headers, authorization: `Bearer ${secret}` };
}

export function storableReply(body: Json): Json {
  try {
    return toStorable(body);
  } catch (error) {
    throw error instanceof AssayError ? new CallError("fail", `The reply cannot be stored. ${error.message}`) : error;
  }
}

/** Sends JSON with the endpoint's key, and gives the JSON of a successful reply. Anything else is a `CallError`. */
export async function exchangeJson(exchange: Exchange): Promise<Json> {
  const { endpoint, path = "", parameterNames = [], timed, signal } = exchange;
  const secret = await resolveSecret(endpoint);
  const { transmit } = await (transport ??= import("./transport.ts"));
  const outgoing = { url: urlOf(endpoint, path), headers: headersFor(endpoint, secret), body: exchange.body };
  const { status, headers, text } = await timed(() => transmit({ ...outgoing, timeoutMs: endpoint.timeoutMs, signal }));

  const isSecret = secret !== null && secret.length >= SHORTEST_REAL_KEY;
  const parsed = tryParseJson(isSecret ? text.replaceAll(secret, "[hidden]") : text);
  const reply: ErrorReply = { status, headers, body: parsed === undefined ? undefined : storableReply(parsed) };
  const refusal = status >= 300 ? reply : errorInSuccess(reply);
  if (refusal) throw classify(refusal, { secret, parameterNames, isModelApi: endpoint.provider !== "HTTP" });
  if (reply.body !== undefined) return reply.body;
  throw new CallError("retry", `The reply is not JSON (HTTP ${status}). Check that baseUrl points at the API itself.`);
}
