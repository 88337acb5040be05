import type { MetricDefinition } from "../../base/shapes.ts";
import { ScoringError } from "../subject.ts";
import type { BuiltinScorer, ExampleScorer } from "./define.ts";
import { jsonSchema, jsonValid } from "./json.ts";
import { numericMatch } from "./numeric-match.ts";
import { regex } from "./regex.ts";
import { contains, exactMatch, levenshtein, tokenF1 } from "./text.ts";

export const BUILTIN_SCORERS = new Map<string, BuiltinScorer>([
  ["exact_match", exactMatch],
  ["contains", contains],
  ["numeric_match", numericMatch],
  ["token_f1", tokenF1],
  ["levenshtein", levenshtein],
  ["regex", regex],
  ["json_valid", jsonValid],
  ["json_schema", jsonSchema],
]);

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
