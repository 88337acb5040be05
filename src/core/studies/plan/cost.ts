/** What a study will cost, before reuse and early stopping. Each amount is in US dollars, and null where unknown. */
import type { ExampleContent, MetricDefinition } from "../../../base/shapes.ts";
import type { Db } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { priceUsage, totalCost } from "../../../providers/cost.ts";
import { estimatePromptTokens } from "../../../providers/prompt-size.ts";
import { judgeParameters } from "../../../scorers/judge/judge.ts";
import { judgePromptPreview } from "../../../scorers/local.ts";
import { callsPerRepetition, callsPerScore } from "../baselines.ts";
import type { CandidateSetup } from "../setups.ts";
import { readEarlierRuns, readEarlierScores, type TypicalCall } from "./earlier-runs.ts";

export interface CostEstimates {
  estimatedCost: number | null;
  estimatedPromptCost: number | null;
  estimatedCompletionCost: number | null;
  estimatedEvaluationCost: number | null;
  /** Whether the length of some reply had to be assumed, for want of earlier runs. */
  isCostAssumed: boolean;
}

/** What one candidate's calls cost, on average. */
export interface UnitCosts {
  runUsd: number | null;
  evaluatorCallUsd: number | null;
}

const ASSUMED_REPLY_TOKENS = 300;

export const COST_DESCRIPTIONS: Record<keyof CostEstimates, string> = {
  estimatedCost:
    "US dollars for prompts, completions and evaluation, before reuse and early stopping. Null where a part is unknown.",
  estimatedPromptCost:
    "US dollars for the candidates' prompts, at 4 bytes a token. Null where a model has no price or a prompt cannot be filled.",
  estimatedCompletionCost: "US dollars for the candidates' replies. Null where a model has no price.",
  estimatedEvaluationCost: "US dollars for judges and scoring services. Null where a judge has no price.",
  isCostAssumed: `Whether some model or judge has no earlier runs to go by, so that its replies are taken to have ${ASSUMED_REPLY_TOKENS} tokens.`,
};

/** A candidate, with how many examples give its prompt each length in tokens. */
export interface MeasuredPrompt {
  setup: CandidateSetup;
  lengths?: Map<number, number> | undefined;
}

export const sumUsd = (amounts: readonly (number | null)[]) =>
  amounts.reduce((total, usd) => (total === null || usd === null ? null : total + usd), 0);
const times = (usd: number | null, count: number) => (usd === null ? null : usd * count);

function promptCost({ setup, lengths }: MeasuredPrompt): number | null {
  if (!lengths) return null;
  const { pricing } = setup.model;
  return sumUsd([...lengths].map(([prompt, count]) => times(priceUsage({ prompt }, pricing).promptCost, count)));
}

function replyTokens(earlierTokens: number | null | undefined, maxTokens: number | null): number {
  return Math.round(Math.min(earlierTokens ?? ASSUMED_REPLY_TOKENS, maxTokens ?? Infinity));
}

/** Of one score. A scoring service is free until it has reported a cost. */
function scoreCost(
  { type, pricing }: Row<"evaluationProvider">,
  metric: MetricDefinition,
  earlier: TypicalCall | null,
  judged: { example: ExampleContent | undefined; outputTokens: number; callCount: number },
): number | null {
  if (type !== "LLM_JUDGE") return earlier?.costUsd ?? 0;
  const messages = judged.example ? judgePromptPreview(metric, judged.example) : [];
  // A score takes one call for each output that it shows, and an earlier score's usage is of all its calls.
  const { callCount, outputTokens } = judged;
  const perCall = (tokens: number | null | undefined) => (typeof tokens === "number" ? tokens / callCount : null);
  const prompt = Math.round(
    perCall(earlier?.promptTokens) ?? estimatePromptTokens({ messages }) + callCount * outputTokens,
  );
  const completion = replyTokens(perCall(earlier?.completionTokens), judgeParameters(metric).maxTokens);
  return times(totalCost(priceUsage({ prompt, completion }, pricing)), callCount);
}

/** `example` is the first, which stands for them all in a judge's prompt. */
export async function estimateCosts(
  db: Db,
  prompts: readonly MeasuredPrompt[],
  {
    example,
    exampleCount,
    repetitions,
    dueCountOf,
  }: {
    example: ExampleContent | undefined;
    exampleCount: number;
    repetitions: number;
    dueCountOf: (metric: MetricDefinition) => number;
  },
): Promise<CostEstimates & { unitCosts: Map<number, UnitCosts> }> {
  const earlierRunOf = await readEarlierRuns(
    db,
    prompts.map(({ setup }) => setup),
  );
  const earlierScores = new Map<MetricDefinition, TypicalCall | null>();
  const [completionCosts, scoreCosts]: [(number | null)[], (number | null)[]] = [[], []];
  const unitCosts = new Map<number, UnitCosts>();
  let isCostAssumed = false;

  for (const prompt of prompts) {
    const { candidate, model, evaluators } = prompt.setup;
    const earlier = earlierRunOf(prompt.setup);
    const outputTokens = replyTokens(earlier?.completionTokens, candidate.parameters.maxTokens);
    // A pipeline's cost is its own report, which its prompt and its prices need not explain.
    const reportedUsd = model.provider === "HTTP" ? (earlier?.costUsd ?? null) : null;
    const completionUsd =
      reportedUsd === null
        ? priceUsage({ completion: outputTokens }, model.pricing).completionCost
        : Math.max(0, reportedUsd - (promptCost(prompt) ?? 0) / exampleCount);
    completionCosts.push(completionUsd);
    isCostAssumed ||= !earlier && completionUsd !== 0;

    const ownScoreCosts = [];
    for (const evaluator of evaluators.filter(({ type }) => type !== "BUILTIN")) {
      for (const metric of evaluator.metrics) {
        if (!earlierScores.has(metric)) {
          earlierScores.set(metric, await readEarlierScores(db, candidate.projectId, evaluator.id, metric.name));
        }
        const earlierScore = earlierScores.get(metric) ?? null;
        const callCount = callsPerScore(evaluator, metric, prompt.setup);
        const usd =
          callCount === 0 ? 0 : scoreCost(evaluator, metric, earlierScore, { example, outputTokens, callCount });
        ownScoreCosts.push(times(usd, dueCountOf(metric)));
        isCostAssumed ||= !earlierScore && usd !== 0;
      }
    }
    scoreCosts.push(...ownScoreCosts);
    unitCosts.set(candidate.id, {
      runUsd: sumUsd([times(promptCost(prompt), 1 / exampleCount), completionUsd]),
      evaluatorCallUsd: times(sumUsd(ownScoreCosts), 1 / (callsPerRepetition(prompt.setup, dueCountOf) || 1)),
    });
  }

  const parts = {
    estimatedPromptCost: times(sumUsd(prompts.map(promptCost)), repetitions),
    estimatedCompletionCost: times(sumUsd(completionCosts), exampleCount * repetitions),
    estimatedEvaluationCost: times(sumUsd(scoreCosts), repetitions),
  };
  return { ...parts, estimatedCost: sumUsd(Object.values(parts)), isCostAssumed, unitCosts };
}
