import type { JsonObject } from "../base/json.ts";
import type { ModelCapabilities } from "../base/shapes.ts";
import { apiOf, PROVIDERS } from "./apis/all.ts";
import { callMock } from "./apis/mock.ts";
import { LOAD_MODEL_PATH } from "./apis/ollama.ts";
import { attempt, CallError, withUsage, type Attempt, type Stopwatch } from "./attempt.ts";
import { addUsages, costAtMost, isBilled } from "./cost.ts";
import type { Endpoint } from "./endpoint.ts";
import { exchange, storableReply } from "./exchange.ts";
import type { ModelCall } from "./model-call.ts";
import { promptTokensAtMost } from "./prompt-size.ts";
import type { ModelReply } from "./provider.ts";
import { asObject } from "./wire.ts";

const STATUS_TIMEOUT_MS = 5000;

async function send(call: ModelCall, timed: Stopwatch, signal: AbortSignal | undefined) {
  const { endpoint } = call;
  const api = apiOf(endpoint.provider);
  // A study that began under an earlier version was planned without this check.
  const problem = api.messageProblem?.(call.messages);
  if (problem) throw new CallError("fail", problem, { wasFree: true });
  const { path, content, settings } = await api.write(call, endpoint.baseUrl);
  const body = JSON.stringify({ ...content, ...settings });
  const reply = await exchange({ endpoint, path, body, settings, timed, signal });
  return { reply, usage: await api.readUsage(reply, call) };
}

/** Null where the server is away or busy. */
async function readStatus(server: Endpoint, path: string, signal?: AbortSignal): Promise<JsonObject | null> {
  const endpoint = { ...server, timeoutMs: STATUS_TIMEOUT_MS };
  const read = await attempt((timed) => exchange({ endpoint, path, body: null, timed, signal }));
  return read.ok && read.status < 500 && read.status !== 429 ? read.body : null;
}

async function callApi(call: ModelCall, timed: Stopwatch, signal: AbortSignal | undefined): Promise<ModelReply> {
  const api = apiOf(call.endpoint.provider);
  const { reply, usage } = await send(call, timed, signal);
  const result = withUsage(usage, () => {
    const answer = api.readAnswer(asObject(reply.accept()), call);
    return { ...answer, output: storableReply(answer.output), swapsModels: api.swapsModels?.(reply.body) };
  });
  const statusPath = api.probing?.statusPath(reply.body, call);
  const status = (statusPath && (await readStatus(call.endpoint, statusPath, signal))) || {};
  const { probe } = withUsage(usage, () => ({ probe: api.probing?.after(reply.body, call, status) }));
  if (!probe) return result;
  // The probe is an attempt of its own, since its time is not the model's latency.
  const probed = await attempt(async (apart) => {
    const second = await send({ ...call, ...probe.request }, apart, signal);
    return withUsage(second.usage, () => ({ body: asObject(second.reply.accept()) }));
  });
  const probeUsage = probed.ok ? probed.usage : probed.failure.usage;
  return withUsage(probeUsage && isBilled(probeUsage) ? addUsages(usage, probeUsage) : usage, () => {
    probe.check(probed);
    return result;
  });
}

/** By its list of models, which is free. Null where it cannot be had just now. */
export async function swapsModels(endpoint: Endpoint): Promise<boolean | null> {
  const api = endpoint.provider === "MOCK" ? null : apiOf(endpoint.provider);
  if (!api?.swapsModels) return false;
  const list = await readStatus(endpoint, "/models");
  return list && api.swapsModels(list);
}

/** For a server that swaps models, so that the next call's latency holds no load. Where it fails, that call shows why. */
export async function loadModel(endpoint: Endpoint, model: string | null, signal: AbortSignal): Promise<void> {
  const body = JSON.stringify({ model });
  await attempt((timed) => exchange({ endpoint, path: LOAD_MODEL_PATH, body, timed, signal }));
}

/** One attempt, which asks for one answer: retries and pacing are the caller's. It rejects only when `signal` aborts it. */
export function callModel(call: ModelCall, signal?: AbortSignal): Promise<Attempt<ModelReply>> {
  return attempt(async (timed) => {
    signal?.throwIfAborted();
    return call.endpoint.provider === "MOCK" ? timed(async () => callMock(call)) : callApi(call, timed, signal);
  });
}

/**
 * The most that one attempt can cost with its probe, at the dearest tier that it can be billed at. Its answer is bounded by
 * `maxTokens`, else by the limit that Assay knows for the model, else by that of `capabilities`.
 * Null where there is none of those, or no price, and for a pipeline.
 */
export async function mostCallCost(call: ModelCall, capabilities?: ModelCapabilities): Promise<number | null> {
  const provider = PROVIDERS[call.endpoint.provider];
  const dearest = await provider.dearestCall(call);
  if (!dearest?.pricing) return null;
  const { maxTokens, extra } = call.parameters;
  const limit = maxTokens ?? dearest.outputLimit ?? capabilities?.maxTokens?.max ?? null;
  const promptTokens = promptTokensAtMost(call, [extra, call.judgeSchema]);
  const usd = costAtMost(dearest.pricing, promptTokens, limit === null ? null : limit * dearest.answerCount);
  const probeTokens = provider.probing?.tokensAtMost(promptTokens) ?? null;
  const probeUsd = probeTokens === null ? 0 : costAtMost(dearest.pricing, probeTokens, dearest.answerCount);
  return usd === null || probeUsd === null ? null : usd + probeUsd;
}
