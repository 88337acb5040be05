/** What an error reply means for the work that is left. */
import { isJsonObject, toStorable, type Json, type JsonObject } from "../base/json.ts";
import { clipText } from "../formats/clip.ts";
import { firstText } from "../formats/first-text.ts";
import { valueAtPath } from "../formats/path.ts";
import { MODEL_REFUSALS } from "./apis/all.ts";
import { CallError, type FailureKind } from "./attempt.ts";
import type { Diagnosis } from "./provider.ts";
import { redact } from "./secrets.ts";
import { NO_CREDIT, settingNames, SETUP_FAULT } from "./wire.ts";

export interface ErrorReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Undefined where it is not JSON. */
  body: Json | undefined;
  /** The status was read from an error in the body of a 200. */
  isInSuccess?: true;
}

export interface SentRequest {
  secrets: string[];
  /** False for a user's own service, whose refusals are about the example and never about an account or a model. */
  isModelApi: boolean;
  /** The fields of the body that are the candidate's settings. */
  settings: JsonObject;
}

/** Every server has its own words for it. */
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|string_above_max_length|context (length|window|size|limit)|prompt is too long|input token count/i;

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

function diagnoseRefusal(message: string, { isModelApi, settings }: SentRequest): Diagnosis {
  if (!isModelApi) return ["fail", "The service refused the request"];
  const words = new Set(message.match(/\w+/g));
  const spellings = settingNames(settings).flatMap((name) => [name, name.replaceAll(/[A-Z]/g, "_$&").toLowerCase()]);
  return spellings.some((name) => words.has(name)) ? SETUP_FAULT : ["fail", "The provider refused the request"];
}

function diagnose(status: number, details: string, message: string, sent: SentRequest): Diagnosis {
  if (status >= 300 && status < 400) return ["halt", "Assay follows no redirects; give the final URL as baseUrl"];
  const refusals = sent.isModelApi ? MODEL_REFUSALS : [];
  const known = refusals.find(({ statuses = [status], pattern }) => statuses.includes(status) && pattern.test(details));
  if (known) return known.diagnosis;
  if (status === 402) return NO_CREDIT;
  if (status === 429) return ["throttled", "Rate limited"];
  if (status === 413 || TOO_LONG.test(details)) return ["fail", "The request is too long for the model"];
  if (status === 401 || status === 403) {
    const fix =
      sent.secrets.length === 0
        ? "no key was sent, so give a secret reference"
        : "check the key that the secret reference names";
    return ["halt", `Access was refused; ${fix}`];
  }
  if (status === 404 || status === 405) {
    return ["halt", sent.isModelApi ? "Not found; check the model's id and the URL" : "Not found; check the URL"];
  }
  if (status === 503 || status === 529) return ["overloaded", "The service is overloaded or unavailable"];
  if (status >= 500 || status === 408 || status === 409) return ["retry", "The service failed"];
  return diagnoseRefusal(message, sent);
}

/** OpenRouter says only that the upstream failed, and passes its reply on as `raw`. */
function errorMessageIn(body: Json): string {
  const own = firstText(body, ["error.message", "0.error.message", "error", "message", "detail"]);
  const upstream = firstText(body, ["error.metadata.raw.error.message", "error.metadata.raw"]);
  return [own, upstream].filter(Boolean).join(": ");
}

function obeyRetryHeader(kind: FailureKind, header: unknown): FailureKind {
  if (header === "true" && kind === "fail") return "retry";
  return header === "false" && (kind === "retry" || kind === "overloaded") ? "fail" : kind;
}

export function classify(reply: ErrorReply, sent: SentRequest): CallError {
  const { status, body, headers } = reply;
  const details = JSON.stringify(body ?? null);
  const message = errorMessageIn(body ?? null);
  const [kind, cause] = diagnose(status, details, message, sent);
  // What is said about a key tends to quote it, in more ways than can be recognised.
  const isAboutKey = status === 401 || status === 403 || /api[ _-]?key|bearer/i.test(details);
  const quote = isAboutKey ? "" : clipText(sent.secrets.reduce(redact, message.slice(0, 2000)), 400);
  const evidence = reply.isInSuccess ? "an error inside an HTTP 200" : `HTTP ${status}`;
  const reason = toStorable(`${cause} (${evidence})${quote ? `: ${quote}` : "."}`);
  return new CallError(obeyRetryHeader(kind, headers["x-should-retry"]), reason, {
    retryAfterMs: retryAfterMs(reply),
    status,
    // A gateway that has sent its 200, or has given up waiting, may have left the model at work.
    wasFree: reply.isInSuccess ? status < 500 : status !== 504,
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
