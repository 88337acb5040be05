/** The plain records that are stored in the database and also used by the layers that have none. */
import type { Json, JsonObject } from "./json.ts";
import type { MessageRole, MetricDirection } from "./vocabulary.ts";

export interface ExampleContent {
  input: Json;
  output: Json;
  metadata: Json;
}

/** Which of a file's columns went where, in the file's order. */
export interface DatasetColumns {
  input: string[];
  output: string[];
  metadata: string[];
}

/** Adds the columns that examples do not show: the id, the splits, and those that were left out. */
export interface ColumnUses extends DatasetColumns {
  id?: string;
  splits?: string[];
  unused?: string[];
}

export interface SplitCount {
  name: string;
  exampleCount: number;
}

/** Which of a version's examples to take: those in any of the splits that match the filter, or a sample of them. */
export interface ExampleChoice {
  splits: string[];
  filterCondition: string | null;
  limit: number | null;
}

/** A choice, as made from one version. */
export interface Selection {
  choice: ExampleChoice;
  versionId: number;
  /** How many examples that whole version has. */
  wholeCount: number;
}

export interface PromptMessage {
  role: MessageRole;
  content: string;
}

/** `tools` and `responseSchema` may hold variables, or be one. Null where the prompt has none. */
export interface PromptTemplate {
  messages: PromptMessage[];
  tools: Json;
  responseSchema: Json;
}

export type Tool = { name: string; description?: string; parameters: JsonObject };
export type ToolCall = { name: string; arguments: Json };

/** A data URL or a reference. `detail` is OpenAI's, and is left out where the provider is to choose. */
export type ImagePart = { url: string; detail?: string };

/** A message as a model receives it: variables filled in, history spliced in. Reuse keys hash it, so none is empty. */
export interface ChatMessage {
  role: Exclude<MessageRole, "HISTORY"> | "TOOL";
  content: string;
  /** Each with its place in `content`. */
  images?: (ImagePart & { at: number })[];
  toolCalls?: (ToolCall & { id: string })[];
  /** The call whose result a TOOL message is. */
  resultOf?: { id: string; name: string; isError?: true };
}

/** What a candidate asks of its model for one example. */
export interface FilledPrompt {
  messages: ChatMessage[];
  tools?: Tool[];
  responseSchema?: JsonObject;
  parameters: RuntimeParameters;
}

export interface ParameterRange {
  min: number;
  max: number | null;
}

/** A null range means that the model does not take the parameter. */
export interface ModelCapabilities {
  temperature: ParameterRange | null;
  topP: ParameterRange | null;
  maxTokens: ParameterRange | null;
}

export interface ModelPricing {
  inputUsdPerMillion: number;
  outputUsdPerMillion: number;
  cachedInputUsdPerMillion: number | null;
  cacheWriteUsdPerMillion: number | null;
}

/** A null parameter is not sent. */
export interface RuntimeParameters {
  temperature: number | null;
  topP: number | null;
  maxTokens: number | null;
  extra: JsonObject | null;
}

/** Exactly one of `value` and `secretRef` is set. The name is in lower case. */
export interface Header {
  name: string;
  value: string | null;
  secretRef: string | null;
}

export interface MetricDefinition {
  name: string;
  scorer: string;
  options: JsonObject;
  direction: MetricDirection;
  /** Set where `direction` is UNKNOWN because none was given, and not because that was asked for. */
  lacksDirection?: true;
  /** A filter on the example. Those that do not match it are skipped. */
  when?: string;
  weight: number;
}

/** Parts of the two totals, never additions to them: cache tokens are prompt tokens, reasoning is completion. */
export type UsageDetails = Partial<
  Record<"cache_read" | "cache_write" | "reasoning", { tokens: number; cost: number | null }>
>;

/** What one call used, for every provider. Costs are US dollars. Unknown is null. */
export interface Usage {
  promptTokens: number | null;
  completionTokens: number | null;
  promptCost: number | null;
  completionCost: number | null;
  usageDetails: UsageDetails | null;
}

export const UNKNOWN_USAGE: Usage = {
  promptTokens: null,
  completionTokens: null,
  promptCost: null,
  completionCost: null,
  usageDetails: null,
};

/** For work that made no call, or a free one. */
export const NOTHING_USED: Usage = {
  promptTokens: 0,
  completionTokens: 0,
  promptCost: 0,
  completionCost: 0,
  usageDetails: null,
};

/** What a scorer made of one run: a score or a label, or else an error. */
export interface Verdict {
  score: number | null;
  label: string | null;
  explanation: string | null;
  error: string | null;
  /** `extracted` is the part of the reply that was scored, where that is not all of it. */
  metadata?: { extracted: string };
}

export interface Interval {
  low: number;
  high: number;
}
