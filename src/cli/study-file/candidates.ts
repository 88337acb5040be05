import type { JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { RuntimeParameters } from "../../base/shapes.ts";
import type { Model } from "./models.ts";
import type { Prompt } from "./prompts.ts";
import type { CandidateEntry } from "./schema.ts";
import type { Path, Source } from "./source.ts";

export interface Candidate {
  name: string;
  path: Path;
  prompt: Prompt;
  model: Model;
  parameters: Partial<RuntimeParameters>;
  metadata: JsonObject;
}

export function requireUniqueNames(source: Source, entries: { name: string; path: Path }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of entries) {
    if (seen.has(name)) throw source.mistake(path, `"${name}" is named twice. Give this one a name of its own.`);
    seen.add(name);
  }
}

function pick<Entry extends { name: string }>(source: Source, path: Path, entries: Entry[], name?: string): Entry {
  const found = entries.find((entry) => (name === undefined ? entries.length === 1 : entry.name === name));
  if (found) return found;
  throw source.mistake(path, `Give one of: ${entries.map((entry) => entry.name).join(", ")}.`);
}

/** The listed candidates, or else every prompt with every model. */
export function readCandidates(
  source: Source,
  entries: CandidateEntry[] | undefined,
  prompts: Prompt[],
  models: Model[],
): Candidate[] {
  function combine(path: Path, prompt: Prompt, model: Model, entry: CandidateEntry = {}): Candidate {
    // A default name says only what varies.
    const varying = prompts.length === 1 ? model.name : `${prompt.name} / ${model.name}`;
    const { temperature, topP, maxTokens, extra } = { ...model, ...entry };
    return {
      name: entry.name ?? (models.length === 1 ? prompt.name : varying),
      path,
      prompt,
      model,
      parameters: { temperature, topP, maxTokens, extra },
      metadata: entry.metadata ?? {},
    };
  }
  function listed(entry: CandidateEntry, index: number): Candidate {
    const path = ["candidates", index];
    const prompt = pick(source, [...path, "prompt"], prompts, entry.prompt);
    return combine(path, prompt, pick(source, [...path, "model"], models, entry.model), entry);
  }

  const count = entries?.length ?? prompts.length * models.length;
  if (count > LIMITS.candidates) {
    const message = `This makes ${count} candidates, and the limit is ${LIMITS.candidates}. Split the study.`;
    throw source.mistake([entries ? "candidates" : "models"], message);
  }
  const candidates =
    entries?.map(listed) ?? prompts.flatMap((prompt) => models.map((model) => combine(model.path, prompt, model)));
  requireUniqueNames(source, candidates);
  return candidates;
}
