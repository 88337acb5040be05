import type { z } from "zod";
import { AssayError } from "../../../base/errors.ts";
import type { Header } from "../../../base/shapes.ts";
import { validate } from "../../../base/validate.ts";
import type { EvaluatorType, ModelProvider } from "../../../base/vocabulary.ts";
import { evaluatorTypeOf, SCORERS } from "../../../scorers/catalogue.ts";
import { checkMetrics, metricInputSchema } from "../../../scorers/metrics.ts";
import { chooseModel } from "./models.ts";
import { addressOfCode } from "./own-code.ts";
import type { JudgeEntry, Spec } from "./spec.ts";
import { mistake, type Path } from "./mistakes.ts";

type MetricEntry = Spec["metrics"][number];
type MetricInput = z.output<typeof metricInputSchema>;

/** The metrics that one evaluation provider gives. */
export interface WantedEvaluator {
  path: Path;
  type: EvaluatorType;
  provider: ModelProvider | null;
  model: string | null;
  baseUrl: string | null;
  secretRef: string | null;
  /** These two are a judge's. */
  headers?: Header[];
  pricing?: JudgeEntry["pricing"];
  timeoutMs?: number;
  metrics: MetricInput[];
}

function chooseEvaluator(path: Path, entry: MetricEntry, judge: Spec["judge"]) {
  const { baseUrl = null, secretRef = null, timeoutMs } = entry;
  const modelless = { path, provider: null, model: null, baseUrl, secretRef, timeoutMs };
  if (entry.file) return { ...modelless, type: "HTTP" as const, baseUrl: addressOfCode(path, "score", entry) };
  if (entry.maxConcurrency) throw mistake([...path, "maxConcurrency"], "It goes with a file of your own code.");
  if (baseUrl) return { ...modelless, type: "HTTP" as const };
  if (secretRef || timeoutMs) throw mistake(path, "secretRef and timeoutMs go with a scoring service's baseUrl.");

  const scorer = entry.scorer ?? entry.name;
  const type = evaluatorTypeOf(scorer);
  if (type === "BUILTIN") return { ...modelless, type };
  if (type && judge) return { ...chooseModel(["judge"], judge), pricing: judge.pricing, type };
  if (type) throw mistake(path, `${scorer} needs a judge. Add a line such as "judge: openai/gpt-4.1".`);
  const known = Object.values(SCORERS).flatMap((scorers) => scorers.map(({ name }) => name));
  throw mistake(path, `There is no scorer "${scorer}". Give one of: ${known.join(", ")}.`);
}

async function checkMetric(path: Path, type: EvaluatorType, entry: MetricEntry): Promise<MetricInput> {
  const { name, scorer, options, direction, weight, when } = entry;
  try {
    const metric = validate(metricInputSchema, { name, scorer, options, direction, weight, when });
    await checkMetrics(type, [metric]);
    return metric;
  } catch (error) {
    if (!(error instanceof AssayError) || !error.field) throw error;
    const keys = error.field.replace(/^metrics\.0\./, "").split(".");
    throw mistake([...path, ...keys], error.problem);
  }
}

export async function expandMetrics({ metrics, judge }: Spec): Promise<WantedEvaluator[]> {
  const evaluators = new Map<string, WantedEvaluator>();
  for (const [index, entry] of metrics.entries()) {
    const path = ["metrics", index];
    const choice = chooseEvaluator(path, entry, judge);
    const key = JSON.stringify([choice.type, choice.baseUrl, choice.secretRef, choice.timeoutMs]);
    const evaluator = evaluators.get(key) ?? { ...choice, metrics: [] };
    evaluator.metrics.push(await checkMetric(path, choice.type, entry));
    evaluators.set(key, evaluator);
  }
  return [...evaluators.values()];
}
