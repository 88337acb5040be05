/** Runs the AI SDK's models with no network of their own. Each provider's package is loaded when first used. */
import type { LanguageModelV4, LanguageModelV4Message } from "@ai-sdk/provider";
import type { Json } from "../base/json.ts";
import type { ChatMessage } from "../base/shapes.ts";
import type { ModelCall } from "./model-call.ts";

/** Takes the path and JSON body that the SDK drafted, and gives the reply. */
type Send = (path: string, body: string) => Promise<Json>;

const BASE_URL = "http://endpoint.invalid";
const CALL_HEADER = "x-assay-call";
const MOST_REMEMBERED = 1000;

// Making a model costs twice as much as a call, so calls share one, and a header leads each back to its own sender.
const models = new Map<string, Promise<LanguageModelV4>>();
const senders = new Map<string | undefined, Send>();
let callCount = 0;

const fetch: typeof globalThis.fetch = async (url, init) => {
  const { headers, body } = init as { headers: Record<string, string>; body: string };
  const send = senders.get(headers[CALL_HEADER]);
  if (!send) throw new Error("The AI SDK made a request that belongs to no call");
  return Response.json(await send((url as string).replace(BASE_URL, ""), body));
};

async function createModel({ endpoint, model }: ModelCall): Promise<LanguageModelV4> {
  // Given no key or URL, a provider would take them from the environment.
  const settings = { baseURL: BASE_URL, apiKey: "unused", fetch };
  if (endpoint.provider === "ANTHROPIC") return (await import("@ai-sdk/anthropic")).createAnthropic(settings)(model);
  if (endpoint.provider === "GOOGLE") return (await import("@ai-sdk/google")).createGoogle(settings)(model);
  // For OpenAI as well: its own package rewrites the roles of messages by model name.
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...settings, name: "assay" })(model);
}

function modelFor(call: ModelCall): Promise<LanguageModelV4> {
  const key = `${call.endpoint.provider} ${call.model}`;
  const model = models.get(key) ?? createModel(call);
  if (models.size >= MOST_REMEMBERED) models.clear();
  models.set(key, model);
  return model;
}

function toSdkMessage({ role, content }: ChatMessage): LanguageModelV4Message {
  if (role === "SYSTEM") return { role: "system", content };
  return { role: role === "USER" ? "user" : "assistant", content: [{ type: "text", text: content }] };
}

export async function generate(call: ModelCall, send: Send) {
  const model = await modelFor(call);
  const id = String(++callCount);
  senders.set(id, send);
  try {
    return await model.doGenerate({ prompt: call.messages.map(toSdkMessage), headers: { [CALL_HEADER]: id } });
  } finally {
    senders.delete(id);
  }
}
