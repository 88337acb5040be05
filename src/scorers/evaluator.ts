import type { Usage, Verdict } from "../base/shapes.ts";
import type { EvaluatorType, ModelProvider } from "../base/vocabulary.ts";
import type { TieredPricing } from "../providers/cost.ts";
import type { Endpoint } from "../providers/endpoint.ts";

/** The part of an evaluation provider that says how to reach it. */
export interface Evaluator {
  type: EvaluatorType;
  /** These three are a judge's; null for the other types. */
  provider: ModelProvider | null;
  model: string | null;
  pricing: TieredPricing | null;
  /** Where a judge is called. */
  runtime: Endpoint | null;
  /** These two are a scoring service's. */
  baseUrl: string | null;
  secretRef: string | null;
  timeoutMs: number;
}

export interface PaidVerdict {
  verdict: Verdict;
  usage: Usage;
}

/** For a judge or a scoring service. */
export function evaluatorEndpoint({ runtime, baseUrl, secretRef, timeoutMs }: Evaluator): Endpoint {
  return { ...(runtime ?? { provider: "HTTP", baseUrl, secretRef, headers: [] }), timeoutMs };
}
