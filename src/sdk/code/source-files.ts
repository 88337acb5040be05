/** What tells one version of a user's code from another: the text of its file, and of their own files that it imports. */
import { hash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { readSmallFile } from "../study-file/source.ts";
import { Child, whileLoading } from "./child.ts";
import { projectOf, type Import, type Project } from "./project.ts";
import { pythonImports, type Places } from "./python-imports.ts";
import { scriptImports } from "./script-imports.ts";

export interface SourceFiles {
  sha256: string;
  /** The user's other files that the hash covers. */
  imports: string[];
  hasChanged(): Promise<boolean>;
}

type ImportsOf = (file: string, text: string) => Import[] | Promise<Import[]>;

const CHANGES_PATH = /\bsys\.path\b|\baddsitedir\b/;

/** Synchronous, since most paths name no file, and a large program has tens of thousands to try. */
const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** By path. Line ends do not count, so that a checkout on another system holds the same code. */
async function readTexts(file: string, importsOf: ImportsOf): Promise<Map<string, string>> {
  const texts = new Map([[resolve(file), await readSmallFile(file)]]);
  // A checkout behind a link gives a file two paths.
  const seen = new Set([realpathSync.native(file)]);
  for (const [importer, text] of texts) {
    for (const paths of await importsOf(importer, text)) {
      const path = paths.find(isFile);
      if (!path || texts.has(path) || seen.has(realpathSync.native(path))) continue;
      seen.add(realpathSync.native(path));
      texts.set(path, readFileSync(path, "utf8").replaceAll(/\r\n?/g, "\n"));
    }
  }
  return texts;
}

const hashOf = (texts: Map<string, string>) => hash("sha256", [...texts.values()].join("\0"));

function sourceFilesOf(file: string, texts: Map<string, string>, importsOf: ImportsOf): SourceFiles {
  const sha256 = hashOf(texts);
  const hasChanged = async () => hashOf(await readTexts(file, importsOf)) !== sha256;
  return { sha256, imports: [...texts.keys()].slice(1), hasChanged };
}

/** Loading a file can take minutes, so Python does that before it answers only where the code may change its path. */
async function readPython(file: string, project: Project): Promise<SourceFiles> {
  let child: Child | undefined;
  async function read(load: boolean) {
    const places: Places = Object.create(null);
    async function locate(wanted: string[]) {
      const names = wanted.filter((name) => !(name in places));
      if (names.length === 0) return places;
      const python = (child ??= new Child(file, "locate"));
      const reply = python.loaded.then(() => python.ask(JSON.stringify({ names, load })));
      const json = await whileLoading(python, file, reply).catch((error: Error) => {
        throw new AssayError("BAD_INPUT", error.message);
      });
      return Object.assign(places, JSON.parse(json) as Places);
    }
    const texts = await readTexts(file, (path, text) => pythonImports(path, text, project, locate));
    const mayChangePath =
      Object.values(places).includes(null) || texts.values().some((text) => CHANGES_PATH.test(text));
    if (mayChangePath && !load) return read(true);
    return sourceFilesOf(file, texts, (path, text) => pythonImports(path, text, project, async () => places));
  }
  return read(false).finally(() => child?.kill());
}

export async function readSourceFiles(file: string): Promise<SourceFiles> {
  const project = projectOf(resolve(file));
  if (extname(file) === ".py") return readPython(file, project);
  const importsOf: ImportsOf = (path, text) => scriptImports(path, text, project);
  return sourceFilesOf(file, await readTexts(file, importsOf), importsOf);
}
