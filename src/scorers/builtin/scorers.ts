import type { MetricDefinition } from "../../base/shapes.ts";
import type { EvaluatorType } from "../../base/vocabulary.ts";
import { ScoringError } from "../subject.ts";
import type { BuiltinScorer, ExampleScorer } from "./define.ts";
import { finalAnswer } from "./final-answer.ts";
import { jsonSchemaMatch, jsonValid } from "./json.ts";
import { MACRO_F1, macroF1 } from "./macro-f1.ts";
import { numericMatch } from "./numeric-match.ts";
import { mrr, ndcg, recallAtK } from "./ranking.ts";
import { regex } from "./regex.ts";
import { contains, exactMatch, levenshtein, tokenF1 } from "./text.ts";
import { toolCallMatch } from "./tool-calls.ts";

/** Raise a scorer's version whenever the same run could get a different score, by a change to the reading step too. */
export const BUILTIN_SCORERS = new Map<string, BuiltinScorer & { version: number }>([
  ["final_answer", { ...finalAnswer, slowOn: "mathematics", version: 1 }],
  ["exact_match", { ...exactMatch, version: 2 }],
  ["contains", { ...contains, version: 3 }],
  ["numeric_match", { ...numericMatch, version: 2 }],
  ["token_f1", { ...tokenF1, version: 3 }],
  ["levenshtein", { ...levenshtein, version: 3 }],
  ["regex", { ...regex, slowOn: "user patterns", version: 2 }],
  ["json_valid", { ...jsonValid, version: 2 }],
  ["json_schema", { ...jsonSchemaMatch, slowOn: "user patterns", version: 2 }],
  [MACRO_F1, { ...macroF1, version: 2 }],
  ["tool_call_match", { ...toolCallMatch, version: 1 }],
  ["recall_at_k", { ...recallAtK, version: 1 }],
  ["mrr", { ...mrr, version: 1 }],
  ["ndcg", { ...ndcg, version: 1 }],
]);

/** Undefined for a judge's or a scoring service's metric, even one with a built-in scorer's name. */
export function builtinScorerOf(type: EvaluatorType, { scorer }: MetricDefinition): BuiltinScorer | undefined {
  return type === "BUILTIN" ? BUILTIN_SCORERS.get(scorer) : undefined;
}

const MOST_REMEMBERED = 1000;
const configured = new Map<string, ExampleScorer>();

/** Remembered by content, since each job reads its metrics from the database anew. */
export function configureBuiltin({ scorer, options }: MetricDefinition): ExampleScorer {
  const key = scorer + JSON.stringify(options);
  const known = configured.get(key);
  if (known) return known;
  const made = BUILTIN_SCORERS.get(scorer)?.configure(options);
  if (!made) throw new ScoringError(`This version of Assay has no scorer ${scorer}. Upgrade every worker.`);
  if (configured.size >= MOST_REMEMBERED) configured.clear();
  configured.set(key, made);
  return made;
}
