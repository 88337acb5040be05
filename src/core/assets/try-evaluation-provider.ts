/** Scores one reply with a provider that is not saved, so that a rubric or a pattern can be corrected first. */
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import type { Json } from "../../base/json.ts";
import type { ExampleContent, MetricDefinition, Verdict } from "../../base/shapes.ts";
import { jsonSchema, optional, validate } from "../../base/validate.ts";
import { totalCost } from "../../providers/cost.ts";
import { isOwnCode } from "../../providers/endpoint.ts";
import { scoreRemotely } from "../../scorers/enquiry.ts";
import type { Evaluator } from "../../scorers/evaluator.ts";
import { baselineNameOf } from "../../scorers/judge/metrics.ts";
import { scoreBuiltin } from "../../scorers/score.ts";
import type { Subject } from "../../scorers/subject.ts";
import { unscored } from "../../scorers/verdict.ts";
import type { Context } from "../context.ts";
import { draftProvider, type ProviderInput } from "./evaluation-providers.ts";

export interface TrialScore extends Verdict {
  name: string;
  costUsd: number | null;
}

const subjectSchema = z.object({
  example: z.object({ input: jsonSchema, output: optional(jsonSchema, {}), metadata: optional(jsonSchema, {}) }),
  output: jsonSchema,
});

type TrialInput = ProviderInput & { example: Partial<ExampleContent>; output?: Json };

async function scoreOnce(evaluator: Evaluator, metric: MetricDefinition, subject: Subject) {
  if (evaluator.type === "BUILTIN") return { ...(await scoreBuiltin(metric, subject, { owner: subject })), costUsd: 0 };
  if (baselineNameOf(evaluator, metric) !== null) {
    return { ...unscored("It compares two candidates' replies, so only a study can try it."), costUsd: 0 };
  }
  const result = await scoreRemotely(evaluator, metric, subject);
  return result.ok
    ? { ...result.verdict, costUsd: totalCost(result.usage) }
    : { ...unscored(result.failure.reason), costUsd: null };
}

export async function tryEvaluationProvider(ctx: Context, input: TrialInput): Promise<TrialScore[]> {
  const { evaluator } = await draftProvider(ctx, input);
  const subject = validate(subjectSchema, input);
  if (evaluator.type === "HTTP" && isOwnCode(evaluator)) {
    throw new AssayError("BAD_INPUT", "Your own code runs only under assay run. Try it there.", "baseUrl");
  }
  const scores = [];
  // One at a time, since nothing paces these calls.
  for (const metric of evaluator.metrics) {
    scores.push({ name: metric.name, ...(await scoreOnce(evaluator, metric, subject)) });
  }
  return scores;
}
