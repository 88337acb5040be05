/** One run: get its output, store it with the quick scores, and only then wait or pay for the others. */
import type { Json } from "../../base/json.ts";
import { UNKNOWN_USAGE, type FilledPrompt } from "../../base/shapes.ts";
import type { NewAnnotation, NewRun } from "../../core/experiments/write/changes.ts";
import type { Scoring } from "../../core/execution/assignments.ts";
import { findReusableRun, runReuseKey } from "../../core/execution/reuse.ts";
import type { CandidateSetup } from "../../core/studies/setups.ts";
import { fillPrompt, sharedMessageCount } from "../../formats/template.ts";
import { GAVE_UP } from "../../core/scores/rules.ts";
import type { CallFailure } from "../../providers/attempt.ts";
import { callModel, mostCallCost } from "../../providers/call-model.ts";
import { estimatePromptCost } from "../../providers/prompt-size.ts";
import { isQuickToScore, scoreBuiltin } from "../../scorers/score.ts";
import type { Subject } from "../../scorers/subject.ts";
import { SKIPPED } from "../../scorers/verdict.ts";
import { makeCall } from "../calls/make-call.ts";
import { obtainPaidScore, withoutCall } from "./paid-scores.ts";
import { annotationOf, groupOf, instant, timesOf, type Work } from "./work.ts";

const isPaid = ({ evaluator }: Scoring) => evaluator.type !== "BUILTIN";
const isSkipped = ({ skips }: Scoring, { position }: Work["task"]) => skips?.[position] === 1;

function askModel(
  { execution, task, example, place, stop, judges }: Work,
  setup: CandidateSetup,
  prompt: FilledPrompt,
) {
  const { endpoint, candidate } = setup;
  const { providerModelId: model, pricing } = setup.model;
  const request = {
    endpoint: execution.code.attach(endpoint, task),
    model,
    pricing,
    ...prompt,
    sharedMessageCount: sharedMessageCount(setup.prompt),
    input: example.input,
  };
  const call = {
    experimentId: task.experimentId,
    endpoint,
    model,
    purpose: "model",
    evaluationProviderId: null,
    label: "",
    hasFailedBefore: task.need === "RETRY",
    group: `candidate ${candidate.id}`,
    judges,
    place,
    estimate: async () => ({
      atLeastUsd: estimatePromptCost(pricing, prompt) ?? 0,
      atMostUsd: await mostCallCost(request, setup.model.capabilities),
    }),
    send: (signal: AbortSignal) => callModel(request, signal),
  } as const;
  return makeCall(execution, call, stop);
}

const errorOf = ({ kind, reason }: CallFailure) => (kind === "fail" ? reason : GAVE_UP + reason);

async function obtainRun(work: Work, setup: CandidateSetup): Promise<NewRun> {
  const { position, repetition } = work.task;
  const slot = { position, repetition, exampleId: work.example.id, traceId: null };
  const prompt = fillPrompt(setup.prompt, setup.candidate.parameters, work.example.input);
  const reuseKey = runReuseKey(setup, prompt, repetition);

  const source = await findReusableRun(setup, prompt, repetition, work.execution.results);
  if (source) {
    const sourceExperimentId = source.sourceExperimentId ?? source.experimentId;
    return { ...source, ...slot, sourceExperimentId, sourcePosition: source.sourcePosition ?? source.position };
  }

  const attempt = await askModel(work, setup, prompt);
  const made = {
    ...slot,
    ...timesOf(attempt),
    ...attempt.usage,
    latencyMs: attempt.latencyMs,
    sourceExperimentId: null,
    sourcePosition: null,
  };
  return attempt.ok
    ? {
        ...made,
        output: attempt.output,
        finishReason: attempt.finishReason,
        answeredModel: attempt.answeredModel,
        error: null,
        reuseKey,
      }
    : {
        ...made,
        output: null,
        finishReason: null,
        answeredModel: null,
        error: errorOf(attempt.failure),
        reuseKey: null,
      };
}

function obtainFreeScores(work: Work, scorings: Scoring[], subject: Subject): Promise<NewAnnotation[]> {
  const asker = { owner: work.execution, signal: work.stop.starts };
  return Promise.all(
    scorings.map(async (scoring) => {
      const verdict = await scoreBuiltin(scoring.definition, subject, asker);
      return annotationOf(work, scoring, verdict, instant(), UNKNOWN_USAGE);
    }),
  );
}

async function carryOut(work: Work): Promise<void> {
  const { execution, experiment, setup, task } = work;
  const run = setup && task.need !== "SCORE" ? await obtainRun(work, setup) : null;
  if (run && run.error !== null) {
    await execution.results.write({ experiment, runs: [run] });
    return;
  }
  if (run) return score(work, run, run.output);
  return execution.outputs.use(task, work.stop.starts, (output) => score(work, null, output));
}

/** `run` is stored here, unless it is null: its output is then stored already. */
async function score(work: Work, run: NewRun | null, output: Json): Promise<void> {
  const { execution, experiment, task, example } = work;
  const subject = { example, output };
  const due = work.scorings.filter(({ metric }) => run !== null || task.metricNames.includes(metric.name));
  const {
    skipped = [],
    quick = [],
    slow = [],
    paid = [],
  } = Object.groupBy(due, (scoring) => {
    if (isSkipped(scoring, task)) return "skipped";
    if (isPaid(scoring)) return "paid";
    return isQuickToScore(scoring.definition, subject) ? "quick" : "slow";
  });
  const annotations = await obtainFreeScores(work, quick, subject);
  annotations.push(...skipped.map((scoring) => withoutCall(work, scoring, SKIPPED)));
  if (run) {
    const taken = await execution.results.write({ experiment, runs: [run], annotations });
    work.pendingRuns.settle(task);
    // Another worker's output got there first, and that worker scores it.
    if (taken.length === 0) return;
  } else if (annotations.length > 0) {
    await execution.results.write({ experiment, annotations });
  }

  const later = paid.map(async (scoring) => [await obtainPaidScore(work, scoring, subject)]);
  if (slow.length > 0) later.push(obtainFreeScores(work, slow, subject));
  const scores = await Promise.allSettled(
    later.map(async (obtained) => execution.results.write({ experiment, annotations: await obtained })),
  );
  for (const each of scores) if (each.status === "rejected") throw each.reason;
}

export async function runTask(work: Omit<Work, "judges">): Promise<void> {
  const judges = new Set(work.scorings.filter((each) => isPaid(each) && !isSkipped(each, work.task)).map(groupOf));
  try {
    await carryOut({ ...work, judges });
  } finally {
    work.execution.budget.releaseJudges(judges);
  }
}
