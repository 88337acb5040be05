import { AssayError } from "../base/errors.ts";
import { toStorable, toText, tryParseJson, type Json, type JsonObject } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import type { CodeOutcome } from "../base/own-code.ts";
import { clipText } from "../formats/clip.ts";
import { apiOf } from "./apis/all.ts";
import { CallError, type Stopwatch } from "./attempt.ts";
import { classify, errorInSuccess, type ErrorReply, type SentRequest } from "./classify.ts";
import { requestUrl, type Endpoint } from "./endpoint.ts";
import type { WireReply } from "./provider.ts";
import { resolveCredentials } from "./secrets.ts";
import { asObject } from "./wire.ts";

export interface Exchange {
  endpoint: Endpoint;
  /** Under the endpoint's URL. */
  path?: string;
  /** JSON text. Null makes it a GET. */
  body: string | null;
  /** The fields of the body that are a candidate's settings, so that a refusal which names one is recognised. */
  settings?: JsonObject;
  timed: Stopwatch;
  signal: AbortSignal | undefined;
}

/** Whatever came back. Its body is there to read the usage from; nothing in it can be stored until it is accepted. */
export interface Reply extends WireReply {
  status: number;
  /** The JSON of a successful reply. Anything else is a `CallError`. */
  accept(): Json;
}

/** Shorter keys, such as "ollama", are placeholders that may be honest words of a reply. */
const SHORTEST_REAL_KEY = 16;
const REASON_CHARACTERS = 4000;

let transport: Promise<typeof import("./transport.ts")> | undefined;

export function storableReply(body: Json): Json {
  try {
    return toStorable(body);
  } catch (error) {
    throw error instanceof AssayError ? new CallError("fail", `The reply cannot be stored. ${error.message}`) : error;
  }
}

function accept({ status, headers, body }: ErrorReply, sent: SentRequest): Json {
  const reply: ErrorReply = { status, headers, body: body === undefined ? undefined : storableReply(body) };
  const refusal = status >= 300 ? reply : errorInSuccess(reply);
  if (refusal) throw classify(refusal, sent);
  if (reply.body !== undefined) return reply.body;
  throw new CallError("retry", `The reply is not JSON (HTTP ${status}). Check that the URL points at the API itself.`);
}

/** The code's own time is its latency: the wait for a free process, and the way there and back, are not. */
async function replyOfCode(asked: () => Promise<CodeOutcome>, timed: Stopwatch): Promise<Reply> {
  const outcome = await timed(asked, ({ latencyMs }) => latencyMs);
  const fail = (reason: Json): never => {
    throw new CallError("fail", toStorable(clipText(toText(reason), REASON_CHARACTERS)));
  };
  if ("error" in outcome) return fail(outcome.error);
  const body = Buffer.byteLength(outcome.json) > LIMITS.valueBytes ? undefined : tryParseJson(outcome.json);
  if (body === undefined) return fail(`The reply is no JSON of up to ${formatBytes(LIMITS.valueBytes)}.`);
  const { error } = asObject(body);
  return { status: 200, headers: {}, body: asObject(body), accept: () => (error ? fail(error) : storableReply(body)) };
}

/** Sends JSON with the endpoint's key, in one request. Where no reply comes, it throws a `CallError`. */
export async function exchange({ endpoint, path = "", body, settings = {}, timed, signal }: Exchange): Promise<Reply> {
  const { provider, baseUrl, timeoutMs, relay } = endpoint;
  if (relay) return replyOfCode(() => relay(body ?? "null", signal), timed);
  const { key, headers: added, secrets } = await resolveCredentials(endpoint);
  const own = {
    "content-type": "application/json",
    "user-agent": "assay",
    ...apiOf(provider).headers(key, baseUrl),
    ...added,
  };
  const { checkProxied, transmit } = await (transport ??= import("./transport.ts"));
  const outgoing = { url: requestUrl(endpoint, path), headers: own, body, timeoutMs, signal };
  await checkProxied(outgoing.url);
  const { status, headers, text } = await timed(() => transmit(outgoing));

  const real = secrets.filter(({ length }) => length >= SHORTEST_REAL_KEY);
  const parsed = tryParseJson(real.reduce((hidden, secret) => hidden.replaceAll(secret, "[hidden]"), text));
  const sent = { secrets, settings, isModelApi: provider !== "HTTP" };
  return { status, headers, body: asObject(parsed), accept: () => accept({ status, headers, body: parsed }, sent) };
}
