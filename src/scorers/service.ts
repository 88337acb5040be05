/** The exchange with a user's own scoring service. docs/own-code.md describes it for them. */
import { isJsonObject, toText, type Json } from "../base/json.ts";
import { NOTHING_USED, type ExampleContent, type MetricDefinition, type Verdict } from "../base/shapes.ts";
import { firstText } from "../formats/first-text.ts";
import { readReportedUsage } from "../providers/apis/pipeline.ts";
import { attempt, withUsage, type Attempt } from "../providers/attempt.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import { exchange } from "../providers/exchange.ts";
import type { PaidVerdict } from "./evaluator.ts";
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

/** A bare number or boolean is a score, and a bare text is a label. A label needs no score. */
function readServiceReply(reply: Json): Verdict {
  const given = isJsonObject(reply) ? reply : { [typeof reply === "string" ? "label" : "score"]: reply };
  const label = firstText(given, ["label"]).trim();
  if (!label || (given["score"] ?? null) !== null) return readVerdict(given, toText(reply));
  return { ...readVerdict({ ...given, score: 0 }, toText(reply)), score: null };
}

export function askService(endpoint: Endpoint, request: object, signal?: AbortSignal): Promise<Attempt<PaidVerdict>> {
  const body = JSON.stringify(request);
  return attempt(async (timed) => {
    const reply = await exchange({ endpoint, body, timed, signal });
    // Most services run code, not a model. One that spends money says so.
    const usage = reply.body["usage"] ? readReportedUsage(reply.body, null) : NOTHING_USED;
    return withUsage(usage, () => ({ verdict: readServiceReply(reply.accept()) }));
  });
}
