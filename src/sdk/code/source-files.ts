/** What tells one version of a user's code from another: the text of its file, and of their own files that it imports. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { readSmallFile } from "../study-file/source.ts";
import { filesOfMetric, namedFrom } from "./import-graph.ts";
import { isFile, projectOf, realPathOf, type ImportReader } from "./project.ts";
import { pythonImportReader } from "./python-imports.ts";
import { scriptImportReader } from "./script-imports.ts";

export interface SourceFiles {
  sha256: string;
  /** The user's other files that the hash covers. */
  imports: string[];
  /** The real paths of the file, and of those that imports name. */
  named: string[];
  /** One of the `loaded` files that the hash covers, and that has since been edited. */
  findEdited(loaded: readonly string[]): Promise<string | undefined>;
}

interface SourceFile {
  named: string[];
  path: string;
  text: string;
}

/** Line ends and a byte-order mark do not count, so that a checkout on another system holds the same code. */
const readImported = (path: string) => new TextDecoder().decode(readFileSync(path)).replaceAll(/\r\n?/g, "\n");

/** Every file that loads with the first, by its real path, as are its imports. */
async function readGraph(first: string, firstText: string, reader: ImportReader): Promise<Map<string, SourceFile>> {
  const graph = new Map<string, SourceFile>();
  const paths = new Set([first]);
  for (const path of paths) {
    if (graph.has(realPathOf(path))) continue;
    const text = path === first ? firstText : readImported(path);
    const { named, packages } = await reader.importsOf(path, text);
    graph.set(realPathOf(path), { path, text, named: named.map(realPathOf) });
    for (const other of [...named, ...packages]) paths.add(other);
  }
  return graph;
}

/** For a metric, give the `named` files of the study's models. */
export async function readSourceFiles(file: string, appFiles?: ReadonlySet<string>): Promise<SourceFiles> {
  const [first, firstText] = [resolve(file), await readSmallFile(file)];
  const project = projectOf(first);
  const reader = extname(file) === ".py" ? pythonImportReader(first, project) : scriptImportReader(project);
  const graph = await readGraph(first, firstText, reader).finally(reader.close);
  const counted = appFiles ? filesOfMetric(graph, realPathOf(first), appFiles) : [...graph.keys()];
  const files = counted.flatMap((path) => graph.get(path) ?? []);

  async function findEdited(loaded: readonly string[]) {
    for (const { path, text } of files) {
      if (!isFile(path) || text === (path === first ? await readSmallFile(path) : readImported(path))) continue;
      if (loaded.filter(isFile).map(realPathOf).includes(realPathOf(path))) return path;
    }
    return undefined;
  }
  return {
    sha256: hash("sha256", files.map(({ text }) => text).join("\0")),
    imports: files.slice(1).map(({ path }) => path),
    named: [...namedFrom(graph, realPathOf(first))],
    findEdited,
  };
}
