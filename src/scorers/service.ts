/** The exchange with a user's own scoring service. docs/metrics.md describes it for them. */
import { isJsonObject, toText, type Json } from "../base/json.ts";
import type { ExampleContent, MetricDefinition } from "../base/shapes.ts";
import { attempt, type Attempt } from "../providers/attempt.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import { exchangeJson } from "../providers/exchange.ts";
import { readReportedUsage } from "../providers/pipeline.ts";
import { NOTHING_USED, type PaidVerdict } from "./evaluator.ts";
import { referenceOf, soleValue } from "./subject.ts";
import { readVerdict } from "./verdict.ts";

/** A service may need no reference, so only one that was asked for by path can be missing. */
export function serviceRequest(metric: MetricDefinition, example: ExampleContent, output: Json) {
  const { name, scorer, options } = metric;
  const path = options["reference"];
  const reference = path === undefined ? (soleValue(example.output) ?? null) : referenceOf(example, toText(path));
  const { input, metadata } = example;
  return { metric: name, scorer, options, input, output, reference, reference_output: example.output, metadata };
}

export function askService(endpoint: Endpoint, request: object, signal?: AbortSignal): Promise<Attempt<PaidVerdict>> {
  const body = JSON.stringify(request);
  return attempt(async (timed) => {
    const reply = await exchangeJson({ endpoint, body, timed, signal });
    const given = isJsonObject(reply) ? reply : {};
    return {
      verdict: readVerdict(given, toText(reply)),
      // Most services run code, not a model. One that spends money says so.
      usage: given["usage"] ? readReportedUsage(given, null) : NOTHING_USED,
    };
  });
}
