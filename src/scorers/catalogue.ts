import { z } from "zod";
import type { JsonObject } from "../base/json.ts";
import { EVALUATOR_TYPES, type AnnotatorKind, type EvaluatorType, type MetricDirection } from "../base/vocabulary.ts";
import { BUILTIN_SCORERS } from "./builtin/scorers.ts";
import { JUDGE_METRICS, JUDGE_VERSION, judgeOptionsSchema } from "./judge/metrics.ts";

/** Stored with each score. Raise one whenever the same run could get a different score. */
export const EVALUATOR_VERSIONS: Record<EvaluatorType, string> = { BUILTIN: "1", LLM_JUDGE: JUDGE_VERSION, HTTP: "1" };

export const ANNOTATOR_KIND: Record<EvaluatorType, AnnotatorKind> = { BUILTIN: "CODE", LLM_JUDGE: "LLM", HTTP: "CODE" };

export interface Scorer {
  name: string;
  description: string;
  direction: MetricDirection;
  options: z.ZodType;
}

/** A scoring service has whatever scorers its owner wrote. */
export const SCORERS: Record<EvaluatorType, Scorer[]> = {
  BUILTIN: [...BUILTIN_SCORERS].map(([name, { description, options }]) => ({
    name,
    description,
    direction: "HIGHER_IS_BETTER",
    options,
  })),
  LLM_JUDGE: [...JUDGE_METRICS].map(([name, metric]) => ({
    name,
    description: metric.description,
    direction: metric.direction,
    options: judgeOptionsSchema(name, metric),
  })),
  HTTP: [],
};

/** Undefined for a name that only a scoring service could know. */
export function evaluatorTypeOf(scorerName: string): EvaluatorType | undefined {
  return EVALUATOR_TYPES.find((type) => SCORERS[type].some(({ name }) => name === scorerName));
}

export interface ScorerInfo extends Omit<Scorer, "options"> {
  optionsSchema: JsonObject;
}

export interface EvaluatorTypeInfo {
  type: EvaluatorType;
  version: string;
  scorers: ScorerInfo[];
}

export function evaluatorTypes(): EvaluatorTypeInfo[] {
  return EVALUATOR_TYPES.map((type) => ({
    type,
    version: EVALUATOR_VERSIONS[type],
    scorers: SCORERS[type].map(({ options, ...scorer }) => ({
      ...scorer,
      optionsSchema: { ...z.toJSONSchema(options, { io: "input", unrepresentable: "any" }) } as JsonObject,
    })),
  }));
}
