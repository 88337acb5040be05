/** Each test makes a real, cheap request, and gives the reason why it failed, or null. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../base/json.ts";
import type { ChatMessage } from "../base/shapes.ts";
import { pipelineRequest } from "./apis/pipeline.ts";
import { attempt, CallError, type Attempt, type CallFailure } from "./attempt.ts";
import { callModel } from "./call-model.ts";
import { hasSecret, isOwnCode, type Endpoint } from "./endpoint.ts";
import { exchange } from "./exchange.ts";
import type { ModelCall } from "./model-call.ts";
import { NO_PARAMETERS } from "./parameters.ts";
import { asObject } from "./wire.ts";

/** Someone is waiting for the answer; a local model may still have to be loaded. */
const LONGEST_TEST_MS = 60_000;
/** The waits before each retry, where an endpoint asks us to slow down. */
const WAITS_MS = [100, 200, 400, 800];

/** How a connection test opens, so that whoever reads the other side's logs knows what it was. */
const TEST_MESSAGES: ChatMessage[] = [{ role: "USER", content: "Connection test. Reply with the word OK." }];
const TEST_CALL = {
  model: "connection-test",
  messages: TEST_MESSAGES,
  parameters: NO_PARAMETERS,
  input: {},
  pricing: null,
};

/** A reply that lists no models is treated as a 501, so that the test goes on to try a chat. */
const NOT_A_LIST = { status: 501 };

function withTestTimeout(endpoint: Endpoint): Endpoint {
  return { ...endpoint, timeoutMs: Math.min(endpoint.timeoutMs, LONGEST_TEST_MS) };
}

/** A gateway can limit the rate before it looks at the key or the path, so being told to wait is no pass. */
async function failureOf(send: () => Promise<Attempt<object>>, waitsMs = WAITS_MS): Promise<CallFailure | null> {
  const result = await send();
  if (result.ok) return null;
  const { failure } = result;
  if (failure.kind !== "throttled") return failure;
  const [waitMs, ...later] = waitsMs;
  if (waitMs === undefined) {
    return { ...failure, reason: `No request got through, so nothing was proved. Try again soon. ${failure.reason}` };
  }
  await sleep(waitMs);
  return failureOf(send, later);
}

function probe(endpoint: Endpoint, path: string, body: object | null, check: (reply: Json) => void = () => {}) {
  const request = { endpoint: withTestTimeout(endpoint), path, body: body && JSON.stringify(body), signal: undefined };
  return failureOf(() =>
    attempt(async (timed) => ({ checked: check((await exchange({ ...request, timed })).accept()) })),
  );
}

function probeList(endpoint: Endpoint): Promise<CallFailure | null> {
  return probe(endpoint, "/models", null, (reply) => {
    const { data = reply, models } = asObject(reply);
    // Ollama's list is null until a model has been pulled.
    if (Array.isArray(data) || Array.isArray(models) || "data" in asObject(reply)) return;
    throw new CallError(
      "halt",
      "What answers at that URL lists no models. Check the provider and its URL.",
      NOT_A_LIST,
    );
  });
}

function probeModel(call: Pick<ModelCall, "endpoint"> & Partial<ModelCall>): Promise<CallFailure | null> {
  return failureOf(() => callModel({ ...TEST_CALL, ...call, endpoint: withTestTimeout(call.endpoint) }));
}

/** A user's own service gets a request marked `test`. Refusing its made-up content still shows that it is there. */
export async function testService(endpoint: Endpoint, request: object): Promise<string | null> {
  if (isOwnCode(endpoint)) return null;
  const failure = await probe(endpoint, "", { test: true, ...request });
  if (failure === null || failure.status === 400 || failure.status === 422) return null;
  const hint = failure.status === 500 ? ' To a request with "test": true, the service can simply reply {}.' : "";
  return failure.reason + hint;
}

/** A list that is open to anyone, as OpenRouter's and llama.cpp's are, says nothing of the key. A chat does. */
async function testKeyBehindOpenList(endpoint: Endpoint): Promise<string | null> {
  if (endpoint.provider !== "OPENAI_COMPATIBLE" || !hasSecret(endpoint)) return null;
  const headers = endpoint.headers.filter(({ secretRef }) => secretRef === null);
  const isListGuarded = (await probeList({ ...endpoint, secretRef: null, headers })) !== null;
  const failure = isListGuarded ? null : await probeModel({ endpoint });
  return failure?.status === 401 || failure?.status === 403 || failure?.kind === "throttled" ? failure.reason : null;
}

/** Some compatible servers and Azure's deployments have no list, and some keys may not read it. Those must chat. */
async function testWithoutList(endpoint: Endpoint, listProblem: string): Promise<string | null> {
  const failure = await probeModel({ endpoint });
  if (failure === null) return null;
  if ([400, 404, 422].includes(failure.status ?? 0) && failure.reason.includes(TEST_CALL.model)) return null;
  return failure.status === 401 || failure.kind === "throttled" ? failure.reason : listProblem;
}

/** A runtime names no model, so this lists the models, which is free. */
export async function testEndpoint(endpoint: Endpoint): Promise<string | null> {
  const { provider } = endpoint;
  if (provider === "HTTP") return testService(endpoint, pipelineRequest(TEST_CALL));
  const failure = await probeList(endpoint);
  if (failure === null) return testKeyBehindOpenList(endpoint);
  const problem =
    failure.status === 404 ? "No API answers at that URL (HTTP 404). It usually ends in /v1." : failure.reason;
  const mayLackList = provider.startsWith("OPENAI") && [403, 404, 405, 501].includes(failure.status ?? 0);
  return mayLackList ? testWithoutList(endpoint, problem) : problem;
}

/** Asks the model itself for one word, which also proves its id and the parameters. */
export async function testModel(call: Pick<ModelCall, "endpoint" | "model" | "parameters">): Promise<string | null> {
  return (await probeModel(call))?.reason ?? null;
}
