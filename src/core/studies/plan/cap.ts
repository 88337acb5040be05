/** A cap can be kept only where the most that each call can cost is known. Nothing bounds a pipeline or a scoring service. */
import { badField } from "../../../base/errors.ts";
import { formatUsd } from "../../../base/numbers.ts";
import { mostCallCost } from "../../../providers/call-model.ts";
import { evaluatorEndpoint } from "../../../scorers/evaluator.ts";
import { judgeParameters } from "../../../scorers/judge/judge.ts";
import type { ConnectedEvaluator } from "../../assets/judge-runtimes.ts";
import type { CandidateSetup } from "../setups.ts";

const NO_PROMPT = { messages: [], input: {} };

const noPrice = (of: string) => `No price is known for ${of}. Give it pricing (0 if it is free), or set no cap.`;

interface Cap {
  maxCostUsd: number;
  /** What the work is expected to cost, where that is known. */
  estimatedCost?: number | null;
}

/** For a model that is given no `maxTokens`. `mostUsd` is then the cost of the longest reply that it allows. */
function limitProblems(of: string, fix: string, mostUsd: number | null, { maxCostUsd, estimatedCost }: Cap): string[] {
  if (mostUsd === null) {
    return [`Nothing limits the length of the replies of ${of}, so no cap can be kept. Give ${fix}, or set no cap.`];
  }
  // Work ends when one more call does not fit. That must not leave it unfinished with most of the cap unspent.
  const enoughUsd = mostUsd + Math.min(mostUsd, estimatedCost ?? 0);
  if (maxCostUsd >= enoughUsd) return [];
  return [
    `One reply of ${of} may cost ${formatUsd(mostUsd, "up")}, which leaves too little of the cap for the work. ` +
      `Give ${fix}, or set a cap of ${formatUsd(2 * mostUsd, "up")} or more.`,
  ];
}

/** The most that a reply can cost, which a call reserves on top of its prompt. Null where nothing bounds it. */
export async function mostReplyCost({ candidate: { parameters }, model, endpoint }: CandidateSetup) {
  const { providerModelId, pricing, capabilities } = model;
  if (pricing === null || endpoint.provider === "HTTP") return null;
  return mostCallCost({ ...NO_PROMPT, endpoint, model: providerModelId, pricing, parameters }, capabilities);
}

async function candidateProblems(setup: CandidateSetup, cap: Cap): Promise<string[]> {
  const { name, parameters } = setup.candidate;
  if (setup.model.pricing === null) return [noPrice(`the model of "${name}"`)];
  if (setup.endpoint.provider === "HTTP") return [];
  const mostUsd = await mostReplyCost(setup);
  if (parameters.maxTokens === null) return limitProblems(`"${name}"`, "it max tokens (maxTokens)", mostUsd, cap);
  return mostUsd === null
    ? [`No price is known for the service tier of "${name}". Ask for another, or set no cap.`]
    : [];
}

async function judgeProblems(judge: ConnectedEvaluator, cap: Cap): Promise<string[]> {
  const { name, model, pricing, metrics } = judge;
  if (pricing === null) return [noPrice(`the judge "${name}"`)];
  const problems = [];
  for (const metric of metrics) {
    const parameters = judgeParameters(metric);
    if (parameters.maxTokens !== null) continue;
    const call = { ...NO_PROMPT, endpoint: evaluatorEndpoint(judge), model: model ?? "", pricing, parameters };
    const mostUsd = await mostCallCost(call);
    problems.push(
      ...limitProblems(`the judge "${name}"`, `the metric "${metric.name}" the option maxTokens`, mostUsd, cap),
    );
  }
  return problems;
}

export async function capProblems(
  setups: readonly CandidateSetup[],
  evaluators: readonly ConnectedEvaluator[],
  cap: Cap,
) {
  const judges = [...new Set(evaluators)].filter(({ type }) => type === "LLM_JUDGE");
  const problems = await Promise.all([
    ...setups.map((setup) => candidateProblems(setup, cap)),
    ...judges.map((judge) => judgeProblems(judge, cap)),
  ]);
  return problems.flat();
}

/** For a scoring job, which has no plan. */
export async function requireCappable(
  setups: readonly CandidateSetup[],
  evaluators: readonly ConnectedEvaluator[],
  maxCostUsd: number,
) {
  const problems = await capProblems(setups, evaluators, { maxCostUsd });
  if (problems.length > 0) throw badField("maxCostUsd", problems.join(" "));
}
