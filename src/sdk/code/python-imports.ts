/** The user's own files that a Python file imports. */
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { listFiles } from "../git.ts";
import { Child, whileLoading } from "./child.ts";
import { isFile, type ImportReader, type Imports, type Project } from "./project.ts";

const NAME = String.raw`[\p{L}\p{N}_.*]+`;
const ALIASED = String.raw`${NAME}(?:\s+as\s+${NAME})?`;
const IMPORT = new RegExp(
  String.raw`(?:(\btry:\s*)|^|[;:])[ \t]*(?:from\b[ \t]*(\.*)(${NAME})?[ \t]*)?\bimport\b[ \t]*` +
    String.raw`(\([\p{L}\p{N}_\s,]*\)|${ALIASED}(?:[ \t]*,[ \t]*${ALIASED})*)(?=[ \t]*(?:$|;))`,
  "gmu",
);
const NAMES = new RegExp(String.raw`(${NAME})(\s+as\s+${NAME})?`, "gu");
const IMPORT_BY_CALL = /\b(?:import_module|__import__)\(\s*["']([\w.]+)["']\s*[,)]/g;
/** A long string or a comment, or in the group a short string, which is matched so that its text opens neither. */
const PROSE = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|#.*|("(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')/g;
/** A block that runs only in a type checker or a script. */
const NEVER_RUN =
  /^([ \t]*)if (?:(?:\w+\.)?TYPE_CHECKING|__name__ == ["']__main__["']):.*(?:\n(?:\1[ \t].*|[ \t]*$))*/gm;
const CHANGES_PATH = /\bsys\.path\b|\baddsitedir\b/;
/** Each part of a path in quotes. */
const QUOTED_PART = /(?<=["'/])[^"'/\n]+(?=["'/])/g;
/** Where `pip install` leaves copies. */
const COPY = /\/(?:build\/lib|site-packages)\//;

/** Each top-level module's paths with no ending: none where Python cannot find it, and null where it is not the user's. */
type Places = Record<string, string[] | null>;

/** The modules that one imported name may be, the longest first, each as the parts of its dotted name. */
interface Named {
  dots: number;
  modules: string[][];
  /** Whether it follows `try:`, and so need not exist. */
  isOptional: boolean;
}

/** What runs when the file is imported or called, with a call that imports a plain name as a statement. */
function statementsOf(text: string): string {
  const code = text.replaceAll(PROSE, "$1").replaceAll("\\\n", " ").replaceAll(NEVER_RUN, "");
  const called = Array.from(code.matchAll(IMPORT_BY_CALL), ([, name]) => `from ${name} import *`);
  return [code, ...called].join("\n");
}

function namedIn(text: string): Named[] {
  const statements = Array.from(statementsOf(text).matchAll(IMPORT));
  return statements.flatMap(([, tried, { length: dots } = "", from = "", listed = ""]) => {
    const names = Array.from(listed.matchAll(NAMES), ([, name = "", alias]) => ({ parts: name.split("."), alias }));
    const parent = from ? from.split(".") : [];
    const named = (...modules: string[][]) => ({ dots, modules, isOptional: tried !== undefined });
    if (dots > 0 || from) return names.map(({ parts }) => named([...parent, ...parts], parent));
    // `import a.b` makes all of `a` usable.
    return names.flatMap(({ parts, alias }) => (alias ? named(parts) : [named(parts), named(parts.slice(0, 1))]));
  });
}

/** The first files of the packages that Python loads on its way to a module, whose dotted name has these parts. */
function packagesAbove(path: string, parts: string[]): string[] {
  const folder = dirname(path);
  return parts.includes(basename(folder)) ? [...packagesAbove(folder, parts), join(folder, "__init__.py")] : [];
}

const moduleFiles = (path: string) => [`${path}/__init__.py`, `${path}.py`];

/**
 * The code is not run, so the folders that it adds to its path are a guess: those that it names beside `sys.path`. Then
 * come Python's answer, the folders around the file, and at last every file of the repository that the name could mean.
 */
export function pythonImportReader(first: string, project: Project): ImportReader {
  const roots = project.folders.flatMap((folder) => [folder, join(folder, "src")]);
  const places: Places = Object.create(null);
  const namedFolders = new Set<string>();
  /** Those of them that lie beside the code or its folder, and so are found without git. */
  const foldersNearby = new Set<string>();
  let python: Child | undefined;
  let repositoryFiles: Promise<string[]> | undefined;

  function addFolder(name: string): void {
    namedFolders.add(name);
    const paths = [...project.folders, resolve(first, "../..")].map((folder) => `${folder}/${name}`);
    for (const path of paths.filter((each) => existsSync(each) && !each.endsWith("."))) foldersNearby.add(path);
  }

  async function locate(tops: string[]): Promise<void> {
    const unknown = tops.filter((top) => !(top in places));
    if (unknown.length === 0) return;
    const child = (python ??= new Child(first, "locate"));
    const reply = child.loaded.then(() => child.ask(JSON.stringify(unknown)));
    const json = await whileLoading(child, first, reply).catch((error: Error) => {
      throw new AssayError("BAD_INPUT", error.message);
    });
    Object.assign(places, JSON.parse(json));
  }

  /** The repository's files for the longest of the modules that has any, below a folder whose name passes. */
  async function search(modules: string[][], passes: (folder: string) => boolean): Promise<string[]> {
    repositoryFiles ??= listFiles(dirname(first), ".py").then((all) => all.filter((path) => !COPY.test(path)));
    const files = await repositoryFiles;
    const endingIn = (ending: string) =>
      files.filter((path) => path.endsWith(ending) && passes(basename(path.slice(0, -ending.length))));
    const found = modules.map((parts) => moduleFiles(`/${parts.join("/")}`).flatMap(endingIn));
    return found.find((paths) => paths.length > 0)?.filter(isFile) ?? [];
  }

  function firstBelow(starts: string[], modules: string[][]): string[] {
    const paths = starts.flatMap((start) => modules.flatMap((parts) => moduleFiles([start, ...parts].join("/"))));
    const path = paths.find(isFile);
    return path ? [path] : [];
  }

  async function filesOf(file: string, { dots, modules, isOptional }: Named): Promise<string[]> {
    if (dots > 0) return firstBelow([resolve(file, "../".repeat(dots))], modules);
    const top = modules[0]?.[0] ?? "";
    const known = places[top];
    const sources = (known ?? []).filter((place) => project.holds(place) && !COPY.test(place));
    const near = firstBelow(
      [...sources, ...roots.map((root) => `${root}/${top}`)],
      modules.map((parts) => parts.slice(1)),
    );
    if (!known) return near;
    const added = namedFolders.size > 0 ? await search(modules, (folder) => namedFolders.has(folder)) : [];
    const found = [...near, ...added, ...firstBelow([...foldersNearby], modules)];
    return found.length > 0 || (isOptional && known.length === 0) ? found : search(modules, () => true);
  }

  async function withPackages(file: string, imported: Named): Promise<Imports> {
    const named = await filesOf(file, imported);
    return { named, packages: named.flatMap((path) => packagesAbove(path, imported.modules.flat())).filter(isFile) };
  }

  return {
    async importsOf(file, text) {
      if (CHANGES_PATH.test(text)) for (const [part] of text.matchAll(QUOTED_PART)) addFolder(part);
      const named = namedIn(text);
      await locate(named.flatMap(({ dots, modules }) => (dots > 0 ? [] : (modules[0]?.[0] ?? []))));
      const found = await Promise.all(named.map((each) => withPackages(file, each)));
      return { named: found.flatMap((each) => each.named), packages: found.flatMap((each) => each.packages) };
    },
    close: () => python?.kill(),
  };
}
