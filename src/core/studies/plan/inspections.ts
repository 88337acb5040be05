/** Checks of one prompt or one metric, which are shown every example in order and keep little of them. */
import { formatCount } from "../../../base/numbers.ts";
import { pauseIfDue } from "../../../base/pause.ts";
import type { MetricDefinition, PromptTemplate, RuntimeParameters } from "../../../base/shapes.ts";
import type { EvaluatorType } from "../../../base/vocabulary.ts";
import { checkPrompt } from "../../../formats/prompt-check.ts";
import { clashProblems } from "../../../providers/parameters.ts";
import { estimatePromptTokens } from "../../../providers/prompt-size.ts";
import type { Provider } from "../../../providers/provider.ts";
import { builtinScorerOf } from "../../../scorers/builtin/scorers.ts";
import { findExampleProblems, type SizedExample } from "../../../scorers/score.ts";
import type { Skips } from "../../scores/skips.ts";

export interface Findings {
  problems: string[];
  /** For a prompt that every example fills: how many examples give it each length, in tokens. */
  lengths?: Map<number, number>;
}

export interface Inspection {
  /** `owner` is whose turn it takes, where it needs a thread. */
  inspect(examples: SizedExample[], owner: unknown): Promise<void>;
  findings(): Findings;
}

/** A message may list the example's fields, so there can be as many different ones as examples. */
const MOST_PROBLEMS_OF_A_METRIC = 3;

export function inspectPrompt(prompt: PromptTemplate, parameters: RuntimeParameters, provider: Provider): Inspection {
  const check = checkPrompt(prompt, parameters, provider);
  let lengths: Map<number, number> | undefined = new Map();
  return {
    async inspect(examples) {
      for (const example of examples) {
        const filled = check.inspect(example);
        const tokens = filled ? estimatePromptTokens(filled) : 0;
        lengths = filled ? lengths?.set(tokens, (lengths.get(tokens) ?? 0) + 1) : undefined;
        await pauseIfDue();
      }
    },
    findings: () => ({ problems: [...clashProblems(prompt, parameters), ...check.problems()], lengths }),
  };
}

export function inspectMetric(
  type: EvaluatorType,
  metric: MetricDefinition,
  isPipeline: boolean,
  skips: Skips,
): Inspection {
  const found = new Map<string, { first: number; count: number }>();
  const datasetCheck = builtinScorerOf(type, metric)?.checkDataset?.(metric.options);
  let exampleCount = 0;
  return {
    async inspect(examples, owner) {
      for (const example of examples) datasetCheck?.add(example);
      for (const problem of await findExampleProblems({ type, metric, isPipeline }, examples, { owner })) {
        exampleCount += 1;
        if (problem === null || skips?.[exampleCount - 1]) continue;
        const known = found.get(problem);
        if (known) known.count += 1;
        else if (found.size < MOST_PROBLEMS_OF_A_METRIC) found.set(problem, { first: exampleCount, count: 1 });
      }
    },
    findings() {
      const problems = [...found].map(([problem, { first, count }]) => {
        const share = `${formatCount(count)} of ${formatCount(exampleCount)} examples`;
        return `It cannot score ${share}, first example ${first}. ${problem}`;
      });
      const ofDataset = datasetCheck?.problem();
      return { problems: ofDataset ? [...problems, ofDataset] : problems };
    },
  };
}
