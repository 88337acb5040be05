/** The calls that a judge's or a scoring service's score takes, worked out before any is made. */
import { NOTHING_USED, type MetricDefinition, type Verdict } from "../base/shapes.ts";
import type { Attempt } from "../providers/attempt.ts";
import type { ModelCall } from "../providers/model-call.ts";
import { evaluatorEndpoint, type Evaluator, type PaidVerdict } from "./evaluator.ts";
import { askJudge, judgeCall } from "./judge/judge.ts";
import { orElse, unanswered } from "./local.ts";
import { predictionOf } from "./reading.ts";
import { askService, serviceRequest } from "./service.ts";
import type { Subject } from "./subject.ts";
import { hasUserPattern, isShort, runPlaced } from "./threads/place.ts";
import { metricFor } from "./variables.ts";
import { unscored, withExtracted } from "./verdict.ts";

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

/** What a judge or a scoring service is to be asked about one reply. */
export interface Question {
  /** Null for a scoring service. */
  judgeCall: ModelCall | null;
  /**
   * One attempt, which fails as a model call does. A reply that cannot be read is a successful attempt, with its cost,
   * whose verdict is an error.
   */
  send: (signal?: AbortSignal) => Promise<Attempt<PaidVerdict>>;
}

export const judgeQuestion = (call: ModelCall, metric: MetricDefinition): Question => ({
  judgeCall: call,
  send: (signal) => askJudge(call, metric, signal),
});

function serviceQuestion(evaluator: Evaluator, request: object): Question {
  return { judgeCall: null, send: (signal) => askService(evaluatorEndpoint(evaluator), request, signal) };
}

/** The questions that a score needs, and how their verdicts, in that order, make it. */
export interface Enquiry {
  questions: [Question, ...Question[]];
  conclude: (...verdicts: Verdict[]) => Verdict;
}

/** Gives the verdict itself where no call is needed. */
export async function enquire(evaluator: Evaluator, given: MetricDefinition, subject: Subject) {
  const { example } = subject;
  const { metric, reading } = await readForCall(evaluator, given, subject);
  if ("error" in reading) return unscored(reading.error);
  if ("lack" in reading) return unanswered(metric, reading.lack);
  const question = () =>
    evaluator.type === "LLM_JUDGE"
      ? judgeQuestion(judgeCall(evaluator, metric, { example, ...reading }), metric)
      : serviceQuestion(evaluator, serviceRequest(metric, example, predictionOf(reading)));
  return orElse<Verdict | Enquiry>(
    () => ({ questions: [question()], conclude: (verdict) => withExtracted(verdict, reading.picked) }),
    unscored,
  );
}

/** One attempt at a score, with no pacing, retry or reuse. */
export async function scoreRemotely(evaluator: Evaluator, metric: MetricDefinition, subject: Subject) {
  const enquiry = await enquire(evaluator, metric, subject);
  if (!("questions" in enquiry)) return { ok: true, verdict: enquiry, usage: NOTHING_USED } as const;
  const attempt = await enquiry.questions[0].send();
  return attempt.ok ? { ...attempt, verdict: enquiry.conclude(attempt.verdict) } : attempt;
}
