/** What Ollama shows of itself, beyond the format of chat completions. */
import type { JsonObject } from "../../base/json.ts";
import { asAmount, asObject, asObjects, asText } from "../wire.ts";

/** Its own API is beside /v1. */
export const LOADED_MODELS_PATH = "/../api/ps";

/** Asked with a model and no prompt, it loads the model and generates nothing. */
export const LOAD_MODEL_PATH = "/../api/generate";

/** Its models are named `name:tag`, under an owner that is "library" where the name gives none. */
const isOllamasModel = ({ id, owned_by }: JsonObject) =>
  asText(id).includes(":") && owned_by === (asText(id).split("/").at(-2) ?? "library");

export const isOllamasList = (body: JsonObject) => asObjects(body["data"]).some(isOllamasModel);

export const isOllama = (body: JsonObject) => body["system_fingerprint"] === "fp_ollama";

/** It breaks off a reply that repeats one token about 30 times, and gives it no finish reason and no counts. */
export function isBrokenOff(body: JsonObject): boolean {
  const [choice] = asObjects(body["choices"]);
  return isOllama(body) && choice?.["finish_reason"] === null && asObject(body["usage"])["prompt_tokens"] === 0;
}

/** In tokens, for one call. Null where the list of loaded models does not say. */
export function contextOf(model: string, loaded: JsonObject): number | null {
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const entry = asObjects(loaded["models"]).find(({ name }) => names.includes(asText(name).toLowerCase()));
  return asAmount(entry?.["context_length"]) || null;
}
