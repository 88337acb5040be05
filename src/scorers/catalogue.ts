import { z } from "zod";
import type { JsonObject } from "../base/json.ts";
import { EVALUATOR_TYPES, type AnnotatorKind, type EvaluatorType, type MetricDirection } from "../base/vocabulary.ts";
import { BUILTIN_SCORERS } from "./builtin/scorers.ts";
import { JUDGE_METRICS, JUDGE_VERSION, judgeOptionsSchema } from "./judge/metrics.ts";
import { readingOptions, referenceOption } from "./shared-options.ts";

/** Raise it whenever a scoring service could be sent something else for the same run. */
const SERVICE_VERSION = 2;

export const ANNOTATOR_KIND: Record<EvaluatorType, AnnotatorKind> = { BUILTIN: "CODE", LLM_JUDGE: "LLM", HTTP: "CODE" };

export interface Scorer {
  name: string;
  version: number;
  description: string;
  direction: MetricDirection;
  options: z.ZodType;
}

/** A scoring service has whatever scorers its owner wrote. */
export const SCORERS: Record<EvaluatorType, Scorer[]> = {
  BUILTIN: [...BUILTIN_SCORERS].map(([name, { version, description, options }]) => ({
    name,
    version,
    description,
    direction: "HIGHER_IS_BETTER",
    options,
  })),
  LLM_JUDGE: [...JUDGE_METRICS].map(([name, metric]) => ({
    name,
    version: JUDGE_VERSION,
    description: metric.description,
    direction: metric.direction,
    options: judgeOptionsSchema(name, metric),
  })),
  HTTP: [],
};

/** Stored with each score, and a part of its metric's identity. */
export function scorerVersion(type: EvaluatorType, scorerName: string): string {
  return String(SCORERS[type].find(({ name }) => name === scorerName)?.version ?? SERVICE_VERSION);
}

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
    version: String(type === "HTTP" ? SERVICE_VERSION : Math.max(...SCORERS[type].map(({ version }) => version))),
    scorers: SCORERS[type].map(({ options, ...scorer }) => ({
      ...scorer,
      optionsSchema: { ...z.toJSONSchema(options, { io: "input", unrepresentable: "any" }) } as JsonObject,
    })),
  }));
}

export const SERVICE_OPTIONS = z.looseObject({ ...readingOptions, ...referenceOption });

export function optionsSchemaOf(type: EvaluatorType, scorer: string): z.ZodType | undefined {
  return type === "HTTP" ? SERVICE_OPTIONS : SCORERS[type].find(({ name }) => name === scorer)?.options;
}
