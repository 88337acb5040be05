/** The scores of judges and scoring services. */
import { NOTHING_USED, type Verdict } from "../../base/shapes.ts";
import type { Scoring } from "../../core/execution/assignments.ts";
import { readBaselineRun } from "../../core/execution/baseline-runs.ts";
import { scoreReuseKey } from "../../core/execution/reuse.ts";
import type { NewAnnotation } from "../../core/experiments/write/changes.ts";
import { clipText } from "../../formats/clip.ts";
import type { Attempt, Timing } from "../../providers/attempt.ts";
import { mostCallCost } from "../../providers/call-model.ts";
import { addUsages } from "../../providers/cost.ts";
import { evaluatorEndpoint, type PaidVerdict } from "../../scorers/evaluator.ts";
import { askJudge } from "../../scorers/judge/judge.ts";
import { baselineNameOf } from "../../scorers/judge/metrics.ts";
import { compareWithBaseline, OWN_RUN } from "../../scorers/judge/preference.ts";
import { scoreRemotely, worstCaseScoringCost } from "../../scorers/score.ts";
import type { Subject } from "../../scorers/subject.ts";
import { unscored } from "../../scorers/verdict.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import { makeCall } from "../calls/make-call.ts";
import { annotationOf, groupOf, instant, type Work } from "./work.ts";

type Answer = PaidVerdict & Timing;

interface Question {
  mostCost: () => Promise<number | null>;
  send: (signal: AbortSignal) => Promise<Attempt<PaidVerdict>>;
}

const QUOTED_CHARACTERS = 200;

/** A verdict that took no time had no call: its error is the example's, and says nothing about the evaluator. */
function whyUnreadable({ verdict: { error, explanation }, latencyMs }: Answer): string | null {
  if (error === null || latencyMs === 0) return null;
  return explanation ? `${error} It replied: ${clipText(explanation, QUOTED_CHARACTERS)}` : error;
}

async function ask({ execution, experiment, task, place, stop }: Work, scoring: Scoring, question: Question) {
  const { metric, evaluator } = scoring;
  const call = {
    experimentId: experiment.id,
    endpoint: evaluatorEndpoint(evaluator),
    model: evaluator.model,
    purpose: "evaluator",
    evaluationProviderId: evaluator.id,
    label: `Evaluation provider "${evaluator.name}": `,
    hasFailedBefore: task.failedMetricNames.includes(metric.name),
    group: groupOf(scoring),
    judges: new Set<string>(),
    place,
    estimate: async () => ({ atLeastUsd: 0, atMostUsd: await question.mostCost() }),
    send: question.send,
    whyUnreadable,
  } as const;
  const attempt = await makeCall(execution, call, stop);
  return attempt.ok ? attempt : { ...attempt, verdict: unscored(attempt.failure.reason) };
}

export const withoutCall = (work: Work, scoring: Scoring, verdict: Verdict) =>
  annotationOf(work, scoring, verdict, instant(), NOTHING_USED);

/** `judged` is all that decides the score. */
async function reuseOrPay(work: Work, scoring: Scoring, judged: Subject, pay: () => Promise<Answer>) {
  const { execution, experiment } = work;
  const reuseKey = scoreReuseKey(experiment.projectId, scoring, judged);
  const source = await execution.results.findReusable("annotation", reuseKey);
  execution.budget.releaseJudges(work.judges, [groupOf(scoring)]);
  if (source) {
    const { score, label, explanation, error } = source;
    const reused = withoutCall(work, scoring, { score, label, explanation, error });
    return { ...reused, metadata: { ...source.metadata, reused: true } };
  }
  const answer = await pay();
  const annotation = annotationOf(work, scoring, answer.verdict, answer, answer.usage);
  return annotation.error === null ? { ...annotation, reuseKey } : annotation;
}

async function awaitBaselineRun({ execution, experiment, task, stop, pendingRuns }: Work, name: string) {
  const baseline = execution.assignments.values().find((each) => each.experiment.name === name);
  await pendingRuns.settled(baseline?.experiment.id, task);
  stop.starts.throwIfAborted();
  const { core, giveUp } = execution.worker;
  return withDatabaseRetry(() => readBaselineRun(core.db, experiment.studyId, name, task), giveUp);
}

async function obtainPreference(work: Work, scoring: Scoring, subject: Subject, baselineName: string) {
  const { evaluator, definition } = scoring;
  // Free the judge's reservation first: held during the wait, it could leave no budget for the baseline's call.
  work.execution.budget.releaseJudges(work.judges, [groupOf(scoring)]);
  if (work.experiment.name === baselineName) return withoutCall(work, scoring, OWN_RUN);
  const baseline = await awaitBaselineRun(work, baselineName);
  if (!baseline)
    return withoutCall(work, scoring, unscored(`The baseline "${baselineName}" has not run this example.`));
  const comparison = await compareWithBaseline(evaluator, definition, subject, baseline);
  if (!("calls" in comparison)) return withoutCall(work, scoring, comparison);

  return reuseOrPay(work, scoring, { ...subject, output: [subject.output, baseline.output] }, async () => {
    const startTime = new Date();
    const asked = comparison.calls.map((call) =>
      ask(work, scoring, { mostCost: () => mostCallCost(call), send: (signal) => askJudge(call, definition, signal) }),
    );
    // The task must not end while one of its calls is open.
    await Promise.allSettled(asked);
    const answers = await Promise.all(asked);
    return {
      verdict: comparison.conclude(answers.map(({ verdict }) => verdict)),
      usage: answers.map(({ usage }) => usage).reduce(addUsages),
      startTime,
      latencyMs: Math.max(...answers.map(({ latencyMs }) => latencyMs)),
    };
  });
}

export function obtainPaidScore(work: Work, scoring: Scoring, subject: Subject): Promise<NewAnnotation> {
  const { evaluator, definition } = scoring;
  const runtime = work.execution.code.attach(evaluatorEndpoint(evaluator), work.task);
  const baselineName = baselineNameOf(evaluator, definition);
  if (baselineName !== null) return obtainPreference(work, scoring, subject, baselineName);
  return reuseOrPay(work, scoring, subject, () =>
    ask(work, scoring, {
      mostCost: () => worstCaseScoringCost(evaluator, definition, subject),
      send: (signal) => scoreRemotely({ ...evaluator, runtime }, definition, subject, signal),
    }),
  );
}
