/** The scores of judges and scoring services. */
import { NOTHING_USED, type Verdict } from "../../base/shapes.ts";
import type { Scoring } from "../../core/execution/assignments.ts";
import { readBaselineRun } from "../../core/execution/baseline-runs.ts";
import { scoreReuseKey } from "../../core/execution/reuse.ts";
import type { NewAnnotation } from "../../core/experiments/write/changes.ts";
import { clipText } from "../../formats/clip.ts";
import { mostCallCost } from "../../providers/call-model.ts";
import { addUsages } from "../../providers/cost.ts";
import { enquire, type Enquiry, type Question } from "../../scorers/enquiry.ts";
import { evaluatorEndpoint, type PaidVerdict } from "../../scorers/evaluator.ts";
import { baselineNameOf } from "../../scorers/judge/metrics.ts";
import { compareWithBaseline, OWN_RUN } from "../../scorers/judge/preference.ts";
import type { Subject } from "../../scorers/subject.ts";
import { unscored } from "../../scorers/verdict.ts";
import { withDatabaseRetry } from "../background/database-retry.ts";
import { makeCall } from "../calls/make-call.ts";
import { annotationOf, groupOf, instant, type Work } from "./work.ts";

const QUOTED_CHARACTERS = 200;

function whyUnreadable({ verdict: { error, explanation } }: PaidVerdict): string | null {
  if (error === null) return null;
  return explanation ? `${error} It replied: ${clipText(explanation, QUOTED_CHARACTERS)}` : error;
}

async function ask(
  { execution, experiment, task, place, stop }: Work,
  scoring: Scoring,
  { judgeCall, send }: Question,
) {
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
    estimate: async () => ({ atLeastUsd: 0, atMostUsd: judgeCall && (await mostCallCost(judgeCall)) }),
    send,
    whyUnreadable,
  } as const;
  const attempt = await makeCall(execution, call, stop);
  return attempt.ok ? attempt : { ...attempt, verdict: unscored(attempt.failure.reason) };
}

export const withoutCall = (work: Work, scoring: Scoring, verdict: Verdict) =>
  annotationOf(work, scoring, verdict, instant(), NOTHING_USED);

async function pay(work: Work, scoring: Scoring, { questions, conclude }: Enquiry) {
  const asked = questions.map((question) => ask(work, scoring, question));
  // The task must not end while one of its calls is open.
  await Promise.allSettled(asked);
  const answers = await Promise.all(asked);
  const timing = {
    startTime: new Date(Math.min(...answers.map(({ startTime }) => startTime.getTime()))),
    latencyMs: Math.max(...answers.map(({ latencyMs }) => latencyMs)),
  };
  const verdict = conclude(...answers.map((answer) => answer.verdict));
  return annotationOf(work, scoring, verdict, timing, answers.map(({ usage }) => usage).reduce(addUsages));
}

async function awaitBaselineRun({ execution, experiment, task, stop, pendingRuns }: Work, name: string) {
  const baseline = execution.assignments.values().find((each) => each.experiment.name === name);
  await pendingRuns.settled(baseline?.experiment.id, task);
  stop.starts.throwIfAborted();
  const { core, giveUp } = execution.worker;
  return withDatabaseRetry(() => readBaselineRun(core.db, experiment.studyId, name, task), giveUp);
}

async function enquirePreference(work: Work, scoring: Scoring, subject: Subject, baselineName: string) {
  // Free the judge's reservation first: held during the wait, it could leave no budget for the baseline's call.
  work.execution.budget.releaseJudges(work.judges, [groupOf(scoring)]);
  if (work.experiment.name === baselineName) return OWN_RUN;
  const baseline = await awaitBaselineRun(work, baselineName);
  if (!baseline) return unscored(`The baseline "${baselineName}" has not run this example.`);
  return compareWithBaseline(scoring.evaluator, scoring.definition, subject, baseline);
}

export async function obtainPaidScore(work: Work, scoring: Scoring, subject: Subject): Promise<NewAnnotation> {
  const { execution, experiment, task } = work;
  const { evaluator, definition } = scoring;
  const runtime = execution.code.attach(evaluatorEndpoint(evaluator), task);
  const baselineName = baselineNameOf(evaluator, definition);
  const enquiry = await (baselineName === null
    ? enquire({ ...evaluator, runtime }, definition, subject)
    : enquirePreference(work, scoring, subject, baselineName));
  if (!("questions" in enquiry)) return withoutCall(work, scoring, enquiry);

  const reuseKey = scoreReuseKey(experiment.projectId, scoring, enquiry);
  const source = await execution.results.findReusable("annotation", reuseKey);
  execution.budget.releaseJudges(work.judges, [groupOf(scoring)]);
  if (source) {
    const { score, label, explanation, error } = source;
    const reused = withoutCall(work, scoring, { score, label, explanation, error });
    return { ...reused, metadata: { ...source.metadata, reused: true } };
  }
  const annotation = await pay(work, scoring, enquiry);
  return annotation.error === null ? { ...annotation, reuseKey } : annotation;
}
