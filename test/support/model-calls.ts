import { callModel } from "../../src/providers/call-model.ts";
import { NO_PARAMETERS } from "../../src/providers/parameters.ts";

export const PRICES = {
  inputUsdPerMillion: 2,
  cachedInputUsdPerMillion: 0.5,
  cacheWriteUsdPerMillion: null,
  outputUsdPerMillion: 8,
};

export function endpointOn(fake, provider, overrides = {}) {
  const baseUrl = provider === "HTTP" ? fake.pipelineUrl : fake.url;
  return { provider, baseUrl, secretRef: null, timeoutMs: 30_000, ...overrides };
}

/** One call to the fake provider. `endpoint` and `parameters` hold only what differs from the defaults. */
export function callFake(fake, provider, { endpoint, parameters, signal, ...call }: any = {}): Promise<any> {
  const defaults = { model: "model-1", pricing: PRICES, messages: [{ role: "USER", content: "Hello" }], input: {} };
  const settings = { endpoint: endpointOn(fake, provider, endpoint), parameters: { ...NO_PARAMETERS, ...parameters } };
  return callModel({ ...defaults, ...call, ...settings }, signal);
}
