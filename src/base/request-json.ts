import { closingQuote } from "./closing-quote.ts";
import { AssayError } from "./errors.ts";
import { nestedTooDeep, tryParseJson, type Json } from "./json.ts";
import { parseInSteps } from "./large-json.ts";
import { LIMITS, MIB } from "./limits.ts";

/**
 * A value at the limit still has to fit inside a message, its variables and an input. `toStorable` checks the exact
 * limit later.
 */
const DEEPEST_REQUEST = LIMITS.jsonDepth + 16;

const LARGE_BYTES = MIB;
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

export const JSON_TYPE_NEEDED = "Send the body as JSON, with the header content-type: application/json.";

/** Any web page can post the other types without asking, so a JSON body is taken under this one alone. */
export const hasJsonType = (headers: Headers) => /^application\/json\s*(;|$)/i.test(headers.get("content-type") ?? "");

function requireDepthWithin(depth: number): void {
  if (depth > DEEPEST_REQUEST) throw nestedTooDeep();
}

function requireValid(value: Json | undefined, what: string): Json {
  if (value !== undefined) return value;
  throw new AssayError("BAD_INPUT", `${what} is not valid JSON. Check its quotes, commas and brackets.`);
}

/** Looks at the text, because parsing megabytes of "[" would take gigabytes before anything could refuse them. */
function requireShallow(text: string): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === "}" || character === "]") depth--;
    else if (character === "{" || character === "[") requireDepthWithin(++depth);
    if (at === -1) return;
  }
}

/** `parseJson` for what a client sent. `what` names it in a refusal: "The body". */
export function parseRequestJson(text: string, what: string, tryParse = tryParseJson): Json {
  requireShallow(text);
  return requireValid(tryParse(text), what);
}

/** `parseRequestJson` for a body, which lets other requests through while a large one is parsed. */
export async function parseBodyJson(body: Buffer, tryParse = tryParseJson, what = "The body"): Promise<Json> {
  const bytes = BYTE_ORDER_MARK.equals(body.subarray(0, 3)) ? body.subarray(3) : body;
  if (bytes.length < LARGE_BYTES) return parseRequestJson(bytes.toString(), what, tryParse);
  return requireValid(await parseInSteps(bytes, { tryParse, onDepth: requireDepthWithin }), what);
}
