import { AssayError } from "./errors.ts";

/** Every kind of id, with how many integers make its key. */
const KEY_LENGTHS = {
  Project: 1,
  ApiKey: 1,
  Dataset: 1,
  DatasetVersion: 1,
  DatasetExample: 1,
  Prompt: 1,
  PromptVersion: 1,
  Model: 1,
  ModelVersion: 1,
  Runtime: 1,
  EvaluationProvider: 1,
  Study: 1,
  Candidate: 1,
  Leaderboard: 1,
  Experiment: 1,
  ScoringJob: 1,
  Review: 1,
  /** Experiment, position, repetition. */
  ExperimentRun: 3,
  /** Metric, position, repetition. */
  ExperimentRunAnnotation: 3,
} as const;

export type IdType = keyof typeof KEY_LENGTHS;
export type Key = [number, ...number[]];

export const MAX_INTEGER = 2 ** 31 - 1;

/** The opaque, URL-safe id that every interface shows. `type` is any name, for things that cannot be looked up. */
export function toId(type: IdType | (string & {}), ...key: (number | string)[]): string {
  const text = `${type}:${key.join(":")}`;
  // Phoenix's Python client takes a dataset's id for a name unless it is strict base64, which base64url is only where
  // it needs no "=". So the text is padded with spaces to a multiple of three bytes.
  const whole = type === "Dataset" ? text.padEnd(Math.ceil(text.length / 3) * 3) : text;
  return Buffer.from(whole).toString("base64url");
}

function isIdType(name: string): name is IdType {
  return Object.hasOwn(KEY_LENGTHS, name);
}

/** Null for anything that `toId` did not make. */
export function parseId(id: string): { type: IdType; key: Key } | null {
  const [type = "", first, ...rest] = Buffer.from(id, "base64url").toString().split(":");
  const key: Key = [Number(first), ...rest.map(Number)];
  if (!isIdType(type) || key.length !== KEY_LENGTHS[type]) return null;
  const fits = key.every((part) => Number.isInteger(part) && part >= 0 && part <= MAX_INTEGER);
  return fits && toId(type, ...key) === id ? { type, key } : null;
}

/** The same refusal for an id that is malformed, unknown or out of the caller's sight. */
export function notFound(type: IdType, field?: string): AssayError {
  const words = type.replaceAll(/(?<=.)(?=[A-Z])/g, " ").toLowerCase();
  return new AssayError("NOT_FOUND", `No ${words} has ${field ? `the id given as ${field}` : "that id"}.`, field);
}

/** The row number inside an id of the expected type. */
export function keyOf(type: IdType, id: string, field?: string): number {
  const parsed = parseId(id);
  if (parsed?.type !== type) throw notFound(type, field);
  return parsed.key[0];
}
