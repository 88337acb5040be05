/** One local server that answers as OpenAI, Anthropic, Google, an HTTP pipeline or an HTTP evaluator would. */
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { FORMATS, formatOf, type FakeAnswer, type FakeFormat } from "./fake-provider-formats.ts";

export interface FakeRequest {
  /** From 1, in order of arrival. */
  number: number;
  format: FakeFormat;
  url: string;
  model: string | undefined;
  /** In one shape for every format, with the roles system, user and assistant. */
  messages: { role: string; content: string }[];
  /** The last message's text. */
  prompt: string;
  key: string | undefined;
  headers: IncomingHttpHeaders;
  body: any;
  rawBody: string;
  /** `performance.now()` on arrival. */
  receivedAt: number;
  /** Whether the connection closed before the reply was sent. */
  aborted: boolean;
}

/** A string is the model's text. `body` replaces the whole reply: a string as it is, anything else as JSON. */
export type FakeReply =
  | string
  | (Partial<FakeAnswer> & {
      status?: number;
      headers?: Record<string, string>;
      body?: unknown;
      delayMs?: number;
      /** The model that the reply names, in place of the one that was asked. */
      model?: string;
      fault?: "hang" | "reset" | "html" | "huge";
    });
export type FakeScript = (request: FakeRequest) => FakeReply | Promise<FakeReply>;

export interface FakeOptions {
  /** Any other key gets a 401 that echoes it, connection tests included. */
  key?: string;
  /** False keeps `requests` empty, for benchmarks. */
  record?: boolean;
  /** False answers 404 to a request for the list of models, as some compatible servers do. Others ask for no key. */
  listsModels?: boolean | "to anyone";
  /** The body of Ollama's /api/ps, which is otherwise a 404. */
  loadedModels?: string;
  /** Answers a request for the list of models, which is otherwise empty. */
  list?: () => FakeReply;
  /** Is told of each model that Ollama's /api/generate is to load, which is otherwise a 404. */
  onLoad?: (model: string) => Promise<void>;
  port?: number;
}

export const rateLimited = (retryAfterSeconds?: number): FakeReply => ({
  status: 429,
  headers: retryAfterSeconds === undefined ? {} : { "retry-after": String(retryAfterSeconds) },
  body: { error: { message: "Rate limit reached.", type: "requests", code: "rate_limit_exceeded" } },
});
export const OUT_OF_QUOTA: FakeReply = {
  status: 429,
  body: { error: { message: "The quota is used up.", type: "insufficient_quota", code: "insufficient_quota" } },
};
export const CONTEXT_OVERFLOW: FakeReply = {
  status: 400,
  body: { error: { message: "The prompt does not fit.", param: "messages", code: "context_length_exceeded" } },
};
const badKey = (key = ""): FakeReply => ({
  status: 401,
  body: { error: { message: `Incorrect API key provided: ${key}`, code: "invalid_api_key" } },
});

const DEFAULT_USAGE = { prompt: 10, completion: 5 };
const MEGABYTE = Buffer.alloc(1_000_000, " ");

function keyOf(headers: IncomingHttpHeaders) {
  const inOwnHeader = headers["x-api-key"] ?? headers["x-goog-api-key"] ?? headers["api-key"];
  return (headers.authorization?.replace("Bearer ", "") ?? inOwnHeader) as string;
}

async function send(response: ServerResponse, given: FakeReply, request?: FakeRequest) {
  const reply = typeof given === "string" ? { text: given } : given;
  if (reply.delayMs) await sleep(reply.delayMs);
  if (reply.fault === "hang") return;
  if (reply.fault === "reset") return void response.socket?.resetAndDestroy();
  if (reply.fault === "huge") return void Readable.from(Array(100).fill(MEGABYTE)).pipe(response);
  const { status = 200, text = "", finish = "stop", usage = DEFAULT_USAGE } = reply;
  if (reply.fault === "html") return void response.writeHead(status).end("<html><h1>Please sign in</h1></html>");
  const body =
    reply.body ??
    (request && status === 200
      ? FORMATS[request.format].reply({ text, finish, usage }, reply.model ?? request.model)
      : { error: { message: `Scripted status ${status}.` } });
  response.writeHead(status, { "content-type": "application/json", ...reply.headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

/**
 * By default a model echoes the last message, using 10 + 5 tokens, and the evaluator scores 1.
 * Connection tests are answered apart: they reach neither the script nor `requests`.
 */
export async function startFakeProvider(script: FakeScript = ({ prompt }) => prompt, options: FakeOptions = {}) {
  function answer(incoming: IncomingMessage, response: ServerResponse, rawBody: string) {
    const { url = "", headers } = incoming;
    const [path] = url.split("?");
    const key = keyOf(headers);
    const format = formatOf(path);
    const isModelList = path === "/v1/models" && options.listsModels !== false;
    const isOpen = options.key === undefined || (isModelList && options.listsModels === "to anyone");
    if (!isOpen && key !== options.key) return send(response, badKey(key));
    if (path === "/api/ps" && options.loadedModels) return send(response, { body: options.loadedModels });
    if (path === "/api/generate" && options.onLoad)
      return options.onLoad(JSON.parse(rawBody).model).then(() => send(response, { body: { done_reason: "load" } }));
    if (!format && !isModelList) return send(response, { status: 404 });
    const body = format && JSON.parse(rawBody);
    const messages = format ? FORMATS[format].messages(body) : [];
    const prompt = messages.at(-1)?.content ?? "";
    const model = format === "google" ? /models\/(.*):/.exec(path)?.[1] : body?.model;
    const seen = { format, url, model, messages, prompt, key, headers, body, rawBody, receivedAt: performance.now() };
    const request = { ...seen, number: fake.callCount + 1, aborted: false };

    if (!format || body.test === true || prompt.startsWith("Connection test.")) {
      fake.connectionTests.push(request);
      return send(response, format ? "OK" : (options.list?.() ?? { body: { data: [], models: [] } }), request);
    }
    fake.callCount += 1;
    fake.maxInFlight = Math.max(fake.maxInFlight, ++fake.inFlight);
    if (options.record !== false) fake.requests.push(request);
    response.on("close", () => {
      fake.inFlight -= 1;
      request.aborted = !response.writableFinished;
    });
    return Promise.resolve(fake.script(request)).then((reply) => send(response, reply, request));
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (incoming, response) => {
    const chunks: Buffer[] = [];
    incoming.on("data", (chunk) => chunks.push(chunk));
    incoming.on("end", () => void answer(incoming, response, Buffer.concat(chunks).toString()));
  });
  await once(server.listen({ host: "127.0.0.1", port: options.port ?? 0, backlog: 4096 }), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  const fake = {
    /** The base URL for OPENAI, OPENAI_COMPATIBLE, ANTHROPIC and GOOGLE. */
    url: `${origin}/v1`,
    azureUrl: `${origin}/openai/deployments/my-gpt?api-version=2025-04-01-preview`,
    pipelineUrl: `${origin}/pipeline`,
    evaluatorUrl: `${origin}/evaluator`,
    /** Assign another to change the behaviour mid-test. */
    script,
    requests: [] as FakeRequest[],
    connectionTests: [] as FakeRequest[],
    callCount: 0,
    inFlight: 0,
    maxInFlight: 0,
    close,
    [Symbol.asyncDispose]: close,
  };
  return fake;
}
