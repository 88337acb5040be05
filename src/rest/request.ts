import { AssayError } from "../base/errors.ts";
import type { Json, tryParseJson } from "../base/json.ts";
import { formatBytes, LIMITS, MIB } from "../base/limits.ts";
import { hasJsonType, JSON_TYPE_NEEDED, parseBodyJson } from "../base/request-json.ts";
import type { Context } from "../core/context.ts";

/** A request's share of the process's memory for bodies. To grow, it may have to wait. */
interface BodyRoom {
  resize(bytes: number): Promise<void>;
}

/** Whoever mounts a REST app has signed the caller in, and sets these. */
export interface RestEnv {
  Variables: { ctx: Context; bodyRoom: BodyRoom };
}

/** What reading a body needs of a route's context. */
export interface Incoming {
  req: { raw: Request };
  var: { bodyRoom: BodyRoom };
}

/** For a body that is known to be small, or whose room is already held. */
export function withoutRoom(raw: Request): Incoming {
  return { req: { raw }, var: { bodyRoom: { async resize() {} } } };
}

/** A longer body is not turned into text just to see whether it is blank. */
const BLANK_BYTES = 1024;

function requireSmallBody(bytes: number): void {
  if (bytes <= LIMITS.requestBytes) return;
  throw new AssayError("LIMIT_EXCEEDED", `A request body may hold ${formatBytes(LIMITS.requestBytes)} at most.`);
}

/** A client may hang up while it sends, as when it gives up a poll. A refusal keeps that out of the error log. */
function refuseCutOff(): never {
  throw new AssayError("BAD_INPUT", "The request ended before its body had come. Send it again.");
}

async function* chunksOf(request: Request) {
  try {
    // Cancelling the stream would close the socket before a refusal is sent.
    yield* request.body?.values({ preventCancel: true }) ?? [];
  } catch {
    refuseCutOff();
  }
}

/** Refuses a body that is over the limit without reading the rest of it. */
export async function readBody({ req: { raw: request }, var: { bodyRoom } }: Incoming): Promise<Buffer> {
  const declared = Number(request.headers.get("content-length") ?? NaN);
  requireSmallBody(declared || 0);
  await bodyRoom.resize(declared || 0);
  // Several times quicker than a web stream, and Node's parser holds the body to its declared length.
  if (declared <= MIB) return Buffer.from(await request.arrayBuffer().catch(refuseCutOff));
  // It grows in place as the chunks come, since joining megabytes at the end would hold up the process.
  const body = new ArrayBuffer(0, { maxByteLength: LIMITS.requestBytes });
  for await (const chunk of chunksOf(request)) {
    const bytes = body.byteLength;
    requireSmallBody(bytes + chunk.length);
    if (bytes + chunk.length > LIMITS.smallBodyBytes) await bodyRoom.resize(declared || LIMITS.requestBytes);
    body.resize(bytes + chunk.length);
    new Uint8Array(body).set(chunk, bytes);
  }
  await bodyRoom.resize(body.byteLength);
  return Buffer.from(body, 0, body.byteLength);
}

/** Keeps key order and large integers. An empty body counts as `{}`. */
export async function readJson(incoming: Incoming, tryParse?: typeof tryParseJson, read = readBody): Promise<Json> {
  const body = await read(incoming);
  if (body.length < BLANK_BYTES && body.toString().trim() === "") return {};
  if (!hasJsonType(incoming.req.raw.headers)) throw new AssayError("BAD_INPUT", JSON_TYPE_NEEDED);
  return parseBodyJson(body, tryParse);
}
