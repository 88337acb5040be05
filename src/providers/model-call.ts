import type { Json } from "../base/json.ts";
import type { ChatMessage, RuntimeParameters, Usage } from "../base/shapes.ts";
import type { TieredPricing } from "./cost.ts";
import type { Endpoint } from "./endpoint.ts";

export interface ModelCall {
  endpoint: Endpoint;
  /** The provider's id of the model. */
  model: string;
  pricing: TieredPricing | null;
  messages: ChatMessage[];
  parameters: RuntimeParameters;
  /** The example's input. Only an HTTP pipeline receives it. */
  input: Json;
}

/** Truncated, refused and empty answers are replies too. Everything in one can be stored as it is. */
export interface ModelReply {
  output: Json;
  /** stop, length, refusal, content_filter, tool_calls, or the provider's own word. Null where it gave none. */
  finishReason: string | null;
  usage: Usage;
}

/** How a connection test opens, so that whoever reads the other side's logs knows what it was. */
export const TEST_MESSAGES: ChatMessage[] = [{ role: "USER", content: "Connection test. Reply with the word OK." }];
