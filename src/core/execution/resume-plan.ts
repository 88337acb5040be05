/** What resuming a study would call, and what stands in the way. */
import { sql } from "kysely";
import { z } from "zod";
import { compareValues, formatUsd } from "../../base/numbers.ts";
import { startOptionsSchema } from "../../base/start-options.ts";
import { optional, validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import type { Context } from "../context.ts";
import { costSummaryOf } from "../experiments/costs.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { handledCount } from "../scores/rules.ts";
import { countSkips } from "../scores/skips.ts";
import { callsPerScore } from "../studies/baselines.ts";
import { capProblems, mostReplyCost } from "../studies/plan/cap.ts";
import { sumUsd } from "../studies/plan/cost.ts";
import { endpointProblems } from "../studies/plan/endpoints.ts";
import type { Study } from "../studies/read-studies.ts";
import { planRun } from "../studies/run-plan.ts";
import { readSetups, type CandidateSetup } from "../studies/setups.ts";
import { readScorings, type Scoring } from "./assignments.ts";
import { baselinesAmong } from "./baseline-runs.ts";
import { isWhole, readExecutionExperiments, type Execution } from "./execution.ts";
import { MONEY, type Money } from "./spending.ts";

export const resumeOptionsSchema = startOptionsSchema
  .pick({ maxCostUsd: true })
  .extend({ retryFailed: optional(z.boolean(), true) });

export interface ResumePlan {
  candidateCount: number;
  modelInvocationCount: number;
  evaluatorCallCount: number;
  estimatedCost: number | null;
  problems: string[];
}

/** A candidate that early stopping dropped stays dropped, unless the others' scores need its runs. */
function chooseUnfinished(experiments: Experiment[], scorings: Scoring[], retryFailed: boolean) {
  const hasFailures = ({ id, errorCount }: Experiment) =>
    errorCount > 0 || scorings.some(({ metric }) => metric.experimentId === id && metric.totals.errorCount > 0);
  const hasWork = (each: Experiment) =>
    each.jobStatus !== "COMPLETED" || !isWhole(each) || (retryFailed && hasFailures(each));
  const scoringsOf = (some: Experiment[]) =>
    scorings.filter(({ metric }) => some.some(({ id }) => id === metric.experimentId));
  const goingOn = experiments.filter((each) => each.jobStatus !== "STOPPED" && hasWork(each));
  return [...new Set([...goingOn, ...baselinesAmong(experiments, scoringsOf(goingOn)).filter(hasWork)])];
}

/** What is left for one experiment, from the stored totals. It assumes that every remaining call will succeed. */
function workOf(experiment: Experiment, setup: CandidateSetup, all: Scoring[], retryFailed: boolean) {
  const { id, totalCount, executedCount, errorCount, repetitions } = experiment;
  const scorings = all.filter(({ metric }) => metric.experimentId === id);
  const answerCount = totalCount - (retryFailed ? 0 : errorCount);
  const calls = scorings.map(({ metric, definition, evaluator, skips }) => {
    const skipsLeft = countSkips(skips) * repetitions - (metric.totals.skipCount ?? 0);
    const scoresLeft = answerCount - handledCount(metric) - skipsLeft + (retryFailed ? metric.totals.errorCount : 0);
    return Math.max(0, scoresLeft) * callsPerScore(evaluator, definition, setup);
  });
  return {
    experiment,
    setup,
    evaluators: scorings.map(({ evaluator }) => evaluator),
    runCount: answerCount - (executedCount - errorCount),
    evaluatorCallCount: calls.reduce((sum, count) => sum + count, 0),
  };
}

/** Reports a cap so low that the study would end again before its first call. */
async function roomProblems(db: Db, execution: Execution, work: ReturnType<typeof workOf>[], capUsd: number) {
  const calling = work.filter(({ runCount, evaluatorCallCount }) => runCount + evaluatorCallCount > 0);
  if (calling.length === 0) return [];
  const { rows } = await sql<Money>`select money.* from execution, ${MONEY} where id = ${execution.id}`.execute(
    db.kysely,
  );
  const usedUsd = (rows[0]?.spentUsd ?? 0) + (rows[0]?.possiblyBilledUsd ?? 0);
  const reserves = await Promise.all(
    calling.map(async ({ runCount, setup }) => (runCount > 0 && (await mostReplyCost(setup))) || 0),
  );
  const leastUsd = Math.max(execution.leastCapUsd ?? 0, usedUsd + Math.min(...reserves));
  if (compareValues(capUsd, leastUsd) >= 0 && compareValues(capUsd, usedUsd) > 0) return [];
  const enough = leastUsd > usedUsd ? `a cap of at least ${formatUsd(leastUsd, "up")}` : "a higher cap";
  return [
    `The cap has no room for another call, since ${formatUsd(usedUsd)} is already spent or held. Give ${enough}.`,
  ];
}

/** For an execution that has ended. `capFaults` are the problems that another cap would mend. */
export async function readRemainingWork(
  db: Db,
  execution: Execution & { studyId: number },
  { retryFailed, maxCostUsd }: z.output<typeof resumeOptionsSchema>,
) {
  const experiments = await readExecutionExperiments(db, execution);
  const scorings = await readScorings(db, execution, experiments);
  const allSetups = await readSetups(db, execution.studyId);
  const work = chooseUnfinished(experiments, scorings, retryFailed).flatMap((experiment) => {
    const setup = allSetups.find(({ candidate }) => candidate.id === experiment.candidateId);
    return setup ? [workOf(experiment, setup, scorings, retryFailed)] : [];
  });
  const setups = work.map(({ setup }) => setup);
  const evaluators = work.flatMap((each) => each.evaluators);
  const capUsd = maxCostUsd ?? execution.maxCostUsd;
  const capFaults =
    capUsd === null
      ? []
      : [
          ...(await capProblems(setups, evaluators, { maxCostUsd: capUsd })),
          ...(await roomProblems(db, execution, work, capUsd)),
        ];
  return { experiments, scorings, work, capUsd, capFaults, endpointFaults: await endpointProblems(setups) };
}

/**
 * The higher of what the plan expects of a run, and what the experiment's runs have cost so far. Either can be too low:
 * the plan only guesses a prompt's tokens, and reused runs were free.
 */
function expectedRunUsd({ totals, executedCount, errorCount }: Experiment, plannedUsd: number | null) {
  const answeredCount = executedCount - errorCount;
  const paidUsd = answeredCount > 0 ? (costSummaryOf(totals.usage).total.cost ?? 0) / answeredCount : 0;
  return plannedUsd === null ? null : Math.max(plannedUsd, paidUsd);
}

/** Null for a study that cannot be resumed. It may read the whole dataset, so call it outside any transaction. */
export async function planResume(
  ctx: Context,
  study: Study,
  input: z.input<typeof resumeOptionsSchema>,
): Promise<ResumePlan | null> {
  const options = validate(resumeOptionsSchema, input);
  const execution = await ctx.db.kysely
    .selectFrom("execution")
    .selectAll()
    .where("studyId", "=", study.id)
    .executeTakeFirst();
  if (execution?.phase !== "ENDED" || study.status === "ARCHIVED") return null;
  const { work, capFaults, endpointFaults } = await readRemainingWork(
    ctx.db,
    { ...execution, studyId: study.id },
    options,
  );

  const { unitCosts } = await planRun(ctx, study, { repetitions: execution.repetitions });
  const costs = work.flatMap(({ experiment, setup, runCount, evaluatorCallCount }) => {
    const { runUsd: plannedUsd = null, evaluatorCallUsd = null } = unitCosts.get(setup.candidate.id) ?? {};
    const runUsd = expectedRunUsd(experiment, plannedUsd);
    return [
      runCount && runUsd && runCount * runUsd,
      evaluatorCallCount && evaluatorCallUsd && evaluatorCallCount * evaluatorCallUsd,
    ];
  });
  return {
    candidateCount: work.length,
    modelInvocationCount: work.reduce((sum, each) => sum + each.runCount, 0),
    evaluatorCallCount: work.reduce((sum, each) => sum + each.evaluatorCallCount, 0),
    estimatedCost: sumUsd(costs),
    problems: [...new Set([...endpointFaults, ...capFaults])],
  };
}
