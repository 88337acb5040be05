import { toText } from "../../base/json.ts";
import type { ChatMessage, MetricDefinition, RuntimeParameters, Verdict } from "../../base/shapes.ts";
import type { Attempt } from "../../providers/attempt.ts";
import { callModel } from "../../providers/call-model.ts";
import type { ModelCall } from "../../providers/model-call.ts";
import { NO_PARAMETERS } from "../../providers/parameters.ts";
import { evaluatorEndpoint, type Evaluator, type PaidVerdict } from "../evaluator.ts";
import { ScoringError } from "../subject.ts";
import { unscored } from "../verdict.ts";
import { JUDGE_METRICS, type JudgeMetric, type JudgeOptions } from "./metrics.ts";
import { findParts, type AwaitedPart, type Judged } from "./parts.ts";
import { judgePrompt, verdictSchema } from "./prompt.ts";
import { readJudgeReply } from "./read-reply.ts";

function definitionOf({ scorer }: MetricDefinition): JudgeMetric {
  const definition = JUDGE_METRICS.get(scorer);
  if (definition) return definition;
  throw new ScoringError(`This version of Assay has no judge metric ${scorer}. Upgrade every worker.`);
}

/** They were validated when the metric was saved. */
const optionsOf = (metric: MetricDefinition) => metric.options as JudgeOptions;

export function judgeParameters(metric: MetricDefinition): RuntimeParameters {
  // An option that is still a variable counts as unset, since only an example can fill it in.
  const [temperature = null, maxTokens = null] = [optionsOf(metric).temperature, optionsOf(metric).maxTokens].map(
    (value) => (typeof value === "number" ? value : null),
  );
  return { ...NO_PARAMETERS, temperature, maxTokens };
}

export function judgeMessages(metric: MetricDefinition, judged: Judged, awaited?: AwaitedPart): ChatMessage[] {
  const [definition, options] = [definitionOf(metric), optionsOf(metric)];
  return judgePrompt(
    definition,
    options.criteria,
    findParts(definition, options, judged, awaited),
    judged.example.input,
  );
}

export function judgeCall(evaluator: Evaluator, metric: MetricDefinition, judged: Judged): ModelCall {
  return {
    endpoint: evaluatorEndpoint(evaluator),
    model: evaluator.model ?? "",
    pricing: evaluator.pricing,
    messages: judgeMessages(metric, judged),
    sharedMessageCount: 1,
    parameters: judgeParameters(metric),
    judgeSchema: verdictSchema(definitionOf(metric)),
    input: {},
  };
}

function byLabel(verdict: Verdict, { labels }: JudgeMetric, reply: string): Verdict {
  const step = labels.indexOf(verdict.label ?? "");
  if (step !== -1) return { ...verdict, score: step / (labels.length - 1) };
  return unscored(`The judge's reply does not choose one of: ${labels.toReversed().join(", ")}.`, reply);
}

export async function askJudge(
  call: ModelCall,
  metric: MetricDefinition,
  signal?: AbortSignal,
): Promise<Attempt<PaidVerdict>> {
  const definition = definitionOf(metric);
  const result = await callModel(call, signal);
  if (!result.ok) return result;
  const { output, finishReason, ...rest } = result;
  const read = readJudgeReply(toText(output), definition.labels, call.messages.at(-1)?.content ?? "");
  const verdict = definition.isPairwise ? byLabel(read, definition, toText(output)) : read;
  if (finishReason !== "length") return { ...rest, verdict };
  // What looks like a verdict in an unfinished reply may be a draft or a quotation.
  return { ...rest, verdict: unscored("The judge's reply was cut off. Raise the option maxTokens.", toText(output)) };
}
