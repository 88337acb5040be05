import { attempt, type Attempt } from "./attempt.ts";
import { callHostedModel } from "./hosted-model.ts";
import { callMock } from "./mock.ts";
import type { ModelCall, ModelReply } from "./model-call.ts";
import { callPipeline } from "./pipeline.ts";

/** One attempt: retries and pacing are the caller's. It rejects only when `signal` aborts it. */
export function callModel(call: ModelCall, signal?: AbortSignal): Promise<Attempt<ModelReply>> {
  return attempt(async (timed) => {
    signal?.throwIfAborted();
    if (call.endpoint.provider === "MOCK") return timed(async () => callMock(call));
    return call.endpoint.provider === "HTTP" ? callPipeline(call, timed, signal) : callHostedModel(call, timed, signal);
  });
}
