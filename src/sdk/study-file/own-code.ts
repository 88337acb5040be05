/** The models and metrics of a study that are the user's own code. */
import { hash } from "node:crypto";
import { basename, extname } from "node:path";
import { isCodeAddress, type CodeFunction } from "../../base/own-code.ts";
import { blame, mistake, type Path } from "../../core/studies/apply/mistakes.ts";
import type { Spec } from "../../core/studies/apply/spec.ts";
import { DEFAULT_TIMEOUT_MS } from "../../providers/endpoint.ts";
import { CODE_EXTENSIONS } from "../code/child.ts";
import { readSourceFiles, type SourceFiles } from "../code/source-files.ts";
import { besideSource, type StudySource } from "./source.ts";

export interface OwnCode extends SourceFiles {
  address: string;
  path: Path;
  kind: CodeFunction;
  /** A file, or the function itself. */
  body: string | ((call: never) => unknown);
  maxConcurrency: number;
  timeoutMs: number;
}

const DEFAULT_CONCURRENCY = 8;

/** Vitest numbers the imports of a function's file, and another import before them is no change to the function. */
const textOf = (own: OwnCode["body"]) => String(own).replaceAll(/\b__vi(?:te_ssr)?_import_\d+__\./g, "");

/** Gives the spec's models and metrics with their hashes, and the way to the code once the spec is expanded. */
export async function readOwnCode(source: StudySource, spec: Spec) {
  const found = new Map<string, Omit<OwnCode, "address">>();

  async function read<Entry extends Spec["models" | "metrics"][number]>(
    path: Path,
    kind: CodeFunction,
    entry: Entry,
    appFiles?: Set<string>,
  ) {
    if (!entry.file) return entry;
    const at = [...path, "file"];
    const body = source.functions?.get(path.join(".")) ?? besideSource(source, entry.file);
    if (typeof body === "string" && !CODE_EXTENSIONS.includes(extname(body))) {
      throw mistake(at, `Give a file that ends in one of: ${CODE_EXTENSIONS.join(", ")}.`);
    }
    const files =
      typeof body === "string"
        ? await blame(at, readSourceFiles(body, appFiles))
        : { sha256: hash("sha256", textOf(body)), imports: [], named: [], findEdited: async () => undefined };
    const { maxConcurrency = DEFAULT_CONCURRENCY, timeoutMs = DEFAULT_TIMEOUT_MS } = entry;
    found.set(path.join("."), { ...files, path, kind, body, maxConcurrency, timeoutMs });
    return { ...entry, file: basename(entry.file), sha256: files.sha256 };
  }

  function codeOf(entries: { path: Path; baseUrl: string | null }[]): OwnCode[] {
    return [...new Set(entries)].flatMap(({ path, baseUrl }) => {
      if (!isCodeAddress(baseUrl)) return [];
      const piece = found.get(path.join("."));
      if (!piece) throw mistake([...path, "baseUrl"], "This stands for your own code. Give its file instead.");
      return { ...piece, address: baseUrl };
    });
  }

  const models = await Promise.all(spec.models.map((entry, index) => read(["models", index], "run", entry)));
  const appFiles = new Set([...found.values()].flatMap(({ named }) => named));
  const metrics = await Promise.all(
    spec.metrics.map((entry, index) => read(["metrics", index], "score", entry, appFiles)),
  );
  return { models, metrics, codeOf };
}
