import { basename, parse } from "node:path";
import { readVariable } from "../../../base/settings.ts";
import type { Header } from "../../../base/shapes.ts";
import { MODEL_PROVIDERS, type ModelProvider } from "../../../base/vocabulary.ts";
import { clipText } from "../../../formats/clip.ts";
import { PROVIDERS } from "../../../providers/apis/all.ts";
import { headersSchema } from "../../../providers/headers.ts";
import { addressOfCode } from "./own-code.ts";
import type { JudgeEntry, ModelEntry } from "./spec.ts";
import { mistake, type Path } from "./mistakes.ts";

export interface ModelChoice {
  path: Path;
  provider: ModelProvider;
  model: string;
  baseUrl: string | null;
  secretRef: string | null;
  headers: Header[];
  timeoutMs?: number;
}

export type Model = Omit<ModelEntry, keyof ModelChoice> & ModelChoice & { name: string };

const CALLS_SENT_AHEAD = 128;

function splitProvider(path: Path, { provider, model, baseUrl }: JudgeEntry) {
  // Behind a URL, a slash is part of the model's id, as in meta-llama/Llama-3.
  if (provider || baseUrl) return { provider: provider ?? "OPENAI_COMPATIBLE", model };
  const [prefix = "", ...rest] = model.split("/");
  const named = MODEL_PROVIDERS.find((known) => known === prefix.toUpperCase());
  if (named && rest.join("")) return { provider: named, model: rest.join("/") };
  throw mistake(
    path,
    `"${model}" names no provider. Start it with openai/, anthropic/, google/ or mock/; ` +
      'for any other server, write { model: NAME, baseUrl: "http://127.0.0.1:11434/v1" }.',
  );
}

function usualSecretRef(provider: ModelProvider): string | null {
  const variables = PROVIDERS[provider].hosted?.keyVariables;
  return variables ? `env://${variables.find((name) => readVariable(name)) ?? variables[0]}` : null;
}

function readHeaders(path: Path, { headers = {} }: JudgeEntry): Header[] {
  const given = Object.entries(headers).map(([name, value]) => ({
    name,
    ...(typeof value === "string" ? { value } : value),
  }));
  const { data, error } = headersSchema.safeParse(given);
  if (data) return data;
  const [issue] = error.issues;
  const name = given[Number(issue?.path[0])]?.name;
  throw mistake([...path, "headers", ...(name === undefined ? [] : [name])], issue?.message ?? "");
}

export function chooseModel(path: Path, entry: JudgeEntry): ModelChoice {
  const { provider, model } = splitProvider(path, entry);
  const { baseUrl = null, timeoutMs } = entry;
  const secretRef = entry.secretRef ?? (baseUrl ? null : usualSecretRef(provider));
  return { path, provider, model, baseUrl, secretRef, headers: readHeaders(path, entry), timeoutMs };
}

/** Own code is stored as a pipeline. Its model id holds the file's hash, so an edit makes a new model version. */
function expandCode(path: Path, entry: ModelEntry, file: string): Model {
  const name = entry.name ?? parse(file).name;
  const baseUrl = addressOfCode(path, "run", { ...entry, name });
  const model = `${clipText(basename(file), 100)}@${entry.sha256?.slice(0, 16)}`;
  // The command enforces the user's limit. The server offers more calls than that, so none waits for a round trip.
  const maxConcurrency = Math.max(CALLS_SENT_AHEAD, entry.maxConcurrency ?? 0);
  return { ...entry, path, name, provider: "HTTP", model, baseUrl, secretRef: null, headers: [], maxConcurrency };
}

export function expandModels(entries: ModelEntry[]): Model[] {
  return entries.map((entry, index) => {
    const path = ["models", index];
    const { file, model } = entry;
    if (file) return expandCode(path, entry, file);
    if (!model) throw mistake([...path, "model"], "Missing. Give a model, or a file of your own code.");
    const choice = chooseModel(path, { ...entry, model });
    return { ...entry, ...choice, name: entry.name ?? choice.model };
  });
}
