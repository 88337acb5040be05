/** A study that a program gives as an object, with functions in place of files. */
import { AssayError } from "../../base/errors.ts";
import { parseJson } from "../../base/json.ts";
import type { CodeFunction } from "../../base/own-code.ts";
import type { Study } from "../study.ts";
import { describePath, type StudySource } from "./source.ts";

export function sourceOfObject<Input>(study: Study<Input>): StudySource {
  if (!study.name) throw new AssayError("BAD_INPUT", "name: Missing. A study that is in no file needs one.");
  const functions: NonNullable<StudySource["functions"]> = new Map();

  function withoutFunctions(key: "models" | "metrics", kind: CodeFunction): unknown {
    const entries: unknown = study[key];
    if (!Array.isArray(entries)) return entries;
    return entries.map((entry: Record<string, unknown> | null, index) => {
      if (typeof entry?.[kind] !== "function") return entry;
      functions.set(`${key}.${index}`, entry[kind] as (call: never) => unknown);
      return { ...entry, [kind]: undefined, file: kind };
    });
  }

  // Elsewhere, JSON would drop a function in silence.
  function refuseFunction(key: string, value: unknown): unknown {
    if (typeof value !== "function") return value;
    throw new AssayError("BAD_INPUT", `${key}: A function can only be a model's run, or a metric's score.`);
  }

  const plain = { ...study, models: withoutFunctions("models", "run"), metrics: withoutFunctions("metrics", "score") };
  return {
    file: "study",
    content: parseJson(JSON.stringify(plain, refuseFunction)),
    functions,
    mistake: (path, message) => new AssayError("BAD_INPUT", describePath(path, message)),
  };
}
