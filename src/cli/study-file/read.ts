import { statSync } from "node:fs";
import { parse } from "node:path";
import { readCandidates, requireUniqueNames, type Candidate } from "./candidates.ts";
import { checkShape } from "./check.ts";
import { readEvaluators, type Evaluator } from "./metrics.ts";
import { readModels } from "./models.ts";
import { readPrompts } from "./prompts.ts";
import type { StudyDefinition } from "./schema.ts";
import { besideSource, readSource, type Source } from "./source.ts";

export type Dataset = StudyDefinition["dataset"] & { name: string };

type Resolved = "name" | "dataset" | "prompts" | "models" | "candidates" | "judge";

/** A study file with its short forms spelt out, its defaults filled in and its prompt files read. */
export interface StudyFile extends Omit<StudyDefinition, Resolved> {
  source: Source;
  name: string;
  dataset: Dataset;
  candidates: Candidate[];
  evaluators: Evaluator[];
}

function readDataset(source: Source, entry: StudyDefinition["dataset"]): Dataset {
  if (!entry.file) {
    const { name, version: _version, ...columns } = entry;
    if (name && Object.keys(columns).length === 0) return { ...entry, name };
    throw source.mistake(["dataset"], "Give a file, or only the name and version of a dataset on the server.");
  }
  if (entry.version)
    throw source.mistake(["dataset", "version"], "A file decides its own version. Remove one of the two.");
  const file = besideSource(source, entry.file);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw source.mistake(["dataset"], `There is no file ${file}. Paths are relative to the study file.`);
  }
  return { ...entry, file, name: entry.name ?? parse(file).name };
}

/** Finds every mistake that can be found without a server. */
export async function readStudyFile(file: string): Promise<StudyFile> {
  const source = await readSource(file);
  const { prompts: promptEntries, models: modelEntries, ...definition } = checkShape(source);
  const dataset = readDataset(source, definition.dataset);
  const prompts = await readPrompts(source, promptEntries);
  const models = readModels(source, modelEntries);
  const metrics = definition.metrics.map((metric, index) => ({ ...metric, path: ["metrics", index] }));
  requireUniqueNames(source, models);
  requireUniqueNames(source, metrics);
  return {
    ...definition,
    source,
    name: definition.name ?? parse(file).name,
    dataset,
    candidates: readCandidates(source, definition.candidates, prompts, models),
    evaluators: readEvaluators(source, definition),
  };
}
