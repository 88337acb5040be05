import { AssayError } from "../../base/errors.ts";
import type { MetricDefinition } from "../../base/shapes.ts";
import { validate } from "../../base/validate.ts";
import type { EvaluatorType, ModelProvider } from "../../base/vocabulary.ts";
import { evaluatorTypeOf, SCORERS } from "../../scorers/catalogue.ts";
import { defineMetrics, metricInputSchema } from "../../scorers/metrics.ts";
import { chooseModel } from "./models.ts";
import type { StudyDefinition } from "./schema.ts";
import type { Path, Source } from "./source.ts";

type MetricEntry = StudyDefinition["metrics"][number];

/** The metrics that one evaluation provider gives. */
export interface Evaluator {
  path: Path;
  type: EvaluatorType;
  provider: ModelProvider | null;
  model: string | null;
  baseUrl: string | null;
  secretRef: string | null;
  timeoutMs?: number;
  metrics: MetricDefinition[];
}

function chooseEvaluator(source: Source, path: Path, entry: MetricEntry, judge: StudyDefinition["judge"]) {
  const { baseUrl = null, secretRef = null, timeoutMs } = entry;
  const modelless = { path, provider: null, model: null, baseUrl, secretRef, timeoutMs };
  if (baseUrl) return { ...modelless, type: "HTTP" as const };
  if (secretRef || timeoutMs)
    throw source.mistake(path, "secretRef and timeoutMs go with a scoring service's baseUrl.");

  const scorer = entry.scorer ?? entry.name;
  const type = evaluatorTypeOf(scorer);
  if (type === "BUILTIN") return { ...modelless, type };
  if (type && judge) return { ...chooseModel(source, ["judge"], judge), type };
  if (type) throw source.mistake(path, `${scorer} needs a judge. Add a line such as "judge: openai/gpt-4.1".`);
  const known = Object.values(SCORERS).flatMap((scorers) => scorers.map(({ name }) => name));
  throw source.mistake(path, `There is no scorer "${scorer}". Give one of: ${known.join(", ")}.`);
}

function defineMetric(source: Source, path: Path, type: EvaluatorType, entry: MetricEntry): MetricDefinition[] {
  const { name, scorer, options, direction, weight } = entry;
  try {
    return defineMetrics(type, [validate(metricInputSchema, { name, scorer, options, direction, weight })]);
  } catch (error) {
    if (!(error instanceof AssayError) || !error.field) throw error;
    const keys = error.field.replace(/^metrics\.0\./, "").split(".");
    throw source.mistake([...path, ...keys], error.message.replace(`${error.field}: `, ""));
  }
}

export function readEvaluators(
  source: Source,
  { metrics, judge }: Pick<StudyDefinition, "metrics" | "judge">,
): Evaluator[] {
  const evaluators = new Map<string, Evaluator>();
  for (const [index, entry] of metrics.entries()) {
    const path = ["metrics", index];
    const choice = chooseEvaluator(source, path, entry, judge);
    const key = JSON.stringify([choice.type, choice.baseUrl, choice.secretRef, choice.timeoutMs]);
    const evaluator = evaluators.get(key) ?? { ...choice, metrics: [] };
    evaluator.metrics.push(...defineMetric(source, path, choice.type, entry));
    evaluators.set(key, evaluator);
  }
  return [...evaluators.values()];
}
