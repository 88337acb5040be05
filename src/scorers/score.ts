/** What the runner and the run plan ask of the scorers. None of it holds up the main thread. */
import { NOTHING_USED, type ExampleContent, type MetricDefinition, type Verdict } from "../base/shapes.ts";
import type { EvaluatorType } from "../base/vocabulary.ts";
import type { Attempt } from "../providers/attempt.ts";
import { mostCallCost } from "../providers/call-model.ts";
import { BUILTIN_SCORERS } from "./builtin/scorers.ts";
import { evaluatorEndpoint, type Evaluator, type PaidVerdict } from "./evaluator.ts";
import { askJudge, judgeCall } from "./judge/judge.ts";
import { orElse, unanswered } from "./local.ts";
import { predictionOf, type ReplyReading } from "./reading.ts";
import { askService, serviceRequest } from "./service.ts";
import type { Subject } from "./subject.ts";
import { hasUserPattern, isShort, runPlaced, SHORT_CHARACTERS } from "./threads/place.ts";
import type { Asker } from "./threads/queue.ts";
import { unscored, withExtracted } from "./verdict.ts";
import { hasVariables, metricFor } from "./variables.ts";

const EXAMPLES_PER_STEP = 100;

/** `bytes` is its size as JSON. */
export type SizedExample = ExampleContent & { bytes: number };

/** Whether `scoreBuiltin` needs no thread, and so never waits for one. */
export function isQuickToScore(metric: MetricDefinition, { example, output }: Subject): boolean {
  const hasMathematics = BUILTIN_SCORERS.get(metric.scorer)?.slowOn === "mathematics";
  return (
    !hasMathematics &&
    !hasUserPattern(metric) &&
    isShort([metric.options, hasVariables(metric) ? example : example.output, output])
  );
}

export function scoreBuiltin(metric: MetricDefinition, subject: Subject, asker: Asker): Promise<Verdict> {
  return runPlaced("scoreLocally", [metric, subject], { ...asker, isQuick: isQuickToScore(metric, subject) }, unscored);
}

/** The metric as the example fills it in, and what it makes of the reply. */
export async function readForCall({ type }: Evaluator, given: MetricDefinition, { example, output }: Subject) {
  const metric = orElse<MetricDefinition | string>(
    () => metricFor(type, given, example),
    (problem) => problem,
  );
  if (typeof metric === "string") return { metric: given, reading: { error: metric } };
  const place = { owner: given, isQuick: !hasUserPattern(metric) && isShort(output) };
  return { metric, reading: await runPlaced("readOrFail", [metric.options, output], place, (error) => ({ error })) };
}

/**
 * For a metric of a judge or a scoring service: one attempt, which fails as a model call does.
 * A reply that cannot be read is a successful attempt, with its cost, whose verdict is an error.
 */
export async function scoreRemotely(
  evaluator: Evaluator,
  given: MetricDefinition,
  subject: Subject,
  signal?: AbortSignal,
): Promise<Attempt<PaidVerdict>> {
  async function withoutCall(verdict: Verdict): Promise<Attempt<PaidVerdict>> {
    return { ok: true, verdict, usage: NOTHING_USED, startTime: new Date(), latencyMs: 0 };
  }
  function ask(reading: ReplyReading): Promise<Attempt<PaidVerdict>> {
    const { example } = subject;
    const asked =
      evaluator.type === "LLM_JUDGE"
        ? askJudge(judgeCall(evaluator, metric, { example, ...reading }), metric, signal)
        : askService(evaluatorEndpoint(evaluator), serviceRequest(metric, example, predictionOf(reading)), signal);
    return asked.then((result) =>
      result.ok ? { ...result, verdict: withExtracted(result.verdict, reading.picked) } : result,
    );
  }
  const { metric, reading } = await readForCall(evaluator, given, subject);
  if ("error" in reading) return withoutCall(unscored(reading.error));
  if ("lack" in reading) return withoutCall(unanswered(metric, reading.lack));
  return orElse(
    () => ask(reading),
    (problem) => withoutCall(unscored(problem)),
  );
}

/** The most that `scoreRemotely` can cost. Null where nothing bounds it. */
export async function worstCaseScoringCost(evaluator: Evaluator, given: MetricDefinition, subject: Subject) {
  if (evaluator.type !== "LLM_JUDGE") return null;
  const { metric, reading } = await readForCall(evaluator, given, subject);
  if (!("reply" in reading)) return 0;
  return orElse<number | Promise<number | null>>(
    () => mostCallCost(judgeCall(evaluator, metric, { example: subject.example, ...reading })),
    () => 0,
  );
}

/** For each example, why the metric could not score it whatever the reply, or null. */
export async function findExampleProblems(
  { type, metric, isPipeline }: { type: EvaluatorType; metric: MetricDefinition; isPipeline: boolean },
  examples: SizedExample[],
  asker: Asker,
): Promise<(string | null)[]> {
  const isQuick =
    !hasUserPattern(metric) && isShort(metric.options) && examples.every(({ bytes }) => bytes <= SHORT_CHARACTERS);
  const check = (some: ExampleContent[]) =>
    runPlaced("exampleProblems", [type, metric, some, isPipeline], { ...asker, isQuick }, (problem) =>
      some.map(() => problem),
    );
  const problems: (string | null)[] = [];
  for (let at = 0; at < examples.length; at += EXAMPLES_PER_STEP) {
    problems.push(...(await check(examples.slice(at, at + EXAMPLES_PER_STEP))));
  }
  return problems;
}

/** What a built-in scorer takes this example's reference for. Undefined where it needs none, or cannot read it. */
export function readReference(metric: MetricDefinition, example: ExampleContent, asker: Asker) {
  const isQuick = !hasUserPattern(metric) && isShort([metric.options, example.output]);
  return runPlaced("referenceReading", [metric, example], { ...asker, isQuick }, () => undefined);
}
