/** What tells one version of a user's code from another: the text of its file, and of their own files that it imports. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { readSmallFile } from "../study-file/source.ts";
import { isFile, projectOf, realPathOf, type ImportReader } from "./project.ts";
import { pythonImportReader } from "./python-imports.ts";
import { scriptImportReader } from "./script-imports.ts";

export interface SourceFiles {
  sha256: string;
  /** The user's other files that the hash covers. */
  imports: string[];
  /** One of the `loaded` files that the hash covers, and that has since been edited. */
  findEdited(loaded: readonly string[]): Promise<string | undefined>;
}

/** Line ends do not count, so that a checkout on another system holds the same code. */
const readImported = (path: string) => readFileSync(path, "utf8").replaceAll(/\r\n?/g, "\n");

async function readTexts(file: string, reader: ImportReader): Promise<Map<string, string>> {
  const texts = new Map([[resolve(file), await readSmallFile(file)]]);
  const seen = new Set([realPathOf(file)]);
  for (const [importer, text] of texts) {
    for (const path of await reader.importsOf(importer, text)) {
      if (!texts.has(path) && seen.size < seen.add(realPathOf(path)).size) texts.set(path, readImported(path));
    }
  }
  return texts;
}

/** For a metric, `appFiles` are those that the study's models import. */
export async function readSourceFiles(file: string, appFiles: readonly string[] = []): Promise<SourceFiles> {
  const first = resolve(file);
  const project = projectOf(first);
  const reader =
    extname(file) === ".py"
      ? pythonImportReader(first, project, new Set(appFiles.map(realPathOf)))
      : scriptImportReader(project);
  const texts = await readTexts(file, reader).finally(reader.close);

  async function findEdited(loaded: readonly string[]) {
    for (const [path, text] of texts) {
      if (!isFile(path) || text === (path === first ? await readSmallFile(path) : readImported(path))) continue;
      if (loaded.filter(isFile).map(realPathOf).includes(realPathOf(path))) return path;
    }
    return undefined;
  }
  return { sha256: hash("sha256", [...texts.values()].join("\0")), imports: [...texts.keys()].slice(1), findEdited };
}
