import type { MetricDefinition } from "../base/shapes.ts";
import { testModel, testService } from "../providers/connection-test.ts";
import { evaluatorEndpoint, type Evaluator } from "./evaluator.ts";
import { judgeParameters } from "./judge/judge.ts";
import { serviceRequest } from "./service.ts";

const TEST_EXAMPLE = { input: { question: "What is 2 + 2?" }, output: { answer: "4" }, metadata: {} };

/** Makes one real request to a judge or a scoring service, and gives the reason why it failed, or null. */
export async function testEvaluator(evaluator: Evaluator & { metrics: MetricDefinition[] }): Promise<string | null> {
  const [metric] = evaluator.metrics;
  if (evaluator.type === "BUILTIN" || !metric) return null;
  const endpoint = evaluatorEndpoint(evaluator);
  if (evaluator.type === "LLM_JUDGE") {
    return testModel({ endpoint, model: evaluator.model ?? "", parameters: judgeParameters(metric) });
  }
  const request = serviceRequest({ ...metric, options: {} }, TEST_EXAMPLE, "4");
  return testService(endpoint, { ...request, options: metric.options });
}
