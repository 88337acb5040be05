/** What starting a study would do, and all that can be known to go wrong before a call is paid for. */
import { z } from "zod";
import { MAX_INTEGER } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import type { ChatMessage, ExampleContent, MetricDefinition } from "../../base/shapes.ts";
import { startOptionsSchema } from "../../base/start-options.ts";
import { optional, requireWithin, validate } from "../../base/validate.ts";
import type { EvaluatorType } from "../../base/vocabulary.ts";
import { judgePromptPreview } from "../../scorers/local.ts";
import { readReference } from "../../scorers/score.ts";
import { readExampleLists } from "../assets/datasets.ts";
import { readExamplesAt } from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { countSkips, readSkips, type Skips } from "../scores/skips.ts";
import { callsPerRepetition } from "./baselines.ts";
import { capProblems } from "./plan/cap.ts";
import { planChecksumOf } from "./plan/checksum.ts";
import { estimateCosts, type CostEstimates, type UnitCosts } from "./plan/cost.ts";
import { endpointProblems } from "./plan/endpoints.ts";
import { metricCheck, promptCheck, runChecks } from "./plan/examples.ts";
import type { Findings } from "./plan/inspections.ts";
import { metricProblems } from "./plan/metrics.ts";
import { renderPrompts, type RenderedPrompt } from "./plan/rendered-prompts.ts";
import type { Study } from "./read-studies.ts";
import { readSetups, type CandidateSetup } from "./setups.ts";

export interface ReferenceReading {
  metricName: string;
  reading: string;
}

export interface RunPlan extends CostEstimates {
  candidateCount: number;
  datasetItemCount: number;
  modelInvocationCount: number;
  evaluationItemCount: number;
  /** Calls to judges and scoring services. */
  evaluatorCallCount: number;
  /** What the models are sent for the first example. */
  renderedPrompts: RenderedPrompt[];
  judgePrompt: ChatMessage[] | null;
  /** How each built-in scorer reads the first example's reference. */
  referenceReadings: ReferenceReading[];
  problems: string[];
  /** Of the candidates, their examples and the repetitions. */
  checksum: string;
  /** By candidate id. */
  unitCosts: Map<number, UnitCosts>;
  /** The candidates as they were when the plan was made. */
  setups: CandidateSetup[];
}

const optionsSchema = startOptionsSchema
  .pick({ maxCostUsd: true })
  .extend({ repetitions: optional(z.int().min(1, "Give 1 or more."), 1) });

type SkipsOf = (metric: MetricDefinition) => Skips;

async function readAllSkips(
  ctx: Context,
  { id, exampleCount }: { id: number; exampleCount: number },
  metrics: MetricDefinition[],
) {
  const byCondition = new Map<string | undefined, Skips>();
  for (const when of new Set(metrics.map((metric) => metric.when))) {
    byCondition.set(when, await readSkips(ctx.db, { datasetVersionId: id, exampleCount }, when));
  }
  return (metric: MetricDefinition) => byCondition.get(metric.when) ?? null;
}

function checksOf(setup: CandidateSetup, skipsOf: SkipsOf) {
  const isPipeline = setup.model.provider === "HTTP";
  const metrics = setup.evaluators.flatMap((evaluator) =>
    evaluator.metrics.map((metric) => ({
      ...metricCheck(evaluator, metric, isPipeline, skipsOf(metric)),
      setup,
      metricName: metric.name,
    })),
  );
  return [{ ...promptCheck(setup), setup, metricName: null }, ...metrics];
}

type Checked = ReturnType<typeof checksOf>[number] & Findings;

/** A fault that several candidates share is told once. */
function describeFindings(checks: readonly Checked[]): string[] {
  const found = checks.flatMap((check) => check.problems.map((problem) => ({ ...check, problem })));
  const shared = Map.groupBy(found, ({ metricName, setup, problem }) => `${metricName ?? setup.prompt.id} ${problem}`);
  return [...shared.values()].map((same) => {
    const { metricName = null, problem } = same[0] ?? {};
    const names = same.map(({ setup }) => `"${setup.candidate.name}"`).join(", ");
    const subject = metricName === null ? `The prompt of ${names}` : `Metric "${metricName}"`;
    return `${subject}: ${problem}`;
  });
}

async function previewExample(example: ExampleContent | undefined, setups: readonly CandidateSetup[]) {
  if (!example) return { renderedPrompts: [], judgePrompt: null, referenceReadings: [] };
  const metricsOf = (wanted: EvaluatorType) =>
    setups.flatMap((setup) => setup.evaluators).flatMap(({ type, metrics }) => (type === wanted ? metrics : []));
  const [judged] = metricsOf("LLM_JUDGE");
  const messages = judged ? judgePromptPreview(judged, example) : [];
  const readings: ReferenceReading[] = [];
  for (const metric of new Set(metricsOf("BUILTIN"))) {
    const reading = await readReference(metric, example, { owner: setups });
    if (reading !== undefined) readings.push({ metricName: metric.name, reading });
  }
  const distinct = new Map(readings.map((each) => [JSON.stringify(each), each]));
  return {
    renderedPrompts: renderPrompts(example, setups),
    judgePrompt: messages.length > 0 ? messages : null,
    referenceReadings: [...distinct.values()],
  };
}

const EMPTY_PLAN: RunPlan = {
  candidateCount: 0,
  datasetItemCount: 0,
  modelInvocationCount: 0,
  evaluationItemCount: 0,
  evaluatorCallCount: 0,
  estimatedCost: null,
  estimatedPromptCost: null,
  estimatedCompletionCost: null,
  estimatedEvaluationCost: null,
  isCostAssumed: false,
  renderedPrompts: [],
  judgePrompt: null,
  referenceReadings: [],
  problems: ["The study has no candidates. Add at least one."],
  checksum: "",
  unitCosts: new Map(),
  setups: [],
};

/** It may read the whole dataset, so call it outside any transaction. */
export async function planRun(
  ctx: Context,
  study: Study,
  options: z.input<typeof optionsSchema> & { earlyStopping?: object | null },
): Promise<RunPlan> {
  const { repetitions, maxCostUsd } = validate(optionsSchema, {
    repetitions: options.repetitions ?? study.startDefaults?.repetitions,
    maxCostUsd: options.maxCostUsd ?? study.startDefaults?.maxCostUsd,
  });
  requireWithin(repetitions, LIMITS.repetitions, "repetitions", "repetitions");
  const setups = await readSetups(ctx.db, study.id);
  const [version] = setups[0] ? await readExampleLists(ctx, [setups[0].candidate.datasetVersionId]) : [];
  if (!version) return EMPTY_PLAN;

  const runsEach = version.exampleCount * repetitions;
  requireWithin(runsEach * setups.length, MAX_INTEGER, "runs in a study", "repetitions");
  const metrics = setups.flatMap((setup) => setup.evaluators).flatMap((evaluator) => evaluator.metrics);
  const skipsOf = await readAllSkips(ctx, version, metrics);
  const dueCountOf = (metric: MetricDefinition) => version.exampleCount - countSkips(skipsOf(metric));
  const checks = await runChecks(
    ctx,
    version.id,
    setups.flatMap((setup) => checksOf(setup, skipsOf)),
  );
  const prompts = checks.filter((check) => check.metricName === null);
  const example = (await readExamplesAt(ctx.db, version.id, [0])).get(0);
  const remoteEvaluators = setups.flatMap((setup) => setup.evaluators).filter(({ type }) => type !== "BUILTIN");
  const { earlyStopping = study.startDefaults?.earlyStopping } = options;
  const costs = await estimateCosts(ctx.db, prompts, {
    example,
    exampleCount: version.exampleCount,
    repetitions,
    dueCountOf,
  });
  const capFaults = maxCostUsd === null ? [] : await capProblems(setups, remoteEvaluators, { ...costs, maxCostUsd });
  const problems = [
    ...(await endpointProblems(setups)),
    ...metricProblems(setups, Boolean(earlyStopping)),
    ...metrics
      .filter((metric) => dueCountOf(metric) === 0)
      .map(({ name }) => `Metric "${name}": Its when matches no example. Correct it, or remove the metric.`),
    ...describeFindings(checks),
    // The key leads the command to its line in the study file.
    ...capFaults.map((problem) => `maxCostUsd: ${problem}`),
  ];
  return {
    candidateCount: setups.length,
    datasetItemCount: version.exampleCount,
    modelInvocationCount: runsEach * setups.length,
    evaluationItemCount: runsEach * setups.filter((setup) => setup.evaluators.length > 0).length,
    evaluatorCallCount: repetitions * setups.reduce((count, setup) => count + callsPerRepetition(setup, dueCountOf), 0),
    ...costs,
    ...(await previewExample(example, setups)),
    problems: [...new Set(problems)],
    checksum: planChecksumOf(version, setups, repetitions),
    setups,
  };
}
