/** What tells one version of a user's code from another: the text of its file, and of their own files that it imports. */
import { hash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { readSmallFile } from "../study-file/source.ts";

const SCRIPT_IMPORT = /\b(?:from|import|require)[\s(]*["'`](\.\.?(?:\/[^"'`\n]*)?)["'`]/g;
/** `require` lets a path leave these out. */
const SCRIPT_ENDINGS = ["", ".js", ".json", "/index.js"];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|(?:.*\\\n)*.*)/gm;

/** The paths that one import may mean, in the order in which they are tried. */
type Import = string[];

function scriptImports(file: string, text: string): Import[] {
  const paths = Array.from(text.matchAll(SCRIPT_IMPORT), ([, path = ""]) => join(dirname(file), path));
  return paths.map((path) => SCRIPT_ENDINGS.map((ending) => path + ending));
}

const moduleFiles = (path: string) => [`${path}/__init__.py`, `${path}.py`];

/** The folder and those above it, up to the first that `isTop` takes. Null where it takes none. */
function foldersUpTo(folder: string, isTop: (folder: string) => boolean): string[] | null {
  if (isTop(folder)) return [folder];
  const above = dirname(folder) === folder ? null : foldersUpTo(dirname(folder), isTop);
  return above && [folder, ...above];
}

/** Where Python is likely to look. A project's top is its repository's, or else the working folder. */
function pythonRoots(start: string): string[] {
  const inRepository = foldersUpTo(start, (folder) => existsSync(join(folder, ".git")));
  const folders = inRepository ?? foldersUpTo(start, (folder) => folder === process.cwd()) ?? [start];
  return folders.flatMap((folder) => [folder, join(folder, "src")]);
}

/**
 * A `from` leaves out the packages above its module: they often import the whole program, so that a metric would change
 * with the pipeline that it scores.
 */
function pythonImports(file: string, text: string, roots: readonly string[]): Import[] {
  const statements = Array.from(text.replaceAll(/#.*/g, "").matchAll(PYTHON_IMPORT));
  return statements.flatMap(([, dots = "", from = "", listed = ""]) => {
    const folders = dots ? [resolve(file, "../".repeat(dots.length))] : roots;
    const parents = folders.map((folder) => join(folder, ...from.split(".")));
    const names = listed.match(/(?<!\bas\s+)(?<![\w.])(?!as\b)[\w.*]+/g) ?? [];
    const hasFrom = dots + from !== "";
    // `import a.b` makes all of `a` usable.
    const bound = hasFrom ? [] : names.map((name) => name.replace(/\..*/, ""));
    return [...names, ...bound].map((name) =>
      parents
        .flatMap((parent) => [`${parent}/${name.replaceAll(".", "/")}`, ...(hasFrom ? [parent] : [])])
        .flatMap(moduleFiles),
    );
  });
}

/** Synchronous, since most paths name no file, and a large program has tens of thousands to try. */
const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** Line ends do not count, so that a checkout on another system holds the same code. */
export async function readSourceFiles(file: string): Promise<{ sha256: string; imports: string[] }> {
  const first = resolve(file);
  const importsOf = extname(first) === ".py" ? pythonImports : scriptImports;
  const roots = pythonRoots(dirname(first));
  const texts = new Map([[first, await readSmallFile(file)]]);
  for (const [importer, text] of texts) {
    for (const paths of importsOf(importer, text, roots)) {
      const path = paths.find(isFile);
      if (path && !texts.has(path)) texts.set(path, readFileSync(path, "utf8").replaceAll(/\r\n?/g, "\n"));
    }
  }
  return { sha256: hash("sha256", [...texts.values()].join("\0")), imports: [...texts.keys()].slice(1) };
}
