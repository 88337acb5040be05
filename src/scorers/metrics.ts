/** Turns the metrics that a user asks for into complete, checked definitions. */
import { z } from "zod";
import { badField } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { MetricDefinition } from "../base/shapes.ts";
import { jsonObjectSchema, nameSchema, optional, requireWithin, textSchema } from "../base/validate.ts";
import { METRIC_DIRECTIONS, RESERVED_METRIC_NAMES, type EvaluatorType } from "../base/vocabulary.ts";
import { parseExampleCondition } from "../filter/parse.ts";
import { jsonVariables } from "../formats/template.ts";
import { builtinScorerOf } from "./builtin/scorers.ts";
import { evaluatorTypeOf, SCORERS, SERVICE_OPTIONS, type Scorer } from "./catalogue.ts";
import { directionByName } from "./direction.ts";
import { hasUserPattern, runPlaced } from "./threads/place.ts";
import { hasVariables } from "./variables.ts";

export const metricInputSchema = z.strictObject({
  name: nameSchema,
  scorer: optional(nameSchema, null),
  options: optional(jsonObjectSchema, {}),
  direction: optional(z.enum(METRIC_DIRECTIONS), null),
  weight: optional(z.number().min(0).max(1_000_000), 1),
  when: optional(textSchema.trim(), null),
});
type MetricInput = z.output<typeof metricInputSchema>;

function findScorer(type: EvaluatorType, metric: MetricInput, at: string): Omit<Scorer, "description" | "version"> {
  const name = metric.scorer ?? metric.name;
  if (type === "HTTP") {
    const byName = directionByName(metric.name);
    return { name, direction: byName === "UNKNOWN" ? directionByName(name) : byName, options: SERVICE_OPTIONS };
  }
  const scorer = SCORERS[type].find((known) => known.name === name);
  if (scorer) return scorer;
  const otherType = evaluatorTypeOf(name);
  const problem = otherType
    ? `${name} belongs in an evaluation provider of type ${otherType}.`
    : `There is no scorer "${name}". Set scorer to one of: ${SCORERS[type].map((known) => known.name).join(", ")}.`;
  throw badField(`${at}.${metric.scorer === null ? "name" : "scorer"}`, problem);
}

function checkOptions(metric: MetricDefinition, schema: z.ZodType, at: string): void {
  const issues = schema.safeParse(metric.options).error?.issues ?? [];
  // A misspelt option also shows as a missing one, and the spelling is the better clue.
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown && schema instanceof z.ZodObject) {
    const known = Object.keys(schema.shape).join(", ");
    throw badField(`${at}.options`, `${metric.scorer} has no option "${unknown.keys[0]}". Its options are: ${known}.`);
  }
  for (const { path, message } of issues) {
    // The run plan checks it, once each example has filled it in.
    if (jsonVariables(metric.options[String(path[0])] ?? null).length > 0) continue;
    const isMissing = metric.options[String(path[0])] === undefined;
    throw badField(`${at}.options.${path.join(".")}`, isMissing ? `${metric.scorer} needs this option.` : message);
  }
}

function defineMetric(type: EvaluatorType, input: MetricInput, at: string): MetricDefinition {
  if (RESERVED_METRIC_NAMES.some((name) => name === input.name)) {
    throw badField(`${at}.name`, `Assay measures ${input.name} itself. Choose another name.`);
  }
  const scorer = findScorer(type, input, at);
  const { name, options, weight } = input;
  const metric = {
    name,
    scorer: scorer.name,
    options,
    direction: input.direction ?? scorer.direction,
    weight,
    ...(input.when && { when: input.when }),
  };
  checkOptions(metric, scorer.options, at);
  parseExampleCondition(input.when ?? "", `${at}.when`);
  const refusal = builtinScorerOf(type, metric)?.perExampleRefusal;
  if (refusal && input.when) throw badField(`${at}.when`, refusal);
  if (refusal && hasVariables(metric)) throw badField(`${at}.options`, refusal);
  return metric.direction === "UNKNOWN" && input.direction === null ? { ...metric, lacksDirection: true } : metric;
}

/** Options are kept as they were given, without their defaults. */
export function defineMetrics(type: EvaluatorType, inputs: MetricInput[]): MetricDefinition[] {
  if (inputs.length === 0) throw badField("metrics", "Give at least one metric.");
  requireWithin(inputs.length, LIMITS.metricsPerExperiment, "metrics", "metrics");
  return inputs.map((input, index) => {
    if (inputs.findIndex(({ name }) => name === input.name) < index) {
      throw badField(`metrics.${index}.name`, `"${input.name}" is there twice. Rename one, and give its scorer.`);
    }
    return defineMetric(type, input, `metrics.${index}`);
  });
}

/** `defineMetrics` for metrics that are new: it also compiles their patterns and schemas. */
export async function checkMetrics(type: EvaluatorType, inputs: MetricInput[]): Promise<MetricDefinition[]> {
  const metrics = defineMetrics(type, inputs);
  for (const [index, metric] of metrics.entries()) {
    if (hasVariables(metric)) continue;
    const place = { owner: metrics, isQuick: !hasUserPattern(metric) };
    const problem = await runPlaced("metricProblem", [type, metric], place, (overrun) => overrun);
    if (problem !== null) throw badField(`metrics.${index}.options`, problem);
  }
  return metrics;
}
