/** Each test makes a real, cheap request, and gives the reason why it failed, or null. */
import { attempt, type CallFailure } from "./attempt.ts";
import { callModel } from "./call-model.ts";
import type { Endpoint } from "./endpoint.ts";
import { exchangeJson } from "./exchange.ts";
import { TEST_MESSAGES, type ModelCall } from "./model-call.ts";
import { NO_PARAMETERS } from "./parameters.ts";
import { pipelineRequest } from "./pipeline.ts";

/** Someone is waiting for the answer; a local model may still have to be loaded. */
const LONGEST_TEST_MS = 60_000;

const TEST_CALL = { model: "connection-test", messages: TEST_MESSAGES, parameters: NO_PARAMETERS, input: {} };

function impatient(endpoint: Endpoint): Endpoint {
  return { ...endpoint, timeoutMs: Math.min(endpoint.timeoutMs, LONGEST_TEST_MS) };
}

async function probe(endpoint: Endpoint, path: string, body: object | null): Promise<CallFailure | null> {
  const exchange = { endpoint: impatient(endpoint), path, body: body && JSON.stringify(body), signal: undefined };
  const result = await attempt(async (timed) => ({ reply: await exchangeJson({ ...exchange, timed }) }));
  // To be rate limited, a request must have reached the right place with an accepted key.
  return result.ok || result.failure.kind === "throttled" ? null : result.failure;
}

/** A user's own service gets a request marked `test`. Refusing its made-up content still shows that it is there. */
export async function testService(endpoint: Endpoint, request: object): Promise<string | null> {
  const failure = await probe(endpoint, "", { test: true, ...request });
  if (failure === null || failure.status === 400 || failure.status === 422) return null;
  const hint = failure.status === 500 ? ' To a request with "test": true, the service can simply reply {}.' : "";
  return failure.reason + hint;
}

function probeChat(endpoint: Endpoint): Promise<CallFailure | null> {
  const { model, messages } = pipelineRequest(TEST_CALL);
  return probe(endpoint, "/chat/completions", { model, messages });
}

/** Some compatible servers have no list of models, and some keys may not read it. Those are asked to chat instead. */
async function answersChat(endpoint: Endpoint): Promise<boolean> {
  const failure = await probeChat(endpoint);
  return (
    failure === null || ([400, 404, 422].includes(failure.status ?? 0) && failure.reason.includes(TEST_CALL.model))
  );
}

/** A list that is open to anyone, as OpenRouter's and llama.cpp's are, says nothing of the key. A chat does. */
async function testKeyBehindOpenList(endpoint: Endpoint): Promise<string | null> {
  if (endpoint.provider !== "OPENAI_COMPATIBLE" || endpoint.secretRef === null) return null;
  const isListGuarded = (await probe({ ...endpoint, secretRef: null }, "/models", null)) !== null;
  const failure = isListGuarded ? null : await probeChat(endpoint);
  return failure?.status === 401 || failure?.status === 403 ? failure.reason : null;
}

/** A runtime names no model, so this lists the models, which is free. */
export async function testEndpoint(endpoint: Endpoint): Promise<string | null> {
  const { provider } = endpoint;
  if (provider === "HTTP") return testService(endpoint, pipelineRequest(TEST_CALL));
  const failure = await probe(endpoint, "/models", null);
  if (failure === null) return testKeyBehindOpenList(endpoint);
  const mayLackList = provider.startsWith("OPENAI") && [403, 404, 405, 501].includes(failure.status ?? 0);
  if (mayLackList && (await answersChat(endpoint))) return null;
  return failure.status === 404 ? "No API answers at that URL (HTTP 404). It usually ends in /v1." : failure.reason;
}

/** Asks the model itself for one word, which also proves its id and the parameters. */
export async function testModel(call: Pick<ModelCall, "endpoint" | "model" | "parameters">): Promise<string | null> {
  const result = await callModel({ ...TEST_CALL, ...call, endpoint: impatient(call.endpoint), pricing: null });
  return result.ok || result.failure.kind === "throttled" ? null : result.failure.reason;
}
