/** Spells a spec out as candidates and evaluation providers. It needs no database. */
import type { Json, JsonObject } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { PromptMessage, RuntimeParameters } from "../../../base/shapes.ts";
import { requireWithin } from "../../../base/validate.ts";
import { expandMetrics } from "./metrics.ts";
import { mistake, type Path } from "./mistakes.ts";
import { expandModels, type Model } from "./models.ts";
import { LOOKS_LIKE_A_PATH, type CandidateEntry, type Spec } from "./spec.ts";

export interface Prompt {
  name: string;
  path: Path;
  messages: PromptMessage[];
  tools?: Json;
  responseSchema?: Json;
}

export interface WantedCandidate {
  name: string;
  path: Path;
  prompt: Prompt;
  model: Model;
  parameters: Partial<RuntimeParameters>;
  metadata: JsonObject;
}

function expandPrompt([name, entry]: [string, Spec["prompts"][string]]): Prompt {
  const path = ["prompts", name];
  if (typeof entry === "string" && LOOKS_LIKE_A_PATH.test(entry)) {
    throw mistake(path, "This reads as a path, and the server reads no files. Give the text as [{ role, content }].");
  }
  const given = typeof entry === "string" ? [{ role: "USER" as const, content: entry }] : entry;
  const { messages: written, ...offers } = Array.isArray(given) ? { messages: given } : given;
  const listPath = Array.isArray(given) ? path : [...path, "messages"];
  const messages = written.map(({ role, content }, index) => {
    if (content !== undefined) return { role, content };
    throw mistake([...listPath, index, "file"], "The server reads no files. Give the file's text as content.");
  });
  return { name, path, messages, ...offers };
}

/** For own code, which is given the example's input and needs no prompt. */
const NO_PROMPT: Prompt = { name: "No prompt", path: ["prompts"], messages: [] };

function requireUniqueNames(entries: { name: string; path: Path }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of entries) {
    if (seen.has(name)) throw mistake(path, `"${name}" is named twice. Give this one a name of its own.`);
    seen.add(name);
  }
}

function pick<Entry extends { name: string }>(path: Path, entries: Entry[], name?: string): Entry {
  const found = entries.find((entry) => (name === undefined ? entries.length === 1 : entry.name === name));
  if (found) return found;
  throw mistake(path, `Give one of: ${entries.map((entry) => entry.name).join(", ")}.`);
}

/** The listed candidates, or else every prompt with every model. */
function expandCandidates(
  entries: CandidateEntry[] | undefined,
  prompts: Prompt[],
  models: Model[],
): WantedCandidate[] {
  function combine(path: Path, prompt: Prompt, model: Model, entry: CandidateEntry = {}): WantedCandidate {
    // A default name says only what varies.
    const varying = prompts.length === 1 || prompt === NO_PROMPT ? model.name : `${prompt.name} / ${model.name}`;
    const { temperature, topP, maxTokens, extra } = { ...model, ...entry };
    return {
      name: entry.name ?? (models.length === 1 && prompt !== NO_PROMPT ? prompt.name : varying),
      path,
      prompt,
      model,
      parameters: { temperature, topP, maxTokens, extra },
      metadata: entry.metadata ?? {},
    };
  }
  function listed(entry: CandidateEntry, index: number): WantedCandidate {
    const path = ["candidates", index];
    const model = pick([...path, "model"], models, entry.model);
    const needsNone = model.file && entry.prompt === undefined && prompts.length > 1;
    return combine(path, needsNone ? NO_PROMPT : pick([...path, "prompt"], prompts, entry.prompt), model, entry);
  }

  const count = entries?.length ?? prompts.length * models.length;
  if (count > LIMITS.candidates) {
    const message = `This makes ${count} candidates, and the limit is ${LIMITS.candidates}. Split the study.`;
    throw mistake([entries ? "candidates" : "models"], message);
  }
  const candidates =
    entries?.map(listed) ?? prompts.flatMap((prompt) => models.map((model) => combine(model.path, prompt, model)));
  requireUniqueNames(candidates);
  return candidates;
}

export async function expandSpec(spec: Spec) {
  requireWithin(spec.metrics.length, LIMITS.metricsPerExperiment, "metrics", "spec.metrics");
  const models = expandModels(spec.models);
  requireUniqueNames(models);
  requireUniqueNames(spec.metrics.map(({ name }, index) => ({ name, path: ["metrics", index] })));
  const prompts = Object.entries(spec.prompts).map(expandPrompt);
  if (prompts.length === 0) {
    if (!models.every(({ file }) => file)) throw mistake(["prompts"], "Give at least one prompt.");
    prompts.push(NO_PROMPT);
  }
  return { candidates: expandCandidates(spec.candidates, prompts, models), evaluators: await expandMetrics(spec) };
}
