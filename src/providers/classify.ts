/** What an error reply means for the work that is left. */
import { isJsonObject, toStorable, type Json } from "../base/json.ts";
import { clipText } from "../formats/clip.ts";
import { firstText } from "../formats/first-text.ts";
import { valueAtPath } from "../formats/path.ts";
import { CallError, type FailureKind } from "./attempt.ts";
import { redact } from "./secrets.ts";

export interface ErrorReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Undefined where it is not JSON. */
  body: Json | undefined;
  /** The status was read from an error in the body of a 200. */
  isInSuccess?: true;
}

export interface SentRequest {
  secret: string | null;
  /** False for a user's own service, whose refusals are about the example and never about an account or a model. */
  isModelApi: boolean;
  /** The wire names of the parameters that were sent. */
  parameterNames: string[];
}

const TOO_LONG =
  /context_length_exceeded|exceed_context_size|string_above_max_length|context (length|window|size|limit)|prompt is too long|input token count/i;
const FILTERED = /content_filter|content_policy_violation|invalid_prompt|flagged_input/;
const NO_CREDIT = /insufficient_quota|enforced_spend_limit_reached|"billing_\w+"|"quotaId":"[^"]*PerDay/;
const ACCOUNT_FAULT = /FAILED_PRECONDITION|credit balance|usage limits/;
const SETUP_FAULT = /model_not_found|invalid_model|not a valid model|(unsupported|unknown)_(parameter|value)/;

function retryAfterMs({ headers, body }: ErrorReply): number | null {
  const after = String(headers["retry-after"]);
  const waits = [
    Number(headers["retry-after-ms"]),
    Number(after) * 1000,
    Math.max(0, Date.parse(after) - Date.now()),
    Number(/"retryDelay":"([\d.]+)s"/.exec(JSON.stringify(body ?? null))?.[1]) * 1000,
  ];
  return waits.find((wait) => Number.isFinite(wait) && wait >= 0) ?? null;
}

function diagnoseRefusal(details: string, message: string, sent: SentRequest): [FailureKind, string] {
  if (!sent.isModelApi) return ["fail", "The service refused the request"];
  if (ACCOUNT_FAULT.test(details)) return ["halt", "The account cannot make calls; check its billing and limits"];
  const words = new Set(message.match(/\w+/g));
  if (SETUP_FAULT.test(details) || sent.parameterNames.some((name) => words.has(name))) {
    return ["halt", "The provider refused the model or a parameter; add a candidate that it accepts"];
  }
  return ["fail", "The provider refused the request"];
}

function diagnose(status: number, details: string, message: string, sent: SentRequest): [FailureKind, string] {
  if (status >= 300 && status < 400) return ["halt", "Assay follows no redirects; give the final URL as baseUrl"];
  if (status === 402 || (sent.isModelApi && NO_CREDIT.test(details))) {
    return ["halt", "The account is out of credit or quota; raise it, or wait for it to renew"];
  }
  if (status === 429) {
    const isHopeless = message.startsWith("Request too large");
    return isHopeless ? ["fail", "This one request exceeds the whole rate limit"] : ["throttled", "Rate limited"];
  }
  if (status === 413 || TOO_LONG.test(details)) return ["fail", "The request is too long for the model"];
  if (status < 500 && FILTERED.test(details)) return ["fail", "The provider's content filter blocked the prompt"];
  if (status === 401 || status === 403 || details.includes("API_KEY_INVALID")) {
    const fix = sent.secret === null ? "no key was sent, so give a secretRef" : "check the key that secretRef names";
    return ["halt", `Access was refused; ${fix}`];
  }
  if (status === 404 || status === 405) {
    return ["halt", sent.isModelApi ? "Not found; check the model's id and baseUrl" : "Not found; check baseUrl"];
  }
  if (status === 503 || status === 529) return ["overloaded", "The service is overloaded or unavailable"];
  if (status >= 500 || status === 408 || status === 409) return ["retry", "The service failed"];
  return diagnoseRefusal(details, message, sent);
}

function obeyRetryHeader(kind: FailureKind, header: unknown): FailureKind {
  if (header === "true" && kind === "fail") return "retry";
  return header === "false" && (kind === "retry" || kind === "overloaded") ? "fail" : kind;
}

export function classify(reply: ErrorReply, sent: SentRequest): CallError {
  const { status, body, headers } = reply;
  const details = JSON.stringify(body ?? null);
  const message = firstText(body ?? null, ["error.message", "0.error.message", "error", "message", "detail"]);
  const [kind, cause] = diagnose(status, details, message, sent);
  // What is said about a key tends to quote it, in more ways than can be recognised.
  const isAboutKey = status === 401 || status === 403 || /api[ _-]?key|bearer/i.test(details);
  const quote = isAboutKey ? "" : clipText(redact(message.slice(0, 2000), sent.secret), 400);
  const evidence = reply.isInSuccess ? "an error inside an HTTP 200" : `HTTP ${status}`;
  const reason = toStorable(`${cause} (${evidence})${quote ? `: ${quote}` : "."}`);
  return new CallError(obeyRetryHeader(kind, headers["x-should-retry"]), reason, {
    retryAfterMs: retryAfterMs(reply),
    status,
  });
}

/** Gateways report a failure that comes after the headers as a 200 with an `error`, whose code may be a status. */
export function errorInSuccess(reply: ErrorReply): ErrorReply | null {
  if (!isJsonObject(reply.body)) return null;
  const error = reply.body["error"] || valueAtPath(reply.body["choices"] ?? null, "0.error");
  if (!error) return null;
  const code = Number(isJsonObject(error) ? error["code"] : Number.NaN);
  return { ...reply, status: code >= 400 && code < 600 ? code : 502, body: { error }, isInSuccess: true };
}
