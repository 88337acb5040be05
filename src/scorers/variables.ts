/** Variables in a metric's options, which each example fills in. */
import { AssayError } from "../base/errors.ts";
import { isJsonObject, withoutSpelling, type Json } from "../base/json.ts";
import type { ExampleContent, MetricDefinition } from "../base/shapes.ts";
import type { EvaluatorType } from "../base/vocabulary.ts";
import { valueAtPath } from "../formats/path.ts";
import { fillJson, jsonVariables, soleVariable, variableValue } from "../formats/template.ts";
import { optionsSchemaOf } from "./catalogue.ts";
import { asJson } from "./json-in-text.ts";
import { ScoringError } from "./subject.ts";

export const hasVariables = ({ options }: MetricDefinition) => jsonVariables(options).length > 0;

/** A bare `{{output}}` is left unknown, since other tools mean the reply by it. */
function valueIn({ input, output, metadata }: ExampleContent, name: string): Json | undefined {
  const isPart = /^(output|metadata)\./.test(name);
  return isPart ? valueAtPath({ output, metadata }, name) : variableValue(input, name);
}

function fillOptions({ options }: MetricDefinition, example: ExampleContent): Json {
  try {
    return fillJson(options, (name) => valueIn(example, name));
  } catch (error) {
    if (!(error instanceof AssayError)) throw error;
    const fix =
      "Name an input field, output.FIELD or metadata.FIELD; skip such examples with when; or write \\{{ for text.";
    throw new ScoringError(`${error.message} ${fix}`);
  }
}

/** The metric as it scores this example. Throws a `ScoringError` where the example cannot fill its options. */
export function metricFor(type: EvaluatorType, metric: MetricDefinition, example: ExampleContent): MetricDefinition {
  // Most options hold no template syntax, and this is asked for every score.
  if (!/\{[{%]/.test(JSON.stringify(metric.options))) return metric;
  const filled = withoutSpelling(fillOptions(metric, example));
  const options = isJsonObject(filled) ? { ...filled } : {};
  const issuesOf = () => optionsSchemaOf(type, metric.scorer)?.safeParse(options).error?.issues ?? [];
  // A CSV cell holds a number, a list or a schema as JSON text.
  for (const name of new Set(issuesOf().map(({ path }) => String(path[0])))) {
    const written = metric.options[name];
    if (typeof written === "string" && soleVariable(written))
      options[name] = asJson(options[name] ?? null) ?? options[name] ?? null;
  }
  const [issue] = issuesOf();
  if (issue)
    throw new ScoringError(`The example's value does not suit options.${issue.path.join(".")}: ${issue.message}`);
  return { ...metric, options };
}
