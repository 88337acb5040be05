/** The part of scoring that makes no call. It has no time limit here: `score.ts` sends what may be slow to a thread. */
import { withoutSpelling, type Json, type JsonObject } from "../base/json.ts";
import type { ChatMessage, ExampleContent, MetricDefinition, Verdict } from "../base/shapes.ts";
import type { EvaluatorType } from "../base/vocabulary.ts";
import { worstScore } from "../stats/direction.ts";
import { configureBuiltin } from "./builtin/scorers.ts";
import { judgeMessages } from "./judge/judge.ts";
import { extractorOf, predictionOf, readReply } from "./reading.ts";
import { serviceRequest } from "./service.ts";
import { ScoringError, type Subject } from "./subject.ts";
import { scored, unscored, withExtracted } from "./verdict.ts";
import { hasVariables, metricFor } from "./variables.ts";

/** Gives `onProblem`'s result where `work` finds that the run cannot be scored. Faults of ours are thrown on. */
export function orElse<T>(work: () => T, onProblem: (problem: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof ScoringError) return onProblem(error.message);
    // JSON inside a reply's text has passed no limit, and thousands of levels overflow the stack.
    if (error instanceof RangeError) return onProblem("The JSON nests too deeply to be scored.");
    throw error;
  }
}

/** A reply with no answer in it is the candidate's fault, so it gets the worst score rather than a scoring error. */
export function unanswered({ direction }: MetricDefinition, explanation: string): Verdict {
  return scored(worstScore(direction), { explanation });
}

/** For a metric of a BUILTIN evaluator. */
export function scoreLocally(given: MetricDefinition, subject: Subject): Verdict {
  const { example, output } = withoutSpelling(subject);
  return orElse(() => {
    const metric = metricFor("BUILTIN", given, example);
    const comparison = configureBuiltin(metric)(example);
    const reading = readReply(metric.options, output);
    if ("lack" in reading) return unanswered(metric, reading.lack);
    return withExtracted(comparison.score(predictionOf(reading)), reading.picked);
  }, unscored);
}

export function readOrFail(options: JsonObject, output: Json) {
  return orElse<ReturnType<typeof readReply> | { error: string }>(
    () => readReply(options, output),
    (error) => ({ error }),
  );
}

/** Why the metric's options cannot be used, or null. */
export function metricProblem(type: EvaluatorType, metric: MetricDefinition): string | null {
  return orElse<string | null>(
    () => {
      extractorOf(metric.options);
      if (type === "BUILTIN") configureBuiltin(metric);
      return null;
    },
    (problem) => problem,
  );
}

function promptBeforeReply(metric: MetricDefinition, example: ExampleContent, isPipeline: boolean): ChatMessage[] {
  return judgeMessages(metric, { example, reply: null }, (part, path) =>
    isPipeline || path?.startsWith("output.") ? `[the ${part}, from the reply]` : undefined,
  );
}

/** Reads an example as the metric would before any reply, and throws a `ScoringError` where it cannot. */
function exampleReader(type: EvaluatorType, metric: MetricDefinition, isPipeline: boolean) {
  extractorOf(metric.options);
  if (type === "LLM_JUDGE") return (example: ExampleContent) => promptBeforeReply(metric, example, isPipeline);
  if (type === "HTTP") return (example: ExampleContent) => serviceRequest(metric, example, null);
  const read = configureBuiltin(metric);
  return (example: ExampleContent) => read(withoutSpelling(example));
}

/**
 * For each example, why the metric could not score it whatever the reply, or null.
 * The reply of a pipeline, unlike a model's, is expected to bring a judge's question or context that the example lacks.
 */
export function exampleProblems(
  type: EvaluatorType,
  given: MetricDefinition,
  examples: ExampleContent[],
  isPipeline = false,
): (string | null)[] {
  const varies = hasVariables(given);
  let read: ((example: ExampleContent) => unknown) | undefined;
  return examples.map((example) =>
    orElse<string | null>(
      () => {
        if (varies || !read) read = exampleReader(type, metricFor(type, given, example), isPipeline);
        read(example);
        return null;
      },
      (problem) => problem,
    ),
  );
}

/** What a judge will be sent for this example, with the reply in brackets. Empty where the example has a problem. */
export function judgePromptPreview(metric: MetricDefinition, example: ExampleContent): ChatMessage[] {
  return orElse(
    () => promptBeforeReply(metricFor("LLM_JUDGE", metric, example), example, true),
    () => [],
  );
}

export function referenceReading(metric: MetricDefinition, example: ExampleContent): string | undefined {
  return orElse(
    () => configureBuiltin(metricFor("BUILTIN", metric, example))(withoutSpelling(example)).reading,
    () => undefined,
  );
}
