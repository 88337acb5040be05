/** What each file in `apis` says about its provider. Nothing outside that folder knows a provider's wire format. */
import type { Json, JsonObject } from "../base/json.ts";
import type { ChatMessage, FilledPrompt, ModelCapabilities, RuntimeParameters, Usage } from "../base/shapes.ts";
import type { Attempt, FailureKind } from "./attempt.ts";
import type { TieredPricing } from "./cost.ts";

/** One question to a model, in the same form for every provider. */
export interface ModelRequest extends FilledPrompt {
  /** The provider's id of the model. */
  model: string;
  /** At the standard tier. */
  pricing: TieredPricing | null;
  /** How many of the first messages are the same for every example, so that caching them pays. */
  sharedMessageCount?: number;
  /** A judge's schema. Unlike `responseSchema`, only a model that is known to take one is sent it. */
  judgeSchema?: JsonObject;
  /** The example's input. Only an HTTP pipeline receives it. */
  input: Json;
}

/** Truncated, refused and empty answers are answers too. */
export interface Answer {
  output: Json;
  /** stop, length, refusal, content_filter, tool_calls, or the provider's own word. Null where it gave none. */
  finishReason: string | null;
  /** The model that the reply names, which an alias or a fallback can change. Null where it names none. */
  answeredModel: string | null;
  /** Whether a server that counts its other replies' tokens gave this one no counts. */
  isUncounted?: boolean;
}

/** Everything in one can be stored as it is. */
export interface ModelReply extends Answer {
  usage: Usage;
  swapsModels?: boolean;
}

export interface WireRequest {
  /** Under the endpoint's URL. */
  path: string;
  /** What says the model and the messages. */
  content: JsonObject;
  /** The rest of the body. A refusal that names one of these fields is about the candidate, not the example. */
  settings: JsonObject;
}

export interface WireReply {
  body: JsonObject;
  headers: Record<string, string | string[] | undefined>;
}

/** A second request, for one token, which shows whether the reply to the first can be trusted. */
export interface Probe {
  request: ModelRequest;
  /** Throws a `CallError` unless the probe's outcome shows that the first reply can be trusted. */
  check(probed: Attempt<{ body: JsonObject }>): void;
}

export interface Probing {
  /** Where the server states, free of charge, what `after` needs to know. Null where it needs nothing. */
  statusPath(body: JsonObject, request: ModelRequest): string | null;
  /**
   * Null unless the reply may be wrong in a way that it does not show. Throws a `CallError` where `status` shows that
   * it is. `status` is empty where it could not be read.
   */
  after(body: JsonObject, request: ModelRequest, status: JsonObject): Probe | null;
  /** Bounds a probe's prompt by the bound of the first one. Null where so short a prompt is never probed. */
  tokensAtMost(promptTokens: number): number | null;
}

export type Diagnosis = [kind: FailureKind, cause: string];

/** An error reply whose status alone would be misread. */
export interface Refusal {
  /** Any, where left out. */
  statuses?: number[];
  /** Tested against the body as JSON text. */
  pattern: RegExp;
  diagnosis: Diagnosis;
}

export interface DearestCall {
  /** The most that one answer can have where `maxTokens` is not set. Null where it is not known. */
  outputLimit: number | null;
  answerCount: number;
  /** At the dearest tier that the request can be billed at. */
  pricing: TieredPricing | null;
}

export interface Provider {
  /** Its own URL, the variables in which its keys are usually kept, and its id in the list of prices. */
  hosted?: { url: string; keyVariables: [string, ...string[]]; priceListId: string };
  /** What Assay knows of a model offline. The catalogues are large, so each is loaded when first asked. */
  capabilities(model: string): Promise<ModelCapabilities>;
  modelIdProblem?(model: string): string | null;
  /** What it refuses beyond the ranges of `capabilities`. */
  parameterProblem?(model: string, parameters: RuntimeParameters): [parameter: string, problem: string] | null;
  /** What it has no way to send, with the fix. The plan asks this of every example. */
  messageProblem?(messages: ChatMessage[]): string | null;
  /** Null where nothing bounds a call. */
  dearestCall(request: ModelRequest): Promise<DearestCall | null>;
  probing?: Probing;
}

/** A provider that is called over HTTP. `baseUrl` is null for its own. */
export interface ProviderApi extends Provider {
  headers(secret: string | null, baseUrl: string | null): Record<string, string>;
  write(request: ModelRequest, baseUrl: string | null): Promise<WireRequest>;
  /** Asked of every reply, errors included, so it never throws. */
  readUsage(reply: WireReply, request: ModelRequest): Usage | Promise<Usage>;
  /** Throws a `CallError` where the reply holds no answer. */
  readAnswer(body: JsonObject, request: ModelRequest): Answer;
  /** Whether an answer or a list of models is from a server that loads them on demand, and runs all on one machine. */
  swapsModels?(body: JsonObject): boolean;
  refusals: Refusal[];
}
